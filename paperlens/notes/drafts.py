"""The current draft, and how it becomes a saved note."""

import itertools
from dataclasses import dataclass

from paperlens.library.fingerprints import digest
from paperlens.library.folder import PaperFolder, paper_folders
from paperlens.library.workspace import Workspace
from paperlens.schema.errors import InputError
from paperlens.schema.notes import Draft, Note

_CURRENT, _PREVIOUS = "draft.json", "previous-draft.json"


@dataclass(frozen=True)
class Saved:
    note: Note
    folders: list[PaperFolder]
    replaced: bool = False  # another version had this name
    already: bool = False  # every folder had this very note


def fingerprint(note: Note) -> str:
    return digest(note.model_dump_json(exclude_defaults=True))


def saved_draft(note: Note) -> Draft:
    return Draft(note=note, saved_as=fingerprint(note))


def is_saved(draft: Draft) -> bool:
    return draft.saved_as == fingerprint(draft.note)


def saved_note(folder: PaperFolder, note_id: str) -> Note | None:
    return folder.kept.read(f"notes/{note_id}.json", Note)


def read_draft(workspace: Workspace, *, previous: bool = False) -> Draft:
    draft = workspace.shared.read(_PREVIOUS if previous else _CURRENT, Draft)
    if draft is None and previous:
        raise InputError("no improved draft has been set aside", "Leave out --previous")
    if draft is None:
        raise InputError(
            "there is no draft", "Make one with `paperlens summarize`, `summary`, `search` or `research`"
        )
    return draft


def drafted_style(folder: PaperFolder) -> str | None:
    """The style of the draft, if it is a summary of this paper."""
    draft = folder.workspace.shared.read(_CURRENT, Draft)
    is_its_summary = draft and draft.note.kind == "summary" and draft.note.sources[0].id == folder.id
    return draft.note.query if draft and is_its_summary else None


def open_draft(workspace: Workspace, draft: Draft, *, after: Draft | None = None) -> None:
    """Makes it the current draft. Unsaved improvements are set aside, unless it continues them."""
    with workspace.lock("draft"):
        old = workspace.shared.read(_CURRENT, Draft)
        if old and old not in (draft, after) and old.note.feedback and not is_saved(old):
            workspace.shared.write(_PREVIOUS, old)
            workspace.reporter.notice(
                f"Your improvements to the {old.note.kind} “{old.note.title}” were not saved. "
                "`paperlens save --previous` saves them."
            )
        workspace.shared.write(_CURRENT, draft)


def save_draft(workspace: Workspace, *, replace: bool = False, previous: bool = False) -> Saved:
    """Stores the draft with each of its papers, and leaves it open."""
    with workspace.lock("draft"):
        draft = read_draft(workspace, previous=previous)
        folders = source_folders(workspace, draft.note)
        note = draft.note if replace else _under_a_free_name(draft, folders)
        stored = [saved_note(folder, note.id) for folder in folders]
        for folder in (folder for folder, old in zip(folders, stored, strict=True) if old != note):
            with folder.lock():
                folder.save_note(note)
        if note != draft.note or not is_saved(draft):
            workspace.shared.write(_PREVIOUS if previous else _CURRENT, saved_draft(note))
    replaced = any(old not in (None, note) for old in stored)
    return Saved(note, folders, replaced, already=all(old == note for old in stored))


def source_folders(workspace: Workspace, note: Note) -> list[PaperFolder]:
    by_id = {folder.id: folder for folder in paper_folders(workspace)}
    if gone := [source.id for source in note.sources if source.id not in by_id]:
        raise InputError(
            f"the draft cites {gone[0]}, which is no longer in the library",
            "Build that paper again, or make a new draft",
        )
    return [by_id[source.id] for source in note.sources]


def _under_a_free_name(draft: Draft, folders: list[PaperFolder]) -> Note:
    """A name is free if it holds nothing, this note, or the version that the draft was improved from."""

    def is_free(note: Note) -> bool:
        stored = filter(None, (saved_note(folder, note.id) for folder in folders))
        return all(fingerprint(old) in (fingerprint(note), draft.saved_as) for old in stored)

    note = draft.note
    if is_free(note):
        return note
    if note.kind == "summary":
        raise InputError(
            f"{folders[0].id} has a saved {note.query} summary that this draft did not start from",
            "Add --replace to overwrite it",
        )
    numbered = (note.model_copy(update={"id": f"{note.id}-{number}"}) for number in itertools.count(2))
    return next(filter(is_free, numbered))


def drop_drafts_of(folder: PaperFolder) -> None:
    """Those that rest on this paper alone. Any other says what it lacks when it is next used."""
    for name in (_CURRENT, _PREVIOUS):
        draft = folder.workspace.shared.read(name, Draft)
        if draft and [source.id for source in draft.note.sources] == [folder.id]:
            folder.workspace.shared.remove(name)
