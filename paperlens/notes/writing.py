"""The model's part of a summary, a search and a piece of research, and their improvement."""

from pydantic import Field

from paperlens.gemini.errors import CutOffError, EmptyReplyError
from paperlens.gemini.paper_text import as_data
from paperlens.gemini.statements import Item, Statement
from paperlens.guide.gates import gated
from paperlens.notes.dossier import Dossier
from paperlens.notes.finding import paper_heading, passages_on
from paperlens.notes.making import from_paper, shown_claims
from paperlens.notes.sentences import abstract
from paperlens.notes.shelf import Shelf
from paperlens.notes.writer import Writer, is_grounded, left_out
from paperlens.schema.base import parts_of
from paperlens.schema.claims import Evidence, Topic, quotation
from paperlens.schema.notes import Note
from paperlens.schema.paper import Paper

_MOST_QUERIES = 4
_PASSAGES_EACH = 6  # from each paper, for each query
_NOTHING_PASSED = "Nothing that the model wrote passed the check, so this is made of the {} own sentences."
_NO_ANSWER = "The model found no answer in these passages."


class ForImplementer(Item):
    key_ideas: list[Statement] = Field(default_factory=list)
    implementation: list[Statement] = Field(default_factory=list)
    experiments: list[Statement] = Field(default_factory=list)
    related_work: list[Statement] = Field(default_factory=list)


class Overview(Item):
    what_the_research_is: list[Statement] = Field(default_factory=list)
    contributions: list[Statement] = Field(default_factory=list)
    how_it_works: list[Statement] = Field(default_factory=list)
    related_work: list[Statement] = Field(default_factory=list)
    significance: list[Statement] = Field(default_factory=list)


class SearchAnswer(Item):
    answer: list[Statement] = Field(default_factory=list)


class Plan(Item):
    queries: list[str] = Field(default_factory=list)


def write_summary(writer: Writer, extracted: Note, paper: Paper) -> Note:
    """The model's summary. A heading under which nothing passed keeps the paper's own sentences."""
    dossier = Dossier([paper], named=False)
    shape: type[Item] = Overview if extracted.query == "overview" else ForImplementer
    first = next(iter(shape.model_fields))
    reply = writer.ask(f"summary-{extracted.query}", {"paper": dossier.text}, shape, essential=first)
    written = writer.topics(dossier, [(name.replace("_", " ").capitalize(), part) for name, part in reply])
    by_title = {topic.title: topic for topic in written}
    topics = [by_title.get(topic.title, topic) for topic in extracted.topics] + left_out(written)
    remarks = [] if is_grounded(written) else [_NOTHING_PASSED.format("paper's")]
    return _by(writer, extracted, topics, remarks)


def answer_search(writer: Writer, shelf: Shelf, found: Note, papers: list[Paper]) -> Note:
    dossier = _dossier(shelf, found, papers, [found.query])
    saved = [topic for topic in found.found if not all(claim.verbatim for claim in topic.claims)]
    variables = {"papers": dossier.text, "notes": dossier.outline(saved), "query": as_data(found.query)}
    reply = writer.ask("search-answer", variables, SearchAnswer)
    if not reply.answer:
        return _by(writer, found, [], [_NO_ANSWER])
    return _answered(writer, found, writer.topics(dossier, [("Answer", reply.answer)]))


def synthesise(writer: Writer, shelf: Shelf, found: Note, papers: list[Paper]) -> Note:
    """One request chooses what else to look for, and the next writes. A third may mend a broken reply."""
    queries = [found.query, *_further_queries(writer, found, papers)]
    dossier = _dossier(shelf, found, papers, queries)
    return _answered(
        writer, found, writer.sections("research-synthesis", dossier, query=as_data(found.query))
    )


def improve_summary(writer: Writer, note: Note, paper: Paper, feedback: str) -> Note | None:
    """None if nothing in the new text passed the check."""
    return _improved(writer, note, Dossier([paper], named=False), feedback)


