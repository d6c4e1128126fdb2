"""Which settings a hand-over covers."""

import re

from pydantic import Field

from paperlens.knowledge.cues import Pattern
from paperlens.knowledge.files import Entry, read_entries
from paperlens.knowledge.load import Knowledge


class Cover(Entry):
    subject: Pattern
    tells: list[str] = Field(default_factory=list)
    keys: list[str] = Field(default_factory=list)


def covered_keys(subject: str, knowledge: Knowledge) -> list[str]:
    covers = read_entries("handovers", Cover, knowledge.custom).values()
    cover = next((cover for cover in covers if re.search(cover.subject, subject)), None)
    settings = knowledge.vocabulary.settings.values()
    return [s.id for s in settings if s.id in cover.keys or s.tells in cover.tells] if cover else []
