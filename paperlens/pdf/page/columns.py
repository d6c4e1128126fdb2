"""Puts columns in reading order where the file stores them row by row, across the gutter."""

from collections import Counter
from itertools import groupby, pairwise

from paperlens.pdf.page.model import Page
from paperlens.pdf.page.spans import Span

Piece = list[Span]
_LEAST_CROSSINGS = 2


def in_column_order(pieces: list[Piece], page: Page) -> list[Piece]:
    prose = [piece for piece in pieces if _is_prose(piece, page)]
    starts = Counter(
        round(right[0].x0)
        for left, right in pairwise(prose)
        if left[-1].x1 < right[0].x0 and abs(left[0].baseline - right[0].baseline) < 1.5 * left[0].size
    )
    gutters = [x - 2 for x, count in starts.items() if count >= _LEAST_CROSSINGS]
    for gutter in sorted(gutters):
        bands = groupby(pieces, key=lambda piece: piece[0].x0 < gutter < piece[-1].x1)
        pieces = [piece for _, band in bands for piece in _untangled(list(band), gutter, page)]
    return pieces


def _is_prose(piece: Piece, page: Page) -> bool:
    return piece[-1].x1 - piece[0].x0 > 0.18 * page.width and sum(s.text.count(" ") for s in piece) > 2


def _untangled(band: list[Piece], gutter: float, page: Page) -> list[Piece]:
    """`band` has nothing that crosses the gutter."""
    prose = [index for index, piece in enumerate(band) if _is_prose(piece, page)]
    returns = sum(band[a][0].x0 > gutter > band[b][0].x0 for a, b in pairwise(prose))
    left, right = ([band[i] for i in prose if (band[i][0].x0 < gutter) == side] for side in (True, False))
    if returns < max(_LEAST_CROSSINGS, 0.4 * min(len(left), len(right))) or not (
        _flows(left) and _flows(right)
    ):
        return band
    end = _end_of_columns(band, gutter)
    return sorted(band[:end], key=lambda piece: piece[0].x0 > gutter) + band[end:]


def _flows(lines: list[Piece]) -> bool:
    """Whether sentences run from line to line, as they do not in the rows of a table."""
    pairs = list(pairwise(lines))
    running = sum(below[0].text[0].islower() and above[-1].text[-1] != "." for above, below in pairs)
    return running > 0.3 * len(pairs)


def _end_of_columns(band: list[Piece], gutter: float) -> int:
    """A left column that outlasts the right one ends with its sentence, or at a space."""
    last = max(index for index, piece in enumerate(band) if piece[0].x0 > gutter)
    for index in range(last + 1, len(band)):
        above = next((piece for piece in reversed(band[:index]) if piece[0].x0 < gutter), band[0])
        spaced = band[index][0].baseline - above[0].baseline > 1.6 * above[0].size
        if spaced and above[-1].text[-1] in ".:":
            return index
    return len(band)
