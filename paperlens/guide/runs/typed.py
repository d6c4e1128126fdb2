"""Reads the setting and the value that a user typed, and refuses what no run could use."""

import difflib
import re

from paperlens.knowledge.vocabulary import SettingType, Vocabulary
from paperlens.provenance.settings.values import value_of
from paperlens.schema.errors import InputError
from paperlens.schema.runs import Line
from paperlens.text.lines import printable
from paperlens.text.terms import squash

LONGEST_VALUE = 200
_A_SLIP = 0.85  # a new key this like a known one is taken for a typing mistake


def typed_key(typed: str, lines: list[Line], vocabulary: Vocabulary) -> str:
    """The config's key for a key, a name or an alias. Any other plain word is a new setting."""
    names = {squash(line.name): line.config_key for line in reversed(lines) if not line.part}
    keys = {squash(line.config_key): line.config_key for line in lines}
    wanted = squash(typed)
    if known := keys.get(wanted) or vocabulary.key_for(typed) or names.get(wanted):
        return known
    key = re.sub(r"[ -]", "_", typed.strip().casefold())
    if close := difflib.get_close_matches(key, [*keys.values(), *vocabulary.settings], 1, _A_SLIP):
        raise InputError(f"there is no setting '{typed}'", f"The closest is {close[0]}")
    if not key.isidentifier():
        raise InputError(f"'{typed}' cannot be a config's key", "Use letters, digits and underscores")
    return key


def check_value(key: str, text: str, lines: list[Line], vocabulary: Vocabulary) -> None:
    same = [line for line in lines if line.config_key == key]
    kind = vocabulary.settings.get(same[0].key if same else key)
    if len(text) > LONGEST_VALUE or text != printable(text).replace("\n", ""):
        raise InputError(
            f"the value of {key} is not one line of up to {LONGEST_VALUE} characters", "Shorten it"
        )
    printed = {line.kind for line in same if line.is_read}
    numeric = kind.kind != "choice" if kind else printed == {"number"}
    value = value_of(text, kind)
    if not numeric or value.kind == "not used" or (value.kind == "name" and "name" in printed):
        return
    if value.doubt:
        raise InputError(f"'{text}' can be read in two ways", "Write it with a decimal point and no grouping")
    if value.kind not in ("number", "list"):
        raise InputError(f"{key} needs one number, and '{text}' is not one", "Write it as 2000, 2k or 2e3")
    for number in value.numbers or [value.number or 0]:
        if kind and (must := _broken_limit(number, kind)):
            raise InputError(f"{key} cannot be {text}", f"Give {must}")


def _broken_limit(number: float, kind: SettingType) -> str | None:
    """A setting's range is what papers use. A user may leave it, but not what the setting means."""
    low, high = kind.range
    if high <= 1 and not kind.may_exceed_one and not min(low, 0) <= number <= 1:
        return "a value from 0 to 1, or a percentage"
    if number < 0 <= low:
        return "a value of 0 or more"
    if kind.kind == "count" and (number != int(number) or (number == 0 and low > 0 and kind.standard)):
        return "a whole number above 0"
    return None
