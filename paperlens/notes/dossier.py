"""The passages that one request offers the model. It can cite these and nothing else."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence

from paperlens.gemini.paper_text import as_data, numbered_paper
from paperlens.gemini.statements import PROVENANCE, Statement, prose
from paperlens.notes.citations import unknown_work, without_markers
from paperlens.notes.making import from_paper, shown_claims
from paperlens.schema.claims import Claim, Evidence, Topic, cite
from paperlens.schema.paper import Paper

_ID = re.compile(r"\bp\d+\b")
_MARKER = re.compile(r"\[p\d+[^\]]*\]")
_LABELS = {"paper-stated": "stated"}
_LONGEST_HEADING = 80


class Dossier:
    """Passages are numbered straight through the papers, so that an ID also tells the paper."""

    def __init__(
        self,
        papers: Sequence[Paper],
        chosen: Mapping[str, Collection[str]] | None = None,
        *,
        named: bool = True,
    ) -> None:
        """With nothing `chosen`, it holds the whole papers. `named` evidence says which paper it is from."""
        self.papers = list(papers)
        self._named = named
        self._places: dict[str, tuple[Paper, str]] = {}
        self.text = "\n\n".join(self._add(paper, chosen and chosen[paper.id]) for paper in papers)
        self._ids = {(paper.id, passage): offered for offered, (paper, passage) in self._places.items()}
        self._known = " ".join(
            [self.text, *(f"{paper.id} {paper.date} {' '.join(paper.authors)}" for paper in papers)]
        )

    def claims(self, statements: Iterable[Statement]) -> list[Claim]:
        return [claim for claim in map(self._claim, statements) if claim.text]

    def heading(self, text: str) -> str:
        heading = " ".join(without_markers(prose(text), "").lstrip("# ").split())
        usable = heading and len(heading) <= _LONGEST_HEADING and not unknown_work(heading, self._known)
        return heading if usable else "Notes"

    def outline(self, topics: Iterable[Topic]) -> str:
        """A note as the model would have written it."""
        lines = []
        for topic in topics:
            if claims := shown_claims(topic):
                lines += [f"## {topic.title}", *map(self._line, claims)]
        return as_data("\n".join(lines))

    def markers(self, evidence: Iterable[Evidence]) -> str:
        places = ((item.paper or self.papers[0].id, item.passage) for item in evidence)
        return " ".join(f"[{self._ids[place]}]" for place in places if place in self._ids)

    def _add(self, paper: Paper, chosen: Collection[str] | None) -> str:
        passages = []
        for passage in paper.passages:
            if chosen is None or passage.id in chosen:
                offered = f"p{len(self._places) + 1}"
                self._places[offered] = paper, passage.id
                passages.append(passage.model_copy(update={"id": offered}))
        references = paper.references if chosen is None else []  # they would outweigh a few excerpts
        return numbered_paper(paper.model_copy(update={"passages": passages, "references": references}))

    def _claim(self, statement: Statement) -> Claim:
        given = [*statement.cites, *_MARKER.findall(statement.text)]
        ids = dict.fromkeys(name for text in given for name in _ID.findall(text) or [text])
        evidence = [self._evidence(name) for name in ids]
        quotes = " ".join(item.quote for item in evidence)
        text, why, otherwise = (
            without_markers(prose(part), quotes)
            for part in (statement.text, statement.why, statement.otherwise)
        )
        if work := unknown_work(f"{text} {why} {otherwise}", self._known):
            reason = f"It cites {work}, which is not in the passages that the model was given."
            return Claim(text=text, provenance="unverified", evidence=evidence, reasoning=reason)
        label = PROVENANCE[statement.label]
        return Claim(text=text, provenance=label, evidence=evidence, reasoning=why, alternative=otherwise)

    def _evidence(self, offered: str) -> Evidence:
        if offered not in self._places:
            return Evidence(passage="")  # as it stands, the ID could be that of a passage never offered
        paper, passage = self._places[offered]
        [evidence] = cite(paper, [passage])
        return from_paper(evidence, paper.id) if self._named else evidence

    def _line(self, claim: Claim) -> str:
        markers = self.markers(claim.evidence)
        if claim.verbatim:  # shown the words, a model copies them, and the recitation filter drops its reply
            return f"- (a quotation of) {markers}"
        if claim.awaits_check:
            return f"- (stated) {claim.text} {markers}"
        why = f" Why: {claim.reasoning}" if claim.reasoning else ""
        return f"- ({_LABELS.get(claim.provenance, claim.provenance)}) {claim.text} {markers}{why}"
