"""A value found in a passage, on its way to becoming a row."""

from dataclasses import dataclass, field

from paperlens.schema.findings import Role
from paperlens.schema.paper import Passage


@dataclass
class Hit:
    key: str
    name: str
    value: str
    number: float | None
    passage: Passage
    role: Role = "main"
    experiment: list[str] = field(default_factory=list)  # outermost first
    # These two join the experiment's name only if the setting has other values elsewhere.
    heading: str = ""
    topic: tuple[list[str], str] | None = None  # names from earlier in the paragraph, and their passage
    support: list[str] = field(default_factory=list)  # further passages: a caption, a symbol's definition
    doubt: str = ""  # why it is not offered as paper-stated
    note: str = ""
    option: str = ""  # for a choice: the vocabulary's name for it
