"""Cuts the text into passages, in reading order."""
