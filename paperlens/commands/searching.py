"""`search` and `research`."""

from paperlens.commands.naming import number_rows
from paperlens.commands.note_result import NoteResult, leaving_draft, uses_model, writer_for
from paperlens.library.workspace import Workspace
from paperlens.notes.drafts import open_draft
from paperlens.notes.finding import gather_evidence, search_shelf
from paperlens.notes.shelf import Shelf
from paperlens.schema.errors import ServiceError
from paperlens.schema.notes import Draft, Note


def search_library(workspace: Workspace, query: str, limit: int, *, no_model: bool) -> NoteResult | None:
    """None if nothing is close, which leaves the rows and the draft as they were."""
    shelf = Shelf(workspace, workspace.folders())
    found = search_shelf(shelf, query, limit)
    return _finish(shelf, found, no_model) if found else None


def research_question(
    workspace: Workspace, question: str, papers: int, *, no_model: bool
) -> NoteResult | None:
    """None if no paper bears on the question."""
    shelf = Shelf(workspace, workspace.folders())
    found = gather_evidence(shelf, question, papers)
    return _finish(shelf, found, no_model) if found else None


def _finish(shelf: Shelf, found: Note, no_model: bool) -> NoteResult:
    workspace = shelf.workspace
    result = _with_model(shelf, found) if uses_model(workspace, no_model) else NoteResult(found)
    number_rows(workspace, [source.id for source in found.sources])
    if result.failure is None:
        open_draft(workspace, Draft(note=result.note))
    return result


def _with_model(shelf: Shelf, found: Note) -> NoteResult:
    from paperlens.notes.writing import answer_search, synthesise

    papers = [paper for source in found.sources if (paper := shelf.paper(source.id))]
    writer = writer_for(shelf.workspace.folder(paper.id) for paper in papers)
    try:
        note = (answer_search if found.kind == "search" else synthesise)(writer, shelf, found, papers)
    except ServiceError as error:
        return NoteResult(found, requests=writer.client.usage.requests, failure=leaving_draft(error))
    return NoteResult(note, requests=writer.client.usage.requests)
