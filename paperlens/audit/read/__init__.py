"""A file for each form in which code holds its settings."""
