"""Results go to stdout; progress, warnings and errors to stderr. Text is never read as markup."""

import json
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache

from rich.cells import cell_len
from rich.console import Console
from rich.control import Control
from rich.padding import Padding
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn
from rich.segment import ControlType
from rich.table import Column, Table

from paperlens.schema.progress import Advance, Reporter

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_PIPED_WIDTH = 400  # wide enough that a script sees one row a line
_UNBROKEN = ("#", "ID", "Date", "Read by")
_GAP, _NARROWEST_TEXT = 2, 16
_BAR, _BESIDE_BAR = 12, 15  # a progress bar's width, and that of its percentage and time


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
    rows = list(rows)
    columns = [Column(heading, overflow="fold", no_wrap=heading in _UNBROKEN) for heading in headings]
    table = Table(*columns, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*(printable(str(cell)) for cell in row))
    if sum(map(_least_width, columns)) + _GAP * (len(columns) - 1) <= console().width:
        console().print(table)
    else:
        for row in rows:
            _say_stacked(headings, row)


def _least_width(column: Column) -> int:
    """How narrow a column can get and still be read."""
    widest = max(cell_len(str(cell)) for cell in (column.header, *column.cells))
    return widest if column.no_wrap else min(widest, _NARROWEST_TEXT)


def _say_stacked(headings: Sequence[str], row: Sequence[object]) -> None:
    """A row of a table that is too wide: its number and ID, and beneath them the rest."""
    named = headings.index("ID") + 1
    say("  ".join(map(str, row[:named])), "bold")
    rest = [
        f"{heading} {cell}" if isinstance(cell, int) else str(cell)
        for heading, cell in zip(headings[named:], row[named:], strict=False)
    ]
    console().print(Padding(printable(" · ".join(filter(None, rest))), (0, 0, 0, 3), expand=False))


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


class WorkerReporter(LineReporter):
    """Wipes the parent's progress bar off the line first. The parent draws it again beneath the notice."""

    def notice(self, message: str) -> None:
        with console(stderr=True) as terminal:  # one write, so that no bar gets in between
            if terminal.is_terminal:
                terminal.control(Control(ControlType.CARRIAGE_RETURN, (ControlType.ERASE_IN_LINE, 2)))
            super().notice(message)


class TerminalReporter(LineReporter):
    """Adds progress bars where stderr is a terminal."""

    _progress: Progress | None = None

    def in_worker(self) -> Reporter:
        reporter = WorkerReporter()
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
    title = Column(no_wrap=True, max_width=max(console(stderr=True).width - _BAR - _BESIDE_BAR, _BAR))
    columns = (
        TextColumn("{task.description}", markup=False, table_column=title),
        BarColumn(_BAR),
        TaskProgressColumn(),
        TimeElapsedColumn(),
    )
    return Progress(*columns, console=console(stderr=True), transient=True, redirect_stdout=False)


reporter = TerminalReporter()
