"""Arguments and options that several commands share, and the workspace that they all open."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from paperlens.cli.reporters import reporter

if TYPE_CHECKING:
    from paperlens.library.folder import PaperFolder
    from paperlens.library.workspace import Workspace

PAPER_HELP = "A PDF's path, an arXiv reference, an ID from `list`, or a row number."
PaperArgument = Annotated[str, typer.Argument(metavar="PAPER", help=PAPER_HELP)]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]
NoModelOption = Annotated[bool, typer.Option("--no-model", help="Use rules only, even with a key.")]
NoCheckOption = Annotated[
    bool, typer.Option("--no-check", help="Skip the second reading, and leave paraphrases yellow.")
]


def workspace() -> Workspace:
    from paperlens.library.workspace import open_workspace

    return open_workspace(reporter)


def chosen_paper(typed: str) -> PaperFolder:
    from paperlens.commands.naming import choose_paper

    return choose_paper(workspace(), typed)
