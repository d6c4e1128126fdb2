"""What the commands that make notes have in common: when the model is used, and what they hand back."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from paperlens.commands.model_stages import warn_before_sending
from paperlens.library.folder import PaperFolder
from paperlens.library.workspace import Workspace
from paperlens.schema.errors import InputError, ServiceError, UsageError
from paperlens.schema.notes import Note

if TYPE_CHECKING:
    from paperlens.notes.writer import Writer


@dataclass(frozen=True)
class NoteResult:
    note: Note  # gated in this run
    saved: bool = False
    requests: int = 0
    page: Path | None = None  # where the site shows it
    failure: ServiceError | None = None  # the model failed, and `note` is what was found without it


def uses_model(workspace: Workspace, no_model: bool) -> bool:
    return not no_model and workspace.config.api_key is not None


def require_key(workspace: Workspace, cause: str) -> None:
    if workspace.config.api_key is None:
        raise InputError(f"{cause}, and there is no key", "Set GEMINI_API_KEY")


def writer_for(folders: Iterable[PaperFolder]) -> Writer:
    """The way to the model, for a request that will hold text of these papers."""
    from paperlens.notes.writer import Writer

    for folder in folders:
        warn_before_sending(folder)
    return Writer(folder.workspace)


def typed_text(words: list[str], name: str) -> str:
    """An argument's words as one line that can be stored, whatever bytes the shell passed."""
    text = " ".join(" ".join(words).encode(errors="replace").decode().split())
    if not any(character.isalnum() for character in text):
        raise UsageError(f"the {name} has no words", f"Give the {name} in quotes")
    return text


def leaving_draft(error: ServiceError) -> ServiceError:
    return ServiceError(error.cause, f"{error.cure}. The draft is as it was")
