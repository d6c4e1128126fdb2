"""Compares code with a stored guide."""

from pathlib import Path

from paperlens.audit.report import audit_code
from paperlens.guide.current import current_guide
from paperlens.guide.runs.choosing import choose_run
from paperlens.knowledge.load import load_knowledge
from paperlens.library.folder import PaperFolder
from paperlens.rules.reading import Reading
from paperlens.schema.audit import VERDICTS, AuditReport
from paperlens.schema.errors import InputError
from paperlens.schema.guide import Guide


def audit_path(
    folder: PaperFolder, path: Path, run: str | None, *, read_code: bool
) -> tuple[AuditReport, Guide]:
    guide = current_guide(folder)
    knowledge = load_knowledge(folder.workspace.knowledge_folder)
    chosen = None if run is None else choose_run(guide, run)
    report = audit_code(guide, Reading(folder.paper(), knowledge), path, chosen)
    if path.is_file() and report.skipped:
        raise InputError(f"{path} is {report.skipped[0].reason}", "Correct it, or give another file")
    if read_code:
        from paperlens.commands.read_code import compare_steps

        findings = [*compare_steps(folder, guide, path), *report.findings]
        report.findings = sorted(findings, key=lambda finding: VERDICTS.index(finding.verdict))
    return report, guide
