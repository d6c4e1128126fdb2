"""Picks the paper's sentences for each page of a guide."""
