"""What `audit` finds in a folder of code. Scripts depend on these fields: add to them, and change none."""

from collections import Counter
from typing import Literal, get_args

from pydantic import Field

from paperlens.schema.base import Record, Stored
from paperlens.schema.claims import Evidence

Verdict = Literal["differs", "paper-silent", "unclear", "not-in-code", "agrees"]  # in the order of a report
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
SkipReason = Literal["binary", "huge", "unparsable", "unreadable", "linked outside"]


class PaperValue(Record):
    value: str
    number: float | None = None
    evidence: list[Evidence] = Field(default_factory=list)
    decided: bool = False  # it is the user's decision, and not the paper's


class CodeValue(Record):
    """Its texts come from the code, and must be shown as plain text."""

    value: str
    number: float | None = None
    file: str  # of the line that wins, relative to the audited folder
    line: int
    how: str = ""  # "16 on each of 8 devices"
    quote: str = ""  # the lines that implement a step

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}"


class Finding(Record):
    """One setting of one launch, or one equation or step of the method."""

    kind: Literal["setting", "step"] = "setting"
    key: str
    name: str
    part: str | None = None
    run: str | None  # None unless the launch is paired with exactly one run
    launch: str  # a file, with a line where it holds several commands
    verdict: Verdict
    paper: PaperValue | None
    code: CodeValue | None
    note: str = ""  # why the verdict is not firmer
    marked: bool = False  # it counts as agreeing because its line says `paperlens: ok`


class PairedLaunch(Record):
    name: str
    runs: list[str]  # those that it may be
    sure: bool


class Skipped(Record):
    file: str
    reason: SkipReason


class AuditReport(Record):
    findings: list[Finding]  # differences first
    launches: list[PairedLaunch] = Field(default_factory=list)
    files: int = 0
    skipped: list[Skipped] = Field(default_factory=list)
    unfollowed: int = 0  # launches whose script was not followed, as there were too many

    def counts(self) -> dict[Verdict, int]:
        counted = Counter(finding.verdict for finding in self.findings)
        return {verdict: counted[verdict] for verdict in VERDICTS}


class AuthorsValue(Record):
    """What the authors' code has for a setting in one run."""

    run: str
    run_name: str  # by which it is found again once a model has listed other runs
    finding: Finding


class AuthorsCode(Stored):
    source: str = ""  # a URL, or a folder's own name
    commit: str | None = None
    values: list[AuthorsValue] = Field(default_factory=list)
