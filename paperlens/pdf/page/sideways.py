"""Makes a page of the text that runs up or down an upright one, so that it can be read like any other."""

from collections import Counter

import pymupdf

from paperlens.pdf.geometry import contains, padded, union
from paperlens.pdf.page.glyphs import Raw, read_spans
from paperlens.pdf.page.ink import join_rules
from paperlens.pdf.page.lines import build_lines
from paperlens.pdf.page.misreadings import doubt_misread_numbers
from paperlens.pdf.page.model import Label, Page
from paperlens.pdf.page.strikes import without_struck_text
from paperlens.schema.paper import Box

_REACH = 120  # how far a rule may run on past the text of its table


def sideways_page(page: Page, labels: list[Label]) -> Page:
    """The labels that run the way that most of them do, with the rules around them."""
    turn = Counter(label.turn for label in labels).most_common(1)[0][0]
    own = [label for label in labels if label.turn == turn]
    matrix = (
        pymupdf.Matrix(0, 1, -1, 0, page.height, 0)
        if turn == 90
        else pymupdf.Matrix(0, -1, 1, 0, 0, page.width)
    )
    a, b, c, d, e, f = ~matrix * pymupdf.Matrix(page.to_image)
    side = Page(page.number, page.height, page.width, (a, b, c, d, e, f))
    x0, y0, x1, y1 = padded(union(label.box for label in own), 20)
    area = x0, y0 - _REACH, x1, y1 + _REACH
    side.rules = join_rules([_moved(bar, matrix) for bar in page.uprights if contains(area, bar)])
    side.uprights = [_moved(rule, matrix) for rule in page.rules if contains(area, rule)]
    pieces = [
        piece for label in own if (piece := read_spans([_upright(s, matrix) for s in label.spans], side))
    ]
    doubt_misread_numbers(pieces, side)
    side.lines = build_lines(without_struck_text(pieces, side, []), side)
    return side


def _moved(box: Box, matrix: pymupdf.Matrix) -> Box:
    x0, y0, x1, y1 = pymupdf.Rect(box) * matrix
    return x0, y0, x1, y1


def _upright(span: Raw, matrix: pymupdf.Matrix) -> Raw:
    glyphs = [
        glyph
        | {"bbox": _moved(glyph["bbox"], matrix), "origin": tuple(pymupdf.Point(glyph["origin"]) * matrix)}
        for glyph in span["chars"]
    ]
    return span | {"bbox": _moved(span["bbox"], matrix), "chars": glyphs}
