"""Reads a model's JSON object as far as it is whole, and mends the backslashes of LaTeX."""

import json
import re
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

_DECODER = json.JSONDecoder(strict=False)
_ESCAPE = re.compile(r'\\(["\\/bfnrt]|u[0-9a-fA-F]{4})?')
_KEY = re.compile(r'[\s,]*"([^"\\]*)"\s*:\s*')
_GAP = re.compile(r"[\s,]*")
# With one backslash, \beta, \frac, \rho and \theta are valid JSON for a control character and some letters.
_SWALLOWED = re.compile(r"[\b\f\r\t](?=[A-Za-z])|\n(?=(?:abla|eq|otin)(?![A-Za-z]))")
_MATHS = re.compile(r"\$[^$]+\$")
_SWALLOWED_IN_MATHS = re.compile(r"\n(?=(?:u|e|eg|i|ot|mid|leq|geq|olimits|onumber)(?![A-Za-z]))")
_LETTERS = {"\b": "b", "\f": "f", "\r": "r", "\t": "t", "\n": "n"}


@dataclass
class Salvage:
    fields: dict[str, Any] = field(default_factory=dict)
    whole: bool = False  # the closing brace was reached
    skipped: int = 0  # list items that were not valid JSON


def read_object(text: str, names: Collection[str]) -> Salvage:
    """The object's finished fields and list items. `names` are its own keys, used to pass a broken item."""
    text = _ESCAPE.sub(lambda match: match[0] if match[1] else "\\\\", text)
    salvage = Salvage()
    position = text.find("{") + 1
    while position and (key := _KEY.match(text, position)):
        if text.startswith("[", key.end()):
            items = salvage.fields[key[1]] = []
            position = _read_items(text, key.end() + 1, items, names, salvage)
            continue
        try:
            salvage.fields[key[1]], position = _DECODER.raw_decode(text, key.end())
        except json.JSONDecodeError:
            position = 0
    salvage.whole = bool(position) and text.startswith("}", _skip_gap(text, position))
    salvage.fields = _mend(salvage.fields)
    return salvage


def _read_items(text: str, position: int, items: list[Any], names: Collection[str], salvage: Salvage) -> int:
    """Returns the position after the list, or 0 if the text ends inside it."""
    while position and not text.startswith("]", position := _skip_gap(text, position)):
        try:
            item, position = _DECODER.raw_decode(text, position)
            items.append(item)
        except json.JSONDecodeError:
            position = _after_broken_item(text, position, names)
            salvage.skipped += bool(position)
    return position and position + 1


def _after_broken_item(text: str, start: int, names: Collection[str]) -> int:
    """Where the next item opens as this one did, or else where the list closes."""
    own_keys = "|".join(map(re.escape, names))
    places = [rf'\](?=\s*,\s*"(?:{own_keys})"\s*:)']
    if first_key := _KEY.match(text, start + 1):
        places.append(rf'\{{\s*"{re.escape(first_key[1])}"\s*:')
    if found := re.compile("|".join(places)).search(text, start + 1):
        return found.start()
    # A cut can also fall just after a nested list, so the last bracket counts only if it pairs with ours.
    end = re.compile(r"\](?=\s*\}\s*(?:```)?\s*\Z)").search(text, start + 1)
    inside = text[start : end.start()] if end else ""
    return end.start() if end and inside.count("[") == inside.count("]") else 0


def _skip_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def _mend(value: Any, key: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _mend(part, name) for name, part in value.items() if part is not None}
    if isinstance(value, list):
        return [_mend(item, key) for item in value]
    if not isinstance(value, str):
        return value
    text = value.encode(errors="replace").decode().replace("\0", "")  # half a surrogate pair cannot be stored
    return text if key == "code" else _restore_latex(text, all_maths=key.endswith("latex"))


def _restore_latex(text: str, *, all_maths: bool) -> str:
    def backslash(match: re.Match[str]) -> str:
        return "\\" + _LETTERS[match[0]]

    text = _SWALLOWED.sub(backslash, text)
    if all_maths:
        return _SWALLOWED_IN_MATHS.sub(backslash, text)
    return _MATHS.sub(lambda maths: _SWALLOWED_IN_MATHS.sub(backslash, maths[0]), text)
