"""What the library holds on a query, with no model: the heart of `search` and `research`."""

from dataclasses import dataclass, field
from itertools import islice
from statistics import fmean

from paperlens.guide.gates import gated
from paperlens.notes.drafts import saved_note
from paperlens.notes.making import from_paper, note_id, source_of
from paperlens.notes.ranking import Hit, Ranking
from paperlens.notes.sentences import excerpt
from paperlens.notes.shelf import Shelf, indexed_claims
from paperlens.schema.claims import Claim, Topic, cite
from paperlens.schema.guide import RULES
from paperlens.schema.notes import Note, NoteKind
from paperlens.schema.paper import Paper

_MOST_NOTES = 3
_EVIDENCE_EACH = 4
_PAPER_SHARE_OF_BEST, _PASSAGE_SHARE_OF_BEST = 0.75, 0.8
_REMARKS = {
    "search": "No model was used: these are the closest passages, which may not answer the query.",
    "research": "No model was used, so there is no synthesis: this is the evidence, paper by paper.",
}


@dataclass
class Finds:
    """Papers in the order in which they are numbered, and what was found in them."""

    papers: dict[str, Paper] = field(default_factory=dict)
    topics: dict[str, Topic] = field(default_factory=dict)

    def add_passage(self, paper: Paper, passage_id: str) -> None:
        self.papers.setdefault(paper.id, paper)
        topic = self.topics.setdefault(paper.id, Topic(title=paper_heading(list(self.papers), paper)))
        quoted = {item.quote for claim in topic.claims for item in claim.evidence}
        run = excerpt(paper, passage_id)
        run = [passage for passage in run if passage.text not in quoted]
        if any(passage.id == passage_id for passage in run):
            text, evidence = " ".join(item.text for item in run), cite(paper, [item.id for item in run])
            claim = Claim(text=text, provenance="claimed", evidence=evidence, verbatim=True)
            topic.claims.append(from_paper(claim, paper.id))


def paper_heading(paper_ids: list[str], paper: Paper) -> str:
    return f"[{paper_ids.index(paper.id) + 1}] {paper.title}"


def search_shelf(shelf: Shelf, query: str, limit: int) -> Note | None:
    """The closest passages, grouped by paper, then the closest saved notes."""
    ranking, finds = Ranking(shelf, query), Finds()
    # One paper may fill half of the list, so that others are heard.
    each = limit if len(shelf.passages) == 1 else (limit + 1) // 2
    readable = (
        (paper, hit)
        for hit in ranking.hits(shelf.passages, each)
        if (paper := shelf.paper(hit.volume.folder.id))
    )
    for paper, hit in islice(readable, limit):
        finds.add_passage(paper, hit.entry.id)
    passage_topics = len(finds.topics)
    for hit in ranking.hits(shelf.notes, limit * _MOST_NOTES):
        if len(finds.topics) < passage_topics + _MOST_NOTES:
            with shelf.skipping(f"the notes on {hit.volume.folder.id}"):
                _add_note(shelf, finds, hit)
    return _as_note(shelf, "search", query, finds)


def gather_evidence(shelf: Shelf, question: str, most_papers: int) -> Note | None:
    """The papers that bear on a question, and the best passages of each."""
    ranking, finds = Ranking(shelf, question), Finds()
    candidates = [ranking.best(volume, _EVIDENCE_EACH) for volume in shelf.passages]
    bearing = sorted((hits for hits in candidates if hits and hits[0].score >= ranking.floor), key=_weight)
    for hits in reversed(bearing):
        if len(finds.papers) == most_papers or _weight(hits) < _PAPER_SHARE_OF_BEST * _weight(bearing[-1]):
            break
        if paper := shelf.paper(hits[0].volume.folder.id):
            least = max(ranking.floor, _PASSAGE_SHARE_OF_BEST * hits[0].score)
            for hit in (hit for hit in hits if hit.score >= least):
                finds.add_passage(paper, hit.entry.id)
    return _as_note(shelf, "research", question, finds)


def passages_on(shelf: Shelf, queries: list[str], papers: list[Paper], each: int) -> dict[str, set[str]]:
    """By paper, the IDs of its best passages for any of the queries: what the model is given to read."""
    found: dict[str, set[str]] = {paper.id: set() for paper in papers}
    for ranking in (Ranking(shelf, query) for query in queries):
        for volume in (volume for volume in shelf.passages if volume.folder.id in found):
            found[volume.folder.id].update(
                hit.entry.id for hit in ranking.best(volume, each) if hit.score > 0
            )
    return found


def _weight(hits: list[Hit]) -> float:
    """One lucky sentence counts for less than several."""
    return (hits[0].score + fmean(hit.score for hit in hits)) / 2


def _add_note(shelf: Shelf, finds: Finds, hit: Hit) -> None:
    folder = hit.volume.folder
    note = saved_note(folder, hit.entry.id)
    if note is None or (key := f"{note.sources[0].id} {note.id}") in finds.topics:
        return
    for _, stored in indexed_claims(note):
        if stored.text == hit.entry.text and (claim := _with_its_papers(shelf, finds, stored, folder.id)):
            kind = f"{note.query} summary" if note.kind == "summary" else note.kind
            finds.topics[key] = Topic(title=f"Saved {kind}: {note.title}", claims=[claim])
            return


def _with_its_papers(shelf: Shelf, finds: Finds, stored: Claim, holder: str) -> Claim | None:
    """A saved claim, if it still passes the gate. The papers that it cites join the sources."""
    claim = from_paper(stored, holder)
    cited = dict.fromkeys(evidence.paper or holder for evidence in claim.evidence) or [holder]
    papers = [paper for paper_id in cited if (paper := shelf.paper(paper_id))]
    if not papers or (claim := gated(shelf.workspace, claim, papers)).provenance == "unverified":
        return None
    for paper in papers:
        finds.papers.setdefault(paper.id, paper)
    return claim


def _as_note(shelf: Shelf, kind: NoteKind, query: str, finds: Finds) -> Note | None:
    if not finds.topics:
        return None
    papers = list(finds.papers.values())
    return Note(
        id=note_id(kind, query),
        kind=kind,
        title=query,
        query=query,
        reader=RULES,
        sources=[source_of(paper) for paper in papers],
        remarks=[_REMARKS[kind]],
        topics=[],
        found=gated(shelf.workspace, list(finds.topics.values()), papers),
    )
