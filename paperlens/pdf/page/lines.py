"""Joins the pieces that MuPDF finds into whole lines, and finds the fractions in them."""

import re
from bisect import bisect_left, bisect_right
from itertools import pairwise

from paperlens.pdf.geometry import centre_y, width
from paperlens.pdf.page.braces import fold_braces
from paperlens.pdf.page.columns import in_column_order
from paperlens.pdf.page.formulas import bracket_roots, mark_fraction
from paperlens.pdf.page.model import Line, Page
from paperlens.pdf.page.spans import Span, main_span

_CAPTION = re.compile(r"(?:Figure|Fig\.|Table) ?\d+[:.]")


def build_lines(pieces: list[list[Span]], page: Page) -> list[Line]:
    rows: list[list[Span]] = []
    for piece in in_column_order(fold_braces(_without_line_numbers(pieces, page), page), page):
        if rows and _continues(rows[-1], piece):
            rows[-1] += piece
        else:
            rows.append(piece)
    bars = sorted((rule for rule in page.rules if width(rule) < 0.45 * page.width), key=centre_y)
    heights = [centre_y(bar) for bar in bars]
    for row in rows if bars else ():
        bracket_roots(row, bars)
    lines = [Line(row, page.number) for row in rows]
    for line in lines:
        if len(line.spans) > 1:
            low = bisect_left(heights, line.baseline - 0.45 * line.size)
            for bar in bars[low : bisect_right(heights, line.baseline - 0.1 * line.size)]:
                mark_fraction(line.spans, bar)
    return lines


def _continues(row: list[Span], piece: list[Span]) -> bool:
    first = piece[0]
    if first.baseline - row[-1].baseline > 0.9 * first.size and first.x0 <= row[0].x0:
        return False  # plainly the next line
    main = main_span(row[-40:])
    size = max(main.size, first.size)
    gap = (first.x0 - max(span.x1 for span in row[-6:])) / size
    drop = (first.baseline - main.baseline) / size
    if _CAPTION.match(first.text) and gap > 1:
        return False
    if abs(drop) < 0.3 and gap > -0.6:
        return gap < 3 or 0.7 < first.size / main.size < 1.4
    if first.x0 <= row[0].x0 + (0 if first.size < 0.88 * main.size else 0.5 * size) or gap > 1.5:
        return False
    if first.hangs or main.hangs:
        return abs(drop) < 1.9 and gap > -1
    if first.size < 0.88 * main.size:  # a script, or the limit of a sum
        base = max(
            (span.x1 for span in row[-12:] if span.size > 0.88 * main.size and not span.hangs), default=0
        )
        return (abs(drop) < 0.8 and first.x0 > base - size) or (
            abs(drop) < 1.4 and gap > -4 and any(span.hangs for span in row[-5:])
        )
    return abs(drop) < 0.8 and (gap > -0.6 or row[-1].baseline < main.baseline - 0.2 * size)


def _without_line_numbers(pieces: list[list[Span]], page: Page) -> list[list[Span]]:
    """Line numbers count up in one narrow strip, outside all the other text."""
    numbers = [
        piece for piece in pieces if len(piece) == 1 and piece[0].text.isdecimal() and len(piece[0].text) < 6
    ]
    prose = [piece for piece in pieces if piece[-1].x1 - piece[0].x0 > 0.25 * page.width]
    if len(numbers) < 5 or not prose:
        return pieces
    left, right = min(piece[0].x0 for piece in prose), max(piece[-1].x1 for piece in prose)
    dropped: set[Span] = set()
    for strip in (
        [p[0] for p in numbers if p[0].x1 < left - 3],
        [p[0] for p in numbers if p[0].x0 > right + 3],
    ):
        values = [int(span.text) for span in sorted(strip, key=lambda span: span.baseline)]
        steps = sum(b - a in (1, 5) for a, b in pairwise(values))
        if steps >= max(4, 0.8 * (len(values) - 1)):
            dropped.update(strip)
    return [piece for piece in pieces if piece[0] not in dropped]
