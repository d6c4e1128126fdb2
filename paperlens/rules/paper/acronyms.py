"""Acronyms, expanded from the paper's own definitions."""

import re
from collections.abc import Iterator

from paperlens.schema.claims import cite
from paperlens.schema.findings import Acronym
from paperlens.schema.paper import Paper, Passage

_SHORT = r"[A-Za-z]?[A-Z][A-Za-z\d-]{0,8}[A-Z\d][a-z]{0,3}"
_AFTER_ITS_NAME = re.compile(rf"(?:\(|, or )({_SHORT})(?=[),;])")
_BEFORE_ITS_NAME = re.compile(
    rf"\b({_SHORT})(?: \(([A-Za-z -]{{8,80}})\)|, which stands for ([A-Za-z -]{{8,80}}))"
)


def acronyms(paper: Paper, prose: list[Passage]) -> list[Acronym]:
    """Those that the paper goes on to use, in alphabetical order."""
    found: dict[str, Acronym] = {}
    for passage in prose:
        for short, long in _definitions(passage.text):
            found.setdefault(short, Acronym(short=short, long=long, evidence=cite(paper, [passage.id])))
    text = " ".join(passage.text for passage in paper.passages)
    return [found[short] for short in sorted(found, key=str.casefold) if text.count(short) > 1]


def _definitions(text: str) -> Iterator[tuple[str, str]]:
    for match in _AFTER_ITS_NAME.finditer(text):
        short = match[1].removesuffix("s")
        before = re.split(r"[,;:.()\[\]“”]", text[: match.start()].rstrip(" ”"))[-1]
        if long := _shortest_expansion(short, before):
            yield short, long
    for match in _BEFORE_ITS_NAME.finditer(text):
        long = (match[2] or match[3]).strip()
        if _shortest_expansion(match[1], long) == long:
            yield match[1], long


def _shortest_expansion(short: str, before: str) -> str | None:
    """The last few words of `before`, if they start with the acronym and hold its letters in order."""
    letters = [letter for letter in short.lower() if letter.isalpha()]
    starts = [word.start() for word in re.finditer(r"[^\s-]+", before)][-len(letters) - 3 :]
    endings = [before[start:].strip() for start in reversed(starts)]
    fitting = [
        long
        for long in endings
        if len(long) > len(short) + 3
        and short not in long
        and long[0].lower() == letters[0]
        and len(re.findall(r"\w{4,}", long)) <= len(letters) + 1
    ]
    if len(letters) < 2:
        return None
    # Initials are tried first, or "SS" would expand to the last word of "semi-supervised systems" alone.
    for spelling in (lambda long: "".join(re.findall(r"\b\w", long)), str):
        for long in fitting:
            remaining = iter(spelling(long.lower()))
            is_phrase = spelling is not str or not re.search(r" (?:an?|the) ", long)
            if is_phrase and all(letter in remaining for letter in letters):
                return long
    return None
