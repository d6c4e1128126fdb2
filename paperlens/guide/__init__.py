"""Assembles a guide: merges the readers, applies the user's decisions, and caches the result."""
