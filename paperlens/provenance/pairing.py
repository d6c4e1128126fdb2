"""Whether a claim pairs things as its passages do.

Each number, symbol, name and term has neighbours. If those that it has in the claim are clearly the ones
that a rival has in the passages, the claim has put it in the rival's place.
"""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations, product

from paperlens.provenance.presence import is_name
from paperlens.provenance.reading import Reader, Reading
from paperlens.provenance.surroundings import Cited
from paperlens.provenance.tokens import Token
from paperlens.provenance.verdict import Failure

FAR = 0.15  # a neighbour that is no nearer than this to either of two things tells them apart weakly
ROLE_WORD = 0.8  # the nearness of "from" in "from 8"
SAME_ORDER = 0.3  # the vote of two things standing in the same order in the claim and in a passage
EXCHANGED = 0.15  # by how much the neighbours must vote against the claim
REPLACED = 0.35  # by how much a rival must fit the claim's neighbours better

Neighbours = dict[str, float]


@dataclass(eq=False)
class Filler:
    """Something that could stand in another's place, with every place where it stands."""

    family: str
    key: str
    roles: frozenset[str]
    places: list[tuple[Reading, tuple[Token, ...]]] = field(default_factory=list)

    @property
    def text(self) -> str:
        reading, tokens = self.places[0]
        return reading.text[tokens[0].start : tokens[-1].end]

    @cached_property
    def words(self) -> set[str]:
        return {key for _, tokens in self.places for token in tokens for key in (token.key, *token.terms)}

    @cached_property
    def neighbours(self) -> Neighbours:
        found: Neighbours = {}
        for reading, tokens in self.places:
            for key, near in _neighbours(reading, tokens, self.roles):
                found[key] = max(near, found.get(key, 0.0))
        return found

    def beside(self, other: "Filler") -> Iterator[tuple[Reading, tuple[Token, ...], tuple[Token, ...]]]:
        for (reading, ours), (there, theirs) in product(self.places, other.places):
            if reading is there:
                yield reading, ours, theirs


def check_pairing(claim: Reading, cited: Cited, reader: Reader) -> Failure | None:
    roles = reader.checking.lists["roles"]
    said = _fillers(cited.passages, cited, roles)
    pairs = [(own, said[key]) for key, own in _fillers([claim], cited, roles).items() if key in said]
    for first, second in combinations(pairs, 2):
        if first[0].family == second[0].family and _vote(*first, *second) < -EXCHANGED:
            return Failure(
                f"The cited text has “{first[0].text}” and “{second[0].text}” the other way round."
            )
    rivals = [filler for filler in said.values() if all(filler is not printed for _, printed in pairs)]
    for (claimed, printed), rival in product(pairs, rivals):
        if rival.family == claimed.family and _fits_better(rival, claimed, printed):
            return Failure(f"The cited text says this of “{rival.text}”, not of “{claimed.text}”.")
    return None


def _vote(first: Filler, first_said: Filler, second: Filler, second_said: Filler) -> float:
    """Each neighbour votes for the claim if it leans to the same one of the two in both texts."""
    if _listed(first, second) or _listed(first_said, second_said):
        return 0.0
    keys = (first.neighbours.keys() | second.neighbours.keys()) - first.words - second.words
    votes = sum(_leaning(key, first, second) * _leaning(key, first_said, second_said) for key in sorted(keys))
    return votes + SAME_ORDER * _order(first, second) * _order(first_said, second_said)


def _leaning(key: str, first: Filler, second: Filler) -> float:
    ours, theirs = first.neighbours.get(key, 0.0), second.neighbours.get(key, 0.0)
    return (ours - theirs) / math.sqrt(ours + theirs + FAR)


def _order(first: Filler, second: Filler) -> float:
    orders = [1 if a[0].start < b[0].start else -1 for text, a, b in first.beside(second) if not text.cells]
    return sum(orders) / len(orders) if orders else 0.0


def _fits_better(rival: Filler, claimed: Filler, printed: Filler) -> bool:
    if _listed(rival, printed):
        return False
    ours = {key: near for key, near in claimed.neighbours.items() if key not in printed.words | rival.words}
    return sum(math.sqrt(near) * _leaning(key, rival, printed) for key, near in ours.items()) > REPLACED


def _listed(first: Filler, second: Filler) -> bool:
    """Whether the two are only ever items of one list, or parts of one name."""
    together = [
        reading.listed_together(a[-1], b[0])
        if a[0].start < b[0].start
        else reading.listed_together(b[-1], a[0])
        for reading, a, b in first.beside(second)
    ]
    return any(together) and min(len(first.places), len(second.places)) == 1


def _neighbours(
    reading: Reading, own: tuple[Token, ...], roles: frozenset[str]
) -> Iterator[tuple[str, float]]:
    for token in reading.tokens:
        if token not in own:
            near = max(reading.nearness(part, token) for part in own)
            yield token.key, near
            yield from ((term, near) for term in token.terms if term.startswith(("setting:", "side:")))
    start, end = own[0].start, own[-1].end
    before = re.search(
        r"(\w+|[/<>≪≤≥×−→])\s*(?:(?:that of|the|an?|our) )*$", reading.text[max(0, start - 24) : start]
    )
    if before and (before[1] in roles or not before[1].isalnum()):
        yield f"after {before[1]}", ROLE_WORD
    if after := re.match(r"\s*([/<>≪≤≥×−=∈→])", reading.text[end:]):
        yield f"before {after[1]}", ROLE_WORD


def _fillers(readings: list[Reading], cited: Cited, roles: frozenset[str]) -> dict[str, Filler]:
    fillers: dict[str, Filler] = {}

    def add(family: str, key: str, reading: Reading, tokens: tuple[Token, ...]) -> None:
        fillers.setdefault(key, Filler(family, key, roles)).places.append((reading, tokens))

    for reading in readings:
        for token in reading.tokens:
            if (token.kind != "word" or is_name(token, cited)) and token.text.lower() != "one":
                add("name" if token.kind == "word" else token.kind, token.key, reading, (token,))
        for phrase in reading.phrases:
            family = phrase.term.rpartition(":")[0]
            if family != "concept" and (family != "setting" or not phrase.weak):
                add(family, phrase.term, reading, phrase.tokens)
    return fillers
