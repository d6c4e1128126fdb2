"""Reads a table into rows whose cells know their headings."""

from dataclasses import dataclass, field
from itertools import pairwise

from paperlens.pdf.geometry import centre_x, union
from paperlens.pdf.page.layout import Layout
from paperlens.pdf.structure.floats import Float
from paperlens.pdf.structure.prose import Spelling
from paperlens.pdf.tables.body import Record, read_body
from paperlens.pdf.tables.chunks import Chunk, Row, into_rows, mend_rows
from paperlens.pdf.tables.columns import find_columns, place, widen_headings, widen_values
from paperlens.pdf.tables.header import header_length, names_a_column, repeats_header, stub_width
from paperlens.pdf.tables.paragraphs import is_header, paragraph_rows
from paperlens.pdf.tables.parts import SUBCAPTION, Part, split_parts
from paperlens.pdf.tables.stack import Stack, stacks
from paperlens.schema.paper import Cell, Region


@dataclass
class TableRow:
    text: str
    region: Region
    headings: list[str]
    cells: list[Cell]
    titles: list[str] = field(default_factory=list)  # of the headings' columns
    doubt: str | None = None


@dataclass
class _Frame:
    """What the records of one block share."""

    stack: Stack
    header: list[Row]
    stub: int
    sure: bool
    title: list[str]


def read_table(table: Float, layout: Layout, spelling: Spelling) -> list[TableRow]:
    rows: list[TableRow] = []
    for stack in stacks(table, layout):
        own = [row for part in split_parts(stack.whole) for row in _read_part(part, stack)]
        headed = any(any(cell.columns) for row in rows for cell in row.cells)
        for cell in (cell for row in own for cell in row.cells if headed and not any(cell.columns)):
            cell.sure = False  # its headings are on the page before, over other columns
        rows += own
    for row in rows:
        row.text = spelling.mended(row.text)
        row.headings, row.titles = ([*map(spelling.mended, texts)] for texts in (row.headings, row.titles))
        for cell in row.cells:
            cell.text = spelling.mended(cell.text)
            cell.columns = [[*map(spelling.mended, path)] for path in cell.columns]
    return rows


def _read_part(part: Part, stack: Stack) -> list[TableRow]:
    rows, notes = _without_notes(into_rows(part.chunks), part)
    title = [note.text for note in notes if SUBCAPTION.match(note.text) and len(note.text) < 80][:1]
    if rows and (whole := paragraph_rows(rows, part)):
        found = _read_paragraphs(whole, stack, title)
    else:
        halves = _folded_halves(mend_rows(rows, part.uprights)) if rows else []
        found = [row for half in halves for row in _read_rows(half, part, stack, title)]
    return found + [TableRow(x.text, stack.region(x.box), [], []) for x in notes if x.text not in title]


def _read_paragraphs(rows: list[Row], stack: Stack, title: list[str]) -> list[TableRow]:
    count = int(is_header(rows[0], rows[1:]))
    frame = _Frame(stack, rows[:count], 1, True, title)
    found, block = [], None
    for row, following in pairwise([*rows[count:], None]):
        if row and following and len(row) == 1 and row[0].is_styled:
            block = row[0]
        elif row:
            found.append(_table_row(Record(row[0].baseline, row, block), frame))
    return found


def _without_notes(rows: list[Row], part: Part) -> tuple[list[Row], list[Chunk]]:
    """Subcaptions, and plain lines under the last rule, are not part of the grid."""
    rules = part.long_rules()
    foot = rules[-1][1] if len(rules) > 1 else float("inf")
    if any(len(row) > 1 and row[0].baseline > foot and not SUBCAPTION.match(row[0].text) for row in rows):
        foot = float("inf")
    kept: list[Row] = []
    notes: list[Chunk] = []
    for index, row in enumerate(rows):
        outer = index == len(rows) - 1 or not kept
        prose = (
            len(row) == 1
            and not kept
            and len(rules) > 1
            and row[0].baseline < rules[0][1]
            and len(row[0].text) > 30
        )
        if row[0].baseline > foot or prose or (outer and len(row) == 1 and SUBCAPTION.match(row[0].text)):
            for chunk in row:
                runs_on = notes and chunk.text[0].islower() and not notes[-1].text.endswith(".")
                notes.append(notes.pop().joined(chunk) if runs_on else chunk)
        else:
            kept.append(row)
    return kept, notes


