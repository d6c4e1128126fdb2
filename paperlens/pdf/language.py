"""Finds the prose that is not in English, which the rules cannot read."""

import re
from collections import Counter, defaultdict

from paperlens.pdf.words import words
from paperlens.schema.paper import Passage

_WORD = re.compile(r"(?<![\w^{-])[^\W\d_]{2,}(?![\w^(])")
_OTHER_SCRIPT = re.compile(r"[\u0400-\u1dff\u3040-\ud7a3]|[\u0370-\u03ff]{4,}")
_LEAST_SHARE = 0.25  # of a page's prose; a quotation or an example is less
_LEAST_LENGTH = 80


def foreign_passages(passages: list[Passage]) -> list[Passage]:
    """The paragraphs in another language, on the pages where they are more than a quotation."""
    paragraphs: dict[int, list[Passage]] = defaultdict(list)
    for passage in passages:
        if passage.kind == "sentence":
            paragraphs[passage.paragraph].append(passage)
    foreign = [p for own in paragraphs.values() if _is_foreign(" ".join(p.text for p in own)) for p in own]
    amounts, totals = _amounts(foreign), _amounts([p for own in paragraphs.values() for p in own])
    return [p for p in foreign if amounts[p.page] > max(_LEAST_LENGTH, _LEAST_SHARE * totals[p.page])]


def _amounts(passages: list[Passage]) -> Counter[int]:
    """A character of another script says about as much as two letters."""
    amounts: Counter[int] = Counter()
    for passage in passages:
        amounts[passage.page] += len(passage.text) + len(_OTHER_SCRIPT.findall(passage.text))
    return amounts


def _is_foreign(text: str) -> bool:
    if not text.isascii() and sum(map(len, _OTHER_SCRIPT.findall(text))) > 0.25 * len(text):
        return True
    if text.count(" the ") > len(text) / 250:
        return False  # a quick way out for most paragraphs
    lower = [word for word in _WORD.findall(text) if word.islower()]
    english = sum(word in words("english") for word in lower)
    other = sum(word in words("not_english") for word in lower)
    is_prose = len(lower) > max(11, 0.5 * text.count(" ")) and text.endswith(".")
    return other > max(1, 2 * english) or (is_prose and english < 0.05 * len(lower))
