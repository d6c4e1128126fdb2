"""Whether a claim pairs things as its passages do.

Each number, symbol, name and term has neighbours. If those that it has in the claim are clearly the ones
that a rival has in the passages, the claim has put it in the rival's place.
"""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations, product

from paperlens.provenance.analysis.analyser import Analyser, Analysis
from paperlens.provenance.analysis.surroundings import Cited
from paperlens.provenance.analysis.tokens import Token
from paperlens.provenance.claims.presence import is_name
from paperlens.provenance.verdict import Failure

FAR = 0.15  # a neighbour that is no nearer than this to either of two things tells them apart weakly
ROLE_WORD = 0.8  # the nearness of "from" in "from 8"
SAME_ORDER = 0.3  # the vote of two things standing in the same order in the claim and in a passage
TIED = 0.4  # a neighbour that leans this far belongs to one of the two
EXCHANGED = 0.15  # by how much the neighbours must vote against the claim
REPLACED = 0.35  # by how much a rival must fit the claim's neighbours better
TAKEN = 1.6  # how well a rival must fit the neighbours of a name that is not in the passage

_AUTHORS = re.compile(r"(?:[A-Z][\w-]+ (?:&|and) )?[A-Z][\w-]+(?: et al\.?,?|,) \(?(?:19|20)\d\d")
_OPERAND = re.compile(r"[=∈(\[|/+−×→] ?$")  # inside a formula, a symbol stands near words by chance
_ONE_NAME = re.compile(r"[-\s(_{]*(?:[A-Z][a-z]*[-\s(]+)*")

Neighbours = dict[str, float]


@dataclass(eq=False)
class Filler:
    """Something that could stand in another's place, with every place where it stands."""

    family: str
    key: str
    roles: frozenset[str]
    places: list[tuple[Analysis, tuple[Token, ...]]] = field(default_factory=list)

    @property
    def text(self) -> str:
        analysis, tokens = self.places[0]
        return analysis.text[tokens[0].start : tokens[-1].end]

    @cached_property
    def words(self) -> set[str]:
        return {key for _, tokens in self.places for token in tokens for key in (token.key, *token.terms)}

    @cached_property
    def neighbours(self) -> Neighbours:
        found: Neighbours = {}
        for analysis, tokens in self.places:
            for key, near in _neighbours(analysis, tokens, self.roles):
                found[key] = max(near, found.get(key, 0.0))
        return found

    def within(self, other: "Filler") -> "Filler":
        """Its places in the texts that hold the other too."""
        texts = [analysis for analysis, _ in other.places]
        return replace(self, places=[place for place in self.places if place[0] in texts])

    def beside(self, other: "Filler") -> Iterator[tuple[Analysis, tuple[Token, ...], tuple[Token, ...]]]:
        for (analysis, ours), (there, theirs) in product(self.places, other.places):
            if analysis is there:
                yield analysis, ours, theirs


def check_pairing(claim: Analysis, cited: Cited, analyser: Analyser) -> Failure | None:
    roles = analyser.checking.lists["roles"]
    said = _fillers(cited.passages, cited, roles)
    claimed = _fillers([claim], cited, roles)
    pairs = [(own, said[key]) for key, own in claimed.items() if key in said]
    for first, second in combinations(pairs, 2):
        if first[0].family == second[0].family and _vote(*first, *second) < -EXCHANGED:
            return Failure(
                f"The cited text has “{first[0].text}” and “{second[0].text}” the other way round."
            )
    rivals = [
        filler for key, filler in said.items() if key not in claimed and not _is_part(filler, pairs, claim)
    ]
    for own, rival in product(claimed.values(), rivals):
        if (
            rival.family == own.family
            and own.key not in cited.names.own
            and _fits_better(rival, own, said.get(own.key))
        ):
            return Failure(f"The cited text says this of “{rival.text}”, not of “{own.text}”.")
    return None


def _is_part(rival: Filler, pairs: list[tuple[Filler, Filler]], claim: Analysis) -> bool:
    """Whether the claim has it after all, in other words or as part of a longer name."""
    if rival.family == "name":
        return any(printed.family == "name" and _listed(rival, printed) for _, printed in pairs)
    return rival.family == "setting" and any(
        token.key in rival.words for token in claim.tokens if token.terms
    )


def _vote(first: Filler, first_said: Filler, second: Filler, second_said: Filler) -> float:
    """Each neighbour votes for the claim if it leans to the same one of the two in both texts."""
    if _listed(first, second) or _listed(first_said, second_said):
        return 0.0
    crossing = (
        text.cells and bool(a[0].slot) != bool(b[0].slot) for text, a, b in first_said.beside(second_said)
    )
    if first.family == "name" and any(crossing):
        return 0.0  # one heads the row, and the other a column
    keys = (first.neighbours.keys() | second.neighbours.keys()) - first.words - second.words
    leanings = [
        (_leaning(key, first, second), _leaning(key, first_said, second_said)) for key in sorted(keys)
    ]
    leanings = list(dict.fromkeys(leanings))  # a word and the terms that it names are one neighbour
    if any(min(pair) > TIED for pair in leanings) and any(max(pair) < -TIED for pair in leanings):
        # Each kept a close neighbour of its own, so far-off words that changed sides mean nothing.
        leanings = [pair for pair in leanings if min(map(abs, pair)) > TIED]
    votes = sum(ours * theirs for ours, theirs in leanings)
    return votes + SAME_ORDER * _order(first, second) * _order(first_said, second_said)


