"""Writes a project to start from, and never over a file that the user has changed."""

from dataclasses import dataclass, field
from pathlib import Path

from pydantic import Field

from paperlens.guide.current import current_guide
from paperlens.guide.runs.choosing import choose_run
from paperlens.library.fingerprints import digest
from paperlens.library.folder import PaperFolder
from paperlens.library.store import KeptStore, write_atomically
from paperlens.render.starter import starter_files
from paperlens.schema.base import Stored
from paperlens.schema.errors import InputError

MANIFEST = ".paperlens.json"


class Manifest(Stored):
    paper: str
    files: dict[str, str] = Field(default_factory=dict)  # a fingerprint of each, as we last wrote it


@dataclass
class Written:
    changed: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)  # the user's own, where ours would now differ


def export_project(folder: PaperFolder, target: Path, run: str | None) -> Written:
    if target.exists() and not target.is_dir():
        raise InputError(f"{target} is a file, and a project needs a folder", "Give -o a folder's name")
    guide, store = current_guide(folder), KeptStore(target, folder.workspace.reporter)
    chosen = None if run is None else choose_run(guide, run)
    files = starter_files(guide, folder.paper(), chosen, folder.workspace.resource_folders("templates"))
    manifest = store.read(MANIFEST, Manifest) or Manifest(paper=folder.id)
    if manifest.paper != folder.id:
        raise InputError(f"{target} holds the project of {manifest.paper}", "Give -o another folder")
    written = Written()
    for name, text in files.items():
        old, new, ours = store.read_bytes(name), text.encode(), manifest.files.get(name)
        if old is not None and old != new and digest(old) != ours:
            written.kept += [name] if digest(new) != ours else []
            continue
        if old != new:
            write_atomically(target / name, new)
            written.changed.append(name)
        manifest.files[name] = digest(new)
    store.write(MANIFEST, manifest)
    return written
