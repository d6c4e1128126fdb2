"""Cuts text into the stems by which it is matched."""

import re
import unicodedata

from paperlens.retrieval.wording import search_wording
from paperlens.text.stems import stem

_WORD = re.compile(r"\d+(?:\.\d+)?|[^\W\d_]+")


def stems(text: str) -> list[str]:
    """The stems of the words that carry meaning, in order. A Greek letter is its name."""
    plain = unicodedata.normalize("NFKC", text).lower()
    return [stem(word) for word in _WORD.findall(plain) if word not in search_wording().stop_words]