def _leaning(key: str, first: Filler, second: Filler) -> float:
    ours, theirs = first.neighbours.get(key, 0.0), second.neighbours.get(key, 0.0)
    return (ours - theirs) / math.sqrt(ours + theirs + FAR)


def _order(first: Filler, second: Filler) -> float:
    orders = [1 if a[0].start < b[0].start else -1 for text, a, b in first.beside(second) if not text.cells]
    return sum(orders) / len(orders) if orders else 0.0


def _fits_better(rival: Filler, claimed: Filler, printed: Filler | None) -> bool:
    in_prose = any(not analysis.cells for analysis, _ in rival.places)
    if printed is None:
        # The name comes from a heading, which is no excuse if the passage has another in its very place.
        keys = claimed.neighbours.keys() - rival.words
        shared = sum(claimed.neighbours[key] * rival.neighbours.get(key, 0.0) for key in sorted(keys))
        return rival.family == "name" and in_prose and shared > TAKEN
    if rival.family == "symbol" and all(_OPERAND.search(r.text, 0, t[0].start) for r, t in rival.places):
        return False
    if rival.family == "number" and _is_in_cell(printed) and not _is_in_cell(rival):
        return False
    if rival.family == "symbol" and any(a[0].clause == b[0].clause for _, a, b in rival.beside(printed)):
        return False  # the symbols of one clause share its words
    if rival.family in ("name", "symbol") or not _is_in_cell(rival):
        # Neighbours from two texts say little about each other, so the two are compared within one.
        rival, printed = rival.within(printed), printed.within(rival)
    if not rival.places or _listed(rival, printed):
        return False
    ours = {key: near for key, near in claimed.neighbours.items() if key not in printed.words | rival.words}
    votes = [math.sqrt(near) * _leaning(key, rival, printed) for key, near in ours.items()]
    # In "the start of A is 1 and of B is 0", B has its own value, and only shares A's other words.
    has_own = any(
        key[0] == "#" and min(near, -_leaning(key, rival, printed)) > 0.3 for key, near in ours.items()
    )
    return sum(votes) > REPLACED * (1 + 2 * has_own)


def _is_in_cell(filler: Filler) -> bool:
    return any(analysis.cells and (tokens[0].slot or (0,))[0] == 1 for analysis, tokens in filler.places)


def _listed(first: Filler, second: Filler) -> bool:
    """Whether the two are only ever items of one list, or parts of one name."""
    for analysis, ours, theirs in first.beside(second):
        left, right = (ours[-1], theirs[0]) if ours[0].start < theirs[0].start else (theirs[-1], ours[0])
        between = analysis.text[left.end : right.start]
        if first.family == "name" and len(between) < 30 and _ONE_NAME.fullmatch(between):
            return True
        if min(len(first.places), len(second.places)) == 1 and analysis.listed_together(left, right):
            return True
    return False


def _neighbours(
    analysis: Analysis, own: tuple[Token, ...], roles: frozenset[str]
) -> Iterator[tuple[str, float]]:
    for token in analysis.tokens:
        if token not in own:
            near = max(analysis.nearness(part, token) for part in own)
            yield token.key, near
            yield from ((term, near) for term in token.terms if term.startswith(("setting:", "side:")))
    start, end = own[0].start, own[-1].end
    before = re.search(
        r"(\w+|[/<>≪≤≥×−→])\s*(?:(?:that of|the|an?|our) )*$", analysis.text[max(0, start - 24) : start]
    )
    if before and (before[1] in roles or not before[1].isalnum()):
        yield f"after {before[1]}", ROLE_WORD
    if after := re.match(r"\s*([/<>≪≤≥×−=∈→])", analysis.text[end:]):
        yield f"before {after[1]}", ROLE_WORD


def _fillers(analyses: list[Analysis], cited: Cited, roles: frozenset[str]) -> dict[str, Filler]:
    fillers: dict[str, Filler] = {}
    for analysis in analyses:
        for family, key, tokens in _places(analysis, cited):
            fillers.setdefault(key, Filler(family, key, roles)).places.append((analysis, tokens))
    return fillers


def _places(analysis: Analysis, cited: Cited) -> Iterator[tuple[str, str, tuple[Token, ...]]]:
    authors = {at for match in _AUTHORS.finditer(analysis.text) for at in range(*match.span())}
    for token in analysis.tokens:
        if token.variant_of and token.text.isupper():
            yield f"variant of {token.variant_of}", f"{token.variant_of}-{token.key}", (token,)
        elif token.kind in ("number", "symbol"):
            if token.text.lower() != "one":
                yield token.kind, token.key, (token,)
        # Headings and titles capitalise ordinary words, which are no names.
        elif is_name(token, cited) and cited.names.is_proper(token) and token.start not in authors:
            yield "name", token.key, (token,)
    for phrase in analysis.phrases:
        family = phrase.term.rpartition(":")[0]
        if family != "concept" and (family != "setting" or not phrase.weak):
            yield family, phrase.term, phrase.tokens
