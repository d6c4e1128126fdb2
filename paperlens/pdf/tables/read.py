"""Reads a table into rows whose cells know their headings."""

from dataclasses import dataclass
from itertools import pairwise

from paperlens.pdf.floats.placement import Float
from paperlens.pdf.geometry import centre_x, holds_centre, padded, union, width
from paperlens.pdf.page.model import Page
from paperlens.pdf.tables.body import Record, read_body
from paperlens.pdf.tables.chunks import Chunk, Row, cut_line, into_rows, mend_rows, turned_chunk
from paperlens.pdf.tables.columns import find_columns, place, widen_headings, widen_values
from paperlens.pdf.tables.header import header_length, names_a_column, repeats_header, stub_width
from paperlens.pdf.tables.parts import SUBCAPTION, Part, split_parts
from paperlens.schema.paper import Box, Cell


@dataclass
class TableRow:
    text: str
    box: Box
    headings: list[str]
    cells: list[Cell]
    doubt: str | None = None


@dataclass
class _Frame:
    """What the records of one block share."""

    page: Page
    header: list[Row]
    stub: int
    sure: bool
    title: list[str]


def read_table(table: Float, page: Page) -> list[TableRow]:
    box = padded(table.box, 2)
    uprights = [bar for bar in page.uprights if holds_centre(box, bar)]
    chunks = [chunk for line in table.lines for chunk in cut_line(line, uprights)]
    chunks += [turned_chunk(label) for label in page.turned if label.text and holds_centre(box, label.box)]
    if not chunks:
        return []
    rules = [
        rule
        for rule in page.rules
        if holds_centre(box, rule) and width(rule) > 12 and not _decorates(rule, chunks)
    ]
    return [row for part in split_parts(Part(chunks, rules, uprights)) for row in _read_part(part, page)]


def _decorates(rule: Box, chunks: list[Chunk]) -> bool:
    """An underline or a fraction bar is no wider than its text."""
    return any(
        c.box[0] - 1 < rule[0] and rule[2] < c.box[2] + 1 and c.box[1] < rule[1] < c.box[3] + 0.5
        for c in chunks
    )


def _read_part(part: Part, page: Page) -> list[TableRow]:
    rows, notes = _without_notes(into_rows(part.chunks), part)
    title = [note.text for note in notes if SUBCAPTION.match(note.text) and len(note.text) < 80][:1]
    found = []
    for half in _folded_halves(mend_rows(rows, part.uprights)) if rows else []:
        found += _read_rows(half, part, page, title)
    return found + [TableRow(note.text, note.box, [], []) for note in notes if note.text not in title]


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
    rows: list[Row], part: Part, page: Page, title: list[str], *, stacked: bool = False
) -> list[TableRow]:
    columns = find_columns(rows)
    for chunk in (chunk for row in rows for chunk in row):
        place(chunk, columns)
    count, sure = header_length(rows, part)
    header, body = rows[:count], rows[count:]

    for index in range(1, len(body)):
        if repeats_header(body[index], header, body[index + 1 :], part):
            blocks = (rows[: count + index], body[index:])
            return [row for block in blocks for row in _read_rows(block, part, page, title, stacked=True)]
    if stacked and header and header[0][0].last == 0 and not names_a_column(header[0][0]):
        title = [*title, header[0][0].text]  # the corner names the block
    widen_headings(header, columns, part.rules, part.uprights)
    frame = _Frame(page, header, stub_width(header, body, len(columns)), sure, title)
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
            box=frame.page.image_box(chunk.box),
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
    return TableRow(" | ".join(headings + [_cell_text(cell) for cell in cells]), box, headings, cells, doubt)


def _cell_text(cell: Cell) -> str:
    above = ", ".join(dict.fromkeys(" ".join(path) for path in cell.columns if path))
    return f"{above}: {cell.text}" if above else cell.text
