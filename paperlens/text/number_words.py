"""Numbers that are written in English words."""

import re
from collections.abc import Iterator

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_UNITS = {word: value for value, word in enumerate(_SMALL.split())}
_UNITS |= {word: 10 * value for value, word in enumerate(_TENS.split(), 2)}
SCALES = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_FRACTIONS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "tenth": 10}

_DIGIT = "|".join(_SMALL.split()[1:10])
_BELOW_100 = rf"(?:(?:{_TENS.replace(' ', '|')})(?:[- ](?:{_DIGIT})\b)?|{_SMALL.replace(' ', '|')})\b"
_SCALE = "|".join(SCALES)
_SPELLED = re.compile(
    rf"\b(?=[aefhnostz])(?:(?P<count>one|two|three)[- ](?P<fraction>{'|'.join(_FRACTIONS)})s?\b(?!-)"
    rf"|(?:half an?|an?|{_BELOW_100})(?:[- ](?:{_SCALE})\b)+(?: (?:and )?{_BELOW_100}(?: (?:{_SCALE})\b)?)?"
    rf"|{_BELOW_100}|half\b)(?P<percent> per ?cent\b)?",
    re.IGNORECASE | re.ASCII,
)
# "One can show", "the one that", "one-hot" and "zero-shot" count nothing.
_IDIOM_AFTER = re.compile(
    r"[- ](?:hot|shot|another|can|could|may|might|must|should|would|needs?|hand|precision|sided)\b|['’]s\b"
    r"|(?<=[Oo]ne) (?:of|that|which|such)\b"
)
_PRONOUN = re.compile(r"\b(?:the|this|that|each|no|any|which) $", re.IGNORECASE)


def find_spelled(text: str) -> Iterator[tuple[float, int, int, bool]]:
    """Each number in words: its value, its span, and whether it is a percentage."""
    for match in _SPELLED.finditer(text):
        if not _is_idiom(text, match):
            percent = bool(match["percent"])
            yield _value(match) / (100 if percent else 1), match.start(), match.end(), percent


def _is_idiom(text: str, match: re.Match[str]) -> bool:
    start, end = match.span()
    if _IDIOM_AFTER.match(text, end) or text.endswith("non-", 0, start):
        return True
    alone = match[0].lower() == "one" and not text.startswith("-", end)
    return alone and _PRONOUN.search(text, max(0, start - 6), start) is not None


def _value(match: re.Match[str]) -> float:
    if match["fraction"]:
        return _UNITS[match["count"].lower()] / _FRACTIONS[match["fraction"].lower()]
    total = group = 0.0
    for word in re.split(r"[- ]", match[0].lower()):
        if word == "hundred":
            group = (group or 1) * 100
        elif word in SCALES:
            total, group = total + (group or 1) * SCALES[word], 0
        else:
            group += 0.5 if word == "half" else _UNITS.get(word, 0)
    return total + group
