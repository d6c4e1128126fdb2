"""Picks the sentences of a paper that can stand alone in a note."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from paperlens.knowledge.cues import any_of
from paperlens.knowledge.files import read_yaml
from paperlens.retrieval.words import stems
from paperlens.schema.base import parts_of
from paperlens.schema.claims import Claim, Evidence, quotation
from paperlens.schema.paper import Paper, Passage

_CUES = Path(__file__).parent / "data" / "cues.yaml"
_WORDS = range(6, 91)
_OPENING = 8  # sentences that stand in for an abstract
_SAME_THOUGHT = 0.6  # the share of a sentence's words that one already picked has


@cache
def _cues() -> dict[str, re.Pattern[str]]:
    return {name: any_of(phrases) for name, phrases in read_yaml(_CUES).items()}


def says(passage: Passage, cue: str) -> bool:
    return _cues()[cue].search(passage.text) is not None


def subject_of(query: str) -> str:
    return _cues()["asking"].sub(" ", query) if stems(_cues()["asking"].sub(" ", query)) else query


def excerpt(paper: Paper, passage_id: str) -> list[Passage]:
    """A passage, with the one before if it leans on that, or the one after if it only leads up to that."""
    passage = paper.passages_by_id[passage_id]
    position = paper.passages.index(passage)
    if passage.kind != "sentence":
        return [passage]
    leans = passage.text[:1].islower() or _cues()["dependent_opening"].match(passage.text)
    is_heading = passage.text.rstrip(".:") == (passage.run_in or "").rstrip(".:")
    leads = is_heading or passage.text.endswith(":")
    start, end = position - bool(leans and position), position + 1 + leads
    run = paper.passages[start:end]
    spots = {(other.section, other.page) for other in run}
    is_one_run = len(spots) == 1 and all(other.kind in ("sentence", "equation") for other in run)
    return run if is_one_run else [passage]


def saying(passages: Iterable[Passage], cue: str) -> list[Passage]:
    return [passage for passage in passages if says(passage, cue)]


def abstract(paper: Paper) -> list[Passage]:
    """Its sentences, or the paper's first ones if it has none."""
    sentences = [passage for passage in paper.passages if passage.kind == "sentence"]
    sections = {section.id for section in paper.sections if section.title.casefold() == "abstract"}
    return [sentence for sentence in sentences if sentence.section in sections] or sentences[:_OPENING]


def sentences_cited(paper: Paper, part_of_guide: object) -> list[Passage]:
    cited = (paper.passages_by_id.get(item.passage) for item in parts_of(part_of_guide, Evidence))
    return [passage for passage in cited if passage and passage.kind == "sentence"]


def standing_alone(passages: Iterable[Passage]) -> list[Passage]:
    """Without those that lean on the sentence before, or on an equation or a list after."""
    return [
        passage
        for passage in passages
        if not _cues()["dependent_opening"].match(passage.text)
        and not passage.text[:1].islower()
        and passage.text.endswith((".", ".”", ".)"))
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
        chosen: set[str] = set()
        for passage in (passage for group in candidates for passage in group):
            if len(chosen) < count and _is_readable(passage) and self._is_new(passage):
                chosen.add(passage.id)
                self._picked.append(set(stems(passage.text)))
        paper = self._paper
        return [quotation(paper, passage.id) for passage in paper.passages if passage.id in chosen]

    def _is_new(self, passage: Passage) -> bool:
        words = set(stems(passage.text))
        return all(len(words & earlier) < _SAME_THOUGHT * len(words) for earlier in self._picked)


def _is_readable(passage: Passage) -> bool:
    text = passage.text
    is_prose = sum(character.isalpha() or character == " " for character in text) >= 0.7 * len(text)
    return is_prose and len(text.split()) in _WORDS and not passage.doubt and not says(passage, "pointer")
