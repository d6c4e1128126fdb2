"""Reads a table."""

from dataclasses import dataclass

from paperlens.pdf.floats import Float
from paperlens.pdf.geometry import overlap_x, union
from paperlens.pdf.page import Line, Page
from paperlens.pdf.spans import Span
from paperlens.schema.paper import Box, Cell


@dataclass
class TableRow:
    text: str
    box: Box
    headings: list[str]
    cells: list[Cell]
    doubt: str | None = None


def read_table(table: Float, page: Page) -> list[TableRow]:
    rows: list[list[Span]] = []
    for line in sorted(table.lines, key=lambda line: line.baseline):
        if rows and line.baseline - rows[-1][0].baseline < 3:
            rows[-1] += line.spans
        else:
            rows.append(list(line.spans))
    grid = []
    for row in rows:
        cells: list[list[Span]] = []
        for span in sorted(row, key=lambda span: span.x0):
            if cells and span.x0 - cells[-1][-1].x1 < 0.6 * span.size:
                cells[-1].append(span)
            else:
                cells.append([span])
        grid.append([Line(cell, page.number) for cell in cells])
    found = []
    for first, *rest in grid[1:]:
        made = [
            Cell(
                text=c.text,
                box=page.image_box(c.box),
                first_column=i,
                sure=False,
                columns=[[h.text for h in grid[0] if overlap_x(h.box, c.box) > 0]],
            )
            for i, c in enumerate(rest)
        ]
        text = " | ".join([first.text, *(": ".join([*c.columns[0], c.text]) for c in made)])
        found.append(TableRow(text, union(c.box for c in [first, *rest]), [first.text], made))
    return found
