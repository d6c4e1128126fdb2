"""Finds text by its words and by its meaning."""
