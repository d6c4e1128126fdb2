"""The gate for what is written after a guide: answers and notes, on one paper or several."""

from collections.abc import Sequence
from functools import cache
from typing import TypeVar

from paperlens.guide.current import current_guide
from paperlens.knowledge.load import load_knowledge
from paperlens.library.folder import paper_folder
from paperlens.library.workspace import Workspace
from paperlens.provenance.gate import BasisOf, Gate
from paperlens.schema.base import parts_of
from paperlens.schema.checks import Checks
from paperlens.schema.claims import Basis, Claim
from paperlens.schema.findings import Setting
from paperlens.schema.paper import Paper

Whole = TypeVar("Whole")


def gate_for(workspace: Workspace, papers: Sequence[Paper]) -> Gate:
    verdicts = {key: said for p in papers for key, said in paper_folder(workspace, p.id).verdicts().items()}
    return Gate(papers[0], load_knowledge(workspace.knowledge_folder), verdicts, papers[1:])


def gated(workspace: Workspace, whole: Whole, papers: Sequence[Paper]) -> Whole:
    return gate_for(workspace, papers).check_all(whole, as_in_guides(workspace, papers))


def as_in_guides(workspace: Workspace, papers: Sequence[Paper]) -> BasisOf:
    """A row that a note took from a guide is green while that guide still has it green."""

    @cache
    def greens(paper_id: str) -> dict[object, Basis | None]:
        return {
            _identity(row): row.basis
            for row in current_guide(paper_folder(workspace, paper_id)).settings
            if row.basis
        }

    return lambda row: greens(row.evidence[0].paper or papers[0].id).get(_identity(row))


def _identity(row: Setting) -> object:
    return row.config_key, row.value, row.experiment, row.role, row.evidence[0].quote


def read_again(workspace: Workspace, whole: object, papers: Sequence[Paper]) -> Checks:
    """Has the checker judge what in `whole` awaits it, and keeps the verdicts with the papers."""
    gate = gate_for(workspace, papers)
    gate.check_all(list(parts_of(whole, Claim)))
    if not gate.open_questions:
        return Checks()
    from paperlens.gemini.check import SecondReading

    folders = [paper_folder(workspace, paper.id) for paper in papers]
    reading = SecondReading(folders[0], papers)
    reading.read(gate.open_questions)
    for folder in folders if reading.checks.verdicts else ():
        folder.add_verdicts(reading.checks.verdicts)
    folders[0].replies("check").forget()
    if reading.checks.trials:
        workspace.reporter.notice(f"Second reading: {reading.checks.result}.")
    return reading.checks
