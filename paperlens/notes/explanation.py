"""The model's account of what changed between two papers."""

from typing import Literal

from pydantic import Field

from paperlens.gemini.paper_text import as_data
from paperlens.gemini.statements import Item, Statement
from paperlens.guide.gates import gated
from paperlens.notes.comparison import CHANGED, CLAIMED
from paperlens.notes.dossier import Dossier
from paperlens.notes.making import shown_claims
from paperlens.notes.writer import LEFT_OUT, Writer, is_grounded, left_out
from paperlens.schema.claims import Claim
from paperlens.schema.notes import Difference, Note, Side
from paperlens.schema.paper import Paper

_WRONG_PAPER = "It is given as one paper's side, and cites the other."


class ComponentChange(Item):
    name: str
    change: Literal["changed", "added", "removed"]
    first: list[Statement] = Field(default_factory=list)
    second: list[Statement] = Field(default_factory=list)


class Explanation(Item):
    claimed_improvement: list[Statement] = Field(default_factory=list)
    implementation_changes: list[Statement] = Field(default_factory=list)
    components: list[ComponentChange] = Field(default_factory=list)
    assessment: list[Statement] = Field(default_factory=list)


def explain(writer: Writer, by_rules: Note, papers: list[Paper]) -> Note:
    """A note that holds the model's part alone, for `with_explanation`."""
    dossier = Dossier(papers)
    variables = {"papers": dossier.text, "settings": _changed_settings(dossier, by_rules)}
    reply = writer.ask("compare", variables, Explanation, essential="implementation_changes")
    parts = [(CLAIMED, reply.claimed_improvement), (CHANGED, reply.implementation_changes)]
    written = [_difference(dossier, item) for item in reply.components]
    topics = writer.topics(dossier, [*parts, ("What it means for an implementer", reply.assessment)], written)
    components = gated(writer.workspace, written, papers)
    update = {
        "reader": writer.client.model_name,
        "remarks": [],
        "topics": [topic for topic in topics if topic.title != LEFT_OUT] + left_out([topics, components]),
        "differences": [_without_failures(item) for item in components if _is_shown(item)],
    }
    return by_rules.model_copy(update=update)


def _changed_settings(dossier: Dossier, note: Note) -> str:
    def values(side: Side) -> str:
        return "; ".join(f"{row.value} {dossier.markers(row.evidence[:1])}" for row in side.settings)

    changed = [item for item in note.differences if item.kind == "setting" and item.change == "changed"]
    lines = [
        f"- {item.subject}. First: {values(item.first)}. Second: {values(item.second)}." for item in changed
    ]
    return as_data("\n".join(lines)) or "None."


def _difference(dossier: Dossier, item: ComponentChange) -> Difference:
    first, second = (
        Side(claims=[_from_only(paper, claim) for claim in dossier.claims(statements)])
        for paper, statements in zip(dossier.papers, (item.first, item.second), strict=True)
    )
    subject = dossier.heading(item.name)
    return Difference(kind="component", subject=subject, change=item.change, first=first, second=second)


def _from_only(paper: Paper, claim: Claim) -> Claim:
    """In a column under one paper's name, a green claim must be that paper's."""
    if claim.provenance == "claimed" and any(item.paper not in (None, paper.id) for item in claim.evidence):
        return claim.model_copy(update={"provenance": "unverified", "reasoning": _WRONG_PAPER})
    return claim


def _is_shown(item: Difference) -> bool:
    """Whether each paper that is said to have the component has something to show for it."""
    needed = {"added": [item.second], "removed": [item.first]}.get(item.change, [item.first, item.second])
    return all(map(is_grounded, needed))


def _without_failures(item: Difference) -> Difference:
    first, second = Side(claims=shown_claims(item.first)), Side(claims=shown_claims(item.second))
    return item.model_copy(update={"first": first, "second": second})