def _folded_halves(rows: list[Row]) -> list[list[Row]]:
    """A long list is often folded in two: "Name | Value | Name | Value", with or without that header."""
    count = len(rows[0])
    full = [row for row in rows if len(row) == count]
    for period in range(2, count // 2 + 1):
        if count % period == 0 and _repeats(full, period):
            edges = [
                -1e9,
                *(min(row[i].box[0] for row in full) - 1 for i in range(period, count, period)),
                1e9,
            ]
            halves = [
                [kept for row in rows if (kept := [c for c in row if left < centre_x(c.box) <= right])]
                for left, right in pairwise(edges)
            ]
            return [half for half in halves if half]
    return [rows]


def _repeats(rows: list[Row], period: int) -> bool:
    top, starts = [chunk.text for chunk in rows[0]], range(0, len(rows[0]), period)
    if not all(sum(not row[i].is_numeric for row in rows[1:]) > 0.8 * (len(rows) - 1) for i in starts):
        return False
    if top == top[:period] * len(starts):
        return True
    pairs = all(sum(row[i + 1].is_numeric for row in rows) > 0.5 * len(rows) for i in starts)
    return period == 2 and len(rows) > 2 and pairs and any(rows[0][i + 1].is_numeric for i in starts)


def _read_rows(
    rows: list[Row], part: Part, stack: Stack, title: list[str], *, stacked: bool = False
) -> list[TableRow]:
    columns = find_columns(rows)
    for chunk in (chunk for row in rows for chunk in row):
        place(chunk, columns)
    count, sure = header_length(rows, part)
    header, body = rows[:count], rows[count:]

    for index in range(1, len(body)):
        if repeats_header(body[index], header, body[index + 1 :], part):
            blocks = (rows[: count + index], body[index:])
            return [row for block in blocks for row in _read_rows(block, part, stack, title, stacked=True)]
    if stacked and header and header[0][0].last == 0 and not names_a_column(header[0][0]):
        title = [*title, header[0][0].text]  # the corner names the block
    widen_headings(header, columns, part.rules, part.uprights)
    frame = _Frame(stack, header, stub_width(header, body, len(columns)), sure, title)
    widen_values(body, columns, frame.stub)
    return [_table_row(record, frame) for record in read_body(body, columns, frame.stub, part)]


def _column_headings(column: int, header: list[Row]) -> list[Chunk]:
    """From the top down. The lines of one wrapped heading are joined."""
    found: list[Chunk] = []
    for chunk in (chunk for row in header for chunk in row if chunk.first <= column <= chunk.last):
        if found and (found[-1].first, found[-1].last) == (chunk.first, chunk.last):
            found[-1] = found[-1].joined(chunk)
        else:
            found.append(chunk)
    return found


def _table_row(record: Record, frame: _Frame) -> TableRow:
    chunks = sorted(record.chunks + record.shared, key=lambda chunk: (chunk.first, chunk.box[0]))
    names = [*filter(None, [record.block]), *(chunk for chunk in chunks if chunk.first < frame.stub)]
    values = [chunk for chunk in chunks if chunk.first >= frame.stub]
    sure = frame.sure and record.sure and (not record.block or record.block.sure)
    cells = []
    for chunk in values:
        above = [_column_headings(column, frame.header) for column in range(chunk.first, chunk.last + 1)]
        crowded = any(
            other is not chunk and other.first <= chunk.last and chunk.first <= other.last for other in values
        )
        untitled = bool(frame.header) and not all(above) and chunk.first > frame.stub
        cell = Cell(
            text=chunk.text,
            box=frame.stack.region(chunk.box).box,
            first_column=chunk.first - frame.stub,
            columns=[[heading.text for heading in path] for path in above],
            sure=sure
            and chunk.sure
            and not (crowded or untitled)
            and all(h.sure for path in above for h in path),
        )
        cells.append(cell)
    headings = frame.title + [name.text for name in names]
    doubt = next((span.doubt for chunk in chunks for span in chunk.spans if span.doubt), None)
    box = union(chunk.box for chunk in record.chunks or record.shared)
    titles = [""] * len(frame.title) + [
        "" if name is record.block else " ".join(h.text for h in _column_headings(name.first, frame.header))
        for name in names
    ]
    text = " | ".join(headings + [_cell_text(cell) for cell in cells])
    return TableRow(text, frame.stack.region(box), headings, cells, titles, doubt)


def _cell_text(cell: Cell) -> str:
    above = ", ".join(dict.fromkeys(" ".join(path) for path in cell.columns if path))
    return f"{above}: {cell.text}" if above else cell.text
