"""Results go to stdout; progress, warnings and errors to stderr. Text is never read as markup."""

import json
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn
from rich.table import Column, Table

from paperlens.schema.progress import Advance, Reporter

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_PIPED_WIDTH = 400  # wide enough that a script sees one row a line


def printable(text: str) -> str:
    """Without the control characters by which a paper could drive the terminal."""
    return _CONTROL.sub("", text)


@cache
def console(*, stderr: bool = False) -> Console:
    piped = not (sys.stderr if stderr else sys.stdout).isatty()
    width = _PIPED_WIDTH if piped else None
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False, width=width)


def say(text: str = "", style: str | None = None) -> None:
    console().print(printable(text), style=style, soft_wrap=True)


def tell(text: str, style: str | None = None) -> None:
    console(stderr=True).print(printable(text), style=style, soft_wrap=True)


def say_json(value: object) -> None:
    print(json.dumps(value), flush=True)


def say_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """An ID is never cut or wrapped, because people copy it."""
    columns = (
        Column(heading, overflow="fold", no_wrap=heading in ("#", "ID", "Date")) for heading in headings
    )
    table = Table(*columns, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*(printable(str(cell)) for cell in row))
    console().print(table)


def is_interactive() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and sys.stderr.isatty()


class LineReporter(Reporter):
    """Notices as lines on stderr, each once."""

    def __init__(self) -> None:
        self._said: set[str] = set()

    def notice(self, message: str) -> None:
        if message not in self._said:
            self._said.add(message)
            tell(message, "yellow")


class TerminalReporter(LineReporter):
    """Adds progress bars where stderr is a terminal."""

    _progress: Progress | None = None

    def in_worker(self) -> Reporter:
        reporter = LineReporter()
        reporter.debug = self.debug
        return reporter

    @contextmanager
    def task(self, title: str, total: int | None = None) -> Iterator[Advance]:
        if not console(stderr=True).is_terminal:
            yield lambda amount: None
            return
        progress = self._progress = self._progress or _progress_bars()
        task = progress.add_task(printable(title), total=total)
        progress.start()
        try:
            yield lambda amount: progress.advance(task, amount)
        finally:
            progress.remove_task(task)
            if not progress.tasks:
                progress.stop()


def _progress_bars() -> Progress:
    columns = (
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TaskProgressColumn(),
        TimeElapsedColumn(),
    )
    return Progress(*columns, console=console(stderr=True), transient=True, redirect_stdout=False)


reporter = TerminalReporter()
