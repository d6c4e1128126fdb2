"""Notices and progress bars, on stderr."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich.control import Control
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn
from rich.segment import ControlType
from rich.table import Column

from paperlens.cli.terminal import console, tell
from paperlens.schema.progress import Advance, Reporter
from paperlens.text.lines import printable

_BAR, _BESIDE_BAR = 12, 15  # a progress bar's width, and that of its percentage and time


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
