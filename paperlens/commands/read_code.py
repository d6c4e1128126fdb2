"""`audit --read-code`. The model only points: PaperLens cuts both quotes, and has each side checked."""

from dataclasses import dataclass
from pathlib import Path

from paperlens.audit.excerpts import relevant_files
from paperlens.audit.files import INTENDED
from paperlens.gemini.check import SecondReading
from paperlens.gemini.client import Gemini
from paperlens.gemini.code_reading import StepItem, read_steps
from paperlens.gemini.paper_text import abridged
from paperlens.gemini.statements import Statement, item_id, prose, to_claim
from paperlens.guide.gates import gate_for
from paperlens.knowledge.load import load_knowledge
from paperlens.library.folder import PaperFolder
from paperlens.library.privacy import warn_before_sending, why_not_sent
from paperlens.rules.paper.names import ProperNames
from paperlens.schema.audit import CodeValue, Finding, PaperValue
from paperlens.schema.checks import Question, Shown, Verdict
from paperlens.schema.claims import Claim
from paperlens.schema.errors import InputError
from paperlens.schema.guide import Guide

_MOST_LINES = 40


@dataclass(frozen=True)
class _Step:
    item: StepItem
    claim: Claim
    code: CodeValue | None
    intended: bool

    @property
    def question(self) -> Question | None:
        if self.code is None or self.item.verdict == "not-in-code":
            return None
        relation = "is not" if self.item.verdict == "differs" else "is"
        paper = [
            Shown(quote=item.quote, headings=["The paper"]) for item in self.claim.evidence if item.quote
        ]
        code = Shown(quote=self.code.quote.replace("\n", " ⏎ "), headings=["The code"])
        text = f"In the code: {self.code.value} That {relation} what the paper describes."
        return Question(text=text, passages=[*paper, code])


def compare_steps(folder: PaperFolder, guide: Guide, path: Path) -> list[Finding]:
    workspace, paper = folder.workspace, folder.paper()
    key = workspace.config.api_key
    if key is None:
        raise InputError("--read-code asks Gemini, and there is no key", "Set GEMINI_API_KEY")
    if reason := why_not_sent(folder, named=True):
        raise InputError(reason.rstrip("."), "Or leave out --read-code")
    method = ProperNames(paper, load_knowledge(workspace.knowledge_folder).vocabulary).method
    files = relevant_files(path, paper, method, key.get_secret_value())
    if not files:
        raise InputError(f"{path} has no Python file to read", "Give the folder that holds the model")
    warn_before_sending(folder)
    workspace.reporter.notice(f"Sending these files to Gemini: {', '.join(files)}.")
    client = Gemini(workspace, workspace.reporter, journal=folder.replies("audit"))
    with workspace.reporter.task("Asking for the comparison"):
        items = read_steps(client, abridged(paper, guide.settings_tables), files)
    gate = gate_for(workspace, [paper])
    claims = (to_claim(paper, Statement(text=i.paper_says, label="stated", cites=i.cites)) for i in items)
    steps = [_step(item, gate.check(claim), files) for item, claim in zip(items, claims, strict=True)]
    _have_checked(folder, [*gate.open_questions, *filter(None, (step.question for step in steps))])
    gate, verdicts = gate_for(workspace, [paper]), folder.verdicts()
    return [_finding(step, gate.check(step.claim), verdicts) for step in steps]


def _step(item: StepItem, claim: Claim, files: dict[str, list[str]]) -> _Step:
    lines, first, last = files.get(item.file, []), min(item.lines, default=0), max(item.lines, default=0)
    if not 1 <= first <= last <= min(len(lines), first + _MOST_LINES):
        return _Step(item, claim, None, False)
    quote = "\n".join(lines[first - 1 : last])
    code = CodeValue(value=prose(item.code_does), file=item.file, line=first, quote=quote)
    return _Step(item, claim, code, any(map(INTENDED.search, lines[max(first - 2, 0) : last])))


def _have_checked(folder: PaperFolder, questions: list[Question]) -> None:
    known, reading = folder.verdicts(), SecondReading(folder, [folder.paper()])
    reading.read([question for question in questions if question.key not in known])
    if reading.checks.trials:
        folder.add_verdicts(reading.checks.verdicts)
        folder.workspace.reporter.notice(f"Second reading: {reading.checks.result}.")
    folder.replies("check").forget()


def _finding(step: _Step, claim: Claim, verdicts: dict[str, Verdict]) -> Finding:
    doubt = _doubt(step, claim, verdicts)
    marked = step.intended and step.item.verdict == "differs"
    return Finding(
        kind="step",
        key=item_id(step.item.subject),
        name=prose(step.item.subject),
        run=None,
        launch=step.code.file if step.code else ".",
        verdict="agrees" if marked else "unclear" if doubt else step.item.verdict,
        paper=PaperValue(value=claim.text, evidence=[item for item in claim.evidence if item.quote]),
        code=step.code,
        note=doubt,
        marked=marked,
    )


def _doubt(step: _Step, claim: Claim, verdicts: dict[str, Verdict]) -> str:
    if claim.provenance != "paper-stated":
        return f"the paper's side is not confirmed: {claim.reasoning}"
    if step.question is None:
        return "" if step.item.verdict == "not-in-code" else "the model pointed to no lines that it was sent"
    verdict = verdicts.get(step.question.key)
    if verdict is None:
        return "the code's side has had no second reading"
    return (
        "" if verdict.finding == "supported" else f"the second reading did not confirm it: {verdict.reason}"
    )
