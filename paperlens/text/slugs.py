"""Text as an ID, an anchor or a file's name. Stored IDs depend on these, so their results must not change."""

import re

from paperlens.text.terms import words

_LONGEST_TITLE = 48


def slug(text: str, longest: int | None = 80) -> str:
    return "-".join(re.findall(r"[a-z0-9_]+", text.lower()))[:longest].rstrip("-")


def title_slug(title: str) -> str:
    """Cut between two words, where it can be."""
    whole = slug(title.replace("_", " "), None)
    return f"{whole}-"[: _LONGEST_TITLE + 1].rpartition("-")[0] or whole[:_LONGEST_TITLE]


def first_words(text: str, count: int = 5) -> str:
    return slug(" ".join([word for word in words(text) if word.isascii()][:count]), None)
