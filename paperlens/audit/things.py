"""What a name in code can stand for, as far as can be told without running it. None is "we cannot tell"."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum

Scalar = float | str | bool | None
LONGEST_TEXT = 500
_DEEPEST = 12
_NUMBER = re.compile(r"[-+]?(?:\d[\d_]*\.?\d*|\.\d+)(?:[eE][-+]?\d+)?", re.ASCII)
_CONSTANTS: dict[str, Scalar] = {"true": True, "false": False, "null": None, "~": None, "": None}


class Source(IntEnum):
    """Where a value is written. The lowest wins."""

    COMMAND = 0
    CONFIG = 1
    OPTION = 2  # an option's default
    LITERAL = 3
    DEFAULT = 4  # a function's
    FRAMEWORK = 5


@dataclass(frozen=True, slots=True, order=True)
class Place:
    file: str
    line: int


class Thing:
    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Known(Thing):
    value: Scalar
    place: Place
    source: Source = Source.LITERAL
    name: str = ""  # of the option or the config's key that it came from
    sure: bool = True  # otherwise a branch that we could not decide may change it
    derived: bool = False  # worked out from other values, so no line holds it

    @property
    def number(self) -> float | None:
        return None if isinstance(self.value, str | bool | None) else self.value


@dataclass(eq=False)
class Items(Thing):
    members: list[Thing | None]


@dataclass(eq=False)
class Table(Thing):
    """A mapping, a namespace or an object."""

    entries: dict[str, Thing | None] = field(default_factory=dict)
    partial: bool = False  # it may hold more than we know of


@dataclass(frozen=True, slots=True)
class Mention:
    """A value under a name that may be a setting's."""

    name: str
    value: Known | tuple[Known, ...] | None
    within: tuple[str, ...] = ()  # a config's sections, or the function that is called
    declared: bool = False  # an option or a config's key, as against a name inside the code
    help: str = ""
    sure: bool = True


def scalar(text: str) -> Scalar:
    """A command's word, or a config's unquoted value."""
    if len(text) < 40 and _NUMBER.fullmatch(text):
        number = float(text.replace("_", ""))
        if math.isfinite(number):
            return int(number) if text.lstrip("+-").replace("_", "").isdigit() else number
    return _CONSTANTS.get(text.lower(), text[:LONGEST_TEXT])


def text_of(thing: Thing | None) -> str | None:
    return thing.value if isinstance(thing, Known) and isinstance(thing.value, str) else None


def plain(thing: Thing | None) -> Known | tuple[Known, ...] | None:
    """One value, or a list of them."""
    if isinstance(thing, Items):
        known = tuple(member for member in thing.members if isinstance(member, Known))
        return known if known and len(known) == len(thing.members) else None
    return thing if isinstance(thing, Known) else None


def leaves(table: Table) -> Iterator[tuple[tuple[str, ...], Thing | None]]:
    """Each value at any depth, with the keys that lead to it."""
    seen = {id(table)}

    def under(table: Table, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Thing | None]]:
        for key, thing in list(table.entries.items()):
            if not isinstance(thing, Table):
                yield (*path, key), thing
            elif id(thing) not in seen and len(path) < _DEEPEST:
                seen.add(id(thing))
                yield from under(thing, (*path, key))

    return under(table, ())


def merged(base: Table, over: Table, depth: int = _DEEPEST) -> Table:
    entries = dict(base.entries)
    for key, thing in over.entries.items():
        below = entries.get(key)
        if depth and isinstance(below, Table) and isinstance(thing, Table):
            thing = merged(below, thing, depth - 1)
        entries[key] = thing
    return Table(entries, base.partial or over.partial)


def nested(path: list[str], thing: Thing | None) -> Table:
    first, *rest = path[:_DEEPEST]
    return Table({first: nested(rest, thing) if rest else thing})
