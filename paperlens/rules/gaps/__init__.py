"""The settings that a paper should give, and does not."""
