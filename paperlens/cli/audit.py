"""`audit`."""

from __future__ import annotations

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from paperlens.cli.arguments import JsonOption, PaperArgument, chosen_paper
from paperlens.cli.terminal import say, say_json, tell
from paperlens.text.lines import one_line

if TYPE_CHECKING:
    from paperlens.schema.audit import AuditReport, Finding

_LINES_SHOWN = 10  # of each verdict but "differs", which is never folded
_STYLES = {"differs": "red", "paper-silent": "yellow", "unclear": None, "not-in-code": "dim"}


def audit(
    paper: PaperArgument,
    path: Annotated[Path, typer.Argument(metavar="PATH", help="A folder of code, or one config file.")],
    run: Annotated[
        str | None, typer.Option(metavar="ID", help="The run that the code is, or `main`.")
    ] = None,
    show_all: Annotated[bool, typer.Option("--all", help="List every finding, agreements too.")] = False,
    read_code: Annotated[
        bool,
        typer.Option("--read-code", help="Send the relevant files to Gemini, to compare the method too."),
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Compare code with the paper, without running it.

    Exits 1 if something differs.
    """
    from paperlens.commands.audit import audit_path

    report, guide = audit_path(chosen_paper(paper), path, run, read_code=read_code)
    if as_json:
        say_json(report.model_dump(mode="json"))
    else:
        _say_findings(report, {run.id: run.name for run in guide.runs}, show_all=show_all)
    _tell_what_was_left(report)
    if report.counts()["differs"]:
        raise typer.Exit(1)


def _say_findings(report: AuditReport, run_names: dict[str, str], *, show_all: bool) -> None:
    from paperlens.render.wording import counted

    for verdict, style in (_STYLES | {"agrees": None} if show_all else _STYLES).items():
        # A default that many launches share is one line.
        lines = list(dict.fromkeys(_line(f, run_names) for f in report.findings if f.verdict == verdict))
        limit = len(lines) if show_all or verdict == "differs" else _LINES_SHOWN
        for line in lines[:limit]:
            say(line, style)
        if lines[limit:]:
            say(f"… and {len(lines) - limit} more {verdict}; --all lists them", "dim")
    counts = ", ".join(f"{count} {verdict}" for verdict, count in report.counts().items())
    launches = len(report.launches)
    say(f"{counts}, in {launches} launch{'' if launches == 1 else 'es'} from {counted(report.files, 'file')}")


def _line(finding: Finding, run_names: dict[str, str]) -> str:
    from paperlens.schema.claims import places

    code, paper, is_step = finding.code, finding.paper, finding.kind == "step"
    name = f"{finding.name} ({finding.part})" if finding.part else finding.name
    if code:
        how = f" ({code.how})" if code.how else ""
        where, parts = code.place, [f"{name}{':' if is_step else ' is'} {code.value.rstrip('.')}{how}"]
    else:
        where = finding.launch if finding.launch.rpartition(":")[2].isdigit() else f"{finding.launch}:1"
        parts = [f"{name} was not found"]
    if paper:
        source = "the paper:" if is_step else "you decided on" if paper.decided else "the paper gives"
        cited = f" ({places(paper.evidence)})" if paper.evidence else ""
        for_run = f" for {run_names[finding.run]}" if finding.run else ""
        parts.append(f"{source} {paper.value.rstrip('.')}{cited}{for_run}")
    parts += filter(None, [finding.note, "marked as intended" * finding.marked])
    return one_line(f"{where}: {finding.verdict}: {'; '.join(parts)}")


def _tell_what_was_left(report: AuditReport) -> None:
    if report.skipped:
        reasons = Counter(skipped.reason for skipped in report.skipped)
        tell(
            f"Skipped {', '.join(f'{n} {reason}' for reason, n in reasons.items())}; --json names them.",
            "yellow",
        )
    if report.unfollowed:
        tell(
            f"{report.unfollowed} launches were too many to follow. Audit a smaller folder for them.",
            "yellow",
        )
    if not report.findings:
        tell(
            "No setting was found, so nothing was compared. Give the folder that holds the training code.",
            "yellow",
        )
