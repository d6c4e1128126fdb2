"""Whether two parts of a table stand in the same columns."""

from itertools import pairwise

from paperlens.pdf.geometry import contains, merge_ranges, width
from paperlens.pdf.page.layout import Layout
from paperlens.pdf.page.model import Line
from paperlens.pdf.structure.floats import Float
from paperlens.schema.paper import Box


def rules_of(table: Float) -> list[Box]:
    return [r for r in table.page.rules if contains(table.box, r, 2) and width(r) > 0.7 * width(table.box)]


def column_ranges(lines: list[Line]) -> list[tuple[float, float]]:
    reach = 0.8 * min((line.size for line in lines), default=0)
    return merge_ranges(((span.x0, span.x1) for line in lines for span in line.spans), reach)


def text_column(part: Float, layout: Layout) -> tuple[float, float]:
    return layout.column(part.page.number, part.box)


def shift_onto(first: Float, part: Float, layout: Layout) -> float | None:
    """How far to the right a part must move to stand in the first one's columns. None if it has others."""
    ours, theirs = rules_of(first), rules_of(part)
    ruled_alike = bool(ours and theirs) and abs(width(ours[0]) - width(theirs[0])) < 2
    shift = (
        ours[0][0] - theirs[0][0]
        if ruled_alike
        else text_column(first, layout)[0] - text_column(part, layout)[0]
    )
    for choose in (_fullest_rows, _plain_rows):
        columns, own = column_ranges(choose(first.lines)), column_ranges(choose(part.lines))
        under = [
            [i for i, (a, b) in enumerate(columns) if a < x1 + shift and x0 + shift < b] for x0, x1 in own
        ]
        enough = len(own) > 1 and (ruled_alike or len(own) == len(columns))
        if enough and all(under) and all(a[-1] < b[0] for a, b in pairwise(under)):
            return shift
    return None


def _fullest_rows(lines: list[Line]) -> list[Line]:
    """They show the columns where a heading spans several."""
    counts = {line: len(column_ranges([line])) for line in lines}
    most = max(counts.values(), default=0)
    return [line for line, count in counts.items() if count == most]


def _plain_rows(lines: list[Line]) -> list[Line]:
    """They show the columns where the cells are paragraphs."""
    return [line for line in lines if not line.main.face.bold]
