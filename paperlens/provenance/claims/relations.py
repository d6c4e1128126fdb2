"""Whether a claim keeps the direction of "X before Y", "X slower than Y" and "X instead of Y"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from paperlens.provenance.analysis.analyser import Analysis
from paperlens.provenance.analysis.surroundings import Cited
from paperlens.provenance.verdict import Failure

REACH = 5  # words on each side of a relation
_ORDER = re.compile(
    r"\b(?:(before|prior to|precedes?|followed by)|after|preceded by|follows(?= (?:each|every)))\b", re.I
)
_THAN = re.compile(r"(?: [\w-]+){0,3} than\b")
_INSTEAD = re.compile(
    r"\b(?:instead of|rather than|in place of|((?:replaced|substituted) (?:by|with))"
    r"|(?P<verb>replac(?:es?|ed|ing)))\b",
    re.I,
)
_SUCCESSOR = re.compile(r"(?:[^,;()]|\([^()]*\))*? (with|by) ")


@dataclass(frozen=True)
class Relation:
    family: str
    text: str
    left: frozenset[str]
    right: frozenset[str]
    verb: str  # the last of several words on the left
    forward: bool  # whether the left one is the earlier, the greater, or the one that is kept


def check_relations(claim: Analysis, cited: Cited) -> Failure | None:
    claimed = list(_relations(claim))
    printed = [r for passage in cited.passages if claimed and not passage.cells for r in _relations(passage)]
    for own in claimed:
        analyses = [(*fit, said) for said in printed if said.family == own.family for fit in _fits(own, said)]
        if analyses:
            _, agrees, said = max(analyses, key=lambda analysis: analysis[:2])
            if not agrees:
                return Failure(f"The cited text has this the other way round: “{said.text}”.")
    return None


def _fits(own: Relation, said: Relation) -> Iterator[tuple[int, bool]]:
    """For the sides taken straight and crossed: how many words they share, and whether the two then agree."""
    same = own.forward == said.forward
    # A verb that both have stays in its place when the sides are exchanged, so it shows nothing.
    idle = {own.verb} & {said.verb} | (said.left & said.right)
    for first, second, agrees in ((said.left, said.right, same), (said.right, said.left, not same)):
        left, right = own.left & first, own.right & second
        if agrees or (right and (left or (own.family == "order" and first is said.left))):
            yield len(left - idle) + len(right - idle), agrees


def _relations(analysis: Analysis) -> Iterator[Relation]:
    text = analysis.text
    for match in _ORDER.finditer(text):
        yield _relation(analysis, "order", match.span(), forward=bool(match[1]))
    for match in _INSTEAD.finditer(text):
        successor = _SUCCESSOR.match(text, match.end()) if match["verb"] else None
        if successor:
            yield _relation(analysis, "choice", successor.span(1), forward=False, since=match.end())
        else:
            yield _relation(analysis, "choice", match.span(), forward=not match[1])
    for token in analysis.tokens:
        for term in sorted(term for term in token.terms if term.startswith("side:")):
            family, _, side = term.rpartition(":")
            than = _THAN.match(text, token.end) if token.text.endswith(("er", "ore", "ess", "rse")) else None
            if (than or token.text.endswith("performs")) and not token.negated:
                span = (token.start, than.end() if than else token.end)
                yield _relation(analysis, family, span, forward=side == "0")


def _relation(
    analysis: Analysis, family: str, span: tuple[int, int], *, forward: bool, since: int = 0
) -> Relation:
    start, end = span
    before = [token for token in analysis.tokens if since <= token.start and token.end <= start][-REACH:]
    after = [token for token in analysis.tokens if token.start >= end][:REACH]
    left = [token for token in before if token.clause == before[-1].clause]
    right = [token for token in after if token.clause == after[0].clause]
    text = analysis.text[left[0].start if left else start : right[-1].end if right else end]
    verb = left[-1].key if len(left) > 1 and left[-1].kind == "word" else ""
    return Relation(
        family, text, frozenset(t.key for t in left), frozenset(t.key for t in right), verb, forward
    )
