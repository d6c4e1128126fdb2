"""The ties that need no weighing: a number and its label or column, a size, a mirrored phrase."""

import re
from collections.abc import Iterator
from itertools import pairwise

from paperlens.provenance.analysis.analyser import Analysis
from paperlens.provenance.analysis.spots import Spot
from paperlens.provenance.analysis.surroundings import Cited
from paperlens.provenance.analysis.tokens import Token
from paperlens.provenance.verdict import Doubt, Failure

NEAR = 0.35  # a label that is this near to a number may be its own
MIRRORED_WORDS = 3
_COMPARISON = re.compile(r"(\w+) ?([<≤≪>≥≫]) ?(\w+)")
_SIZE = re.compile(r"(?<![\d.])\d+(?: ?[×x] ?\d+(?![\d.]*\^|\.\d))+")


def check_bindings(claim: Analysis, cited: Cited) -> Failure | None:
    numbers = [token for token in claim.tokens if token.number and token.text.lower() != "one"]
    faults = (_check_label(t, claim, cited) or _check_symbol(t, claim, cited) for t in numbers)
    return _check_sizes(claim, cited) or _check_mirrored(claim, cited) or next(filter(None, faults), None)


def _values(cited: Cited) -> Iterator[Spot]:
    for source, analysis in zip(cited.sources, cited.passages, strict=True):
        yield from (Spot(source, analysis, token) for token in analysis.tokens if token.number)


def _attached(spot: Spot) -> list[Token]:
    """The words that say what a number is a number of."""
    analysis, token = spot.analysis, spot.token
    if not analysis.cells:
        return [*spot.label[:2], *spot.unit[:1]]
    equated = [t for t in analysis.tokens if re.fullmatch(r" ?= ?", analysis.text[t.end : token.start])]
    if not token.slot or token.slot[0] == 0:
        return equated
    titles = (t for t in analysis.tokens if not t.number and t.slot in (None, (0, token.slot[1])))
    return equated or [t for t in titles if not analysis.text[t.end :].lstrip().startswith("=")]


def _check_label(number: Token, claim: Analysis, cited: Cited) -> Failure | None:
    """Fails "a depth of 8" if the passages attach "depth" to another number, and 8 to other things."""
    spot = Spot(cited.sources[0], claim, number)
    label = [token for token in (*spot.label[:1], *spot.unit[:1]) if token.key not in cited.names.own]
    own = [value for value in _values(cited) if value.token.says(number)]

    def has(value: Spot, word: Token) -> bool:
        return any(token.says(word) for token in _attached(value))

    def is_near(value: Spot, word: Token) -> bool:
        if has(value, word) or value.analysis.cells:
            return has(value, word)
        said = value.analysis.saying(word)
        taken = [token for rival in value.rivals() for token in _attached(rival)]
        free = [token for token in said if token not in taken and abs(token.clause - value.token.clause) <= 1]
        return (
            bool(free)
            or any(token in value.label for token in said)
            or (not value.unit and value.nearness(said) >= NEAR)
        )

    if not own or any(is_near(value, word) for value in own for word in label):
        return None
    claimed = {token.key for token in claim.tokens if token is not number and token.clause == number.clause}
    in_table = all(value.cell for value in own)
    for word in label:
        rivals = (value for value in _values(cited) if has(value, word) and not value.token.says(number))
        rivals = (value for value in rivals if value.analysis.cells or not in_table)
        rival = next(
            (value for value in rivals if value.token.key not in claimed or word.kind == "symbol"), None
        )
        if rival and all(_attached(value) or value.analysis.cells for value in own):
            return Failure(f"The cited text gives {rival.token.text} for “{word.text}”, not {number.text}.")
    return None


def _check_symbol(number: Token, claim: Analysis, cited: Cited) -> Failure | None:
    """Fails "U is zero" if each clause with a zero is about other symbols."""

    def beside(analysis: Analysis, value: Token) -> list[Token]:
        return [
            t
            for t in analysis.tokens
            if t.kind == "symbol" and t.clause == value.clause and not analysis.cells
        ]

    symbols = beside(claim, number)
    places = [beside(analysis, own) for analysis, own in cited.occurrences(number)]
    if len(symbols) == 1 and places and all(p and not any(t.says(symbols[0]) for t in p) for p in places):
        return Failure(
            f"The cited text gives {number.text} for {places[0][0].text}, not for {symbols[0].text}."
        )
    return None


def _check_sizes(claim: Analysis, cited: Cited) -> Failure | None:
    def digits(size: str) -> str:
        return f"x{'x'.join(re.findall(r'[0-9]+', size))}x"

    printed = [digits(size) for passage in cited.passages for size in _SIZE.findall(passage.text)]
    for size in _SIZE.findall(claim.text) if printed else ():
        if not any(digits(size) in other for other in printed):
            return Failure(f"The size {size} is not in the cited text.")
    return None


def _links(analysis: Analysis) -> dict[tuple[str, frozenset[str], str], tuple[Token, Token]]:
    """Each two symbols in a row, with the few words that join them."""
    places = [at for at, token in enumerate(analysis.tokens) if token.kind == "symbol"]
    return {
        (
            analysis.tokens[a].key,
            frozenset(t.key for t in analysis.tokens[a + 1 : b]),
            analysis.tokens[b].key,
        ): (
            analysis.tokens[a],
            analysis.tokens[b],
        )
        for a, b in pairwise(places)
        if 1 < b - a <= MIRRORED_WORDS + 1 and analysis.tokens[a].clause == analysis.tokens[b].clause
    }


def _check_mirrored(claim: Analysis, cited: Cited) -> Failure | None:
    said = " ".join(passage.text for passage in cited.passages)
    signs = {(a, sign in "<≤≪", b) for a, sign, b in _COMPARISON.findall(said)}
    for this, sign, that in _COMPARISON.findall(claim.text):
        if (this, sign not in "<≤≪", that) in signs and (this, sign in "<≤≪", that) not in signs:
            return Failure(f"The cited text has “{this}” and “{that}” the other way round.")
    printed = {link for passage in cited.passages for link in _links(passage)}
    for (first, joiner, second), (left, right) in _links(claim).items():
        if (second, joiner, first) in printed and (first, joiner, second) not in printed:
            return Failure(f"The cited text has “{left.text}” and “{right.text}” the other way round.")
    return None


def doubt_columns(claim: Analysis, cited: Cited) -> Doubt | None:
    """A value from a table counts only if the claim's words pick out its column."""

    def named(value: Spot) -> int:
        titles = (t for t in value.analysis.tokens if value.token.slot and t.slot == (0, value.token.slot[1]))
        return len(
            {
                t.key
                for t in titles
                if any(own.kind == t.kind or t.kind != "symbol" for own in claim.saying(t))
            }
        )

    cells = [
        value for value in _values(cited) if value.cell and value.token.slot and value.token.slot[0] == 1
    ]
    for number in (token for token in claim.tokens if token.number):
        own = [value for value in cells if value.token.says(number)]
        if not own or len(own) < len(cited.occurrences(number)):
            continue
        if any(value.cell and not any(value.cell.columns) for value in own):
            continue  # its column has no heading to name
        used = [value.cell for value in cells if claim.saying(value.token)]
        others = [value for value in cells if value.cell not in used]
        if not any(all(named(v) > named(o) for o in others if o.analysis is v.analysis) for v in own):
            return Doubt(
                f"The cited row has several values, and the claim does not name the column of {number.text}."
            )
    return None
