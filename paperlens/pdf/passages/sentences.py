"""Cuts a paragraph into sentences."""

import re

from paperlens.pdf.words import words

# The second form is a space that the author forgot.
_STOP = re.compile(r"[.!?][\"”’)\]]* (?=\S)|(?<=[a-z]{3})\.(?=(?:We|The|This|In|Our|For) [a-z])")
_LONGEST = 600  # a longer sentence is cut at its semicolons


def sentence_ranges(text: str) -> list[tuple[int, int]]:
    ranges, start = [], 0
    for stop in _STOP.finditer(text):
        if _ends_sentence(text[start : stop.start()], stop[0], text[stop.end() : stop.end() + 30]):
            ranges.append((start, stop.start() + len(stop[0].rstrip())))
            start = stop.end()
    if start < len(text):
        ranges.append((start, len(text)))
    return [part for start, end in ranges for part in _shortened(text, start, end)]


def _ends_sentence(before: str, stop: str, after: str) -> bool:
    if re.match(r"[a-z]{2,}\b|a |[.,;:)\]=]", after) or not re.search(r"[^\W\d_]{2}", before):
        return False
    if stop[0] != ".":
        return after[0].isupper()
    last = before.rpartition(" ")[2].lstrip("([“")
    if len(stop) == 2:
        if (last.lower() in words("abbreviations") and last != "ms") or re.fullmatch(
            r"(?:[A-Z]\.)+-?[A-Z]", last
        ):
            return False
        if last.lower() in words("soft_abbreviations") or last.endswith(".") or not last:
            return after[0].isupper()
        if re.fullmatch(r"[A-Z]", last) and re.match(r"[A-Z]\.|[A-Z][a-z]+(?: et al|,? \(?\d{4})", after):
            return False
    recent = before[-80:]
    return recent.rfind("(") <= recent.rfind(")") or ")" in stop or recent.rfind("(") < recent.rfind("]")


def _shortened(text: str, start: int, end: int) -> list[tuple[int, int]]:
    parts = []
    while end - start > _LONGEST:
        window = text[start : start + _LONGEST]
        cuts = [
            m.end()
            for m in re.finditer("; ", window)
            if window.count("(", 0, m.end()) <= window.count(")", 0, m.end())
        ]
        if not cuts:
            break
        parts.append((start, start + cuts[-1] - 1))
        start += cuts[-1]
    return [*parts, (start, end)]
