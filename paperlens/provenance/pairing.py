"""Whether a claim pairs things as its passages do.

Each number, symbol, name and term has neighbours. If those that it has in the claim are clearly the ones
that a rival has in the passages, the claim has put it in the rival's place.
"""

import re
from dataclasses import dataclass
from itertools import combinations

from paperlens.provenance.presence import is_name
from paperlens.provenance.reading import Reader, Reading
from paperlens.provenance.surroundings import Cited
from paperlens.provenance.tokens import Token
from paperlens.provenance.verdict import Failure

OTHER_SIDE = 0.8  # a paraphrase may turn a phrase round, so a neighbour that changed sides still counts
ROLE_WORD = 0.6
# How much better a rival must fit: a factor, and then a margin.
REPLACED = (1.5, 0.45)
EXCHANGED = (1.1, 0.2)

Neighbours = dict[str, tuple[float, bool]]  # by key: how near it is, and whether it comes first


@dataclass(frozen=True, eq=False)
class Filler:
    """Something that could stand in another's place."""

    family: str
    key: str
    reading: Reading
    tokens: tuple[Token, ...]

    @property
    def text(self) -> str:
        return self.reading.text[self.tokens[0].start : self.tokens[-1].end]

    def is_same(self, claimed: "Filler") -> bool:
        return self.key == claimed.key or (
            len(claimed.tokens) == 1 and self.tokens[0].says(claimed.tokens[0])
        )


class Pairing:
    def __init__(self, claim: Reading, cited: Cited, reader: Reader) -> None:
        self._roles = reader.checking.lists["roles"]
        self._claimed = _fillers(claim, cited)
        self._said = [filler for passage in cited.passages for filler in _fillers(passage, cited)]
        self._neighbours: dict[Filler, Neighbours] = {}

    def check(self) -> Failure | None:
        present = [(filler, own) for filler in self._claimed if (own := self._own(filler))]
        for (first, firsts), (second, seconds) in combinations(present, 2):
            if first.family == second.family and self._exchanged(first, second, firsts, seconds):
                return Failure(f"The cited text has “{first.text}” and “{second.text}” the other way round.")
        for filler, own in present:
            if rival := self._replaced(filler, own):
                return Failure(f"The cited text says this of “{rival.text}”, not of “{filler.text}”.")
        return None

    def _own(self, claimed: Filler) -> list[Filler]:
        return [said for said in self._said if said.family == claimed.family and said.is_same(claimed)]

    def _exchanged(self, first: Filler, second: Filler, firsts: list[Filler], seconds: list[Filler]) -> bool:
        if set(firsts) & set(seconds) or _listed(first, second):
            return False
        without = {token.key for token in (*first.tokens, *second.tokens)}
        straight = self._fit(first, firsts, without) + self._fit(second, seconds, without)
        crossed = self._fit(first, seconds, without) + self._fit(second, firsts, without)
        return crossed > EXCHANGED[0] * straight + EXCHANGED[1]

    def _replaced(self, claimed: Filler, own: list[Filler]) -> Filler | None:
        for rival in self._said:
            if rival.family != claimed.family or rival in own or any(_listed(rival, said) for said in own):
                continue
            # What the claim also names nearby explains the rival's neighbours, and is no rival.
            if any(
                other.family == rival.family and rival.is_same(other) and self._stands(other, rival, claimed)
                for other in self._claimed
            ):
                continue
            without = {token.key for token in (*claimed.tokens, *rival.tokens)}
            if (
                self._fit(claimed, [rival], without)
                > REPLACED[0] * self._fit(claimed, own, without) + REPLACED[1]
            ):
                return rival
        return None

    def _stands(self, other: Filler, rival: Filler, claimed: Filler) -> bool:
        return self._fit(other, [rival], set()) >= 0.5 * self._fit(claimed, [rival], set())

    def _fit(self, claimed: Filler, places: list[Filler], without: set[str]) -> float:
        ours = self._around(claimed)
        return max(
            sum(
                ours[key][0] * near * (1 if ours[key][1] == first or place.reading.cells else OTHER_SIDE)
                for key, (near, first) in self._around(place).items()
                if key in ours and key not in without
            )
            for place in places
        )

    def _around(self, filler: Filler) -> Neighbours:
        if filler not in self._neighbours:
            self._neighbours[filler] = _neighbours(filler, self._roles)
        return self._neighbours[filler]


def _neighbours(filler: Filler, roles: frozenset[str]) -> Neighbours:
    reading, start, end = filler.reading, filler.tokens[0].start, filler.tokens[-1].end
    found: Neighbours = {}
    for token in reading.tokens:
        if token not in filler.tokens:
            near = max(reading.nearness(own, token) for own in filler.tokens)
            key = min((term for term in token.terms if term.startswith("setting:")), default=token.key)
            for name in {token.key, key}:
                found[name] = max(found.get(name, (0.0, False)), (near, token.start < start))
    before = re.search(r"(\w+|[/<>≪≤≥×−])\s*(?:the |an? )?$", reading.text[max(0, start - 16) : start])
    if before and (before[1] in roles or not before[1].isalnum()):
        found[f"after {before[1]}"] = (ROLE_WORD if before[1] in roles else 1.0, True)
    if after := re.match(r"\s*([/<>≪≤≥×−=∈])", reading.text[end:]):
        found[f"before {after[1]}"] = (ROLE_WORD, False)
    return found


def _listed(first: Filler, second: Filler) -> bool:
    if first.reading is not second.reading:
        return False
    first, second = sorted((first, second), key=lambda filler: filler.tokens[0].start)
    return first.reading.listed_together(first.tokens[-1], second.tokens[0])


def _fillers(reading: Reading, cited: Cited) -> list[Filler]:
    fillers = [
        Filler("name" if token.kind == "word" else token.kind, token.key, reading, (token,))
        for token in reading.tokens
        if (token.kind != "word" or is_name(token, cited)) and token.text.lower() != "one"
    ]
    for phrase in reading.phrases:
        family = phrase.term.rpartition(":")[0]
        if family != "concept" and (family != "setting" or not phrase.weak):
            fillers.append(Filler(family, phrase.term, reading, phrase.tokens))
    return fillers
