"""A run's settings, resolved. Every page, export and answer takes its values from these."""

from typing import Literal

from pydantic import Field

from paperlens.schema.base import Record
from paperlens.schema.claims import Evidence
from paperlens.schema.findings import ValueKind, config_key


class Candidate(Record):
    """A value that may be the run's, or a passage that names the setting."""

    value: str | None
    experiment: str | None = None
    evidence: list[Evidence]


class Line(Record):
    """One setting of one run. A user's value is `assumed`, and has `user_value`."""

    key: str
    name: str
    part: str | None = None
    value: str | None = None  # None if we could not tell; a default if assumed
    kind: ValueKind | None = None
    number: float | None = None
    numbers: list[float] | None = None
    unit: str | None = None
    provenance: Literal["paper-stated", "inferred", "assumed", "missing"]
    evidence: list[Evidence] = Field(default_factory=list)
    note: str = ""
    candidates: list[Candidate] = Field(default_factory=list)  # for a user's value, what it replaced
    searched: list[str] = Field(default_factory=list)
    card: str | None = None
    user_value: str | None = None
    dropped: bool = False  # the user took it out of the config

    @property
    def config_key(self) -> str:
        return config_key(self.key, self.part)

    @property
    def is_read(self) -> bool:
        """Whether its value comes from the paper."""
        return self.value is not None and self.provenance in ("paper-stated", "inferred")


class Unread(Record):
    """Numbers in a set-up's text that no row took."""

    numbers: list[str]
    evidence: Evidence
    runs: list[str]
