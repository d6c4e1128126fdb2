"""A place where a passage gives a value, and the words that are attached to it."""

import re
from dataclasses import dataclass
from functools import cached_property

from paperlens.provenance.analysis.analyser import Analysis
from paperlens.provenance.analysis.tokens import Token
from paperlens.provenance.evidence.sources import Source
from paperlens.schema.paper import Cell

LABEL_WORDS = 4
# What may stand between a name and its value: "size of", "size (B) is set to", "size = {".
_GIVES = re.compile(
    r"(?:[\s.=:≈∼~∈()\[\]{}]|\b(?:of|is|are|was|were|be|being|set|equals?|to|at|as|about|an?|the)\b)*"
)
_SIZES = re.compile(r" ?[-–] ?|(?: ?[×x] ?\d+)* ?[×x] ?")
_IN_PHRASE = re.compile(r"[-\s]*")


@dataclass(frozen=True)
class Spot:
    source: Source
    analysis: Analysis
    token: Token

    @property
    def cell(self) -> Cell | None:
        return self.analysis.cells[self.token.slot[1]] if self.analysis.cells and self.token.slot else None

    @cached_property
    def listed(self) -> list[Token]:
        """The value and those in a list with it, in order."""
        if not self.token.number or self.analysis.cells:
            return [self.token]
        return [
            own for own in self.analysis.tokens if own is self.token or (own.number and self._goes_with(own))
        ]

    def _goes_with(self, other: Token) -> bool:
        between = self.analysis.text[min(other.end, self.token.end) : max(other.start, self.token.start)]
        return bool(_SIZES.fullmatch(between)) or self.analysis.listed_together(other, self.token)

    def nearness(self, tokens: list[Token]) -> float:
        pairs = ((own, token) for own in self.listed for token in tokens if token is not own)
        return max((self.analysis.nearness(own, token) for own, token in pairs), default=0.0)

    def rivals(self) -> list["Spot"]:
        """The passage's other values."""
        return [
            Spot(self.source, self.analysis, own)
            for own in self.analysis.tokens
            if own.number
            and own not in self.listed
            and own.key != self.token.key
            and own.text.lower() != "one"
        ]

    @cached_property
    def label(self) -> list[Token]:
        """The words that lead straight to the value, or its own item of a parallel list. Nearest first."""
        if self.token.slot:
            side, item = self.token.slot
            return [own for own in reversed(self.analysis.tokens) if own.slot == (side ^ 1, item)]
        return self._attached(self.listed[0], -1, _GIVES)

    @cached_property
    def equated(self) -> list[Token]:
        """The symbols of a chain such as "a = b = c/d = 4" that are equal to the value."""
        text, start = self.analysis.text, self.listed[0].start
        chain = re.search(r"(?:[^\s=,;]{1,30} ?= ?)+$", text[:start])
        links = (
            t for t in self.analysis.tokens if chain and chain.start() <= t.start < start and not t.number
        )
        return [t for t in links if re.match(r" ?=", text[t.end :]) and not text.endswith("/", 0, t.start)]

    @cached_property
    def unit(self) -> list[Token]:
        """The words that follow straight on: "attention heads" in "8 attention heads"."""
        own = self._attached(self.listed[-1], 1, _IN_PHRASE)
        if own or not self.token.slot or self.analysis.cells:
            return own
        # In "2 and 4 layers for A and B", the values are paired off, and still share the last one's unit.
        side = [t for t in self.analysis.tokens if t.number and t.slot and t.slot[0] == self.token.slot[0]]
        return self._attached(side[-1], 1, _IN_PHRASE) if side else []

    def _attached(self, value: Token, step: int, joiner: re.Pattern[str]) -> list[Token]:
        tokens, found = self.analysis.tokens, [value]
        at = tokens.index(value) + step
        while 0 <= at < len(tokens) and len(found) <= LABEL_WORDS and not tokens[at].number:
            left, right = (found[-1], tokens[at])[::step]
            if not joiner.fullmatch(self.analysis.text[left.end : right.start]):
                break
            found.append(tokens[at])
            at += step
        return found[1:]
