"""Hashes that tell when something must be made again."""

import hashlib
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).parent.parent


def digest(*parts: bytes | str | None) -> str:
    combined = hashlib.sha256()
    for part in parts:
        data = part if isinstance(part, bytes) else repr(part).encode()
        combined.update(b"%d:" % len(data))
        combined.update(data)
    return combined.hexdigest()


def file_sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def tree_digest(root: Path, pattern: str = "**/*") -> str:
    """The names and bytes of the files under a folder, which need not exist."""
    files = sorted(path for path in root.glob(pattern) if path.is_file() and path.suffix != ".pyc")
    return digest(*(digest(path.relative_to(root).as_posix(), path.read_bytes()) for path in files))


@cache
def code_digest(*packages: str) -> str:
    """The code and data of some of our own packages, such as "pdf" and "text"."""
    return digest(*(tree_digest(PACKAGE / package) for package in packages))
