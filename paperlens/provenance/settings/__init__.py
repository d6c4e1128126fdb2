"""The checks of a value against its passages."""
