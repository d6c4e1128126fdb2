"""The audit, in order: list the files, follow each launch, pair it with a run, and compare."""

from collections import defaultdict
from functools import cache
from pathlib import Path

from paperlens.audit.files import DATA, INTENDED, SourceFiles, source_files
from paperlens.audit.launches import Launch
from paperlens.audit.lexicon import Lexicon
from paperlens.audit.pairing import FOREIGN, Pairer, Pairing, said_by
from paperlens.audit.paper_side import PaperSide
from paperlens.audit.read.data import Configs
from paperlens.audit.read.python import PythonFiles
from paperlens.audit.survey import Survey
from paperlens.audit.trace.tracer import Codebase, Trace
from paperlens.audit.verdicts import Judge
from paperlens.rules.reading import Reading
from paperlens.schema.audit import VERDICTS, AuditReport, Finding, PairedLaunch, Skipped
from paperlens.schema.findings import Run
from paperlens.schema.guide import Guide

_OUR_HEADING = "# Written by PaperLens"


def audit_code(guide: Guide, reading: Reading, path: Path, run: Run | None = None) -> AuditReport:
    """Compares a folder of code, or one file, with the guide. `run` is the user's word for the pairing."""
    vocabulary = reading.knowledge.vocabulary
    files, pairer = source_files(path), Pairer(guide.runs)
    paper = PaperSide(guide, vocabulary, pairer, reading)
    lexicon = Lexicon(vocabulary, paper.keys)
    survey = Survey(Codebase(files, PythonFiles(files), Configs(files), lexicon), pairer, guide.runs)
    paired = [
        (launch, trace, _pairing(launch, trace, survey.sections.get(launch.name), pairer, files))
        for launch, trace in survey.traced
    ]
    pairer.weigh_together([pairing for _, _, pairing in paired])
    if run:
        paired = _as_the_user_says(paired, run)
    judged = [
        (launch, pairing, findings)
        for launch, trace, pairing in paired
        if (findings := list(Judge(launch, trace, pairing, paper, lexicon).findings()))
    ]
    _doubt_variants(judged)
    _accept_marked(judged, files)
    return AuditReport(
        findings=sorted((finding for _, _, findings in judged for finding in findings), key=_order),
        launches=[
            PairedLaunch(name=launch.name, runs=_run_ids(pairing), sure=not pairing.doubt)
            for launch, pairing, _ in judged
        ],
        files=len(set(files.names) - files.skipped.keys()),
        skipped=[Skipped(file=name, reason=reason) for name, reason in sorted(files.skipped.items())],
        unfollowed=survey.unfollowed,
    )


def _pairing(
    launch: Launch, trace: Trace, section: Run | None, pairer: Pairer, files: SourceFiles
) -> Pairing:
    said = said_by(launch, trace.mentions)
    configs = {name: files.text(name) for name in sorted(trace.files) if name.endswith(DATA)}
    run = section or next(filter(None, (pairer.by_id(name, text) for name, text in configs.items())), None)
    pairing = Pairing([run], said, exact=True) if run else pairer.pair(said)
    pairing.exported = any(_OUR_HEADING in text[:2000] for text in configs.values())
    return pairing


def _as_the_user_says(
    paired: list[tuple[Launch, Trace, Pairing]], run: Run
) -> list[tuple[Launch, Trace, Pairing]]:
    """The launches that name this run; failing that, those that name none; failing that, all."""
    named = [item for item in paired if item[2].by_name or item[2].exact]
    chosen = (
        [item for item in named if run in item[2].runs and item[2].doubt != FOREIGN]
        or [item for item in paired if not (item[2].by_name or item[2].exact)]
        or paired
    )
    for _, _, pairing in chosen:
        pairing.runs, pairing.doubt, pairing.exact = [run], "", True
    return chosen


def _doubt_variants(judged: list[tuple[Launch, Pairing, list[Finding]]]) -> None:
    """Where two launches are one run and one of them agrees, the other may be an ablation or an example."""
    agreeing = defaultdict(list)
    for launch, pairing, findings in judged:
        for finding in (finding for finding in findings if finding.verdict == "agrees" and not pairing.doubt):
            agreeing[launch.script, finding.key, finding.part, *_run_ids(pairing)].append(launch.name)
    for launch, pairing, findings in judged:
        for finding in (
            finding for finding in findings if finding.verdict == "differs" and not pairing.exact
        ):
            if others := agreeing.get((launch.script, finding.key, finding.part, *_run_ids(pairing))):
                finding.verdict = "unclear"
                finding.note = f"{others[0]} has the paper's value, so this launch may be a variant"


def _accept_marked(judged: list[tuple[Launch, Pairing, list[Finding]]], files: SourceFiles) -> None:
    @cache
    def marked(name: str) -> frozenset[int]:
        """A comment on a line of its own is about the next line."""
        lines = enumerate(files.text(name).split("\n"), 1)
        return frozenset(n + line.lstrip().startswith("#") for n, line in lines if INTENDED.search(line))

    for launch, _, findings in judged:
        for finding in findings:
            if (code := finding.code) and finding.verdict != "agrees":
                # No comment can follow a backslash, so a mark above a command is for all of its lines.
                first, last = launch.lines if launch.lines and code.file == launch.file else (0, 0)
                if code.line in marked(code.file) or (
                    first <= code.line <= last and first in marked(code.file)
                ):
                    finding.verdict, finding.marked, finding.note = "agrees", True, ""


def _run_ids(pairing: Pairing) -> list[str]:
    return [] if pairing.doubt == FOREIGN else [run.id for run in pairing.runs]


def _order(finding: Finding) -> tuple[int, bool, str, int]:
    file, line = (finding.code.file, finding.code.line) if finding.code else (finding.launch, 0)
    return VERDICTS.index(finding.verdict), finding.note == FOREIGN, file, line
