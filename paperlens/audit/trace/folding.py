"""Operators and built-in methods on constants. Each result is small, whatever the code asks for."""

import ast
import math
import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from paperlens.audit.things import LONGEST_TEXT, Items, Known, Scalar, Source, Table, Thing, scalar, text_of
from paperlens.audit.trace.objects import Call, Class, Function, Instance, Module

_MOST_MEMBERS = 200
_ARITHMETIC: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Pow: math.pow,
}
_COMPARISONS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Is: operator.eq,
    ast.IsNot: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_TEXT_METHODS = ("lower", "upper", "strip", "startswith", "endswith", "split", "replace")
_SAME_THING = (
    "copy",
    "to_dict",
    "lock",
    "unlock",
    "clone",
    "read",
    "read_text",
    "open",
    "resolve",
    "expanduser",
)
TABLE_METHODS = frozenset({"get", "pop", "update", "setdefault", "items", "keys", "values", *_SAME_THING})


def truth(thing: Thing | None) -> bool | None:
    if isinstance(thing, Known):
        return bool(thing.value) if thing.sure else None
    return True if isinstance(thing, Function | Class | Module) else None


def made_from(value: Scalar, operands: Sequence[Known]) -> Known | None:
    """`5 * 1e-4` is still a literal. What is worked out from an option, or from two lines, is derived."""
    if isinstance(value, str) and len(value) > LONGEST_TEXT:
        return None
    if isinstance(value, int | float) and not abs(value) < 1e30:
        return None
    first = min(operands, key=lambda known: known.source)
    derived = first.source < Source.LITERAL or any(k.derived or k.place != first.place for k in operands)
    return replace(first, value=value, derived=derived, sure=all(known.sure for known in operands))


def binary(op: ast.operator, left: Thing | None, right: Thing | None) -> Thing | None:
    if isinstance(op, ast.Div) and text_of(right) and text_of(left) is None:
        return right  # a path under a folder that we do not know
    if not isinstance(left, Known):
        return None
    if isinstance(op, ast.Mod) and isinstance(left.value, str):
        return filled(left, r"%[sd]", right.members if isinstance(right, Items) else [right])
    if not isinstance(right, Known):
        return None
    if isinstance(left.value, str) and isinstance(right.value, str) and isinstance(op, ast.Add | ast.Div):
        return made_from(left.value + "/" * isinstance(op, ast.Div) + right.value, [left, right])
    if left.number is None or right.number is None or type(op) not in _ARITHMETIC:
        return None
    try:
        return made_from(_ARITHMETIC[type(op)](left.number, right.number), [left, right])
    except (ArithmeticError, ValueError):
        return None


def compare(op: ast.cmpop, left: Thing | None, right: Thing | None) -> bool | None:
    if isinstance(op, ast.In | ast.NotIn):
        inside = _contains(right, left)
        return None if inside is None else inside == isinstance(op, ast.In)
    if not isinstance(right, Known) or not right.sure:
        return None
    if isinstance(left, Table | Items | Function | Class) and right.value is None:
        return isinstance(op, ast.IsNot | ast.NotEq)
    if not isinstance(left, Known) or not left.sure:
        return None
    # A command's word has no type, so "1" is 1.
    sides = (scalar(k.value) if isinstance(k.value, str) and k.value else k.value for k in (left, right))
    try:
        return bool(_COMPARISONS[type(op)](*sides))
    except TypeError:
        return None


def _contains(whole: Thing | None, part: Thing | None) -> bool | None:
    if not isinstance(part, Known) or not part.sure:
        return None
    if isinstance(whole, Table):
        return str(part.value) in whole.entries or None
    if isinstance(whole, Items) and whole.members and all(isinstance(m, Known) for m in whole.members):
        return any(compare(ast.Eq(), part, member) for member in whole.members)
    text = text_of(whole)
    return None if text is None or truth(whole) is None else str(part.value) in text


def joined(pieces: Sequence[Thing | None], separator: str = "") -> Known | None:
    known = [piece for piece in pieces if isinstance(piece, Known)]
    whole = known and len(known) == len(pieces)
    return made_from(separator.join(str(piece.value) for piece in known), known) if whole else None


def filled(template: Known, gap: str, values: Sequence[Thing | None]) -> Known | None:
    first, *rest = (replace(template, value=text) for text in re.split(gap, str(template.value)))
    if len(rest) != len(values):
        return None
    return joined([first, *(piece for pair in zip(values, rest, strict=True) for piece in pair)])


def call_method(receiver: Thing, name: str, call: Call) -> Thing | None:
    if name in _SAME_THING:
        return Table(dict(receiver.entries), receiver.partial) if type(receiver) is Table else receiver
    if isinstance(receiver, Table):
        return _table_method(receiver, name, call)
    if isinstance(receiver, Items) and name in ("append", "extend"):
        receiver.members = [*receiver.members[:_MOST_MEMBERS], None]
    return _text_method(receiver, name, call) if isinstance(receiver, Known) else None


def _table_method(table: Table, name: str, call: Call) -> Thing | None:
    first = call.argument(0)
    if name == "update":
        table.entries |= (first.entries if isinstance(first, Table) else {}) | call.named
    elif name in ("get", "pop", "setdefault") and (key := text_of(first)):
        if key in table.entries:
            return table.entries[key]
        fallback = None if table.partial or isinstance(table, Instance) else call.argument(1)
        if name == "setdefault":
            table.entries[key] = fallback
        return fallback
    return None


def _text_method(known: Known, name: str, call: Call) -> Thing | None:
    first, arguments = call.argument(0), [text_of(argument) for argument in call.positional]
    if not isinstance(known.value, str):
        return None
    if name == "join":
        return joined(first.members, known.value) if isinstance(first, Items) else None
    if name == "format":
        return filled(known, r"\{\d?\}", call.positional)
    if name not in _TEXT_METHODS or None in arguments:
        return None
    try:
        result = getattr(known.value, name)(*arguments)
    except (TypeError, ValueError):
        return None
    if isinstance(result, list):
        return Items([replace(known, value=part) for part in result[:_MOST_MEMBERS]])
    return replace(known, value=result[:LONGEST_TEXT] if isinstance(result, str) else result)
