"""Answers from what is stored: ask, search, research and drafts."""
