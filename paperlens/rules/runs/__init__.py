"""Finds a paper's runs in its structure, and tells which values are for which."""
