"""How papers are written: the phrases that show what a sentence is for, and the choices left unsaid."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from paperlens.knowledge import vocabulary
from paperlens.knowledge.files import Entry, read_entries
from paperlens.schema.findings import CardType, Confidence, Damage
from paperlens.text.terms import TermFinder


def whole_words(patterns: Sequence[str]) -> re.Pattern[str]:
    """Matches any of the patterns in lower-case text, which is several times quicker than ignoring case."""
    return _compile("|".join(patterns))


@cache
def _compile(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{pattern})(?!\w)")


def _joins_others(pattern: str) -> str:
    if re.search(r"\(\?(?:[aiLmsux]+\)|P<)", pattern):
        raise ValueError(f"{pattern} is used inside a longer pattern, so it cannot set flags or name groups")
    return pattern


Pattern = Annotated[vocabulary.Pattern, AfterValidator(_joins_others)]


class Phrases(Entry):
    phrases: list[Pattern] = Field(min_length=1)

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return whole_words(self.phrases)


class Heading(Phrases):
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
    cues: dict[str, Phrases]
    headings: dict[str, Heading]
    details: dict[str, Detail]

    @cached_property
    def technique_terms(self) -> TermFinder:
        """Each alias is its own ID, because several details can share a technique."""
        return TermFinder({alias: [alias] for detail in self.details.values() for alias in detail.aliases})


def load_wording(custom: Path | None = None) -> Wording:
    return Wording(
        cues=read_entries("wording/cues", Phrases, custom),
        headings=read_entries("wording/headings", Heading, custom),
        details=read_entries("wording/details", Detail, custom),
    )
