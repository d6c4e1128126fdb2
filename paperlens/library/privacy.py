"""Whether a paper may go to Gemini."""

from paperlens.library.folder import PaperFolder
from paperlens.schema.library import Privacy

_FILE = "privacy.json"


def read_privacy(folder: PaperFolder) -> Privacy:
    """A damaged record counts as private, and stays until the user says otherwise."""
    data = folder.kept.read_bytes(_FILE)
    if data is None:
        sent = bool(folder.derived.read_bytes("sent") or folder.kept.names("stages/*.json"))
        return Privacy(sent=sent, kept_local=not folder.build_options().use_stages)
    try:
        return Privacy.model_validate_json(data)
    except ValueError:
        return Privacy(private=True)


def change_privacy(folder: PaperFolder, **changes: bool) -> None:
    with folder.lock():
        before = read_privacy(folder)
        after = before.model_copy(update=changes)
        if after != before or (after.kept_local and not folder.kept.path(_FILE).exists()):
            folder.kept.write(_FILE, after)


def why_not_sent(folder: PaperFolder, *, named: bool) -> str | None:
    """`named` is whether the command or the reading list names this paper."""
    privacy = read_privacy(folder)
    if privacy.private:
        return f"{folder.id} is private, so it stays local. `build {folder.id} --no-private` lifts that."
    if privacy.kept_local and not (named or privacy.sent or folder.origin().fetched_from_arxiv):
        return f"{folder.id} was built with --no-model, so it stays local. `build {folder.id}` sends it."
    return None


def may_send(folder: PaperFolder, *, named: bool) -> bool:
    """Says so if it may not."""
    if reason := why_not_sent(folder, named=named):
        folder.workspace.reporter.notice(reason)
    return reason is None


def warn_before_sending(folder: PaperFolder) -> None:
    """Once for each paper that arXiv did not give us, as it may be unpublished."""
    if not folder.origin().fetched_from_arxiv and not read_privacy(folder).sent:
        folder.workspace.reporter.notice(
            f"Sending {folder.id} to Gemini. On the free tier Google may use it to improve its products; "
            "a command with --no-model sends nothing."
        )
        change_privacy(folder, sent=True)
