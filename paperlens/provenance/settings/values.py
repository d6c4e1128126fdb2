"""Gives a row the numbers and the unit of its value. No reader's own number is trusted."""

from paperlens.knowledge.vocabulary import SettingType
from paperlens.schema.findings import Setting
from paperlens.schema.runs import Line
from paperlens.text.terms import words
from paperlens.text.values import SHARE, Expected, Value, read_value


def value_of(text: str, kind: SettingType | None, *, decimal_comma: bool = False) -> Value:
    expected = kind.expects(decimal_comma=decimal_comma) if kind else Expected(decimal_comma=decimal_comma)
    value = read_value(text, expected)
    if kind and kind.kind == "choice":  # "8 GPUs" is no number
        return Value("not used" if value.kind == "not used" else "name")
    return value if kind or value.kind != "not used" else Value("not used")


def unit_of(value: Value, name: str, kind: SettingType | None) -> str | None:
    """The value's own, or else the one in the setting's name: "Warmup (epochs)"."""
    if kind and kind.share_of and value.unit in (None, SHARE) and 0 < (value.number or 0) < 1:
        named = next((word for word in words(name) if word in kind.measures), kind.share_of)
        return f"{SHARE} of {named}" if value.unit or named == kind.share_of else named
    if value.unit or value.kind in ("name", "not used") or not kind:
        return None if value.unit == SHARE else value.unit
    return next((word for word in words(name) if word in kind.measures), None)


def with_value(row: Setting, value: Value, kind: SettingType | None) -> Setting:
    typed = {"kind": value.kind, "number": value.number, "numbers": list(value.numbers) or None}
    return row.model_copy(update=typed | {"unit": unit_of(value, row.name, kind)})


def type_line(line: Line, text: str, kind: SettingType | None) -> None:
    """Gives a line a value that is not the paper's: a default, or the user's own."""
    value = value_of(text, kind)
    line.value, line.kind, line.number = text, value.kind, value.number
    line.numbers, line.unit = list(value.numbers) or None, unit_of(value, "", kind)
