"""The `site/` folder. Each part is built beside it and moved in whole. Only our files are replaced."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from pydantic import Field

from paperlens.render.exchange import exchange
from paperlens.schema.base import Stored
from paperlens.schema.errors import InputError

STAMP = "paperlens.json"
OUR_PAGE = b'<meta name="generator" content="PaperLens">'
_HOSTING_FILES = {"CNAME", "Thumbs.db", "desktop.ini"}
_NEW, _OLD = ".site-new-", ".site-old-"


class Stamp(Stored):
    """Marks the site, or one guide in it, as ours."""

    public: bool = False
    fingerprint: str = ""
    files: dict[str, int] = Field(default_factory=dict)  # what we wrote, with sizes


def read_stamp(folder: Path) -> Stamp | None:
    """None if the folder is not ours. A damaged stamp reads as one that matches nothing, and stays public."""
    try:
        return Stamp.model_validate_json((folder / STAMP).read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return None
    except ValueError:
        return Stamp(public=True)


def is_current(folder: Path, fingerprint: str) -> bool:
    stamp = read_stamp(folder)
    if stamp is None or stamp.fingerprint != fingerprint:
        return False
    try:
        return all((folder / name).stat().st_size == size for name, size in stamp.files.items())
    except OSError:
        return False


@contextmanager
def disk_errors(site: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(
            f"cannot write the site in {site} ({error.strerror or error})",
            "Free some space or fix the permissions, then run it again",
        ) from error


@dataclass(frozen=True)
class Output:
    root: Path

    def require_ours(self) -> None:
        if self.root.exists() and not self.root.is_dir():
            raise InputError(f"{self.root} is a file, and the site needs that name", "Move it away")
        # The stamp is written first, so look for it last too: another build may be starting the site.
        strangers = [] if (self.root / STAMP).exists() else _visible(self.root)
        if strangers and not (self.root / STAMP).exists():
            raise self._refusal(strangers[0])
        index = self.root / "index.html"
        if index.is_file() and (page := index.read_bytes()) and OUR_PAGE not in page:
            raise self._refusal(index)

    def require_our_guide(self, guide: str) -> None:
        if (strangers := _visible(self.root / guide)) and not (self.root / guide / STAMP).exists():
            raise self._refusal(strangers[0])

    def guides(self) -> list[str]:
        return sorted(path.parent.name for path in self.root.glob(f"[!.]*/{STAMP}"))

    def write_file(self, name: str, data: bytes) -> None:
        """Hold the site's lock."""
        target = self.root / name
        if target.is_file() and target.read_bytes() == data:
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        partial = self._aside / ".site-file"
        try:
            partial.write_bytes(data)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)

    def write_stamp(self, stamp: Stamp) -> None:
        self.write_file(STAMP, stamp.model_dump_json().encode())

    @contextmanager
    def replacing(self, guide: str, stamp: Stamp) -> Iterator[Path]:
        """An empty folder, which takes the guide's place if the block ends well. Hold the paper's lock."""
        new, old, target = self._aside / f"{_NEW}{guide}", self._aside / f"{_OLD}{guide}", self.root / guide
        try:
            new.mkdir()
            yield new
            sizes = {name: (new / name).stat().st_size for name in _files(new)}
            (new / STAMP).write_bytes(stamp.model_copy(update={"files": sizes}).model_dump_json().encode())
            if target.exists():
                _carry_over(target, new)
                if exchange(new, target):
                    return
                target.rename(old)
            new.rename(target)
        finally:
            self.recover(guide)

    def remove(self, guide: str) -> None:
        target = self.root / guide
        if not _strangers_files(target):
            target.rename(self._aside / f"{_NEW}{guide}")
            self.recover(guide)
            return
        for name in set(_files(target)).difference(_strangers_files(target), [STAMP]):
            (target / name).unlink()
        (target / STAMP).write_bytes(Stamp(public=True).model_dump_json().encode())

    def interrupted(self) -> list[str]:
        """The guides that are being replaced, or were when a build died."""
        names = (path.name for prefix in (_NEW, _OLD) for path in self._aside.glob(f"{prefix}*"))
        return sorted({name.removeprefix(_NEW).removeprefix(_OLD) for name in names})

    def recover(self, guide: str) -> None:
        """Puts back a guide that was moved and not replaced, and clears up. Hold the paper's lock."""
        new, old, target = self._aside / f"{_NEW}{guide}", self._aside / f"{_OLD}{guide}", self.root / guide
        if old.exists() and new.exists() and self.root.exists() and not target.exists():
            old.rename(target)
        for leftover in (old, new):
            shutil.rmtree(leftover, ignore_errors=True)

    @cached_property
    def _aside(self) -> Path:
        """Outside the site, so that half a guide is never published, unless the site is a mount."""
        real = self.root.resolve()
        with suppress(FileNotFoundError):
            if real.stat().st_dev != real.parent.stat().st_dev:
                return real
        return real.parent

    def _refusal(self, stranger: Path) -> InputError:
        return InputError(
            f"{self.root} holds files that are not from PaperLens, such as {stranger.relative_to(self.root)}",
            "Move them away, or set PAPERLENS_HOME to another folder",
        )


def _visible(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("[!.]*") if path.name not in _HOSTING_FILES)


def _files(folder: Path) -> list[str]:
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def _strangers_files(guide: Path) -> list[str]:
    stamp = read_stamp(guide) or Stamp()
    # With no list to go by, the names that must never outlast --public still count as ours.
    ours = {STAMP, *(stamp.files or filter(_is_private, _files(guide)))}
    return [name for name in _files(guide) if name not in ours]


def _is_private(name: str) -> bool:
    return name in ("paper.pdf", "notes.html") or name.startswith("pages/")


def _carry_over(old: Path, new: Path) -> None:
    for name in _strangers_files(old):
        if not (new / name).exists():
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(old / name, new / name)
