"""Concepts, building blocks and landmark papers. They explain a paper, and never speak for it."""

import ast
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from pydantic import Field, field_validator

from paperlens.knowledge.files import Entry, read_entries
from paperlens.knowledge.wording import Wording, load_wording
from paperlens.schema.claims import Claim
from paperlens.schema.errors import InputError
from paperlens.schema.findings import Prerequisite
from paperlens.text.terms import TermFinder, squash


class Concept(Entry):
    name: str
    aliases: list[str]  # empty for a concept that is only ever reached through `rests_on`
    problem_before: str
    what_it_does: str
    first_principles: str
    in_practice: str
    pitfalls: list[str] = Field(min_length=1)
    rests_on: list[str] = Field(default_factory=list)

    def as_prerequisite(self, why_here: Iterable[Claim] = ()) -> Prerequisite:
        return Prerequisite(
            id=self.id,
            name=self.name,
            problem_before=self.problem_before,
            what_it_does=self.what_it_does,
            explanation=self.in_practice,
            first_principles=self.first_principles,
            pitfalls=self.pitfalls,
            rests_on=self.rests_on,
            why_here=list(why_here),
        )


class Block(Entry):
    """The usual PyTorch form of something that papers name without spelling out."""

    title: str
    aliases: list[str] = Field(min_length=1)
    code: str  # a whole module, with its imports

    @field_validator("code")
    @classmethod
    def _is_python(cls, code: str) -> str:
        try:
            ast.parse(code)
        except SyntaxError as error:
            raise ValueError(f"line {error.lineno} is not Python") from error
        return code


class Landmark(Entry):
    title: str = Field(min_length=8)
    other_titles: list[str] = Field(default_factory=list)  # earlier or shortened ones
    first_author: str = Field(min_length=2)  # the surname
    year: int
    idea: str
    how_to_implement: str
    concepts: list[str] = Field(default_factory=list)


@dataclass(frozen=True)
class Background:
    concepts: dict[str, Concept]
    blocks: dict[str, Block]
    landmarks: dict[str, Landmark]
    wording: Wording

    @cached_property
    def concept_terms(self) -> TermFinder:
        return TermFinder({concept.id: concept.aliases for concept in self.concepts.values()})

    @cached_property
    def block_terms(self) -> TermFinder:
        return TermFinder({block.id: block.aliases for block in self.blocks.values()})

    def concepts_in(self, text: str) -> list[Concept]:
        """The concepts that a text names, each once, in reading order."""
        return [self.concepts[concept_id] for concept_id in self.concept_terms.ids(text)]

    def learning_order(self, concept_ids: Iterable[str]) -> list[Concept]:
        """These concepts and all that they rest on, each after its own foundations."""
        ordered: dict[str, Concept] = {}
        for concept in (self.concepts[concept_id] for concept_id in concept_ids):
            ordered.update((below.id, below) for below in self.learning_order(concept.rests_on))
            ordered[concept.id] = concept
        return list(ordered.values())

    def landmark_for(self, reference: str) -> Landmark | None:
        """The landmark that an entry of a reference list names. Many titles contain an older one, so
        the first author must be there too, and the title must not continue other words."""
        printed = squash(reference)
        for title, landmark in self._landmark_keys:
            if (
                title in printed
                and re.search(rf"\b{re.escape(landmark.first_author)}\b", reference, re.I)
                and _starts_a_field(title, reference)
            ):
                return landmark
        return None

    @cached_property
    def _landmark_keys(self) -> list[tuple[str, Landmark]]:
        works = self.landmarks.values()
        return [(squash(title), work) for work in works for title in (work.title, *work.other_titles)]


def _starts_a_field(title: str, reference: str) -> bool:
    """Whether the squashed title opens the reference, or follows punctuation, a year or an initial."""
    breaks = re.finditer(r"^|[^\w\s-]|\d|\b[A-Z]\b", reference)
    return any(squash(reference[mark.end() :]).startswith(title) for mark in breaks)


def load_background(custom: Path | None = None) -> Background:
    background = Background(
        concepts=read_entries("concepts", Concept, custom),
        blocks=read_entries("blocks", Block, custom),
        landmarks=read_entries("landmarks", Landmark, custom),
        wording=load_wording(custom),
    )
    _check_links(background)
    return background


def _check_links(background: Background) -> None:
    rests_on = {concept.id: concept.rests_on for concept in background.concepts.values()}
    links = [(f"the concept '{name}' rests on", targets) for name, targets in rests_on.items()]
    links += [(f"the landmark '{work.id}' names", work.concepts) for work in background.landmarks.values()]
    for source, targets in links:
        if unknown := [target for target in targets if target not in background.concepts]:
            raise InputError(
                f"{source} '{unknown[0]}', which is not a concept",
                "Correct the ID, or add that concept under papers/custom/knowledge/",
            )
    try:
        TopologicalSorter(rests_on).prepare()
    except CycleError as error:
        raise InputError(
            f"concepts rest on each other in a circle ({', '.join(error.args[1])})",
            "Remove one of them from a rests_on list under papers/custom/knowledge/",
        ) from error
