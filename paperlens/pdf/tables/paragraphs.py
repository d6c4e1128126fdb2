"""Reads a table whose cells are paragraphs, where a printed line is not a row."""

from bisect import bisect_right
from functools import reduce
from itertools import pairwise

from paperlens.pdf.geometry import centre_x, merge_ranges, width
from paperlens.pdf.tables.chunks import Chunk, Row, chunk_of
from paperlens.pdf.tables.header import names_a_column
from paperlens.pdf.tables.parts import Part

_HEADING_WORDS = 5
_Cells = dict[int, Chunk]  # by column


def paragraph_rows(rows: list[Row], part: Part) -> list[Row] | None:
    """The rows, each cell whole and in its column. None if this is no table of paragraphs."""
    chunks = [chunk for row in rows for chunk in row]
    if not all(chunk.spans for chunk in chunks) or sum(c.text.count(" ") > 2 for c in chunks) < 2:
        return None
    edges = _column_edges(rows)
    lines = [_by_column(row, edges) for row in rows]
    widths = [max((width(x[i].box) for x in lines if i in x), default=0) for i in range(len(edges) + 1)]
    wraps = sum(any(_wraps(a[i], b[i], widths[i]) for i in a.keys() & b.keys()) for a, b in pairwise(lines))
    if not edges or wraps < max(2, 0.2 * len(lines)):
        return None
    bands = _bands(lines, part)
    records = bands if len(bands) > 3 else [record for band in bands for record in _records(band, widths)]
    columns = [[[x[i] for x in record if i in x] for i in range(len(widths))] for record in records]
    if any(
        len(cell) > 1 and all(c.is_numeric and len(c.text) < 15 for c in cell) for r in columns for cell in r
    ):
        return None  # the lines of this cell are rows
    return [[reduce(Chunk.joined, cell) for cell in record if cell] for record in columns]


def is_header(row: Row, body: list[Row]) -> bool:
    """Short words over the paragraphs, unlike a name beside the first of them."""
    if len(row) < 2 or any(len(c.text.split()) > _HEADING_WORDS or c.text.endswith(".") for c in row):
        return False
    named = any(map(names_a_column, row)) or all(chunk.is_styled for chunk in row)
    long = all(len(other[-1].text.split()) > _HEADING_WORDS for other in body if len(other) > 1)
    return not row[-1].is_numeric and (named or long or len(row) > 2)


def _column_edges(rows: list[Row]) -> list[float]:
    """The gutters that no line crosses, but for a heading on a line of its own."""
    boxes = [chunk.box for row in rows if len(row) > 1 for chunk in row]
    ranges = merge_ranges(((box[0], box[2]) for box in boxes), 3)
    lone = [row[0].box for row in rows if len(row) == 1]
    gutters = [(a[1], b[0]) for a, b in pairwise(ranges)]
    return [
        end - 1 for start, end in gutters if sum(b[0] < start and end < b[2] for b in lone) < 0.25 * len(rows)
    ]


def _by_column(row: Row, edges: list[float]) -> _Cells:
    """Justified text is stretched into several chunks."""
    cells: _Cells = {}
    for chunk in row:
        column = bisect_right(edges, chunk.box[0])
        cell = cells[column] = chunk_of(cells[column].spans + chunk.spans) if column in cells else chunk
        cell.first = cell.last = column
    return cells


def _wraps(above: Chunk, below: Chunk, column: float) -> bool:
    filled = width(above.box) > max(0.7 * column, 9 * above.size) and above.text.count(" ") > 2
    wordy = sum(word.isalpha() for word in above.text.split()) > 2
    return (
        filled and wordy and below.text[0].islower() and below.baseline - above.baseline < 1.45 * above.size
    )


def _first(line: _Cells) -> Chunk:
    return line[min(line)]


def _bands(lines: list[_Cells], part: Part) -> list[list[_Cells]]:
    bands = [lines[:1]]
    for above, line in pairwise(lines):
        chunk = line[max(line)]
        if part.ruled_between(_first(above).baseline, chunk.baseline, centre_x(chunk.box)):
            bands.append([])
        bands[-1].append(line)
    return bands


def _records(band: list[_Cells], widths: list[float]) -> list[list[_Cells]]:
    """With no rules to go by, a row opens with a name, on a line where no paragraph runs on."""
    if 0 not in band[0]:
        return _spaced(band)
    records = [band[:1]]
    for above, line in pairwise(band):
        running = any(_wraps(above[i], line[i], widths[i]) for i in above.keys() & line.keys())
        if 0 in line and (0 not in above or (len(line) > 1 and not running)):
            records.append([])
        records[-1].append(line)
    return records


def _spaced(band: list[_Cells]) -> list[list[_Cells]]:
    """Names that are centred beside their paragraphs leave only the space between rows to go by."""
    records = [band[:1]]
    for above, line in pairwise(band):
        if _first(line).baseline - _first(above).baseline > 1.45 * _first(line).size:
            records.append([])
        records[-1].append(line)
    return records
