"""`check`."""

from typing import Annotated

import typer

from paperlens.cli.arguments import PAPER_HELP, workspace
from paperlens.cli.terminal import say
from paperlens.schema.errors import InputError


def check(
    papers: Annotated[list[str] | None, typer.Argument(metavar="PAPER", help=PAPER_HELP)] = None,
) -> None:
    """Verify every paper-stated claim against the PDF again.

    With no PAPER, checks the whole library.
    """
    from paperlens.commands.check import check_paper
    from paperlens.commands.naming import choose_papers
    from paperlens.library.folder import paper_folders

    here = workspace()
    folders = choose_papers(here, papers) if papers else paper_folders(here)
    if not folders:
        raise InputError("the library is empty", "Run `paperlens build PAPER` first")
    failed = []
    for folder in folders:
        checked = check_paper(folder)
        counts = ", ".join(f"{count} {label}" for label, count in checked.labels.items())
        say(
            f"{folder.id}: {counts}; {len(checked.failures)} failed"
            if counts
            else f"{folder.id}: not checked"
        )
        for failure in checked.failures:
            say(f"  {failure}", "red")
        if checked.failures:
            failed.append(folder.id)
    if failed:
        raise InputError(
            f"{', '.join(failed)} did not pass", f"Run `paperlens build {failed[0]}`, then check again"
        )
