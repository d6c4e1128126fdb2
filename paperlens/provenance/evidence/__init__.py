"""Finds what a citation points at."""
