"""The source files of a folder that may be read: none that is ignored, secret, binary, huge or outside it."""

import os
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from pathspec import GitIgnoreSpec

from paperlens.schema.audit import SkipReason
from paperlens.schema.errors import InputError

PYTHON, SHELL, PROSE = (".py",), (".sh", ".bash", ".slurm", ".sbatch"), (".md", ".markdown", ".rst")
DATA = (".yaml", ".yml", ".json", ".toml")
SUFFIXES = (*PYTHON, *DATA, *SHELL, *PROSE)
LARGEST_FILE = 1_000_000  # bytes
INTENDED = re.compile(r"#\s*paperlens:\s*ok\b", re.IGNORECASE)
_NOT_SOURCE = ("node_modules", "site-packages", "__pycache__")
# A folder that holds one of these is an environment, or PaperLens's own library or site.
_NOT_SOURCE_MARKS = frozenset({"pyvenv.cfg", "conda-meta", ".paperlens", "paperlens.json"})
_SECRET_NAME = re.compile(
    r"(?i)^\.env|\.env(\.|$)|^(keys?|tokens?|auth|kaggle)\.(json|ya?ml|toml|sh)$|[._-]keys?\.(json|ya?ml|toml)$"
    r"|secret|credential|password|service[_-]?account|(api|private|access)[_-]?(key|token)"
)
_PRIVATE_KEY = re.compile(rb"-----BEGIN [A-Z ]*PRIVATE KEY")
_Ignores = list[tuple[Path, GitIgnoreSpec]]


@dataclass
class SourceFiles:
    """Files are named by their path from `root`, with forward slashes."""

    root: Path
    names: list[str] = field(default_factory=list)
    skipped: dict[str, SkipReason] = field(default_factory=dict)
    single: bool = False  # the user named one file

    def text(self, name: str) -> str:
        text = (self.root / name).read_bytes().decode("utf-8-sig", errors="replace")
        return text.replace("\r\n", "\n").replace("\r", "\n")

    def ending(self, suffixes: tuple[str, ...]) -> list[str]:
        return [name for name in self.names if name.lower().endswith(suffixes)]

    def __contains__(self, name: str) -> bool:
        return name in self._by_last_part.get(posixpath.basename(name), ())

    def find(self, written: str, *folders: str) -> str | None:
        """The file that a path means: from one of the folders or above it, or else by its ending."""
        for folder in (above for start in folders for above in upwards(start)):
            if (name := posixpath.normpath(posixpath.join(folder, written))) in self:
                return name
        ending = "/" + posixpath.normpath(written).lstrip("./")
        alike = self._by_last_part.get(posixpath.basename(written), [])
        fitting = [n for n in alike if f"/{n}".endswith(ending) or ("/" in n and ending.endswith(f"/{n}"))]
        return fitting[0] if len(fitting) == 1 else None

    @cached_property
    def _by_last_part(self) -> dict[str, list[str]]:
        names = defaultdict(list)
        for name in self.names:
            names[posixpath.basename(name)].append(name)
        return dict(names)


def upwards(folder: str) -> Iterator[str]:
    """A folder and those above it, as far as the root, which is the empty name."""
    while folder.strip("/"):
        yield folder
        folder = posixpath.dirname(folder)
    yield ""


def source_files(path: Path, suffixes: tuple[str, ...] = SUFFIXES) -> SourceFiles:
    """The files under a folder, or the one file that `path` is."""
    if path.is_dir():
        files = SourceFiles(path.resolve())
        for file in _walk(files, _ignores_above(files.root)):
            if file.name.lower().endswith(suffixes):
                _admit(file, files)
        files.names.sort()
        return files
    if not path.exists():
        raise InputError(f"{path} does not exist", "Give a folder of code or one config file")
    file = path.resolve()
    files = SourceFiles(file.parent, single=True)
    if file.name.lower().endswith(suffixes):
        _admit(file, files)
    if not files.names:
        kind = files.skipped.get(file.name, "not a source file, or may hold a secret")
        raise InputError(f"{path} is {kind}", f"Give a folder, or a file that ends in {', '.join(suffixes)}")
    return files


def _walk(files: SourceFiles, inherited: _Ignores) -> Iterator[Path]:
    waiting = [(files.root, inherited)]
    while waiting:
        folder, ignores = waiting.pop()
        try:
            entries = list(os.scandir(folder))
        except OSError:
            files.skipped[folder.relative_to(files.root).as_posix()] = "unreadable"
            continue
        if folder != files.root and any(entry.name in _NOT_SOURCE_MARKS for entry in entries):
            continue
        ignores = [*ignores, *_ignores_in(folder)]
        for entry in entries:
            path, is_folder = Path(entry.path), entry.is_dir(follow_symlinks=False)
            if (
                entry.name.startswith(".")
                or entry.name in _NOT_SOURCE
                or _is_ignored(path, is_folder, ignores)
            ):
                continue
            if entry.is_symlink():
                # What a link inside the folder leads to is listed, or left out, under its own name.
                if not Path(os.path.realpath(path)).is_relative_to(files.root):
                    files.skipped[path.relative_to(files.root).as_posix()] = "linked outside"
            elif not is_folder:
                yield path
            elif not _SECRET_NAME.search(entry.name):
                waiting.append((path, ignores))


def _admit(file: Path, files: SourceFiles) -> None:
    name = file.relative_to(files.root).as_posix()
    if _SECRET_NAME.search(file.name):
        return
    try:
        if not file.is_file():
            files.skipped[name] = "unreadable"
        elif file.stat().st_size > LARGEST_FILE:
            files.skipped[name] = "huge"
        elif b"\0" in (content := file.read_bytes()):
            files.skipped[name] = "binary"
        elif not _PRIVATE_KEY.search(content):
            files.names.append(name)
    except OSError:
        files.skipped[name] = "unreadable"


def _ignores_above(root: Path) -> _Ignores:
    """The rules of the repository that the folder is a part of, unless they ignore the folder itself."""
    top = next((folder for folder in (root, *root.parents) if (folder / ".git").exists()), root)
    above = [folder for folder in reversed(root.parents) if folder.is_relative_to(top)]
    ignores = [rules for folder in above for rules in _ignores_in(folder)]
    return [] if _is_ignored(root, True, ignores) else ignores


def _ignores_in(folder: Path) -> _Ignores:
    file = folder / ".gitignore"
    if file.is_symlink() or not file.is_file():
        return []
    with file.open(encoding="utf-8-sig", errors="replace") as rules:
        lines = rules.read(LARGEST_FILE).splitlines()
    return [(folder, GitIgnoreSpec.from_lines(filter(_is_a_rule, lines)))]


def _is_a_rule(line: str) -> bool:
    """Git passes over a pattern that it cannot read."""
    try:
        GitIgnoreSpec.from_lines([line])
    except (ValueError, re.error):
        return False
    return True


def _is_ignored(path: Path, is_folder: bool, ignores: _Ignores) -> bool:
    for folder, rules in reversed(ignores):
        ignored = rules.check_file(path.relative_to(folder).as_posix() + "/" * is_folder).include
        if ignored is not None:
            return ignored
    return False
