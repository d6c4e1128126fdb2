"""`compare`."""

from paperlens.commands.drafting import publish_notes
from paperlens.commands.note_result import ModelUse, NoteResult, require_key
from paperlens.gemini.errors import OverTokenQuotaError
from paperlens.guide.current import current_guide
from paperlens.guide.gates import gated
from paperlens.knowledge.load import load_knowledge
from paperlens.library.folder import PaperFolder
from paperlens.notes.comparison import compare_by_rules, with_explanation
from paperlens.notes.extracts import Candidates
from paperlens.render.addresses import note_page
from paperlens.render.site import check_site
from paperlens.schema.errors import InputError, ServiceError, UsageError
from paperlens.schema.notes import Note


def compare_papers(first: PaperFolder, second: PaperFolder, use: ModelUse, *, refresh: bool) -> NoteResult:
    """Settings and concepts are compared afresh. The model's explanation is kept, and paid for once."""
    workspace, folders, no_model = first.workspace, [first, second], use.no_model
    _check_request(first, second, no_model, refresh)
    knowledge = load_knowledge(workspace.knowledge_folder)
    old, new = (Candidates(folder.paper(), current_guide(folder), knowledge) for folder in folders)
    papers = [old.paper, new.paper]
    by_rules = gated(workspace, compare_by_rules(old, new, knowledge), papers)
    with workspace.turn(by_rules.id, "is comparing these papers"):
        explained, requests, failure = _stored_explanation(folders, by_rules), 0, None
        if (refresh or explained is None) and use.sendable(folders, named=True) == folders:
            written, requests, failure = _ask(folders, by_rules, use)
            explained = written or explained
        note = with_explanation(by_rules, gated(workspace, explained, papers)) if explained else by_rules
        for folder in folders:
            with folder.lock():
                if explained:
                    folder.kept.write(_explanation_file(by_rules), explained)
                folder.save_note(by_rules if no_model else note)
    publish_notes(folders)
    return NoteResult(by_rules if no_model else note, True, requests, note_page(second, note), failure)


def _check_request(first: PaperFolder, second: PaperFolder, no_model: bool, refresh: bool) -> None:
    if first.id == second.id:
        raise InputError(f"both papers are {first.id}", "Name two different papers")
    if refresh and no_model:
        raise UsageError("--no-model and --refresh contradict each other", "Leave out one of them")
    if refresh:
        require_key(first.workspace, "--refresh asks the model again")
    check_site(first.workspace)


def _explanation_file(note: Note) -> str:
    return f"explanations/{note.id}.json"


def _stored_explanation(folders: list[PaperFolder], note: Note) -> Note | None:
    return next(filter(None, (folder.kept.read(_explanation_file(note), Note) for folder in folders)), None)


def _ask(
    folders: list[PaperFolder], by_rules: Note, use: ModelUse
) -> tuple[Note | None, int, ServiceError | None]:
    from paperlens.notes.explanation import explain

    with use.writer(folders, "comparison") as writer:
        try:
            written = explain(writer, by_rules, [folder.paper() for folder in folders])
        except OverTokenQuotaError as error:
            writer.workspace.reporter.notice(f"The two papers are over the quota together: {error}")
            return None, 0, None
        except ServiceError as error:
            return None, writer.requests, error
        folders[0].kept.write(_explanation_file(by_rules), written)
        return written, writer.requests, None
