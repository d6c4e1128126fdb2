"""One stem for the forms of a word, in either spelling of English."""

import re
import unicodedata
from functools import cache

import Stemmer

_BRITISH = re.compile(r"(?<=\w{3})is(?=(?:e|es|ed|er|ers|ing|ation|ations)$)")


_STEMMER = Stemmer.Stemmer("english")


@cache
def stem(word: str) -> str:
    word = word.lower()
    if len(word) == 1 and "α" <= word <= "ω":
        word = unicodedata.name(word).split()[-1].lower().replace("lamda", "lambda")
    return str(_STEMMER.stemWord(_BRITISH.sub("iz", word).replace("bour", "bor")))
