"""Summaries, search and research results, and comparisons."""

from typing import Literal

from pydantic import Field

from paperlens.schema.base import Record, Stored
from paperlens.schema.claims import Topic

NoteKind = Literal["summary", "search", "research", "comparison"]


class Source(Record):
    id: str
    title: str
    authors: list[str] = Field(default_factory=list)
    date: str | None = None


class Note(Stored):
    id: str  # a slug, and the file's name
    kind: NoteKind
    title: str
    query: str = ""  # the question, or a summary's style
    reader: str
    sources: list[Source]
    topics: list[Topic]
    feedback: list[str] = Field(default_factory=list)
