"""Whose value a number is: which setting's, and which experiment's."""

import re
from dataclasses import dataclass

from paperlens.knowledge.vocabulary import Vocabulary, any_of
from paperlens.provenance.presence import check_sides, has_name, says_name
from paperlens.provenance.reading import Reader, Reading
from paperlens.provenance.sources import Source
from paperlens.provenance.surroundings import Cited
from paperlens.provenance.tokens import Token
from paperlens.provenance.verdict import Doubt, Failure, Verdict
from paperlens.schema.findings import Setting
from paperlens.schema.paper import Cell


@dataclass(frozen=True)
class Spot:
    """A place where a passage gives a value."""

    source: Source
    reading: Reading
    token: Token

    @property
    def cell(self) -> Cell | None:
        return self.reading.cells[self.token.slot[1]] if self.reading.cells and self.token.slot else None

    def nearness(self, tokens: list[Token]) -> float:
        """How near the value, or a list that holds it, comes to any of the tokens."""
        return max(
            (self.reading.nearness(own, token) for own in self.listed for token in tokens), default=0.0
        )

    @property
    def listed(self) -> list[Token]:
        alike = (own for own in self.reading.tokens if own.kind == self.token.kind == "number")
        return [self.token, *(own for own in alike if self.reading.listed_together(own, self.token))]

    def rivals(self) -> list["Spot"]:
        """The passage's other values."""
        listed = self.listed
        return [
            Spot(self.source, self.reading, own)
            for own in self.reading.tokens
            if own.number and own not in listed and own.key != self.token.key and own.text.lower() != "one"
        ]


def check_owner(row: Setting, name: Reading, spot: Spot, cited: Cited, vocabulary: Vocabulary) -> Verdict:
    kind, reading = vocabulary.settings.get(row.key), spot.reading
    if any(term.startswith(f"option:{row.key}:") for term in spot.token.terms):
        return None
    if kind and kind.leads and _is_led(kind.leads, spot):
        return None
    own = _naming(row, name, reading, known=kind is not None)
    others = _other_names(row, own, spot, vocabulary)
    near, rival_near = spot.nearness(own), spot.nearness(others)
    if not near:
        elsewhere = [*cited.passages, *cited.around]
        named = any(
            _naming(row, name, other, known=kind is not None) for other in elsewhere if other is not reading
        )
        taken = any(
            reading.cells or token.clause == spot.token.clause for token in others if spot.nearness([token])
        )
        if own or not named or (taken and spot.token.number):
            return Failure(f"The cited text does not give {row.value} as “{row.name}”.")
        return None
    if not spot.token.number or reading.cells:
        return None
    if all(token.negated for token in own) and row.role == "main":
        return Failure(f"The cited text denies “{row.name}”.")
    closer = [rival for rival in spot.rivals() if rival.nearness(own) > near]
    apart = all(token.clause != value.clause for token in own for value in spot.listed)
    if rival_near > near and (closer or apart):
        return Failure(f"In the cited text, {row.value} belongs to something other than “{row.name}”.")
    return None


def _is_led(leads: list[str], spot: Spot) -> bool:
    before = spot.reading.text[: spot.token.start].rstrip()
    return any(match.end() == len(before) for match in any_of(leads).finditer(before))


def _naming(row: Setting, name: Reading, reading: Reading, *, known: bool) -> list[Token]:
    """The passage's tokens that name the setting."""
    tokens = [token for phrase in reading.named(f"setting:{row.key}") for token in phrase.tokens]
    for own in (own for token in name.tokens if token.kind != "number" for own in reading.saying(token)):
        # The "rate" of "dropout rate" does not name a learning rate.
        taken = any(p.term.startswith("setting:") and not p.weak and own in p.tokens for p in reading.phrases)
        if not (known and taken) and own.kind != "number":
            tokens.append(own)
    return tokens


def _other_names(row: Setting, own: list[Token], spot: Spot, vocabulary: Vocabulary) -> list[Token]:
    """The tokens that name some other quantity: another setting, or the symbol that is set to the value."""
    kind, reading = vocabulary.settings.get(row.key), spot.reading
    measures = kind.measures if kind else []
    tokens = [t for p in reading.phrases if p.term.startswith("setting:") for t in p.tokens]
    tokens += [t for t in reading.tokens if re.fullmatch(r"\s*=\s*", reading.text[t.end : spot.token.start])]
    return [token for token in tokens if token not in own and token.text.lower() not in measures]


def check_experiment(
    row: Setting, experiment: Reading, name: Reading, spot: Spot, cited: Cited, reader: Reader
) -> Verdict:
    for token in experiment.tokens:
        if token.kind != "word" and not has_name(token, cited, reader):
            return Doubt(
                f"The cited text and its headings do not name “{token.text}”, so the experiment is a guess."
            )
    if not any(says_name(r, t) for r in cited.around for t in experiment.tokens) and (
        failure := check_sides(experiment, cited.passages)
    ):
        return failure
    said = [own for token in experiment.tokens if (own := spot.reading.saying(token))]
    fit = sum(spot.nearness(tokens) for tokens in said)
    for rival in spot.rivals():
        if spot.cell and rival.cell and rival.token.slot and rival.token.slot[0]:
            named = _naming(row, name, spot.reading, known=False)
            if rival.nearness(named) >= spot.nearness(named) and sum(rival.nearness(t) for t in said) > fit:
                return Failure(f"For {row.experiment}, the cited row gives {rival.token.text}.")
    return None
