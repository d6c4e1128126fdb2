"""Settings that a paper takes from a work that it cites."""

from pydantic import Field

from paperlens.schema.base import Record, Stored
from paperlens.schema.claims import Evidence
from paperlens.schema.findings import Run
from paperlens.schema.paper import Reference
from paperlens.schema.runs import Line


class Handover(Record):
    subject: str  # in the paper's words
    keys: list[str]  # the settings that it covers; none for a data split or a protocol
    runs: list[str]
    reference: Reference
    evidence: Evidence
    card: str


class Cited(Record):
    """What was read from a cited paper. Its evidence names that paper."""

    reference: str  # as the citing paper prints it
    paper: str
    title: str
    runs: list[Run]
    configs: dict[str, list[Line]]  # by run ID: only the values that were read


class Inherited(Stored):
    papers: list[Cited] = Field(default_factory=list)


class MainRun(Record):
    """The little that the library's page needs of a guide's settings."""

    name: str
    lines: list[Line]
