"""The checks of a claim against its passages."""
