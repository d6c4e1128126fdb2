"""Takes every figure, table, algorithm and listing out of the running text."""

from paperlens.pdf.floats import sideways
from paperlens.pdf.floats.continuations import as_one, chains
from paperlens.pdf.floats.grids import find_grids, is_table
from paperlens.pdf.floats.listings import take_listings
from paperlens.pdf.floats.placement import take_floats
from paperlens.pdf.geometry import centre_y, contains, holds_centre, overlap_x, overlap_y, union
from paperlens.pdf.page.layout import Layout
from paperlens.pdf.page.model import Line, Page
from paperlens.pdf.structure.captions import find_captions, remove_continuation_notes
from paperlens.pdf.structure.floats import Float
from paperlens.pdf.tables.alignment import rules_of
from paperlens.pdf.tables.parts import SUBCAPTION


def gather_floats(pages: list[Page], layout: Layout, front: list[Line]) -> list[Float]:
    """`front` is the title and what goes with it."""
    remove_continuation_notes(pages)
    captions = find_captions(pages, layout)
    floats: list[Float] = []
    grids: list[Float] = []
    for page in pages:
        found = sideways.take_captioned(page, layout)
        found += take_floats(page, captions[page.number], layout, [x for x in front if x.page == page.number])
        for own in [own for own in found if own.page is page]:
            if own.kind == "table":
                sideways.turn_body(own)
            elif own.kind == "figure":
                found += _tables_under_picture(own, layout)
        floats += [*found, *sideways.take_uncaptioned(page, found, layout), *take_listings(page, layout)]
        own_grids = find_grids(page, page.lines, layout)
        for table in (own for own in found if own.kind == "table" and own.page is page and own.lines):
            _complete(table, own_grids, layout)
        grids += own_grids
    kept = [
        chain
        for chain in chains(floats + grids, layout)
        if any(part not in grids or is_table(part, layout) for part in chain)
    ]
    for part in (part for chain in kept for part in chain):
        part.page.take(part.lines)
    return [as_one(chain) for chain in kept]


def _complete(table: Float, grids: list[Float], layout: Layout) -> None:
    """Give a table what passed for running text: paragraphs between its rules, and its last subcaptions."""
    page = table.page
    rest = [g for g in grids if overlap_y(g.box, table.box) > 2 and overlap_x(g.box, table.box) > 0]
    grids[:] = [grid for grid in grids if grid not in rest]
    box = union([table.box, *(grid.box for grid in rest)])
    lines = [line for grid in rest for line in grid.lines]
    if any(SUBCAPTION.match(line.text) for line in table.lines) or len(rules_of(table)) < 2:
        reach = (*box[:3], box[3] + 2 * layout.size)
        lines += [
            x for x in page.lines if contains(reach, x.box, 5) and SUBCAPTION.match(x.text) and x not in lines
        ]
    page.take(lines)
    for grid in grids:
        grid.lines = [line for line in grid.lines if line not in lines]
    table.box, table.lines = union([box, *(line.box for line in lines)]), table.lines + lines


def _tables_under_picture(figure: Float, layout: Layout) -> list[Float]:
    """A figure ends where a ruled table begins."""
    page = figure.page
    pictures = [box for box in page.drawings if holds_centre(figure.box, box)]
    if not pictures:
        return []
    foot = max(box[3] for box in pictures)
    grids = find_grids(page, [line for line in figure.lines if line.y0 > foot], layout)
    tables = [
        grid for grid in grids if grid.box[1] > foot and len(rules_of(grid)) > 2 and is_table(grid, layout)
    ]
    if tables:
        top = min(table.box[1] for table in tables)
        figure.lines = [line for line in figure.lines if centre_y(line.box) < top]
        bottom = union(pictures + [line.box for line in figure.lines])[3]
        figure.box = (*figure.box[:3], bottom)
    return tables
