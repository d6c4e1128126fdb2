"""Whether a claim joins two symbols or numbers by the operator that its passages have between them."""

import re
from collections.abc import Iterator
from itertools import pairwise

from paperlens.provenance.analysis.analyser import Analysis
from paperlens.provenance.analysis.surroundings import Cited
from paperlens.provenance.analysis.tokens import Token
from paperlens.provenance.verdict import Failure

_ALIKE = ("+", "-−–", "·×*∗⋅⊙", "/÷", "=←≈≡", "<≤≪", ">≥≫")
_OPERATORS = {sign: signs[0] for signs in _ALIKE for sign in signs}
_GROUPING = re.compile(r"[\s()\[\]{}√]")


def check_operators(claim: Analysis, cited: Cited) -> Failure | None:
    printed = [joint for passage in cited.passages for joint in _joints(passage)]
    for left, operator, right in _joints(claim):
        said = [sign for first, sign, second in printed if (first.key, second.key) == (left.key, right.key)]
        if said and operator not in said:
            return Failure(
                f"The cited text has “{said[0]}” between {left.text} and {right.text}, not “{operator}”."
            )
    return None


def _joints(analysis: Analysis) -> Iterator[tuple[Token, str, Token]]:
    for left, right in pairwise(analysis.tokens):
        kinds = {left.kind, right.kind}
        if "symbol" in kinds and kinds <= {"symbol", "number"}:
            sign = _GROUPING.sub("", analysis.text[left.end : right.start])
            if sign in _OPERATORS:
                yield left, _OPERATORS[sign], right
