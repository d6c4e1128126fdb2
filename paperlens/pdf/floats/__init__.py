"""Finds the figure or table of each caption."""
