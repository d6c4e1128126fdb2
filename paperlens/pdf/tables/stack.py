"""Sets the parts of a table that runs over pages one under the other, so that they are read as one."""

from dataclasses import dataclass, field, replace

from paperlens.pdf.geometry import centre_y, holds_centre, moved, padded, width
from paperlens.pdf.page.layout import Layout
from paperlens.pdf.page.model import Page
from paperlens.pdf.structure.floats import Float
from paperlens.pdf.tables.alignment import shift_onto
from paperlens.pdf.tables.chunks import Chunk, cut_line, into_rows, turned_chunk
from paperlens.pdf.tables.parts import Part
from paperlens.schema.paper import Box, Region


@dataclass
class _Placed:
    top: float
    page: Page
    right: float = 0  # how far it was moved
    down: float = 0


@dataclass
class Stack:
    first: Float
    whole: Part
    placed: list[_Placed] = field(default_factory=list)

    def region(self, box: Box) -> Region:
        """Where a box of the stack is printed."""
        own = next(p for p in reversed(self.placed) if p.top < centre_y(box))
        return own.page.region(moved(box, -own.right, -own.down))

    def add(self, part: Part, page: Page, right: float) -> None:
        above, rows = into_rows(self.whole.chunks), into_rows(part.chunks)
        for index, heading in enumerate(above[:4]):
            is_data = index and any(chunk.is_numeric for chunk in heading)
            if len(rows) < 2 or is_data or [c.text for c in rows[0]] != [c.text for c in heading]:
                break
            rows.pop(0)  # the header is printed again
        last, first = above[-1][0], rows[0][0]
        down, joint = last.baseline + 1.5 * first.size - first.baseline, last.baseline + 0.4 * first.size
        # The rules at a page's end close no block of rows, unless every row has one.
        rules = self.whole.long_rules()
        gridded = len(rules) > max(
            3, 0.7 * sum(row[0].box[0] < last.box[0] + last.size for row in above if len(row) > 1)
        )
        self.whole.rules = [rule for rule in self.whole.rules if rule[1] < last.baseline]
        self.whole.rules += [(rules[0][0], joint, rules[0][2], joint)] if gridded else []
        self.whole.rules += [moved(rule, right, down) for rule in part.rules if rule[1] > first.baseline]
        self.whole.uprights += [moved(bar, right, down) for bar in part.uprights if bar[3] > first.baseline]
        self.whole.chunks += [_moved_chunk(chunk, right, down) for row in rows for chunk in row]
        self.placed.append(_Placed(joint, page, right, down))


def stacks(table: Float, layout: Layout) -> list[Stack]:
    """A part whose columns are not those of the one before starts a stack of its own."""
    found: list[Stack] = []
    for piece in table.parts or [table]:
        part = _part_of(piece)
        if not part.chunks:
            continue
        shift = shift_onto(found[-1].first, piece, layout) if found else None
        if shift is None:
            found.append(Stack(piece, part, [_Placed(float("-inf"), piece.page)]))
        else:
            found[-1].add(part, piece.page, shift)
    return found


def _part_of(table: Float) -> Part:
    page, box = table.page, padded(table.box, 2)
    uprights = [bar for bar in page.uprights if holds_centre(box, bar)]
    chunks = [chunk for line in table.lines for chunk in cut_line(line, uprights)]
    chunks += [turned_chunk(label) for label in page.turned if label.text and holds_centre(box, label.box)]
    rules = [r for r in page.rules if holds_centre(box, r) and width(r) > 12 and not _decorates(r, chunks)]
    return Part(chunks, rules, uprights)


def _decorates(rule: Box, chunks: list[Chunk]) -> bool:
    """An underline or a fraction bar is no wider than its text."""
    return any(
        c.box[0] - 1 < rule[0] and rule[2] < c.box[2] + 1 and c.box[1] < rule[1] < c.box[3] + 0.5
        for c in chunks
    )


def _moved_chunk(chunk: Chunk, right: float, down: float) -> Chunk:
    spans = [
        replace(span, xs=[x + right for x in span.xs], x1=span.x1 + right, baseline=span.baseline + down)
        for span in chunk.spans
    ]
    return replace(chunk, box=moved(chunk.box, right, down), baseline=chunk.baseline + down, spans=spans)
