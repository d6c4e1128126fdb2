"""`export`."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from paperlens.cli.arguments import PAPER_HELP, chosen_paper, workspace
from paperlens.cli.terminal import say, tell
from paperlens.schema.errors import UsageError
from paperlens.text.lines import printable

Format = Literal["json", "code", "config", "csv", "ambiguities", "architecture", "markdown", "project"]
_OF_ONE_RUN = ("config", "csv", "code", "markdown", "project")


def export(
    paper: Annotated[str | None, typer.Argument(metavar="PAPER", help=PAPER_HELP)] = None,
    export_format: Annotated[Format | None, typer.Option("--format", help="What to export.")] = None,
    run: Annotated[
        str | None, typer.Option(metavar="ID", help="One run: its ID from `runs`, its name, or `main`.")
    ] = None,
    experiment: Annotated[str | None, typer.Option(metavar="NAME", help="As --run, for a config.")] = None,
    everything: Annotated[
        bool, typer.Option("--all", help="The whole library's cards, or as CSV its main runs.")
    ] = False,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="PATH", help="Write here, not to stdout. A project needs a folder."
        ),
    ] = None,
) -> None:
    """Print a guide's data, code, config or reports."""
    from paperlens.commands.export import export_library, export_paper

    if experiment is not None and export_format != "config":
        raise UsageError("--experiment is for a config", "Add --format config, or leave it out")
    if run is not None and (experiment is not None or everything or export_format not in _OF_ONE_RUN):
        formats = ", ".join(_OF_ONE_RUN)
        raise UsageError("--run is for one paper's settings", f"Use it alone, with a --format of {formats}")
    if everything and paper is None and export_format in (None, "ambiguities", "csv"):
        text = export_library(workspace(), export_format or "ambiguities")
    elif everything:
        raise UsageError(
            "--all is for the whole library", "Use it with no PAPER, and --format ambiguities or csv"
        )
    elif paper is None or export_format is None:
        raise UsageError(
            "a PAPER and a --format are needed", "Try `paperlens export PAPER --format markdown`"
        )
    elif export_format == "project":
        _export_project(paper, output, run)
        return
    else:
        text = export_paper(chosen_paper(paper), export_format, experiment if run is None else run)
    _deliver(text, output)


def _export_project(paper: str, output: Path | None, run: str | None) -> None:
    from paperlens.commands.starter import export_project

    if output is None:
        raise UsageError("a project is a folder", "Add -o FOLDER")
    written = export_project(chosen_paper(paper), output, run)
    for name in written.kept:
        tell(f"You have changed {output / name}, so it stays as it is. Move it away to get ours.", "yellow")
    say(f"Files written in {output}: {len(written.changed)}. Start with {output / 'README.md'}.")


def _deliver(text: str, output: Path | None) -> None:
    from paperlens.commands.export import write_export

    if output:
        write_export(output, text)
    elif sys.stdout.isatty():
        sys.stdout.write(printable(text))
    else:
        sys.stdout.buffer.write(text.encode())  # a redirected export is a UTF-8 file, whatever the locale
