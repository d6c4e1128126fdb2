"""Summaries, search and research results, and comparisons."""

from typing import Literal

from pydantic import Field

from paperlens.schema.base import Record, Stored
from paperlens.schema.claims import Claim, Topic

NoteKind = Literal["summary", "search", "research", "comparison"]


class Source(Record):
    id: str
    title: str
    authors: list[str] = Field(default_factory=list)
    date: str | None = None


class Contrast(Record):
    """One row of a comparison. Left is the note's first source, and right its second."""

    group: str  # the heading that it stands under, such as "Settings"
    title: str
    change: Literal["added", "removed", "changed", "same"]
    left: list[Claim] = Field(default_factory=list)
    right: list[Claim] = Field(default_factory=list)
    left_value: str = ""  # a setting's value, shown above its claims
    right_value: str = ""


class Note(Stored):
    id: str  # a slug, and the file's name
    kind: NoteKind
    title: str
    query: str = ""  # the question, or a summary's style
    reader: str
    sources: list[Source]
    topics: list[Topic]
    feedback: list[str] = Field(default_factory=list)
    contrasts: list[Contrast] = Field(default_factory=list)  # comparisons only
