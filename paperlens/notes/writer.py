"""The requests behind notes. Importing this module imports LangChain."""

from collections.abc import Mapping
from typing import TypeVar

from pydantic import Field

from paperlens.gemini.client import Gemini
from paperlens.gemini.statements import Item, Statement
from paperlens.guide.gates import gated, read_again
from paperlens.library.journal import Journal
from paperlens.library.workspace import Workspace
from paperlens.notes.dossier import Dossier
from paperlens.notes.making import shown_claims
from paperlens.schema.base import parts_of
from paperlens.schema.claims import Claim, Topic

Shape = TypeVar("Shape", bound=Item)
LEFT_OUT = "Statements that failed the check"


class Section(Item):
    heading: str
    statements: list[Statement]


class Sections(Item):
    sections: list[Section] = Field(default_factory=list)


class Writer:
    def __init__(self, workspace: Workspace, journal: Journal, *, check: bool) -> None:
        self.workspace = workspace
        self.client = Gemini(workspace, workspace.reporter, journal=journal)
        self._check = check
        self._checks = 0

    @property
    def requests(self) -> int:
        return self.client.usage.requests + self._checks

    def ask(
        self,
        prompt: str,
        variables: Mapping[str, str],
        shape: type[Shape],
        *,
        essential: str | None = None,
        max_requests: int = 2,
    ) -> Shape:
        with self.workspace.reporter.task("Asking the model"):
            reply = self.client.structured(
                prompt, variables, shape, essential=essential, max_requests=max_requests
            )
        if reply.dropped:
            self.workspace.reporter.notice(
                f"Malformed parts of the model's reply were dropped: {reply.dropped}."
            )
        return reply.value

    def sections(self, prompt: str, dossier: Dossier, **variables: str) -> list[Topic]:
        """A text under headings of the model's choice."""
        reply = self.ask(prompt, {"papers": dossier.text, **variables}, Sections, essential="sections")
        return self.topics(
            dossier, [(dossier.heading(part.heading), part.statements) for part in reply.sections]
        )

    def topics(
        self, dossier: Dossier, parts: list[tuple[str, list[Statement]]], also: object = ()
    ) -> list[Topic]:
        """Gated topics. What failed is gathered in a last, folded one, and takes an empty heading with it.

        The claims in `also` share their second reading.
        """
        written = [Topic(title=title, claims=dossier.claims(statements)) for title, statements in parts]
        if self._check:
            self._checks += read_again(self.workspace, [written, also], dossier.papers).usage.requests
        checked = gated(self.workspace, written, dossier.papers)
        passed = [Topic(title=topic.title, claims=shown_claims(topic)) for topic in checked]
        return [topic for topic in passed if topic.claims] + left_out(checked)


def left_out(whole: object) -> list[Topic]:
    failed = [claim for claim in parts_of(whole, Claim) if claim.provenance == "unverified"]
    return [Topic(title=LEFT_OUT, claims=failed, folded=True)] if failed else []


def is_grounded(whole: object) -> bool:
    """Whether anything in it rests on a passage."""
    return any(claim.provenance in ("paper-stated", "inferred") for claim in parts_of(whole, Claim))
