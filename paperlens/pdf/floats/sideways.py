"""Finds the tables that are turned on their side on an upright page."""

from dataclasses import replace

from paperlens.pdf.floats.grids import find_grids, is_table
from paperlens.pdf.floats.placement import take_floats
from paperlens.pdf.geometry import holds_centre, padded
from paperlens.pdf.page.layout import Layout
from paperlens.pdf.page.model import Label, Page
from paperlens.pdf.page.sideways import sideways_page
from paperlens.pdf.structure.captions import CAPTION, find_captions
from paperlens.pdf.structure.floats import Float
from paperlens.pdf.tables.alignment import rules_of
from paperlens.schema.paper import Box

_LEAST_CELLS = 4


def take_captioned(page: Page, layout: Layout) -> list[Float]:
    """Those whose caption is turned with them."""
    labels = _labels(page)
    if not any((match := CAPTION.match(label.text)) and match["word"][0] == "T" for label in labels):
        return []
    side = sideways_page(page, labels)
    layout = _across(side, layout)
    captions = [caption for caption in find_captions([side], layout)[page.number] if caption.kind == "table"]
    tables = take_floats(side, captions, layout, [])
    for table in tables:
        _clear(page, padded(side.image_box(table.whole_box), 2))
    return tables


def turn_body(table: Float) -> None:
    """Under an upright caption, the table alone may be turned."""
    labels = [label for label in _labels(table.page) if holds_centre(table.box, label.box)]
    if len(labels) >= _LEAST_CELLS and not table.lines:
        side = sideways_page(table.page, labels)
        table.parts = [Float("table", side, (0, 0, side.width, side.height), lines=side.lines)]


def take_uncaptioned(page: Page, floats: list[Float], layout: Layout) -> list[Float]:
    boxes = [padded(found.box, 10) for found in floats if found.page is page]
    labels = [label for label in _labels(page) if not any(holds_centre(box, label.box) for box in boxes)]
    if len(labels) < _LEAST_CELLS:
        return []
    side = sideways_page(page, labels)
    layout = _across(side, layout)
    grids = find_grids(side, side.lines, layout)
    return [grid.take_lines() for grid in grids if len(rules_of(grid)) > 1 and is_table(grid, layout)]


def _labels(page: Page) -> list[Label]:
    return [label for label in page.turned if label.turn in (90, 270) and label.text]


def _across(side: Page, layout: Layout) -> Layout:
    return replace(layout, columns={side.number: [(0, side.width)]})


def _clear(page: Page, box: Box) -> None:
    """Leave nothing of a table for a figure to claim. `box` is on the page image."""
    page.turned = [label for label in page.turned if not holds_centre(box, page.image_box(label.box))]
    for ink in (page.rules, page.uprights, page.drawings):
        ink[:] = [mark for mark in ink if not holds_centre(box, page.image_box(mark))]
