"""How papers are written: the phrases that show what a sentence is for, and the choices left unsaid."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from pydantic import Field

from paperlens.knowledge.cues import Cue, Pattern, load_cues
from paperlens.knowledge.files import Entry, read_entries
from paperlens.schema.findings import CardType, Confidence, Damage
from paperlens.text.terms import TermFinder


class Heading(Cue):
    """A heading of the guide, and the phrases that put a sentence under it. The first that fits wins."""

    title: str
    page: Literal["checklist", "recipe", "target"]
    step: int = 0  # its place on the page
    needs_number: bool = False


class Detail(Entry):
    """A choice that comes with a technique. Its ID is the card's."""

    type: CardType
    damage: Damage
    aliases: list[str] = Field(min_length=1)  # the technique's names
    sentence_has: Pattern | None = None
    paper_has: Pattern | None = None
    settled_by: list[Pattern] = Field(min_length=1)
    settled_nearby: bool = False  # only a sentence that names the technique, or the next one, settles it
    question: str
    unsaid: str  # completes "PaperLens found nothing on ..."; {term} is the name as the paper prints it
    impact: str
    resolution: str
    reasoning: str
    confidence: Confidence


@dataclass(frozen=True)
class Wording:
    cues: dict[str, Cue]
    headings: dict[str, Heading]
    details: dict[str, Detail]

    @cached_property
    def technique_terms(self) -> TermFinder:
        """Each alias is its own ID, because several details can share a technique."""
        return TermFinder({alias: [alias] for detail in self.details.values() for alias in detail.aliases})


def load_wording(custom: Path | None = None) -> Wording:
    return Wording(
        cues=load_cues(custom),
        headings=read_entries("wording/headings", Heading, custom),
        details=read_entries("wording/details", Detail, custom),
    )
