"""`improve` and `save`."""

from collections.abc import Sequence

from paperlens.commands.note_result import ModelUse, NoteResult, leaving_draft, require_key
from paperlens.guide.gates import gated
from paperlens.library.folder import PaperFolder
from paperlens.library.privacy import why_not_sent
from paperlens.library.workspace import Workspace
from paperlens.notes.drafts import Saved, is_saved, open_draft, read_draft, save_draft, source_folders
from paperlens.notes.shelf import Shelf, notes_index
from paperlens.retrieval.encoder import load_encoder
from paperlens.schema.errors import InputError, ServiceError, UsageError
from paperlens.schema.notes import Draft


def improve_draft(workspace: Workspace, feedback: str, use: ModelUse) -> NoteResult:
    if use.no_model:
        raise UsageError("only the model can improve a draft", "Leave out --no-model")
    draft = read_draft(workspace)
    require_key(workspace, "only the model can improve a draft")
    from paperlens.notes.writing import improve_result, improve_summary

    folders = source_folders(workspace, draft.note)
    if reason := next(filter(None, (why_not_sent(folder, named=False) for folder in folders)), None):
        raise InputError(reason.rstrip("."), "The draft is as it was")
    papers = [folder.paper() for folder in folders]
    note = gated(workspace, draft.note, papers)
    with use.writer(folders, "improve") as writer:
        try:
            if note.kind == "summary":
                improved = improve_summary(writer, note, papers[0], feedback)
            else:
                improved = improve_result(writer, Shelf(workspace, folders), note, papers, feedback)
        except ServiceError as error:
            raise leaving_draft(error) from error
        if improved is None:
            workspace.reporter.notice(
                "Nothing that the model wrote passed the check, so the draft is as it was."
            )
            return NoteResult(note, saved=is_saved(draft), requests=writer.requests)
        open_draft(workspace, Draft(note=improved, saved_as=draft.saved_as), after=draft)
        return NoteResult(improved, requests=writer.requests)


def save_note(workspace: Workspace, *, replace: bool, previous: bool) -> Saved:
    saved = save_draft(workspace, replace=replace, previous=previous)
    publish_notes(saved.folders)
    return saved


def publish_notes(folders: Sequence[PaperFolder]) -> None:
    """Indexes these papers' saved notes, and shows them in the site."""
    from paperlens.commands.publishing import republish

    encoder = load_encoder(folders[0].workspace.reporter)
    for folder in folders:
        notes_index(folder, encoder)
    republish(*folders)
