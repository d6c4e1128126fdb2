"""A run's settings, resolved. Every page, export and answer takes its values from these."""

import keyword
import re
from typing import Literal

from pydantic import Field

from paperlens.schema.audit import CodeValue
from paperlens.schema.base import Record
from paperlens.schema.claims import Basis, Evidence
from paperlens.schema.findings import ValueKind, config_key

ConfigValue = float | str | list[float] | None
_WITH_A_POINT = re.compile(r"-?\d+\.\d*")


def field_name(key: str) -> str:
    """A config's key as a name in Python."""
    name = re.sub(r"\W", "_", key)
    return f"{name}_" if keyword.iskeyword(name) else name if name.isidentifier() else f"_{name}"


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
    basis: Basis | None = None
    evidence: list[Evidence] = Field(default_factory=list)
    note: str = ""
    candidates: list[Candidate] = Field(default_factory=list)  # for a user's value, what it replaced
    searched: list[str] = Field(default_factory=list)
    card: str | None = None
    user_value: str | None = None
    dropped: bool = False  # the user took it out of the config
    in_code: list[CodeValue] = Field(default_factory=list)  # what the authors' code has, each value once
    from_code: bool = False  # the paper has no value, and this is the code's

    @property
    def config_key(self) -> str:
        return config_key(self.key, self.part)

    @property
    def config_value(self) -> ConfigValue:
        if self.number is not None:
            return (
                self.number if _WITH_A_POINT.fullmatch(self.value or "") else _whole_if_possible(self.number)
            )
        if self.kind == "list" and self.numbers:
            return [_whole_if_possible(number) for number in self.numbers]
        return self.value

    @property
    def config_values(self) -> dict[str, ConfigValue]:
        """Its own key, and one for a unit that the key does not tell."""
        unit = self.unit if self.unit and self.unit.rstrip("s") not in self.key else None
        return {self.config_key: self.config_value} | ({f"{self.config_key}_unit": unit} if unit else {})

    @property
    def is_read(self) -> bool:
        """Whether its value comes from the paper."""
        return (
            self.value is not None and self.provenance in ("paper-stated", "inferred") and not self.from_code
        )


class Unread(Record):
    """Numbers in a set-up's text that no row took."""

    numbers: list[str]
    evidence: Evidence
    runs: list[str]


def _whole_if_possible(number: float) -> float:
    """8K steps and 1e6 samples are counts."""
    return int(number) if abs(number) < 1e18 and number == int(number) else number
