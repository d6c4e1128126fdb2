"""Picks the sentences of a paper that can stand alone in a note."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import yaml

from paperlens.knowledge.vocabulary import any_of
from paperlens.schema.claims import Claim, quotation
from paperlens.schema.paper import Paper, Passage
from paperlens.tutor.retrieval.words import stems

_CUES = Path(__file__).parent / "data" / "cues.yaml"
_WORDS = range(6, 71)
_OPENING = 8  # sentences that stand in for an abstract
_SAME_THOUGHT = 0.6  # the share of a sentence's words that one already picked has


@cache
def _cues() -> dict[str, re.Pattern[str]]:
    return {name: any_of(phrases) for name, phrases in yaml.safe_load(_CUES.read_bytes()).items()}


def cue(name: str) -> re.Pattern[str]:
    return _cues()[name]


def abstract(paper: Paper) -> list[Passage]:
    """Its sentences, or the paper's first ones if it has none."""
    sentences = [passage for passage in paper.passages if passage.kind == "sentence"]
    sections = {section.id for section in paper.sections if section.title.casefold() == "abstract"}
    return [sentence for sentence in sentences if sentence.section in sections] or sentences[:_OPENING]


def main_text(paper: Paper) -> list[Passage]:
    """The sentences outside the appendices and the acknowledgements."""
    aside = {
        section.id
        for section in paper.sections
        if any(
            part.appendix or cue("aside_section").search(part.title)
            for part in paper.section_path(section.id)
        )
    }
    return [
        passage for passage in paper.passages if passage.kind == "sentence" and passage.section not in aside
    ]


def under(paper: Paper, *section_cues: str) -> list[Passage]:
    """The main text of the top-level sections whose titles have one of these cues."""
    sections = {
        section.id
        for section in paper.sections
        if any(cue(name).search(paper.section_path(section.id)[0].title) for name in section_cues)
    }
    return [passage for passage in main_text(paper) if passage.section in sections]


def saying(passages: Iterable[Passage], name: str) -> list[Passage]:
    return [passage for passage in passages if cue(name).search(passage.text)]


def standing_alone(passages: Iterable[Passage]) -> list[Passage]:
    """Without those that lean on the sentence before, or on an equation or a list after."""
    return [
        passage
        for passage in passages
        if not cue("dependent_opening").match(passage.text)
        and not passage.text[:1].islower()
        and not passage.text.endswith((":", ",", ";"))
    ]


def one_per_section(passages: Iterable[Passage]) -> list[Passage]:
    firsts: dict[str | None, Passage] = {}
    for passage in passages:
        firsts.setdefault(passage.section, passage)
    return list(firsts.values())


class Picker:
    """Never picks a sentence twice, nor one that repeats another in other words."""

    def __init__(self, paper: Paper) -> None:
        self._paper = paper
        self._picked: list[set[str]] = []

    def pick(self, count: int, *candidates: Iterable[Passage]) -> list[Claim]:
        """Up to `count` quotations in the paper's order, chosen from the earlier candidates first."""
        chosen = set()
        for passage in (passage for group in candidates for passage in group):
            if len(chosen) < count and _is_readable(passage) and self._is_new(passage):
                chosen.add(passage.id)
                self._picked.append(set(stems(passage.text)))
        return [
            quotation(self._paper, passage.id) for passage in self._paper.passages if passage.id in chosen
        ]

    def _is_new(self, passage: Passage) -> bool:
        words = set(stems(passage.text))
        return all(len(words & earlier) < _SAME_THOUGHT * len(words) for earlier in self._picked)


def _is_readable(passage: Passage) -> bool:
    text = passage.text
    is_prose = sum(character.isalpha() or character == " " for character in text) >= 0.7 * len(text)
    return is_prose and len(text.split()) in _WORDS and not passage.doubt and not cue("pointer").search(text)
