"""Whether a value is in its passages, and belongs there to its setting and its experiment."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from paperlens.knowledge.vocabulary import SettingType, Vocabulary
from paperlens.provenance.analysis.analyser import Analysis
from paperlens.provenance.analysis.spots import Spot
from paperlens.provenance.analysis.surroundings import Cited, Context
from paperlens.provenance.analysis.tokens import Token
from paperlens.provenance.claims.attribution import doubt_attribution
from paperlens.provenance.claims.checks import UNSURE_CELL, misreading
from paperlens.provenance.claims.formulas import check_operators
from paperlens.provenance.claims.presence import check_names, check_numbers, check_sides, has_name
from paperlens.provenance.claims.quantities import check_choice, check_units, doubt_phase
from paperlens.provenance.evidence.sources import Source
from paperlens.provenance.settings.ownership import Owner
from paperlens.provenance.settings.scope import check_scope
from paperlens.provenance.settings.values import value_of, with_value
from paperlens.provenance.verdict import Doubt, Failure, Verdict, sentences
from paperlens.schema.findings import Setting
from paperlens.text.clauses import negated_spans
from paperlens.text.cross_references import without_references
from paperlens.text.latex import plain_text
from paperlens.text.values import Value, read_value

MIN_SHARED = 0.5  # of the words of a value that is not a number
_PLAIN_FIELDS = ("name", "experiment", "value", "suggested")  # they go into configs and CSV, as plain text


@dataclass(frozen=True)
class SettingChecks:
    vocabulary: Vocabulary
    context: Context
    decimal_comma: bool

    def tidy(self, row: Setting) -> Setting:
        """A row's number is read from its value, and a gap has neither."""
        plain = {
            name: plain_text(text) for name in _PLAIN_FIELDS if "$" in (text := getattr(row, name) or "")
        }
        row = row.model_copy(update=plain)
        if row.provenance == "missing":
            searched = row.searched or self._names(row)
            gap = {
                "value": None,
                "number": None,
                "kind": None,
                "numbers": None,
                "unit": None,
                "suggested": row.suggested or row.value,
                "searched": searched,
            }
            return row.model_copy(update=gap)
        if not row.value:
            return row
        kind, value = self.vocabulary.settings.get(row.key), self._value(row)
        if row.listed:
            whole = value_of(row.listed, kind, decimal_comma=self.decimal_comma)
            value = replace(whole, number=value.number, unit=value.unit or whole.unit)
        return with_value(row, value, kind)

    def as_our_reading(self, row: Setting) -> Setting:
        """A numeric setting is green only with numbers that are printed, and that can be read in one way."""
        kind, value = self.vocabulary.settings.get(row.key), self._value(row)
        numeric = kind is not None and kind.standard and kind.kind != "choice"
        why = value.doubt
        if value.kind == "not used" and value.worked_out:
            why = "The paper says that it is left out, which we read as 0."
        elif value.worked_out:
            why = f"The paper gives a product, which is {value.number:g}."
        elif numeric and value.kind == "name":
            why = "The paper gives this in words or as a formula, not as a number."
        if not why:
            return row
        return row.model_copy(
            update={"provenance": "inferred", "note": sentences(row.note, why), "unsure": bool(value.doubt)}
        )

    def _value(self, row: Setting) -> Value:
        kind = self.vocabulary.settings.get(row.key)
        return value_of(row.value or "", kind, decimal_comma=self.decimal_comma)

    def check(self, row: Setting, sources: list[Source]) -> Verdict:
        if not (row.value or "").strip():
            return Failure("It gives no value.")
        cited, value = self.context.cited(sources), self._read(row.value or "")
        name = self._read(f"the {row.name}; {row.key.replace('_', ' ')}")
        scope = ", ".join(filter(None, [row.experiment, row.part]))
        owner = Owner(row.key, name, self._read(f"on {scope}"), scope or None, cited, self.vocabulary)
        if failure := self._check_key(row, owner.kind):
            return failure
        if _is_absent(row.value or "") and not any(cited.occurrences(t) for t in value.tokens if t.number):
            return self._check_absent(row, owner)
        analyser = self.context.analyser
        failure = (
            check_numbers(value, cited, analyser)
            or self._check_name(row, cited)
            or check_names(value, cited, analyser)
            or check_units(value, cited, analyser)
            or check_operators(value, cited)
        )
        spots = self._spots(row, value, cited)
        if failure or not spots:
            return failure or Failure(f"The value “{row.value}” is not in the cited text.")
        verdicts = (self._check_spot(row, value, spot, owner) for spot in spots)
        return check_sides(value, cited.passages) or _best(verdicts)

    def _check_name(self, row: Setting, cited: Cited) -> Failure | None:
        """A row's name is shown in green too, so it may not bring numbers of its own."""
        for token in self._read(row.name).tokens:
            if (
                token.number
                and not token.number.spelled
                and not has_name(token, cited, self.context.analyser)
            ):
                return Failure(f"The number {token.text} is not in the cited text.")
        return None

    def _check_key(self, row: Setting, kind: SettingType | None) -> Failure | None:
        """The page shows the name and a config uses the key, so the two must be one setting."""
        if not kind or not kind.standard:
            return None
        other = self.vocabulary.settings.get(self.vocabulary.key_for(row.name) or "")
        if (
            other
            and other.standard
            and row.key not in (term.id for term in self.vocabulary.find_settings(row.name))
        ):
            return None if other is kind else Failure(f"“{row.name}” is not the setting {row.key}.")
        return None

    def _read(self, text: str) -> Analysis:
        return self.context.analyser.text(" ".join(without_references(plain_text(text, apart=True)).split()))

    def _names(self, row: Setting) -> list[str]:
        kind = self.vocabulary.settings.get(row.key)
        return kind.aliases[:3] if kind and kind.aliases else [row.name]

    def _spots(self, row: Setting, value: Analysis, cited: Cited) -> list[Spot]:
        """Each place where the passages give the value."""
        kind = self.vocabulary.settings.get(row.key)
        numbers = [token for token in value.tokens if token.number]
        options = {p.term for p in value.phrases if p.term.startswith(f"option:{row.key}:")}
        options.update(
            f"option:{row.key}:{name}" for name in (kind.choices if kind else ()) if name == row.value
        )
        spots: list[Spot] = []
        for source, analysis in zip(cited.sources, cited.passages, strict=True):
            tokens: list[Token]
            if numbers and not (kind and kind.kind == "choice"):
                tokens = [
                    own for own in analysis.tokens if own.says(numbers[0]) or _is_read_as(numbers[0], own)
                ]
            else:
                tokens = [phrase.tokens[0] for phrase in analysis.phrases if phrase.term in options]
                tokens = tokens or _worded(value, analysis, cited)
            if value.tokens and not value.tokens[0].number and value.text in analysis.text:
                tokens += [own for own in analysis.tokens if own.start == analysis.text.index(value.text)]
            spots += [Spot(source, analysis, token) for token in tokens]
        return spots

    def _check_spot(self, row: Setting, value: Analysis, spot: Spot, owner: Owner) -> Verdict:
        main, kind = row.role == "main", owner.kind
        if spot.token.negated and main and not negated_spans(value.text):
            return Failure(f"The cited text denies “{row.value}”.")
        if not owner.owns(spot):
            if owner.is_unnamed(spot):
                return Doubt(f"The cited text gives {row.value}, but does not call it “{row.name}”.")
            return Failure(f"The cited text does not give {row.value} as “{row.name}”.")
        if verdict := check_scope(owner, spot, self.context.analyser, main=main):
            return verdict
        if kind and kind.standard and kind.kind != "choice" and row.number and not kind.allows(row.number):
            return Doubt(f"{row.value} is an unusual value for this setting, and may be some other quantity.")
        analyser = self.context.analyser
        return (
            (check_choice(self._read(f"the {row.name} of {row.value}"), spot, analyser) if main else None)
            or doubt_phase(owner.name, value, spot, analyser)
            or doubt_attribution(owner.experiment, owner.cited, analyser)
            or _doubt(spot)
        )

    def _check_absent(self, row: Setting, owner: Owner) -> Verdict:
        verdicts: list[Verdict] = []
        for source, analysis in zip(owner.cited.sources, owner.cited.passages, strict=True):
            own = owner.naming(analysis)
            places = own[:1] if own and not analysis.cells and all(token.negated for token in own) else []
            for index, cell in enumerate(analysis.cells):
                if _is_absent(cell.text):
                    mark = Token("word", cell.text, 0, 0, cell.text, slot=(1, index))
                    places += [mark] if any(analysis.nearness(mark, token) for token in own) else []
            for spot in (Spot(source, analysis, token) for token in places):
                verdicts.append(check_scope(owner, spot, self.context.analyser, main=False) or _doubt(spot))
        return _best(verdicts or [Failure(f"The cited text does not say that “{row.name}” is left out.")])


def _doubt(spot: Spot) -> Doubt | None:
    if spot.cell and not spot.cell.sure:
        return Doubt(UNSURE_CELL)
    return misreading(spot.source)


def _is_read_as(claimed: Token, own: Token) -> bool:
    return bool(claimed.number and claimed.number.parts) and own.kind == "number" and own.key in claimed.also


def _worded(value: Analysis, analysis: Analysis, cited: Cited) -> list[Token]:
    shared = [token for token in value.tokens if cited.occurrences(token)]
    if not shared or len(shared) < MIN_SHARED * len(value.tokens):
        return []
    return next((said for token in shared if (said := analysis.saying(token))), [])


def _best(verdicts: Iterable[Verdict]) -> Verdict:
    """One place that passes is enough."""
    faults = []
    for verdict in verdicts:
        if verdict is None:
            return None
        faults.append(verdict)
    return min(faults, key=lambda fault: isinstance(fault, Failure))


def _is_absent(text: str) -> bool:
    value = read_value(text)
    return value.kind == "not used" or value.number == 0
