"""Finds the listings that have no caption: lines in a typewriter font, set apart from the prose."""

import re

from paperlens.pdf.geometry import overlap_x, union
from paperlens.pdf.page.layout import Layout
from paperlens.pdf.page.model import Line, Page
from paperlens.pdf.structure.floats import Float

_COMMENT = re.compile(r"(?:\d+:? )?(?:#|//|/\*|%|\"\"\")")
_NOT_CODE = re.compile(
    r"https?:|www\.|\w@\w|^\S*/\S*$|^[\w.-]+$|^•"
)  # an address, a piece of one, or an item


def is_typed(line: Line) -> bool:
    """Its number, its comment and its keywords may be in other fonts."""
    spans = [span for span in line.spans if not span.text.isdecimal()]
    code = next((spans[:i] for i, span in enumerate(spans) if i and _COMMENT.match(span.text)), spans)
    typed = sum(len(span.text) for span in code if span.face.mono)
    return typed > 0 and typed > 4 * sum(len(s.text) for s in code if not (s.face.mono or s.face.bold))


def take_listings(page: Page, layout: Layout) -> list[Float]:
    if layout.typed or not any(span.face.mono for line in page.lines for span in line.spans):
        return []
    runs: list[list[Line]] = [[]]
    for line in page.lines:
        run = runs[-1]
        fits = (
            is_typed(line) or _COMMENT.match(line.text) or (line.text.isdecimal() and line.size < layout.size)
        )
        if run and not (fits and _adjoins(run, line)):
            runs.append([])
        if fits:
            runs[-1].append(line)
    listings = [
        Float("listing", page, union(x.box for x in run), lines=run) for run in runs if _is_listing(run)
    ]
    page.take(line for listing in listings for line in listing.lines)
    return listings


def _adjoins(run: list[Line], line: Line) -> bool:
    box, size = union(other.box for other in run), max(line.size, run[-1].size, 7)
    return -size < line.baseline - run[-1].baseline < 4 * size and overlap_x(box, line.box) > -20 * size


def _is_listing(run: list[Line]) -> bool:
    typed = [line for line in run if is_typed(line)]
    return len(typed) > 1 and sum(not _NOT_CODE.search(line.text) for line in typed) > len(typed) / 2
