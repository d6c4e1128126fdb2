"""Takes a paper out of the library, the reading list and the site."""

import shutil
from contextlib import suppress
from pathlib import Path

from paperlens.commands.naming import find_stored, number_rows, read_name
from paperlens.commands.publishing import republish
from paperlens.library.folder import PaperFolder, paper_folders
from paperlens.library.store import write_atomically
from paperlens.notes.drafts import drop_drafts_of
from paperlens.render.site import check_site, is_public, publish_library
from paperlens.schema.errors import PaperLensError
from paperlens.sources.reading_list import ListedLine, read_reading_list
from paperlens.text.typed_files import read_typed_file

_IRREPLACEABLE = {
    "model stages": "stages/*.json",
    "conversations": "conversations/*.json",
    "saved notes": "notes/*.json",
}


def what_would_be_lost(folder: PaperFolder) -> list[str]:
    """What was paid for or typed. It counts files, so that a damaged paper can be removed too."""
    counts = {name: len(folder.kept.names(pattern)) for name, pattern in _IRREPLACEABLE.items()}
    lost = [f"{name} ({count})" for name, count in counts.items() if count]
    return lost + (["your decisions"] if folder.decisions_file.exists() else [])


def remove_paper(folder: PaperFolder) -> None:
    workspace = folder.workspace
    check_site(workspace)
    _unlist(folder, workspace.papers / "papers.txt")
    drop_drafts_of(folder)
    citing = [other for other in paper_folders(workspace) if other != folder and _cites(other, folder)]
    with folder.lock():
        # Moved first, so that an interruption leaves no half of a paper in the library.
        gone = workspace.shared.path(f"removed/{folder.path.name}")
        shutil.rmtree(gone.parent, ignore_errors=True)
        gone.parent.mkdir(parents=True)
        folder.path.rename(gone)
    shutil.rmtree(gone.parent)
    number_rows(workspace, [])
    if workspace.site.exists() and citing:
        republish(*citing)
    elif workspace.site.exists():
        publish_library(workspace, public=is_public(workspace))


def _unlist(folder: PaperFolder, path: Path) -> None:
    listed = read_reading_list(path) if path.is_file() else ()
    if numbers := {line.number for line in listed if not line.in_bibtex and _names(line, folder)}:
        lines = read_typed_file(path, to_rewrite=True).split("\n")
        kept = (line for number, line in enumerate(lines, 1) if number not in numbers)
        write_atomically(path, "\n".join(kept).encode())


def _names(line: ListedLine, folder: PaperFolder) -> bool:
    with suppress(PaperLensError):
        if line.source or not line.text.isdecimal():  # a list holds no row numbers
            return (
                find_stored(folder.workspace, line.source or read_name(folder.workspace, line.text)) == folder
            )
    return False


def _cites(other: PaperFolder, folder: PaperFolder) -> bool:
    notes = (other.kept.read_bytes(name) or b"" for name in other.kept.names("notes/*.json"))
    return any(f'"{folder.id}"'.encode() in note for note in notes)
