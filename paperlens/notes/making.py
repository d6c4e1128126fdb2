"""What every kind of note is made with: its name and its sources."""

import unicodedata
from typing import TypeVar

from paperlens.library.fingerprints import digest
from paperlens.schema.base import parts_of, replace_parts
from paperlens.schema.claims import Claim, Evidence
from paperlens.schema.notes import NoteKind, Source, SummaryStyle
from paperlens.schema.paper import Paper
from paperlens.text.slugs import slug

Whole = TypeVar("Whole")


def note_id(kind: NoteKind, subject: str) -> str:
    """Readable, safe as a file's name, and different for different subjects."""
    letters = unicodedata.normalize("NFKD", subject).encode("ascii", "ignore").decode().replace("_", " ")
    return "-".join(filter(None, (kind, slug(letters, 48), digest(subject.casefold())[:6])))


def summary_id(style: SummaryStyle) -> str:
    return f"summary-{style}"


def source_of(paper: Paper) -> Source:
    return Source(id=paper.id, title=paper.title, authors=paper.authors, date=paper.date)


def from_paper(whole: Whole, paper_id: str) -> Whole:
    """A copy whose evidence names its paper, so that it can stand beside another paper's."""

    def named(evidence: Evidence) -> Evidence:
        return evidence.model_copy(update={"paper": evidence.paper or paper_id})

    return replace_parts(whole, Evidence, named)


def shown_claims(whole: object) -> list[Claim]:
    return [claim for claim in parts_of(whole, Claim) if claim.provenance != "unverified"]
