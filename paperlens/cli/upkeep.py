"""`doctor` and `remove`."""

from typing import Annotated

import typer

from paperlens.cli.arguments import JsonOption, PaperArgument, workspace
from paperlens.cli.reporters import reporter
from paperlens.cli.terminal import is_interactive, say, say_json, tell
from paperlens.schema.errors import UsageError

_STYLES = {"warning": "yellow", "failed": "red", "skipped": "dim"}


def doctor(as_json: JsonOption = False) -> None:
    """Try the key, the models and arXiv, and say what to fix.

    It makes at most two model requests, and prints no key.
    """
    from paperlens.commands.doctor import examine

    found = examine(reporter)
    if as_json:
        say_json([{"check": item.check, "status": item.status, "detail": item.detail} for item in found])
    for item in () if as_json else found:
        say(f"{item.status:8}{item.check + ':':17}{item.detail}", _STYLES.get(item.status))
    raise typer.Exit(max(item.exit_code for item in found))


def remove(
    paper: PaperArgument, yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False
) -> None:
    """Take a paper out of the library, list and site."""
    from paperlens.commands.naming import stored_paper
    from paperlens.commands.remove import remove_paper, what_would_be_lost

    folder = stored_paper(workspace(), paper)
    lost = ", ".join(what_would_be_lost(folder))
    tell(
        f"{folder.id} holds what was paid for or typed: {lost}."
        if lost
        else f"{folder.id} can be built again."
    )
    if not yes and not is_interactive():
        raise UsageError("there is no terminal to ask on", "Add --yes to remove it")
    if yes or typer.confirm("Remove it?", err=True):
        remove_paper(folder)
        say(f"Removed {folder.id}.")
