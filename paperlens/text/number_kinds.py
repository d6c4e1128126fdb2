"""Tells a value from the digits of a name, a script, a citation or a cross-reference."""

import re
from typing import Literal

NumberKind = Literal["value", "name", "script", "citation", "reference"]
Marked = list[tuple[int, int, NumberKind]]

_MAX_CITATION = 400
_BRACKETED = re.compile(r"\[\d{1,3}(?:\s?[-–,;]\s?\d{1,3})*\]")
_INTERVAL_CUE = re.compile(
    r"(?:[=∈:×]|\\in|\b(?:range|interval|between|among|amongst|over|to|are)(?: of)?) ?$"
)
_YEAR = re.compile(
    r"(?:(?:et al\.?|\b[A-Z][^\W\d]+), |et al\.? [(\[]?|\b[A-Z][^\W\d]+ [(\[])"
    r"((?:19[4-9]\d|20[0-3]\d)[a-z]?(?:[,;] ?(?:19|20)\d\d[a-z]?)*)(?=[)\];,.]|$)"
)
_LABEL = r"\(?(?:[A-Z]\.?)?\d+(?:\.\d+)*[a-z]?\)?"
_REFERENCE = re.compile(
    r"(?:\b(?i:(?:table|tab\.|figure|fig\.?|(?:sub)?section|sec\.|equation|eqn?\.?|algorithm|alg\.|appendix"
    r"|theorem|lemma|corollary|proposition|definition|footnote|chapter|listing|page)) ?|§ ?)"
    rf"({_LABEL})"
    r"|\b(?i:tables|figures|figs\.?|sections|equations|eqn?s\.?|algorithms) ?"
    rf"({_LABEL}(?:(?:, and |, | and | & | to |[-–]){_LABEL})*)"
)
_SCRIPT = re.compile(r"(?<!\d)[_^](\{[^{}]*\}|[-−]?\d+(?:\.\d+)?)")
_ADDRESS = re.compile(r"https?://\S+|\b(?!\d{1,3}(?:\.\d{3})+(?!\.?\d))\d+(?:\.\d+){2,}")
_NAME_BEFORE = re.compile(r"(?:[^\W\d]-?|[A-Za-z]-[A-Z]/|[A-Za-z@]\d+\.|@)$")
_NOT_A_NAME = re.compile(r"(?:\d ?x|\\[a-z]+|(?i:\b(?:to|by|of|size|rank|length|depth|width|stride))-)$")
_NAME_AFTER = re.compile(r"(?:st|nd|rd|th|D)\b")


def marked_spans(text: str) -> Marked:
    """The stretches of `text` whose digits are not values."""
    spans: Marked = [(*m.span(), "citation") for m in _BRACKETED.finditer(text) if _cites(text, m)]
    if "19" in text or "20" in text:
        spans += [(*m.span(1), "citation") for m in _YEAR.finditer(text)]
    spans += [(*m.span(m.lastindex or 0), "reference") for m in _REFERENCE.finditer(text)]
    spans += [(*m.span(1), "script") for m in _SCRIPT.finditer(text)]
    spans += [(*m.span(), "name") for m in _ADDRESS.finditer(text)]
    return spans


def kind_of(text: str, start: int, end: int, marked: Marked) -> NumberKind:
    for first, last, kind in marked:
        if first <= start < last:
            return kind
    before = text[max(0, start - 12) : start]
    if text[start] != "\\" and _NAME_BEFORE.search(before) and not _NOT_A_NAME.search(before):
        return "name"
    small = end - start == 1 or text[end : end + 1] != "D"
    return "name" if small and _NAME_AFTER.match(text, end) else "value"


def is_list_of_sizes(text: str, start: int, digits: str) -> bool:
    """Whether the commas of "128,256" part a list rather than thousands."""
    groups = re.findall(r"\d+", digits)
    if any(group.startswith("0") for group in groups):
        return False
    sizes = [int(group) for group in groups if len(group) <= 3]
    if min(sizes, default=0) >= 32 and all(map(_is_power_of_two, sizes)):
        return True
    return text[start - 1 : start] in ("[", "{") and min(sizes, default=0) >= 10


def _cites(text: str, match: re.Match[str]) -> bool:
    members = [int(member) for member in re.findall(r"\d+", match[0])]
    if min(members) == 0 or max(members) > _MAX_CITATION:
        return False
    if len(members) == 1:
        return not text.endswith(("=", "= "), 0, match.start())
    if len(set(members)) < len(members) or (min(members) >= 8 and all(map(_is_power_of_two, members))):
        return False
    return not _INTERVAL_CUE.search(text, max(0, match.start() - 14), match.start())


def _is_power_of_two(number: int) -> bool:
    return number & (number - 1) == 0
