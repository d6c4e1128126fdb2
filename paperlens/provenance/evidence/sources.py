"""The cited passages, each with what a reader sees around it."""

from dataclasses import dataclass

from paperlens.provenance.evidence.anchor import Anchors
from paperlens.schema.claims import Evidence, cite
from paperlens.schema.paper import Element, Paper, Passage, Row


@dataclass(frozen=True)
class Source:
    paper: Paper
    passage: Passage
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
        return self.paper.headings(self.passage)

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

    def sources(self, evidence: Evidence, stored: bool) -> list[Source]:
        passages = self.anchors.find(evidence)
        if not passages and not stored and evidence.passage in self.paper.passages_by_id:
            passages = [self.paper.passages_by_id[evidence.passage]]
        named = evidence.paper is not None
        return [Source(self.paper, passage, named) for passage in passages]
