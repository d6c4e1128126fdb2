"""The cited passages, each with what a reader sees around it."""

from dataclasses import dataclass
from functools import cached_property

from paperlens.provenance.evidence.anchor import Anchors
from paperlens.schema.claims import Evidence, cite
from paperlens.schema.paper import Element, Paper, Passage, Row

SENTENCES_BEFORE = 4


@dataclass(frozen=True)
class Source:
    paper: Paper
    passage: Passage
    before: tuple[Passage, ...]  # the sentences that lead up to it in its paragraph, nearest last
    named: bool  # whether its evidence names the paper

    @property
    def element(self) -> Element | None:
        return self.paper.elements_by_id.get(self.passage.element or "")

    @property
    def row(self) -> Row | None:
        rows = self.element.rows if self.element else []
        return next((row for row in rows if row.passage == self.passage.id), None)

    @property
    def headings(self) -> list[str]:
        """Its caption, the bold words that open its paragraph, and its sections' titles: nearest first."""
        caption = self.element.title if self.element and self.element.kind != "equation" else ""
        titles = [section.title for section in reversed(self.paper.section_path(self.passage.section))]
        return [heading for heading in (caption, self.passage.run_in, *titles) if heading]

    @property
    def evidence(self) -> Evidence:
        [evidence] = cite(self.paper, [self.passage.id])
        return evidence.model_copy(update={"paper": self.paper.id}) if self.named else evidence


@dataclass(frozen=True)
class Found:
    sources: list[Source]
    lost: list[Evidence]

    @property
    def evidence(self) -> list[Evidence]:
        return [source.evidence for source in self.sources]

    @property
    def invented(self) -> bool:
        """Whether a passage never existed. One that a newer parser lost still has its quote."""
        return not all(evidence.quote for evidence in self.lost)

    @property
    def loss(self) -> str:
        """Why evidence was dropped, or nothing."""
        if not self.lost:
            return ""
        if self.invented:
            return "It cited a passage that the paper does not have."
        return "A quoted passage was not found in the paper, and was dropped."


class Shelf:
    """The papers that evidence may point into. Evidence that names no paper is from the first."""

    def __init__(self, papers: list[Paper]) -> None:
        self._first = _Book(papers[0])
        self._books = {paper.id: _Book(paper) for paper in papers[1:]} | {papers[0].id: self._first}

    def find(self, evidence: list[Evidence], *, stored: bool) -> Found:
        """Stored evidence is found by its quote alone, since its passage ID may now mean another passage."""
        sources: dict[tuple[str, str], Source] = {}
        lost = []
        for item in evidence:
            book = self._first if item.paper is None else self._books.get(item.paper)
            found = book.sources(item, stored) if book else []
            if not found:
                lost.append(item)
            for source in found:
                sources.setdefault((source.paper.id, source.passage.id), source)
        return Found(list(sources.values()), lost)


class _Book:
    def __init__(self, paper: Paper) -> None:
        self.paper = paper
        self.anchors = Anchors(paper)

    @cached_property
    def positions(self) -> dict[str, int]:
        return {passage.id: position for position, passage in enumerate(self.paper.passages)}

    def sources(self, evidence: Evidence, stored: bool) -> list[Source]:
        passages = self.anchors.find(evidence)
        if not passages and not stored and evidence.passage in self.positions:
            passages = [self.paper.passages_by_id[evidence.passage]]
        named = evidence.paper is not None
        return [Source(self.paper, passage, self._before(passage), named) for passage in passages]

    def _before(self, passage: Passage) -> tuple[Passage, ...]:
        if passage.kind != "sentence":
            return ()
        position = self.positions[passage.id]
        earlier = self.paper.passages[max(0, position - SENTENCES_BEFORE) : position]
        return tuple(
            other
            for other in earlier
            if (other.kind, other.paragraph, other.section)
            == ("sentence", passage.paragraph, passage.section)
        )
