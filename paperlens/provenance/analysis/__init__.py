"""A text as the checks see it."""
