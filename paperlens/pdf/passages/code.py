"""Writes the lines of a listing as they were typed: indented, and without their numbers."""

import re
from itertools import pairwise
from statistics import median

from paperlens.pdf.floats.listings import is_typed
from paperlens.pdf.geometry import width
from paperlens.pdf.page.model import Line, Page
from paperlens.pdf.page.spans import Span
from paperlens.pdf.structure.floats import Float

_NUMBER = re.compile(r"(\d{1,4})[.:]?(?: +|$)")
_QUOTES = str.maketrans("‘’“”−∗ˆ˜", "''\"\"-*^~")


def is_code(lines: list[Line]) -> bool:
    worded = [line for line in lines if re.search("[A-Za-z]{2}", line.text)]
    return len(worded) > max(1, 0.25 * len(lines)) and sum(map(is_typed, worded)) > 0.6 * len(worded)


def code_lines(listing: Float) -> list[tuple[str, Line, Page]]:
    written = []
    for part in listing.parts or [listing]:
        rows = _without_numbers(_rows(part.lines))
        pitch = _pitch(rows)
        tops = [i for i, (above, row) in enumerate(pairwise(rows), 1) if row.baseline < above.baseline]
        for start, end in pairwise([0, *tops, None]):  # it may be set in columns
            left = min((row.x0 for row in rows[start:end]), default=0)
            for row in rows[start:end]:
                indent = " " * round((row.x0 - left) / (pitch * row.size))
                written.append((indent + _typed(row, pitch * row.size, part.page), row, part.page))
    return written


def _rows(lines: list[Line]) -> list[Line]:
    rows: list[Line] = []
    for line in lines:
        if rows and abs(line.baseline - rows[-1].baseline) < 0.5 * line.size:
            rows[-1] = Line(sorted(rows[-1].spans + line.spans, key=lambda span: span.x0), line.page)
        else:
            rows.append(line)
    return rows


def _without_numbers(rows: list[Line]) -> list[Line]:
    """The numbers of lines count up, to the left of all the code."""
    numbers = {row: match for row in rows if (match := _NUMBER.match(row.spans[0].text))}
    values = [int(match[1]) for match in numbers.values()]
    if len(values) < 2 or sum(b - a in (1, 5) for a, b in pairwise(values)) < 0.7 * (len(values) - 1):
        return rows
    kept = []
    for row in rows:
        first, start = row.spans[0], numbers[row].end() if row in numbers else 0
        spans = ([first.cut(start, len(first.text))] if start < len(first.text) else []) + row.spans[1:]
        kept += [Line(spans, row.page)] if spans else []
    return kept


def _pitch(rows: list[Line]) -> float:
    """The width of one character, in units of the font size."""
    spans = [span for row in rows for span in row.spans if span.face.mono]
    steps = [(b - a) / span.size for span in spans for a, b in pairwise(span.xs) if b - a > 0.3 * span.size]
    return median(steps) if steps else 0.6


def _typed(row: Line, pitch: float, page: Page) -> str:
    """Spaces are measured, because a listing may spread its letters."""
    if any(span.size < 0.8 * row.size or span.fraction for span in row.spans):
        return row.text  # it holds mathematics
    pieces = [piece for span in row.spans for piece in _pieces(span, pitch)]
    for rule in page.rules:  # TeX draws the underscore of some fonts as a rule
        if width(rule) < 1.2 * pitch and abs(rule[1] - row.baseline) < 1.5 and row.x0 < rule[0] < row.x1:
            pieces.append((rule[0], rule[2], "_"))
    pieces.sort()
    gaps = [0, *(round((after[0] - before[1]) / pitch) for before, after in pairwise(pieces))]
    return "".join(" " * gap + text for gap, (_, _, text) in zip(gaps, pieces, strict=True)).translate(
        _QUOTES
    )


def _pieces(span: Span, pitch: float) -> list[tuple[float, float, str]]:
    """Each with its two ends. A letter in a column of its own is a piece."""
    if not span.face.mono and span.text.count(" ") < 0.3 * len(span.text):
        return [(span.x0, span.x1, span.text)]
    return [(x, x + pitch, letter) for x, letter in zip(span.xs, span.text, strict=True) if letter != " "]
