"""What the commands that make notes have in common: when the model is used, and what they hand back."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from paperlens.library.folder import PaperFolder
from paperlens.library.privacy import may_send, warn_before_sending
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


@dataclass(frozen=True)
class ModelUse:
    """What the command line says of the model."""

    no_model: bool = False
    no_check: bool = False

    def sendable(self, folders: Sequence[PaperFolder], *, named: bool) -> list[PaperFolder]:
        """The papers that may go to the model. The user is told of each that may not."""
        if self.no_model or folders[0].workspace.config.api_key is None:
            return []
        return [folder for folder in folders if may_send(folder, named=named)]

    @contextmanager
    def writer(self, folders: Sequence[PaperFolder], job: str) -> Iterator[Writer]:
        """The way to the model, for these papers' text. Store the result inside the block."""
        from paperlens.notes.writer import Writer

        for folder in folders:
            warn_before_sending(folder)
        yield Writer(folders[0].workspace, folders[0].replies(job), check=not self.no_check)
        folders[0].replies(job).forget()


def require_key(workspace: Workspace, cause: str) -> None:
    if workspace.config.api_key is None:
        raise InputError(f"{cause}, and there is no key", "Set GEMINI_API_KEY")


def typed_text(words: list[str], name: str) -> str:
    """An argument's words as one line that can be stored, whatever bytes the shell passed."""
    text = " ".join(" ".join(words).encode(errors="replace").decode().split())
    if not any(character.isalnum() for character in text):
        raise UsageError(f"the {name} has no words", f"Give the {name} in quotes")
    return text


def leaving_draft(error: ServiceError) -> ServiceError:
    return ServiceError(error.cause, f"{error.cure}. The draft is as it was")
