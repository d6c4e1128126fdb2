"""A value found in a passage, on its way to becoming a row."""

from dataclasses import dataclass, field, replace

from paperlens.schema.findings import Role
from paperlens.schema.paper import Passage
from paperlens.text.values import read_value


@dataclass
class Hit:
    key: str
    name: str
    value: str
    number: float | None
    passage: Passage
    role: Role = "main"
    experiment: list[str] = field(default_factory=list)  # outermost first
    listed: str | None = None
    support: list[str] = field(default_factory=list)  # further passages: a caption, a symbol's definition
    doubt: str = ""  # why it is not offered as paper-stated
    note: str = ""
    option: str = ""  # for a choice: the vocabulary's name for it


def as_one(members: list[Hit], printed: str) -> list[Hit]:
    """Listed values are one list, range or set, unless the text gives each to an experiment of its own."""
    first = members[0]
    alike = all(
        (hit.experiment, hit.role, hit.doubt) == (first.experiment, first.role, first.doubt)
        for hit in members
    )
    if len(members) == 1 or not alike:
        return members
    whole = read_value(printed)
    if whole.kind == "range":
        return [replace(first, value=printed, number=None)]
    return [replace(hit, listed=printed) for hit in members]  # the gate checks each member on its own
