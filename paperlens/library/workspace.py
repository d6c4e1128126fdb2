"""The folder that holds `papers/` and `site/`."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from paperlens.library.config import Config, load_env_file, read_config
from paperlens.library.fingerprints import PACKAGE
from paperlens.library.store import KeptStore, refuse_newer_format, write_atomically
from paperlens.schema.base import FORMAT
from paperlens.schema.errors import InputError
from paperlens.schema.progress import Reporter

# A wheel carries prompts, templates and the sample inside the package; a checkout has them beside it.
BUNDLED = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent
SAMPLE = BUNDLED / "papers" / "sample" / "sample.pdf"
_MARKER = Path("papers", ".paperlens")
_SILENT_SECONDS = 0.5


@dataclass(frozen=True)
class Workspace:
    home: Path
    config: Config
    reporter: Reporter

    @property
    def papers(self) -> Path:
        return self.home / "papers"

    @property
    def site(self) -> Path:
        return self.home / "site"

    @property
    def knowledge_folder(self) -> Path:
        return self.papers / "custom" / "knowledge"

    @cached_property
    def shared(self) -> KeptStore:
        """State that belongs to no one paper: the numbered rows, the draft, pacing."""
        return KeptStore(self.papers / ".state", self.reporter)

    def resource_folders(self, name: str) -> list[Path]:
        """Where to look for a bundled file or folder, the user's override first."""
        return [self.papers / "custom" / name, BUNDLED / name]

    def lock(self, name: str) -> BaseFileLock:
        """Held across processes, re-entrant within one, and freed by the system if its holder dies."""
        self.create()
        return FileLock(self.shared.path(f"locks/{name}.lock"), is_singleton=True)

    @contextmanager
    def turn(self, name: str, doing: str) -> Iterator[None]:
        """A lock that may be held for minutes, so that whoever waits is told what its holder is `doing`."""
        lock = self.lock(name)
        try:
            held = lock.acquire(timeout=_SILENT_SECONDS)
        except Timeout:
            self.reporter.notice(f"Waiting for another command, which {doing}.")
            held = lock.acquire()
        with held:
            yield

    def create(self) -> None:
        if not (self.home / _MARKER).exists():
            write_atomically(self.home / _MARKER, f"{FORMAT}\n".encode())


def open_workspace(reporter: Reporter) -> Workspace:
    """Finds the workspace and reads the settings. It writes nothing."""
    here = Path.cwd()
    load_env_file(here / ".env")
    home = _find_home(here)
    load_env_file(home / ".env")
    if home.exists() and not home.is_dir():
        raise InputError(f"PAPERLENS_HOME is {home}, which is not a folder", "Point it at a folder")
    if (marker := home / _MARKER).is_file() and (version := marker.read_bytes().strip()).isdigit():
        refuse_newer_format(marker, int(version))
    return Workspace(home, read_config(), reporter)


def _find_home(here: Path) -> Path:
    if chosen := os.environ.get("PAPERLENS_HOME", "").strip():
        return Path(chosen).expanduser().resolve()
    return next((folder for folder in (here, *here.parents) if (folder / _MARKER).exists()), here)
