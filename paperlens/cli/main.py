"""The `paperlens` program. Each command imports what it needs when it runs, so that start-up is quick."""

import io
import os
import sys
from typing import Annotated

import typer

from paperlens.cli import ask, audit, build, catalogue, check, export, notes, resolve, runs, upkeep, viewing
from paperlens.cli.reporters import reporter
from paperlens.cli.terminal import say, tell
from paperlens.schema.errors import as_user_error

app = typer.Typer(
    help="Turns an ML paper into a study guide, with every paper-stated claim checked against the PDF.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)

app.command()(build.build)
app.command()(ask.ask)
app.command()(runs.runs)
app.command("set")(runs.set_value)
app.command()(resolve.resolve)
app.command()(export.export)
app.command()(check.check)
app.command()(audit.audit)
app.command("list")(catalogue.list_papers)
app.command()(catalogue.find)
app.command()(notes.summarize)
app.command()(notes.summary)
app.command()(notes.search)
app.command("sem-search", hidden=True)(notes.search)
app.command()(notes.research)
app.command()(notes.improve)
app.command()(notes.save)
app.command()(notes.compare)
app.command("open")(viewing.open_paper)
app.command()(viewing.serve)
app.command()(upkeep.remove)
app.command()(upkeep.doctor)
app.command()(build.reindex)
app.command("reindex-paper", hidden=True)(build.reindex)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"paperlens {version('paperlens')}")
        raise typer.Exit


@app.callback()
def _options(
    debug: Annotated[bool, typer.Option("--debug", help="Show a traceback when a command fails.")] = False,
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True)
    ] = False,
) -> None:
    reporter.debug = debug


def main() -> None:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # the terminal may not be UTF-8
    words = _with_debug_first(sys.argv[1:])
    try:
        app(words, prog_name="paperlens")
    except Exception as error:
        failure = as_user_error(error)
        if reporter.debug:
            sys.excepthook(type(error), error, error.__traceback__)
        command = next((word for word in words if not word.startswith("-")), "paperlens")
        tell(f"{command} failed: {' '.join(str(failure).split())}", "red")
        sys.exit(failure.exit_code)


def _with_debug_first(words: list[str]) -> list[str]:
    """People add --debug at the end of the command that failed."""
    end = words.index("--") if "--" in words else len(words)
    return sorted(words[:end], key=lambda word: word != "--debug") + words[end:]
