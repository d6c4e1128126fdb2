"""`summarize` and `summary`."""

from dataclasses import replace
from typing import get_args

from paperlens.commands.naming import note_choice, read_name
from paperlens.commands.note_result import ModelUse, NoteResult, require_key
from paperlens.gemini.errors import OverTokenQuotaError
from paperlens.guide.current import current_guide
from paperlens.guide.gates import gated
from paperlens.knowledge.load import load_knowledge
from paperlens.library.folder import PaperFolder
from paperlens.library.privacy import change_privacy
from paperlens.library.workspace import Workspace
from paperlens.notes.drafts import drafted_style, open_draft, saved_draft, saved_note
from paperlens.notes.making import shown_claims, summary_id
from paperlens.schema.errors import InputError, ServiceError
from paperlens.schema.guide import RULES
from paperlens.schema.notes import Draft, Note, SummaryStyle


def fetch_paper(workspace: Workspace, typed: str) -> PaperFolder:
    """The paper that the user means, brought into the library with no model request."""
    from paperlens.commands.ingest import ingest
    from paperlens.render.site import check_site

    named = read_name(workspace, typed)
    check_site(workspace)
    folder = ingest(workspace, named)
    note_choice(workspace, [folder.id])
    return folder


def summarize_paper(folder: PaperFolder, style: SummaryStyle, use: ModelUse, *, refresh: bool) -> NoteResult:
    """A summary that cost a request is kept until `refresh`. One by rules is simply made again."""
    from paperlens.commands.drafting import publish_notes

    # A second run for this paper waits here, and then finds the summary paid for.
    with folder.workspace.turn(f"summary-{folder.path.name}", f"is summarising {folder.id}"):
        try:
            result = _summarize(folder, style, use, refresh)
        except ServiceError:
            publish_notes([folder])  # a new paper still gets its guide
            raise
    publish_notes([folder])
    return result


def find_summary(folder: PaperFolder, style: SummaryStyle | None) -> Note | None:
    """With no style, whichever is saved. Of two, the one that is being worked on."""
    drafted = drafted_style(folder)
    styles = [style] if style else sorted(get_args(SummaryStyle), key=lambda each: each != drafted)
    return next(filter(None, (saved_note(folder, summary_id(each)) for each in styles)), None)


def no_summary(folder: PaperFolder, style: SummaryStyle | None) -> InputError:
    kind, option = (f"{style} summary", f" --style {style}") if style else ("summary", "")
    return InputError(f"{folder.id} has no {kind} yet", f"Run `paperlens summarize {folder.id}{option}`")


def open_summary(folder: PaperFolder, saved: Note) -> NoteResult:
    note = gated(folder.workspace, saved, [folder.paper()])
    open_draft(folder.workspace, saved_draft(saved))
    return NoteResult(note, saved=True)


def _summarize(folder: PaperFolder, style: SummaryStyle, use: ModelUse, refresh: bool) -> NoteResult:
    saved = find_summary(folder, style)
    paid = saved if saved and saved.reader != RULES else None
    if use.no_model and folder.entry() is None:  # this command is the paper's first build
        change_privacy(folder, kept_local=True)
    if paid and not refresh:
        return _beside_paid(folder, paid, style, use.no_model)
    if paid and not use.no_model:
        require_key(folder.workspace, "--refresh asks the model again")
    note = _extracted(folder, style)
    if use.sendable([folder], named=True):
        return _by_model(folder, note, paid, use)
    return open_summary(folder, paid) if paid and not use.no_model else _saved(folder, note, 0)


def _by_model(folder: PaperFolder, extracted: Note, paid: Note | None, use: ModelUse) -> NoteResult:
    from paperlens.notes.writing import write_summary

    notice = folder.workspace.reporter.notice
    with use.writer([folder], "summary") as writer:
        try:
            note = write_summary(writer, extracted, folder.paper())
        except OverTokenQuotaError as error:
            if paid:
                raise
            notice(f"{folder.id}: {error}")
            note = extracted
        if paid and all(claim.verbatim for claim in shown_claims(note)):
            notice("Nothing new passed the check, so the saved summary stays.")
            return replace(open_summary(folder, paid), requests=writer.requests)
        return _saved(folder, note, writer.requests)


def _saved(folder: PaperFolder, note: Note, requests: int) -> NoteResult:
    with folder.lock():
        folder.save_note(note)
    open_draft(folder.workspace, saved_draft(note))
    return NoteResult(note, saved=True, requests=requests)


def _beside_paid(folder: PaperFolder, paid: Note, style: SummaryStyle, no_model: bool) -> NoteResult:
    made = "that you improved" if paid.feedback else "that the model wrote"
    notice = folder.workspace.reporter.notice
    if not no_model:
        notice(f"This is the saved summary {made}. Add --refresh to replace it with a new one.")
        return open_summary(folder, paid)
    notice(f"The saved summary {made} stays, and this one is only the draft. Add --refresh to replace it.")
    note = _extracted(folder, style)
    open_draft(folder.workspace, Draft(note=note))
    return NoteResult(note)


def _extracted(folder: PaperFolder, style: SummaryStyle) -> Note:
    from paperlens.notes.extracts import Candidates, extract_summary

    paper = folder.paper()
    candidates = Candidates(paper, current_guide(folder), load_knowledge(folder.workspace.knowledge_folder))
    return gated(folder.workspace, extract_summary(candidates, style), [paper])
