"""What code can prove against a row of the grid."""

from dataclasses import dataclass, replace

from paperlens.knowledge.vocabulary import SettingType, Vocabulary
from paperlens.provenance.evidence.sources import Source
from paperlens.provenance.faults import Doubt, Failure, Veto
from paperlens.provenance.settings.values import value_of, with_value
from paperlens.provenance.vetoes import misreading, not_printed, numbers_in, unsure_cell
from paperlens.schema.findings import Setting
from paperlens.text.latex import plain_text
from paperlens.text.numbers import Number, same_number, scan_numbers
from paperlens.text.values import Value

_PLAIN_FIELDS = ("name", "experiment", "value", "suggested")  # they go into configs and CSV, as plain text
_ROLES = {
    "main": "",
    "ablation": " It is a variant that was tried for comparison.",
    "search": " It is among the values that were searched.",
    "baseline": " It is another method's value.",
}


@dataclass(frozen=True)
class SettingChecks:
    vocabulary: Vocabulary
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

    def our_reading(self, row: Setting) -> str:
        """Why its number is ours: one is green only if it is printed, and can be read in one way."""
        kind, value = self.vocabulary.settings.get(row.key), self._value(row)
        if value.kind == "not used" and value.worked_out:
            return "The paper says that it is left out, which we read as 0."
        if value.worked_out:
            return f"The paper gives a product, which is {value.number:g}."
        if kind and kind.standard and kind.kind != "choice" and value.kind == "name":
            return "The paper gives this in words or as a formula, not as a number."
        return value.doubt

    def is_ambiguous(self, row: Setting) -> bool:
        return bool(self._value(row).doubt)

    def _value(self, row: Setting) -> Value:
        kind = self.vocabulary.settings.get(row.key)
        return value_of(row.value or "", kind, decimal_comma=self.decimal_comma)

    def veto(self, row: Setting, sources: list[Source]) -> Veto:
        if not (row.value or "").strip():
            return Failure("It gives no value.")
        kind, numbers = self.vocabulary.settings.get(row.key), numbers_in(row.value or "")
        printed = [number for source in sources for number in scan_numbers(source.passage.text)]
        if absent := next((n for n in numbers if not any(_is_printed(n, own) for own in printed)), None):
            return not_printed(absent)
        if failure := self._check_key(row, kind):
            return failure
        if kind and kind.standard and kind.kind != "choice" and row.number and not kind.allows(row.number):
            return Doubt(f"{row.value} is an unusual value for this setting, and may be some other quantity.")
        return misreading(sources[:1]) or unsure_cell(numbers, sources)

    def as_statement(self, row: Setting) -> str:
        """The row as a sentence, with all that a config would take from it."""
        kind = self.vocabulary.settings.get(row.key)
        renamed = kind and kind.standard and kind.name not in row.name  # other keys may be the model's own
        name = f"{row.name} ({kind.name.lower()})" if kind and renamed else row.name
        part = f" of the {row.part}" if row.part else ""
        scope = f"For {row.experiment}" if row.experiment else "In the paper's experiments generally"
        return f"{scope}: {name}{part} is {row.value}.{_ROLES[row.role]}"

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

    def _names(self, row: Setting) -> list[str]:
        kind = self.vocabulary.settings.get(row.key)
        return kind.aliases[:3] if kind and kind.aliases else [row.name]


def _is_printed(number: Number, printed: Number) -> bool:
    """Digits in a name, a script or a citation are no value, and 6% is not 6."""
    values = (printed.value, printed.grouped, *(() if printed.percent else printed.parts))
    same = any(value is not None and same_number(value, number.value) for value in values)
    return same and printed.kind == "value"
