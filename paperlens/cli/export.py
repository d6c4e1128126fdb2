"""`export`."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from paperlens.cli.arguments import PAPER_HELP, chosen_paper, workspace
from paperlens.schema.errors import UsageError
from paperlens.text.lines import printable

Format = Literal["json", "code", "config", "csv", "ambiguities", "architecture", "markdown"]
_OF_ONE_RUN = ("config", "csv", "markdown")


def export(
    paper: Annotated[str | None, typer.Argument(metavar="PAPER", help=PAPER_HELP)] = None,
    export_format: Annotated[Format | None, typer.Option("--format", help="What to export.")] = None,
    run: Annotated[
        str | None, typer.Option(metavar="ID", help="One run: its ID from `runs`, its name, or `main`.")
    ] = None,
    experiment: Annotated[str | None, typer.Option(metavar="NAME", help="As --run, for a config.")] = None,
    everything: Annotated[
        bool, typer.Option("--all", help="The cards of the whole library, by type, in place of a PAPER.")
    ] = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write here, not to stdout.")
    ] = None,
) -> None:
    """Print a guide's data, code, config or reports."""
    from paperlens.commands.export import export_library, export_paper, write_export

    if experiment is not None and export_format != "config":
        raise UsageError("--experiment is for a config", "Add --format config, or leave it out")
    if run is not None and (experiment is not None or everything or export_format not in _OF_ONE_RUN):
        formats = ", ".join(_OF_ONE_RUN)
        raise UsageError("--run is for one paper's settings", f"Use it alone, with a --format of {formats}")
    if everything and paper is None and export_format in (None, "ambiguities"):
        text = export_library(workspace())
    elif everything:
        raise UsageError("--all exports the library's cards", "Use it with no PAPER and --format ambiguities")
    elif paper is None or export_format is None:
        raise UsageError(
            "a PAPER and a --format are needed", "Try `paperlens export PAPER --format markdown`"
        )
    else:
        text = export_paper(chosen_paper(paper), export_format, experiment if run is None else run)
    if output:
        write_export(output, text)
    elif sys.stdout.isatty():
        sys.stdout.write(printable(text))
    else:
        sys.stdout.buffer.write(text.encode())  # a redirected export is a UTF-8 file, whatever the locale
