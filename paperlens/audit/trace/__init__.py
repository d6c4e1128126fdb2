"""Follows constants through the syntax trees of the Python that a launch reaches."""
