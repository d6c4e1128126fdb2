"""Words that exclude each other, for planted errors, and what programmers call each setting."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pydantic import Field

from paperlens.knowledge.files import Entry, read_entries


class Contrast(Entry):
    """Words that exclude each other. Those on one side mean the same."""

    sides: list[str] = Field(min_length=2)


class CodeName(Entry):
    """What programmers call a setting. Its ID is the grid's key."""

    names: str


@dataclass(frozen=True, eq=False)
class Checking:
    contrasts: dict[str, Contrast]
    code_names: dict[str, list[str]]  # the keys that each name may stand for


@cache
def load_checking(custom: Path | None = None) -> Checking:
    code_names: dict[str, list[str]] = {}
    for entry in read_entries("checking/code_names", CodeName, custom).values():
        for name in entry.names.split():
            code_names.setdefault(name, []).append(entry.id)
    return Checking(
        contrasts=read_entries("checking/contrasts", Contrast, custom),
        code_names=code_names,
    )
