"""The words by which a run's name and a launch can be matched: `sst2` with "SST-2", `b16` with "Net-B/16"."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from paperlens.audit.lexicon import spaced, wording

FINETUNING, PRETRAINING = "fine-tuning", "pre-training"
_LONGEST_JOIN = 4
_PHASES = re.compile(r"(?i)(?:fine|pre)[- ]?(?:tun|train)\w*")


@dataclass(frozen=True)
class Atom:
    """One piece of a name."""

    text: str
    spellings: frozenset[str]  # itself, and each join with its neighbours
    stem: str = ""  # for a number, the word before it

    @property
    def is_size(self) -> bool:
        return self.text in wording().sizes.values()


@lru_cache(maxsize=4096)
def atoms(name: str) -> tuple[Atom, ...]:
    found: dict[str, Atom] = {}
    by_letter = not sizes([name], by_letter=False)  # beside "large", the B of "STS-B" is no size
    for term in _PHASES.sub(" ", re.sub(r" (?=v\d)", "-", name)).replace(",", " ").split():
        pieces = _pieces(term)
        sized = _sized(pieces, by_letter=by_letter)
        joins = list(_joins(pieces, sized))
        for index, piece in enumerate(pieces):
            spelt = frozenset(text for span, text in joins if index in span)
            stem = pieces[index - 1] if piece[0].isdigit() and index else ""
            if spelt and not _is_a_scale(pieces, index) and piece not in wording().unnamed:
                found.setdefault(stem + sized[index], Atom(stem + sized[index], spelt, stem))
    return tuple(found.values())


def sizes(texts: Iterable[str], *, by_letter: bool) -> frozenset[str]:
    terms = (term for text in texts for term in text.split())
    pieces = (piece for term in terms for piece in _sized(_pieces(term), by_letter=by_letter))
    return frozenset(wording().sizes.values()).intersection(pieces)


def spellings(texts: Iterable[str]) -> frozenset[str]:
    return frozenset().union(*map(_spellings, texts))


def phase(text: str) -> str | None:
    words = spaced(text)
    return (
        FINETUNING
        if wording().finetuning.search(words)
        else PRETRAINING
        if wording().pretraining.search(words)
        else None
    )


@lru_cache(maxsize=16384)
def _spellings(text: str) -> frozenset[str]:
    terms = map(_pieces, text.split())
    return frozenset(joined for term in terms for _, joined in _joins(term, _sized(term, by_letter=True)))


def _pieces(term: str) -> list[str]:
    return [piece.lower() for piece in re.findall(r"[A-Za-z]+|\d+(?:\.\d+)?", term[:200])]


def _is_a_scale(pieces: list[str], index: int) -> bool:
    """The M of "300M"."""
    return len(pieces[index]) == 1 and index > 0 and pieces[index - 1][0].isdigit()


def _sized(pieces: list[str], *, by_letter: bool) -> list[str]:
    """Each size in one spelling. A letter is one only as a part of a name."""
    letters = by_letter and len(pieces) > 1
    return [
        wording().sizes.get(piece, piece)
        if len(piece) > 1 or (letters and not _is_a_scale(pieces, i))
        else piece
        for i, piece in enumerate(pieces)
    ]


def _joins(pieces: list[str], sized: list[str]) -> Iterator[tuple[range, str]]:
    """A number alone, or a letter alone, tells nothing."""
    for start in range(len(pieces)):
        for end in range(start + 1, min(start + _LONGEST_JOIN, len(pieces)) + 1):
            for joined in {"".join(pieces[start:end]), "".join(sized[start:end])}:
                if len(joined) > 1 and not re.fullmatch(r"[\d.]+", joined):
                    yield range(start, end), joined
