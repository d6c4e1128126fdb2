"""Verifies a stored guide against a fresh parse of its PDF."""

from dataclasses import dataclass

from paperlens.knowledge.load import Knowledge
from paperlens.provenance.code.checks import finish_code
from paperlens.provenance.code.comments import comment_for
from paperlens.provenance.gate import Gate
from paperlens.schema.base import parts_of
from paperlens.schema.claims import Claim, Evidence
from paperlens.schema.findings import CodeLine, Setting
from paperlens.schema.guide import Guide
from paperlens.schema.paper import Paper

GREEN = ("paper-stated", "claimed")
BOX_TOLERANCE = 2.0  # points


@dataclass(frozen=True)
class Recheck:
    """A green statement that does not hold."""

    text: str
    reason: str

    def __str__(self) -> str:
        return f"“{self.text}”: {self.reason}"


def recheck(guide: Guide, paper: Paper, knowledge: Knowledge) -> list[Recheck]:
    """Unlike a build, this repairs nothing: what the guide shows must be what the PDF says."""
    gate = Gate(paper, knowledge)
    results = [
        *((c.text, _claim_fault(c, gate)) for c in guide.claims if c.provenance in GREEN),
        *((f"{r.name}: {r.value}", _row_fault(r, gate)) for r in guide.settings if r.provenance in GREEN),
        *((line.comment or line.code, _comment_fault(line)) for line in parts_of(guide.snippets, CodeLine)),
    ]
    results += _contradicted_notes(guide, paper, knowledge)
    return [Recheck(text, reason) for text, reason in results if reason]


def _claim_fault(claim: Claim, gate: Gate) -> str | None:
    fresh = gate.check(claim, stored=True)
    if fresh.provenance != "paper-stated":
        return fresh.reasoning
    if claim.verbatim and not fresh.verbatim:
        return "It is shown as a quotation, but these are not the paper's words."
    return _evidence_fault(claim.evidence, fresh.evidence)


def _row_fault(row: Setting, gate: Gate) -> str | None:
    fresh = gate.check_setting(row.model_copy(update={"note": ""}), stored=True)
    if fresh.provenance != "paper-stated":
        return fresh.note
    if (row.number, row.numbers, row.unit) != (fresh.number, fresh.numbers, fresh.unit):
        return "Its number or its unit is not that of its value."
    return _evidence_fault(row.evidence, fresh.evidence)


def _evidence_fault(stored: list[Evidence], fresh: list[Evidence]) -> str | None:
    for shown in stored:
        twins = [real for real in fresh if real.quote.split() == shown.quote.split()]
        if not twins:
            return f"Its quote is not the paper's wording on page {shown.page}."
        if all(real.page != shown.page for real in twins):
            return f"Its quote is on page {twins[0].page}, not on page {shown.page}."
        if not any(_same_boxes(shown, real) for real in twins):
            return f"Its highlight is not where the quote stands on page {shown.page}."
    return None


def _same_boxes(shown: Evidence, real: Evidence) -> bool:
    return len(shown.boxes) == len(real.boxes) and all(
        abs(ours - theirs) <= BOX_TOLERANCE
        for boxes in zip(shown.boxes, real.boxes, strict=True)
        for ours, theirs in zip(*boxes, strict=True)
    )


def _contradicted_notes(guide: Guide, paper: Paper, knowledge: Knowledge) -> list[tuple[str, str | None]]:
    fresh = finish_code(guide.snippets, guide.settings, paper, knowledge)
    return [
        (old.note.text, new.note.reasoning)
        for old, new in zip(parts_of(guide.snippets, CodeLine), parts_of(fresh, CodeLine), strict=True)
        if old.note and new.note and old.note.provenance != new.note.provenance
    ]


def _comment_fault(line: CodeLine) -> str | None:
    honest = comment_for(line.note) if line.note else ""
    if "PAPER-STATED" in line.code or (line.comment.startswith("# PAPER-STATED") and line.comment != honest):
        return "The code carries a paper-stated label that no checked claim stands behind."
    return None
