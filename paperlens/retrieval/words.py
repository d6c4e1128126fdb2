"""Cuts text into the stems by which it is matched."""

import re
import unicodedata
from functools import cache

import Stemmer

from paperlens.retrieval.wording import search_wording

_WORD = re.compile(r"\d+(?:\.\d+)?|[^\W\d_]+")
_BRITISH = re.compile(r"(?<=\w{3})is(?=(?:e|es|ed|er|ers|ing|ation|ations)$)")
_STEMMER = Stemmer.Stemmer("english")


def stems(text: str) -> list[str]:
    """The stems of the words that carry meaning, in order. A Greek letter is its name."""
    plain = unicodedata.normalize("NFKC", text).lower()
    return [stem(word) for word in _WORD.findall(plain) if word not in search_wording().stop_words]


@cache
def stem(word: str) -> str:
    if len(word) == 1 and "α" <= word <= "ω":
        word = unicodedata.name(word).split()[-1].lower().replace("lamda", "lambda")
    return str(_STEMMER.stemWord(_BRITISH.sub("iz", word).replace("bour", "bor")))
