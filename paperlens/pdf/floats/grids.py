"""Finds the tables that have no caption: text in columns, between rules or with numbers in it."""

import re
from itertools import pairwise

from paperlens.pdf.geometry import (
    centre_y,
    contains,
    height,
    holds_centre,
    merge_ranges,
    near,
    overlap_x,
    overlap_y,
    same_extent,
    union,
    width,
)
from paperlens.pdf.page.layout import Layout
from paperlens.pdf.page.model import Line, Page
from paperlens.pdf.structure.equations import equation_number
from paperlens.pdf.structure.floats import Float
from paperlens.pdf.structure.heading_lines import is_contents_entry, looks_like_heading
from paperlens.pdf.tables.alignment import column_ranges, rules_of
from paperlens.pdf.tables.chunks import cut_line
from paperlens.schema.paper import Box

_GUTTER = 0.95  # the least space between columns, in units of the font size


def find_grids(page: Page, lines: list[Line], layout: Layout) -> list[Float]:
    """All that stands in columns, down to the one row that a table may leave on its next page."""
    rows = [line for line in lines if line.widest_gap > _GUTTER and _is_row(line, layout)]
    rules = [rule for rule in page.rules if width(rule) > 7 * layout.size]
    boxes: list[Box] = []
    for box in [*_ruled_boxes(rules, lines, layout), *_runs(rows)]:
        box = _with_bars(_with_rules(box, rules, layout), page)
        touching = [other for other in boxes if near(other, box)]
        boxes = [other for other in boxes if other not in touching] + [union([box, *touching])]
    return [
        Float("table", page, box, lines=[line for line in lines if holds_centre(box, line.box)])
        for box in boxes
        if not any(_is_picture(drawing, box, page) for drawing in page.drawings)
    ]


def is_table(grid: Float, layout: Layout) -> bool:
    """Whether a grid is a table with no help from a caption or from the page before."""
    if len(grid.lines) < 2:
        return False
    rows = [cells for line in grid.lines if len(cells := cut_line(line, [])) > 1]
    rules = rules_of(grid)
    if len(rules) > 1 and (len(rows) > 1 or len(rules) > 2):
        return True
    numeric = sum(any(cell.is_numeric for cell in row[1:]) for row in rows)
    named = sum(re.search("[A-Za-z]{3}", row[0].text) is not None for row in rows)
    formulas = sum("=" in line.text or line.share(layout.is_math) > 0.6 for line in grid.lines)
    aligned = len(rows) > 2 and _has_columns(grid.lines[1:])
    return aligned and min(numeric, named) > len(rows) / 2 > formulas and not _is_contents(grid.lines)


def _is_row(line: Line, layout: Layout) -> bool:
    return not (equation_number(line, layout) or looks_like_heading(line, layout)) and _has_columns([line])


def _has_columns(lines: list[Line]) -> bool:
    """A bullet, or the number of a line or of a reference, is no column."""
    ranges = column_ranges(lines)
    return len(ranges) > 2 or (len(ranges) == 2 and ranges[0][1] - ranges[0][0] > 2 * lines[0].size)


def _is_contents(lines: list[Line]) -> bool:
    pages = [
        int(line.spans[-1].text)
        for line in lines
        if is_contents_entry(line) and line.spans[-1].text.isdecimal()
    ]
    numbered = sum(re.match(r"[A-Z\d][\d.]* ", line.text) is not None for line in lines)
    return min(len(pages), 2 * numbered) > 0.7 * len(lines) and pages == sorted(pages)


def _is_picture(drawing: Box, box: Box, page: Page) -> bool:
    """Shaded rows and a frame are as wide as their table."""
    inside = min(overlap_x(drawing, box), overlap_y(drawing, box)) > 20
    return inside and (drawing in page.bitmaps or abs(width(drawing) - width(box)) > 20)


def _ruled_boxes(rules: list[Box], lines: list[Line], layout: Layout) -> list[Box]:
    """The bands between rules of one length that hold cells, or a heading between such bands."""
    boxes = []
    for index, top in enumerate(rules):
        foot = next((rule for rule in rules[index + 1 :] if same_extent(rule, top)), None)
        band = union((top, foot or top))
        inside = [x for x in lines if band[1] < centre_y(x.box) < band[3] and overlap_x(band, x.box) > 0]
        if not inside or not all(contains(band, line.box, 4) for line in inside):
            continue
        filled = height(union(line.box for line in inside)) > height(band) - 3 * layout.size
        is_heading = len(inside) == 1 and height(band) < 2.2 * layout.size
        if filled and (is_heading or _has_columns(inside)):
            boxes.append(band)
    return boxes


def _runs(rows: list[Line]) -> list[Box]:
    runs: list[list[Line]] = []
    for row in sorted(rows, key=lambda line: line.baseline):
        for run in runs[-4:]:
            close = row.baseline - run[-1].baseline < 2.5 * row.size and overlap_x(run[-1].box, row.box) > 0
            if close and _share_gutter(run[-1], row):
                run.append(row)
                break
        else:
            runs.append([row])
    return [union(line.box for line in run) for run in runs]


def _share_gutter(above: Line, below: Line) -> bool:
    left, right = max(above.x0, below.x0), min(above.x1, below.x1)
    return any(left < a[1] and b[0] < right for a, b in pairwise(column_ranges([above, below])))


def _with_bars(box: Box, page: Page) -> Box:
    """Where a page cuts a row, only the bars between its columns go on."""
    bars = merge_ranges(((bar[1], bar[3]) for bar in page.uprights if box[0] + 5 < bar[0] < box[2] - 5), 1)
    return union(
        [box, *((box[0], top, box[2], foot) for top, foot in bars if top < box[3] + 1 and box[1] - 1 < foot)]
    )


def _with_rules(box: Box, rules: list[Box], layout: Layout) -> Box:
    fitting = (r for r in rules if r[0] - 4 < box[0] and box[2] < r[2] + 4)
    return union([box, *(rule for rule in fitting if overlap_y(rule, box) > -0.9 * layout.size)])
