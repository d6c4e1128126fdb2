"""One paper's folder. It holds no absolute path, so copying it moves the paper."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from paperlens.library.decisions import change_decisions, read_decisions
from paperlens.library.fingerprints import code_digest, digest, file_sha256, tree_digest
from paperlens.library.journal import Journal
from paperlens.library.store import DerivedStore, KeptStore, write_atomically
from paperlens.library.supplement import with_supplement
from paperlens.library.workspace import Workspace
from paperlens.schema.audit import AuthorsCode
from paperlens.schema.checks import Checks, Verdict
from paperlens.schema.conversation import Conversation
from paperlens.schema.decisions import Decision
from paperlens.schema.errors import InputError
from paperlens.schema.guide import Guide
from paperlens.schema.handovers import Inherited
from paperlens.schema.library import BuildOptions, Entry, Origin
from paperlens.schema.notes import Note
from paperlens.schema.paper import Paper
from paperlens.schema.stages import CHECK, STAGES, Stage
from paperlens.sources.references import read_arxiv_reference

if TYPE_CHECKING:
    from filelock import BaseFileLock

PDF = "paper.pdf"
ORIGIN = "origin.json"
SUPPLEMENT = "supplement.pdf"
INHERITED = "inherited.json"
AUTHORS_CODE = "authors-code.json"
_VERDICTS = "verdicts.json"
_RESERVED = ("custom", "sample")


def folder_name(paper_id: str) -> str:
    return paper_id.replace("/", "_")


def holds_a_paper(path: Path) -> bool:
    if path.name in _RESERVED:
        return False
    return (path / "kept" / ORIGIN).exists() or ((path / "kept").is_dir() and (path / PDF).exists())


@dataclass(frozen=True)
class PaperFolder:
    workspace: Workspace
    path: Path

    @property
    def id(self) -> str:
        return self.path.name.replace("_", "/")

    @cached_property
    def kept(self) -> KeptStore:
        return KeptStore(self.path / "kept", self.workspace.reporter)

    @cached_property
    def derived(self) -> DerivedStore:
        return DerivedStore(self.path / "derived", self.workspace.reporter)

    @cached_property
    def markdown(self) -> DerivedStore:
        return DerivedStore(self.path / "guide", self.workspace.reporter)

    def exists(self) -> bool:
        return holds_a_paper(self.path)

    def lock(self) -> BaseFileLock:
        """Hold it to read, change and write anything in the folder."""
        return self.workspace.lock(f"paper-{self.path.name}")

    # The PDF

    @property
    def pdf(self) -> Path:
        if not (self.path / PDF).is_file():
            raise self._pdf_error("has gone from disk")
        return self.path / PDF

    def has_intact_pdf(self) -> bool:
        return (self.path / PDF).is_file() and file_sha256(self.path / PDF) == self.origin().sha256

    def holds_file(self, sha256: str) -> bool:
        """Reads no more than bytes, so that one paper's trouble never stops a look-up of another."""
        return sha256.encode() in (self.kept.read_bytes(ORIGIN) or b"")

    def name_when_stored(self) -> str:
        stored = re.search(rb'"id": ?"([^"]+)"', self.kept.read_bytes(ORIGIN) or b"")
        return folder_name(stored[1].decode(errors="replace")) if stored else self.path.name

    def require_intact_pdf(self) -> None:
        if file_sha256(self.pdf) != self.origin().sha256:
            raise self._pdf_error("is damaged or was changed")

    def origin(self) -> Origin:
        origin = self.kept.read(ORIGIN, Origin)
        if origin is None:
            origin = Origin(id=self.id, sha256=file_sha256(self.pdf))
            self.kept.write(ORIGIN, origin)
        return origin

    def store_pdf(self, source: Path, origin: Origin, parsed: Paper) -> None:
        with self.lock():
            if self.exists() and (self.path / PDF).exists() and not self.has_intact_pdf():
                KeptStore(self.path, self.workspace.reporter).set_aside(PDF)
            write_atomically(self.path / PDF, source.read_bytes())
            self.kept.write(ORIGIN, origin)
            self._store_paper(parsed)

    @property
    def supplement(self) -> Path | None:
        return path if (path := self.kept.path(SUPPLEMENT)).is_file() else None

    def store_supplement(self, source: Path) -> bool:
        """Whether it is new. The stages were written without it, so they become stale."""
        with self.lock():
            if self.kept.read_bytes(SUPPLEMENT) == source.read_bytes():
                return False
            for stage in self.stages():
                self.save_stage(stage.model_copy(update={"stale": True}))
            write_atomically(self.kept.path(SUPPLEMENT), source.read_bytes())
            return True

    def all_pages(self) -> Path:
        """One PDF with the paper's pages, and then its supplement's."""
        if self.supplement is None:
            return self.pdf
        if self.derived.read_fresh("joined.pdf", self.pdf_key()) is None:
            from paperlens.pdf.images import joined

            self.derived.write_bytes("joined.pdf", joined(self.pdf, self.supplement), self.pdf_key())
        return self.derived.path("joined.pdf")

    def pdf_key(self) -> str:
        return digest(self.origin().sha256, self.kept.read_bytes(SUPPLEMENT), code_digest("pdf"))

    def _pdf_error(self, problem: str) -> InputError:
        again = self.id if read_arxiv_reference(self.id) else "PATH-OF-THE-PDF"
        return InputError(f"the PDF of {self.id} {problem}", f"Run `paperlens build {again}` to restore it")

    # What is made from it

    def paper_key(self) -> str:
        """Changes whenever the parsed paper may."""
        return digest(self.origin().model_dump_json(), self.pdf_key(), code_digest("text", "schema"))

    def rules_key(self) -> str:
        """Changes whenever what the rules find may."""
        custom = tree_digest(self.workspace.knowledge_folder)
        return digest(self.paper_key(), code_digest("rules", "knowledge"), custom)

    def paper(self) -> Paper:
        """The parsed paper, parsed again if the PDF or the parser has changed."""
        return self.derived.read("paper.json", Paper, self.paper_key()) or self.parse_again()

    def parse_again(self) -> Paper:
        from paperlens.pdf.parse import parse_pdf

        self.require_intact_pdf()
        with self.lock():
            return self._store_paper(parse_pdf(self.pdf, max_pages=self.workspace.config.max_pages))

    def _store_paper(self, parsed: Paper) -> Paper:
        paper = self.completed(parsed)
        self.derived.write("paper.json", paper, self.paper_key())
        return paper

    def completed(self, parsed: Paper) -> Paper:
        """With arXiv's metadata, and with its supplement."""
        if self.supplement:
            from paperlens.pdf.parse import parse_pdf

            parsed = with_supplement(
                parsed, parse_pdf(self.supplement, max_pages=self.workspace.config.max_pages)
            )
        known: dict[str, object] = {"id": self.id, "from_arxiv": read_arxiv_reference(self.id) is not None}
        if listing := self.origin().arxiv:
            known |= {"authors": listing.authors or parsed.authors, "date": parsed.date or listing.date}
            if not set(listing.title) & set("$\\"):  # arXiv keeps a title's LaTeX; the PDF has it typeset
                known["title"] = listing.title
        return parsed.model_copy(update=known)

    def guide(self) -> Guide:
        """The guide as last stored. `guide.current` brings it up to date."""
        guide = self.derived.read("guide.json", Guide)
        if guide is None:
            raise InputError(f"{self.id} has no guide yet", f"Run `paperlens build {self.id}`")
        return guide

    def entry(self) -> Entry | None:
        return self.derived.read("entry.json", Entry)

    def build_options(self) -> BuildOptions:
        return self.derived.read("options.json", BuildOptions) or BuildOptions()

    def save_build_options(self, options: BuildOptions) -> None:
        self.derived.write("options.json", options)

    # What is kept

    def stages(self) -> list[Stage]:
        return [stage for name in STAGES if (stage := self.kept.read(f"stages/{name}.json", Stage))]

    def save_stage(self, stage: Stage) -> None:
        self.kept.write(f"stages/{stage.name}.json", stage)

    def inherited(self) -> Inherited:
        return self.kept.read(INHERITED, Inherited) or Inherited()

    def save_inherited(self, inherited: Inherited) -> None:
        self.kept.write(INHERITED, inherited)

    def authors_code(self) -> AuthorsCode:
        return self.kept.read(AUTHORS_CODE, AuthorsCode) or AuthorsCode()

    def save_authors_code(self, code: AuthorsCode) -> None:
        self.kept.write(AUTHORS_CODE, code)

    def replies(self, job: str) -> Journal:
        return Journal(self.kept, job)

    def checks(self) -> Checks:
        """The second reading of the stages."""
        return self.kept.read(f"stages/{CHECK}.json", Checks) or Checks()

    def save_checks(self, checks: Checks) -> None:
        self.kept.write(f"stages/{CHECK}.json", checks)

    def verdicts(self) -> dict[str, Verdict]:
        """Those on the guide, and those on answers and notes."""
        return self.checks().verdicts | (self.kept.read(_VERDICTS, Checks) or Checks()).verdicts

    def add_verdicts(self, verdicts: dict[str, Verdict]) -> None:
        with self.lock():
            earlier = self.kept.read(_VERDICTS, Checks) or Checks()
            self.kept.write(_VERDICTS, Checks(verdicts=earlier.verdicts | verdicts))

    @property
    def decisions_file(self) -> Path:
        return self.path / "decisions.yaml"

    def decisions(self) -> list[Decision]:
        return (
            read_decisions(self.decisions_file, self.id, self.workspace.reporter)
            if self.decisions_file.exists()
            else []
        )

    def save_decisions(self, decisions: list[Decision]) -> None:
        with self.lock():
            change_decisions(
                self.decisions_file, self.id, {decision.card: decision for decision in decisions}
            )

    def undo_decision(self, card: str) -> None:
        with self.lock():
            change_decisions(self.decisions_file, self.id, {card: None})
            self.derived.write_bytes("undone", "\n".join([*self.undone(), card]).encode())

    def undone(self) -> list[str]:
        """By these a browser knows that what it still holds as waiting was recorded, and then taken back."""
        return (self.derived.read_bytes("undone") or b"").decode().splitlines()

    def conversations(self) -> list[Conversation]:
        """Oldest first."""
        return sorted(self.kept.read_all("conversations/*.json", Conversation), key=lambda talk: talk.number)

    def save_conversation(self, conversation: Conversation) -> None:
        self.kept.write(f"conversations/{conversation.number}.json", conversation)

    def notes(self) -> list[Note]:
        return self.kept.read_all("notes/*.json", Note)

    def save_note(self, note: Note) -> None:
        self.kept.write(f"notes/{note.id}.json", note)


def paper_folder(workspace: Workspace, paper_id: str) -> PaperFolder:
    return PaperFolder(workspace, workspace.papers / folder_name(paper_id))


def paper_folders(workspace: Workspace) -> list[PaperFolder]:
    """The library. Of two folders that hold one paper, the copy is left out."""
    found = {
        p.name: PaperFolder(workspace, p) for p in sorted(workspace.papers.glob("*")) if holds_a_paper(p)
    }
    for name, folder in list(found.items()):
        if (original := folder.name_when_stored()) != name and original in found:
            workspace.reporter.notice(
                f"{folder.path} holds the same paper as {original}, and is ignored. Remove one."
            )
            del found[name]
    return list(found.values())