def improve_result(
    writer: Writer, shelf: Shelf, note: Note, papers: list[Paper], feedback: str
) -> Note | None:
    """The sources and their numbers stay. They are searched again, for the query and for the feedback."""
    dossier = _dossier(shelf, note, papers, [note.query, feedback, f"{note.query} {feedback}"])
    improved = _improved(writer, note, dossier, feedback)
    if improved is None:
        return None
    found = _with_dropped_citations(note, improved, papers)
    return improved.model_copy(update={"found": gated(writer.workspace, found, papers)})


def _improved(writer: Writer, note: Note, dossier: Dossier, feedback: str) -> Note | None:
    topics = writer.sections(
        f"improve-{note.kind}",
        dossier,
        query=as_data(note.query),
        draft=dossier.outline(note.topics + note.found),
        earlier=as_data("\n".join(f"- {given}" for given in note.feedback)) or "None.",
        feedback=as_data(feedback),
    )
    if not is_grounded(topics):
        return None
    return _by(writer, note, topics, []).model_copy(update={"feedback": [*note.feedback, feedback]})


def _further_queries(writer: Writer, found: Note, papers: list[Paper]) -> list[str]:
    abstracts = Dossier(papers, {paper.id: {passage.id for passage in abstract(paper)} for paper in papers})
    variables = {"papers": abstracts.text, "query": as_data(found.query)}
    try:
        plan = writer.ask("research-plan", variables, Plan, max_requests=1)
    except (EmptyReplyError, CutOffError):
        return []  # the question itself is still a good query
    return [query for query in plan.queries if query][:_MOST_QUERIES]


def _dossier(shelf: Shelf, note: Note, papers: list[Paper], queries: list[str]) -> Dossier:
    """Each paper's abstract, what the note cites, and the best passages with their neighbours."""
    chosen = passages_on(shelf, queries, papers, _PASSAGES_EACH)
    for evidence in parts_of(shown_claims(note), Evidence):
        chosen[evidence.paper or papers[0].id].add(evidence.passage)
    for paper in papers:
        chosen[paper.id] |= _neighbours(paper, chosen[paper.id]) | {passage.id for passage in abstract(paper)}
    return Dossier(papers, chosen)


def _neighbours(paper: Paper, passage_ids: set[str]) -> set[str]:
    """The sentences on either side, which say what "it" is, and the caption of a table's row."""
    around: set[str] = set()
    for position, passage in enumerate(paper.passages):
        if passage.id in passage_ids:
            near = paper.passages[max(position - 1, 0) : position + 2]
            around.update(other.id for other in near if other.section == passage.section)
            if element := paper.elements_by_id.get(passage.element or ""):
                around.update(element.passages[:1])
    return around


def _with_dropped_citations(old: Note, new: Note, papers: list[Paper]) -> list[Topic]:
    """What was found, and each passage that the old text cited and the new one does not."""
    by_id = {paper.id: paper for paper in papers}
    found = [topic.model_copy(deep=True) for topic in old.found]
    kept = {(item.paper, item.passage) for item in parts_of(shown_claims(new), Evidence)}
    cited = dict.fromkeys((item.paper, item.passage) for item in parts_of(shown_claims(old.topics), Evidence))
    for paper_id, passage_id in (place for place in cited if place not in kept):
        paper = by_id[paper_id or papers[0].id]
        title = paper_heading(list(by_id), paper)
        topic = next((topic for topic in found if topic.title == title), None)
        if topic is None:
            found.append(topic := Topic(title=title))
        topic.claims.append(from_paper(quotation(paper, passage_id), paper.id))
    return found


def _answered(writer: Writer, found: Note, topics: list[Topic]) -> Note:
    if is_grounded(topics):
        return _by(writer, found, topics, [])
    return _by(writer, found, left_out(topics), [_NOTHING_PASSED.format("papers'")])


def _by(writer: Writer, note: Note, topics: list[Topic], remarks: list[str]) -> Note:
    return note.model_copy(update={"reader": writer.client.model_name, "topics": topics, "remarks": remarks})
