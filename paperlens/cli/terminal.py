"""Results go to stdout; progress, warnings and errors to stderr. Text is never read as markup."""

import json
import sys
from collections.abc import Iterable, Sequence
from functools import cache

from rich.cells import cell_len
from rich.console import Console
from rich.padding import Padding
from rich.table import Column, Table

from paperlens.text.lines import printable

_PIPED_WIDTH = 400  # wide enough that a script sees one row a line
_UNBROKEN = ("#", "ID", "Date", "Read by")
_GAP, _NARROWEST_TEXT = 2, 16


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
