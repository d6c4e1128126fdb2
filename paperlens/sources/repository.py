"""A folder of code, given by its path or by a Git URL."""

import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from paperlens.schema.errors import InputError, ServiceError
from paperlens.text.lines import one_line

_URL = re.compile(r"(?:https?|ssh|git|file)://|\w+@[\w.-]+:")
_LOGIN = re.compile(r"(?<=://)[^/@\s]*@")
_CLONE_SECONDS = 600


@dataclass(frozen=True)
class Checkout:
    path: Path
    name: str  # with no password, and no path of this machine
    commit: str | None


@contextmanager
def checked_out(typed: str) -> Iterator[Checkout]:
    if not _URL.match(typed):
        path = Path(typed).expanduser()
        if not path.exists():
            raise InputError(f"there is no folder {typed}", "Give --code a path or a Git URL")
        yield Checkout(path, path.resolve().name, _commit(path))
        return
    shown = _LOGIN.sub("", typed)
    with tempfile.TemporaryDirectory() as scratch:
        try:
            _git("clone", "--quiet", "--depth", "1", "--", typed, scratch)
        except FileNotFoundError as error:
            raise InputError("git is not installed", "Install it, or give --code a folder") from error
        except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as error:
            said = _LOGIN.sub("", one_line(error.stderr or "no answer"))[:200].rstrip(".")
            raise ServiceError(
                f"{shown} could not be cloned ({said})", "Check the URL, or give a folder"
            ) from error
        yield Checkout(
            Path(scratch), Path(shown).name if shown.startswith("file:") else shown, _commit(Path(scratch))
        )


def _commit(path: Path) -> str | None:
    try:
        return _git("-C", str(path if path.is_dir() else path.parent), "rev-parse", "HEAD").strip()
    except (OSError, subprocess.SubprocessError):
        return None


def _git(*words: str) -> str:
    env = os.environ | {"GIT_TERMINAL_PROMPT": "0", "GIT_LFS_SKIP_SMUDGE": "1"}
    return subprocess.run(
        ["git", *words],
        env=env,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        errors="replace",
        check=True,
        timeout=_CLONE_SECONDS,
    ).stdout
