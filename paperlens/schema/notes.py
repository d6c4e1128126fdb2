"""Summaries, search and research results, and comparisons."""

from typing import Literal

from pydantic import Field

from paperlens.schema.base import Record, Stored
from paperlens.schema.claims import Claim, Topic
from paperlens.schema.findings import Setting

NoteKind = Literal["summary", "search", "research", "comparison"]
SummaryStyle = Literal["implementer", "overview"]
Change = Literal["changed", "added", "removed", "same"]  # added: found only in the second paper


class Source(Record):
    id: str
    title: str
    authors: list[str] = Field(default_factory=list)
    date: str | None = None


class Side(Record):
    """What one of two compared papers says on a subject."""

    claims: list[Claim] = Field(default_factory=list)
    settings: list[Setting] = Field(default_factory=list)  # one row for each value


class Difference(Record):
    kind: Literal["component", "setting", "concept"]
    subject: str
    change: Change
    first: Side = Field(default_factory=Side)
    second: Side = Field(default_factory=Side)


class Note(Stored):
    """A comparison's first two topics belong side by side: the claimed improvement, and what changed."""

    id: str = Field(pattern=r"^\w[\w.-]{0,150}$")  # a slug, and the file's name
    kind: NoteKind
    title: str
    query: str = ""  # the question, or a summary's style
    reader: str
    sources: list[Source] = Field(min_length=1)  # the citation [1] is the first; see `Evidence.paper`
    remarks: list[str] = Field(default_factory=list)  # how it was made, in our words
    topics: list[Topic]
    found: list[Topic] = Field(default_factory=list)  # what a search found, by paper and by saved note
    differences: list[Difference] = Field(default_factory=list)
    feedback: list[str] = Field(default_factory=list)


class Draft(Stored):
    """The note that `improve` and `save` work on."""

    note: Note
    saved_as: str | None = None  # a fingerprint of the saved note that this is, or was improved from
