"""Exports, always from a guide that is up to date."""

from pathlib import Path

from paperlens.guide.current import current_guide
from paperlens.guide.runs.choosing import choose_run
from paperlens.library.folder import PaperFolder, paper_folders
from paperlens.library.store import write_atomically
from paperlens.library.workspace import Workspace
from paperlens.render.exports import export, export_all_cards
from paperlens.render.grid_csv import library_csv
from paperlens.schema.errors import InputError


def export_paper(folder: PaperFolder, export_format: str, run: str | None) -> str:
    templates = folder.workspace.resource_folders("templates")
    guide = current_guide(folder)
    chosen = None if run is None else choose_run(guide, run)
    return export(guide, folder.paper(), export_format, chosen, templates=templates)


def export_library(workspace: Workspace, export_format: str) -> str:
    folders = paper_folders(workspace)
    if not folders:
        raise InputError("the library is empty", "Run `paperlens build PAPER` first")
    guides = [(current_guide(folder), folder.paper()) for folder in folders]
    if export_format == "csv":
        return library_csv(guides)
    return export_all_cards(guides, templates=workspace.resource_folders("templates"))


def write_export(path: Path, text: str) -> None:
    if path.is_dir():
        raise InputError(f"{path} is a folder", "Give -o a file's name")
    if path.exists() and not path.is_file():  # a pipe or a device, which must not be replaced
        path.write_bytes(text.encode())
    else:
        write_atomically(path.resolve(), text.encode())
