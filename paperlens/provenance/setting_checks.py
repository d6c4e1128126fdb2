"""Whether a value is in its passages, and belongs there to its setting and its experiment."""

from dataclasses import dataclass

from paperlens.knowledge.vocabulary import SettingType, Vocabulary
from paperlens.provenance.claim_checks import UNSURE_CELL, misreading
from paperlens.provenance.ownership import Spot, check_experiment, check_owner
from paperlens.provenance.presence import check_names, check_numbers, check_sides
from paperlens.provenance.reading import Reading
from paperlens.provenance.references import without_references
from paperlens.provenance.sources import Source
from paperlens.provenance.surroundings import Cited, Context
from paperlens.provenance.tokens import Token
from paperlens.provenance.verdict import Doubt, Failure, Verdict
from paperlens.schema.findings import Setting
from paperlens.text.clauses import negated_spans
from paperlens.text.latex import plain_text
from paperlens.text.numbers import find_numbers, parse_number, same_number

MIN_SHARED = 0.5  # of the words of a value that is not a number
ABSENT = ("none", "no", "off", "not used", "false", "disabled")


@dataclass(frozen=True)
class SettingChecks:
    vocabulary: Vocabulary
    context: Context

    def tidy(self, row: Setting) -> Setting:
        """A row's number is read from its value, and a gap has neither."""
        if row.provenance == "missing":
            searched = row.searched or self._names(row)
            gap = {
                "value": None,
                "number": None,
                "suggested": row.suggested or row.value,
                "searched": searched,
            }
            return row.model_copy(update=gap)
        return row.model_copy(update={"number": self._number(row)})

    def check(self, row: Setting, sources: list[Source]) -> Verdict:
        if not (row.value or "").strip():
            return Failure("It gives no value.")
        cited, value = self.context.cited(sources), self._read(row.value or "")
        kind = self.vocabulary.settings.get(row.key)
        if _is_absent(row.value or "") and not any(cited.occurrences(t) for t in value.tokens if t.number):
            return self._check_absent(row, cited)
        reader = self.context.reader
        failure = check_numbers(value, cited, reader) or check_names(value, cited, reader)
        spots = self._spots(row, value, cited)
        if failure or not spots:
            return failure or Failure(f"The value “{row.value}” is not in the cited text.")
        if (
            kind
            and kind.standard
            and kind.kind != "choice"
            and row.number is not None
            and not _fits(kind, row.number)
        ):
            return Failure(f"{row.value} is no possible value of this setting.")
        return _best([self._check_spot(row, value, spot, cited) for spot in spots]) or check_sides(
            value, cited.passages
        )

    def _read(self, text: str) -> Reading:
        return self.context.reader.text(" ".join(without_references(plain_text(text, apart=True)).split()))

    def _names(self, row: Setting) -> list[str]:
        kind = self.vocabulary.settings.get(row.key)
        return kind.aliases[:3] if kind and kind.aliases else [row.name]

    def _number(self, row: Setting) -> float | None:
        text = plain_text(row.value or "")
        kind = self.vocabulary.settings.get(row.key)
        if (whole := parse_number(text)) is not None:
            return whole
        if _is_absent(text):
            return 0.0 if row.number == 0 else None
        numbers = find_numbers(text)
        readings = [reading for number in numbers for reading in (number.value, *number.parts)]
        if row.number is not None and any(same_number(row.number, reading) for reading in readings):
            return row.number
        return numbers[0].value if len(numbers) == 1 and not (kind and kind.kind == "choice") else None

    def _spots(self, row: Setting, value: Reading, cited: Cited) -> list[Spot]:
        """Each place where the passages give the value."""
        kind = self.vocabulary.settings.get(row.key)
        numbers = [token for token in value.tokens if token.number]
        options = {p.term for p in value.phrases if p.term.startswith(f"option:{row.key}:")}
        options.update(
            f"option:{row.key}:{name}" for name in (kind.choices if kind else ()) if name == row.value
        )
        spots: list[Spot] = []
        for source, reading in zip(cited.sources, cited.passages, strict=True):
            tokens: list[Token]
            if numbers and not (kind and kind.kind == "choice"):
                tokens = [
                    own for own in reading.tokens if own.says(numbers[0]) or _is_read_as(numbers[0], own)
                ]
            else:
                tokens = [phrase.tokens[0] for phrase in reading.phrases if phrase.term in options]
                tokens = tokens or _worded(value, reading, cited)
            spots += [Spot(source, reading, token) for token in tokens]
        return spots

    def _check_spot(self, row: Setting, value: Reading, spot: Spot, cited: Cited) -> Verdict:
        if spot.token.negated and row.role == "main" and not negated_spans(value.text):
            return Failure(f"The cited text denies “{row.value}”.")
        name = self._read(f"{row.name}; {row.key.replace('_', ' ')}")
        experiment = self._read(f"on {row.experiment}" if row.experiment else "")
        verdict = check_owner(row, name, spot, cited, self.vocabulary)
        if isinstance(verdict, Failure):
            return verdict
        verdict = check_experiment(row, experiment, name, spot, cited, self.context.reader) or verdict
        if verdict is None and spot.cell and not spot.cell.sure:
            return Doubt(UNSURE_CELL)
        return verdict or (misreading(spot.source) if spot.token.number else None)

    def _check_absent(self, row: Setting, cited: Cited) -> Verdict:
        name = self._read(row.name)
        for source, reading in zip(cited.sources, cited.passages, strict=True):
            named = [token for phrase in reading.named(f"setting:{row.key}") for token in phrase.tokens]
            named = named or [own for token in name.tokens for own in reading.saying(token)]
            printed = any(
                cell.text.strip().casefold() == (row.value or "").casefold() for cell in reading.cells
            )
            for token in (token for token in named if token.negated or printed):
                experiment = self._read(f"on {row.experiment}" if row.experiment else "")
                return check_experiment(
                    row, experiment, name, Spot(source, reading, token), cited, self.context.reader
                )
        return Failure(f"The cited text does not say that “{row.name}” is left out.")


def _is_absent(value: str) -> bool:
    bare = value.partition("(")[0].strip().casefold()
    return bare in ABSENT or bare == "0"


def _fits(kind: SettingType, number: float) -> bool:
    return kind.kind != "count" or number == int(number)


def _is_read_as(claimed: Token, own: Token) -> bool:
    return bool(claimed.number and claimed.number.parts) and own.kind == "number" and own.key in claimed.also


def _worded(value: Reading, reading: Reading, cited: Cited) -> list[Token]:
    shared = [token for token in value.tokens if cited.occurrences(token)]
    if not shared or len(shared) < MIN_SHARED * len(value.tokens):
        return []
    return next((said for token in shared if (said := reading.saying(token))), [])


def _best(verdicts: list[Verdict]) -> Verdict:
    return min(verdicts, key=lambda verdict: 0 if verdict is None else 1 if isinstance(verdict, Doubt) else 2)
