"""The one reader of the PAPER argument, and the numbered rows that it can point to."""

import re
from collections.abc import Iterable
from pathlib import Path

from paperlens.commands.parsing import parse_file
from paperlens.library.fingerprints import file_sha256
from paperlens.library.folder import PaperFolder, paper_folder, paper_folders
from paperlens.library.workspace import SAMPLE, Workspace
from paperlens.schema.errors import InputError
from paperlens.schema.library import NumberedRows
from paperlens.sources.reading_list import Link, existing_file
from paperlens.sources.references import ArxivReference, read_arxiv_reference

Named = PaperFolder | Path | ArxivReference | Link
_ROWS = "rows.json"
_ROW_NUMBER = re.compile(r"-?[0-9]{1,5}")


def read_name(workspace: Workspace, typed: str) -> Named:
    """What the user means, whether or not it is in the library."""
    if path := existing_file(typed, Path.cwd()):
        return path
    text = typed.strip()
    if _ROW_NUMBER.fullmatch(text):
        text = _row(workspace, int(text))
    if re.fullmatch(r"\w[\w./-]{0,200}", text) and (folder := paper_folder(workspace, text)).exists():
        return folder
    if text == "sample":
        return SAMPLE
    if reference := read_arxiv_reference(text):
        return reference
    if re.fullmatch(r"https?://\S+", text, re.IGNORECASE):
        return Link(text)
    if text.lower().endswith(".pdf"):
        raise InputError(
            f"there is no file {text}", "Check the path, or use the ID that `paperlens list` shows"
        )
    raise InputError(
        f"'{text}' is not a PDF's path, an arXiv reference, a paper's ID or a row number",
        "Give one such as 1706.03762, or look for it with `paperlens find`",
    )


def find_stored(workspace: Workspace, named: Named) -> PaperFolder | None:
    if isinstance(named, PaperFolder):
        return named
    if isinstance(named, ArxivReference):
        return _stored_version(workspace, named)
    if isinstance(named, Link):
        return next((folder for folder in paper_folders(workspace) if folder.origin().url == named.url), None)
    sha256 = file_sha256(named)
    return next((folder for folder in paper_folders(workspace) if folder.holds_file(sha256)), None)


def stored_paper(workspace: Workspace, typed: str) -> PaperFolder:
    """The paper in the library that the user means. It leaves the numbered rows alone."""
    named = read_name(workspace, typed)
    folder = find_stored(workspace, named)
    if folder is None and isinstance(named, Path):
        folder = paper_folder(
            workspace, parse_file(workspace, named).id
        )  # it may be another copy of a stored paper
    if folder is None or not folder.exists():
        name = named if isinstance(named, ArxivReference) else typed
        word = f'"{name}"' if re.search(r"[\s&?()']", str(name)) else name  # so that it can be pasted
        raise InputError(f"{name} is not in the library", f"Run `paperlens build {word}` first")
    return folder


def choose_paper(workspace: Workspace, typed: str) -> PaperFolder:
    return choose_papers(workspace, [typed])[0]


def choose_papers(workspace: Workspace, typed: Iterable[str]) -> list[PaperFolder]:
    folders = [stored_paper(workspace, name) for name in typed]
    note_choice(workspace, [folder.id for folder in folders])
    return folders


def number_rows(workspace: Workspace, paper_ids: list[str]) -> None:
    """Makes these papers the ones that 1, 2, ... mean in later commands."""
    if paper_ids:
        workspace.create()
        workspace.shared.write(_ROWS, NumberedRows(ids=paper_ids))
    else:
        workspace.shared.remove(_ROWS)


def note_choice(workspace: Workspace, paper_ids: Iterable[str]) -> None:
    """Choosing a paper outside the numbered rows moves on from them."""
    if not set(paper_ids) <= set(_rows(workspace)):
        workspace.shared.remove(_ROWS)


def _rows(workspace: Workspace) -> list[str]:
    rows = workspace.shared.read(_ROWS, NumberedRows)
    return rows.ids if rows else []


def _row(workspace: Workspace, number: int) -> str:
    rows = _rows(workspace)
    if not rows:
        raise InputError(
            f"there are no numbered rows for {number} to pick from",
            "Run `paperlens list` or `paperlens find QUERY` first",
        )
    if not 1 <= number <= len(rows):
        raise InputError(f"there is no row {number}", f"Choose a number from 1 to {len(rows)}")
    return rows[number - 1]


def _stored_version(workspace: Workspace, reference: ArxivReference) -> PaperFolder | None:
    if reference.version is not None:
        return folder if (folder := paper_folder(workspace, str(reference))).exists() else None
    pattern = re.compile(rf"{re.escape(reference.base)}(v\d+)?")
    versions = [folder for folder in paper_folders(workspace) if pattern.fullmatch(folder.id)]
    if len(versions) > 1:
        listed = ", ".join(folder.id for folder in versions)
        raise InputError(f"the library has several versions of {reference}: {listed}", "Name one of them")
    return versions[0] if versions else None
