"""`search` and `research`."""

from paperlens.commands.naming import number_rows
from paperlens.commands.note_result import ModelUse, NoteResult, leaving_draft
from paperlens.library.folder import paper_folder, paper_folders
from paperlens.library.workspace import Workspace
from paperlens.notes.drafts import open_draft
from paperlens.notes.finding import gather_evidence, search_shelf
from paperlens.notes.shelf import Shelf
from paperlens.schema.base import parts_of
from paperlens.schema.claims import Evidence
from paperlens.schema.errors import ServiceError
from paperlens.schema.notes import Draft, Note


def search_library(workspace: Workspace, query: str, limit: int, use: ModelUse) -> NoteResult | None:
    """None if nothing is close, which leaves the rows and the draft as they were."""
    shelf = Shelf(workspace, paper_folders(workspace))
    found = search_shelf(shelf, query, limit)
    return _finish(shelf, found, use) if found else None


def research_question(workspace: Workspace, question: str, papers: int, use: ModelUse) -> NoteResult | None:
    """None if no paper bears on the question."""
    shelf = Shelf(workspace, paper_folders(workspace))
    found = gather_evidence(shelf, question, papers)
    return _finish(shelf, found, use) if found else None


def _finish(shelf: Shelf, found: Note, use: ModelUse) -> NoteResult:
    workspace = shelf.workspace
    number_rows(workspace, [source.id for source in found.sources])
    folders = use.sendable([paper_folder(workspace, source.id) for source in found.sources], named=False)
    if not folders:
        open_draft(workspace, Draft(note=found))
        return NoteResult(found)
    from paperlens.notes.writing import answer_search, synthesise

    papers = [paper for folder in folders if (paper := shelf.paper(folder.id))]
    write = answer_search if found.kind == "search" else synthesise
    with use.writer(folders, found.kind) as writer:
        try:
            note = write(writer, shelf, _only_from(found, {paper.id for paper in papers}), papers)
        except ServiceError as error:
            return NoteResult(found, requests=writer.requests, failure=leaving_draft(error))
        note = note.model_copy(update={"found": found.found})
        open_draft(workspace, Draft(note=note))
        return NoteResult(note, requests=writer.requests)


def _only_from(found: Note, paper_ids: set[str]) -> Note:
    """Without what was found in, or written about, a paper that stays local."""
    if all(source.id in paper_ids for source in found.sources):
        return found
    quoted = [topic for topic in found.found if all(claim.verbatim for claim in topic.claims)]
    topics = [topic for topic in quoted if all(item.paper in paper_ids for item in parts_of(topic, Evidence))]
    return found.model_copy(update={"found": topics, "topics": []})
