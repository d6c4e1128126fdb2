"""Finds a table's columns, and the columns that each chunk covers."""

from dataclasses import dataclass, field
from itertools import pairwise

from paperlens.pdf.geometry import centre_x, overlap_x, union
from paperlens.pdf.tables.chunks import Chunk, Row
from paperlens.schema.paper import Box

_ALIGNED = 0.9  # points


@dataclass(eq=False)
class Column:
    box: Box
    members: list[Chunk] = field(default_factory=list)

    def misfit(self, chunk: Chunk) -> float:
        """How far a chunk is from lining up with the column's others, by either edge or by its centre."""
        least = None
        for other in self.members[:12]:
            if other is not chunk:
                left, right = chunk.box[0] - other.box[0], chunk.box[2] - other.box[2]
                error = min(abs(left), abs(right), abs(left + right) / 2)
                if error < 0.1:
                    return error
                least = error if least is None else min(least, error)
        return least or 0


def find_columns(rows: list[Row]) -> list[Column]:
    """The fullest rows lay the columns out; a chunk that is centred over several adds none of its own."""
    columns: list[Column] = []
    gaps = {(round(a.box[2]), round(b.box[0])) for row in rows for a, b in pairwise(row)}
    for row in sorted(rows, key=lambda row: -len(row)):
        for chunk in row:
            under = [column for column in columns if overlap_x(column.box, chunk.box) > 0.5]
            if len(under) > 1 or _bridges(chunk, gaps):
                continue
            if (not under or under[0].misfit(chunk) > _ALIGNED) and _centred_over(chunk, row, columns, 2.5):
                continue
            if under:
                under[0].box = union((under[0].box, chunk.box))
                under[0].members.append(chunk)
            else:
                columns.append(Column(chunk.box, [chunk]))
                columns.sort(key=lambda column: column.box[0])
    return columns or [Column(union(chunk.box for row in rows for chunk in row))]


def _bridges(chunk: Chunk, gaps: set[tuple[int, int]]) -> bool:
    x0, x1 = chunk.box[0] + 0.5, chunk.box[2] - 0.5
    return any(x0 < left and right < x1 for left, right in gaps)


def _free_range(chunk: Chunk, row: Row, columns: list[Column]) -> list[int]:
    """The columns between a chunk's neighbours."""
    left = max((other.box[2] for other in row if other.box[0] < chunk.box[0]), default=-1e9)
    right = min((other.box[0] for other in row if other.box[0] > chunk.box[0]), default=1e9)
    return [
        i for i, column in enumerate(columns) if column.box[0] > left - 0.5 and column.box[2] < right + 0.5
    ]


def _centred_over(chunk: Chunk, row: Row, columns: list[Column], slack: float) -> tuple[int, int] | None:
    """The widest run of free columns whose middle the chunk is at."""
    free = _free_range(chunk, row, columns)
    runs = [
        (first, last)
        for first in free
        for last in free
        if first < last
        and abs((columns[first].box[0] + columns[last].box[2]) / 2 - centre_x(chunk.box)) < slack
    ]
    return max(runs, key=lambda run: run[1] - run[0], default=None)


def place(chunk: Chunk, columns: list[Column]) -> None:
    """Give a chunk the columns that it overlaps, or else the nearest."""
    under = [index for index, column in enumerate(columns) if overlap_x(column.box, chunk.box) > 0.5]
    if not under:
        under = [max(range(len(columns)), key=lambda index: overlap_x(columns[index].box, chunk.box))]
        chunk.sure = False
    chunk.first, chunk.last = under[0], under[-1]


def widen_values(body: list[Row], columns: list[Column], stub: int) -> None:
    """A value that is centred across empty columns stands for all of them."""
    values = columns[stub:]
    lone = [cells[0] for row in body if len(cells := [c for c in row if c.last >= stub]) == 1]
    for row in body:
        for chunk in (chunk for chunk in row if chunk.first >= stub):
            own = columns[chunk.first]
            fits = chunk.first == chunk.last and chunk in own.members and own.misfit(chunk) < _ALIGNED
            others = [member for member in own.members if member not in lone]
            if fits and chunk in lone and others:
                fits = Column(own.box, others).misfit(chunk) < 0.3
            run = _centred_over(chunk, row, values, 1.0 if fits else 3.5)
            if run and not fits:
                chunk.first, chunk.last, chunk.sure = run[0] + stub, run[1] + stub, True
            elif run == (0, len(values) - 1):  # both readings fit, unless other rows do the same
                chunk.first, chunk.last = stub, len(columns) - 1
                chunk.sure = sum(abs(centre_x(other.box) - centre_x(chunk.box)) < 1 for other in lone) > 1
            elif not fits and chunk in lone and len(values) > 1 and _near_middle(chunk, values):
                chunk.first, chunk.last, chunk.sure = stub, len(columns) - 1, False


def _near_middle(chunk: Chunk, columns: list[Column]) -> bool:
    left, right = columns[0].box[0], columns[-1].box[2]
    return abs((left + right) / 2 - centre_x(chunk.box)) < 0.06 * (right - left)


def widen_headings(header: list[Row], columns: list[Column], rules: list[Box], uprights: list[Box]) -> None:
    """A heading covers the columns that its rule underlines, its bars enclose or it is centred over."""
    for index, row in enumerate(header):
        below = [chunk for lower in header[index + 1 :] for chunk in lower]
        for chunk in row:
            free = _free_range(chunk, row, columns)
            own = columns[chunk.first]
            alone = chunk in own.members and own.misfit(chunk) < _ALIGNED
            if alone and not any(other.first <= chunk.first <= other.last for other in below):
                continue
            run = _underlined(chunk, row, columns, rules) or _enclosed(chunk, row, columns, uprights)
            if not run and not (alone and len(free) == 1):
                run = _best_centred(
                    chunk,
                    free,
                    columns,
                    alone=alone and (len(row) > 1 or len(header[-1]) < 3 or _is_wrapped(chunk, below)),
                )
            if run:
                chunk.first, chunk.last, chunk.sure = *run, True
        _fill_gaps(row, below, columns)


def _is_wrapped(chunk: Chunk, below: list[Chunk]) -> bool:
    """Whether the heading under a chunk reads as its second line."""
    under = next((other for other in below if other.first <= chunk.first <= other.last), None)
    return under is not None and not under.text[0].isupper()


def _covered(left: float, right: float, columns: list[Column]) -> tuple[int, int] | None:
    inside = [index for index, column in enumerate(columns) if left < centre_x(column.box) < right]
    return (inside[0], inside[-1]) if inside else None


def _underlined(chunk: Chunk, row: Row, columns: list[Column], rules: list[Box]) -> tuple[int, int] | None:
    for rule in rules:
        if 0 < rule[1] - chunk.baseline < 1.1 * chunk.size and rule[0] < centre_x(chunk.box) < rule[2]:
            shared = any(other is not chunk and overlap_x(rule, other.box) > 0 for other in row)
            run = _covered(rule[0], rule[2], columns)
            return None if shared or run == (0, len(columns) - 1) else run
    return None


def _enclosed(chunk: Chunk, row: Row, columns: list[Column], uprights: list[Box]) -> tuple[int, int] | None:
    bars = [bar[0] for bar in uprights if bar[1] < chunk.baseline - 0.3 * chunk.size < bar[3]]
    left = max((x for x in bars if x < centre_x(chunk.box)), default=None)
    right = min((x for x in bars if x > centre_x(chunk.box)), default=1e9)
    if left is None or any(other is not chunk and left < centre_x(other.box) < right for other in row):
        return None
    run = _covered(left, right, columns)
    centred = (
        run
        and abs((columns[run[0]].box[0] + columns[run[1]].box[2]) / 2 - centre_x(chunk.box)) < 2 * chunk.size
    )
    return run if centred or chunk.box[0] - left < chunk.size else None


def _best_centred(
    chunk: Chunk, free: list[int], columns: list[Column], *, alone: bool
) -> tuple[int, int] | None:
    """Of the runs that a heading is centred over, the one that fits most exactly."""
    fits = [
        (round(abs((columns[a].box[0] + columns[b].box[2]) / 2 - centre_x(chunk.box)) / 1.5), a - b, a, b)
        for a in free
        for b in free
        if a < b and (a > 0 or chunk.first == 0)
    ]
    best = min(fits, default=None)
    return best[2:] if best and best[0] <= (0 if alone else 4) else None


def _fill_gaps(row: Row, below: list[Chunk], columns: list[Column]) -> None:
    """Headings that were given the same column share the columns out by nearness."""
    for a, b in pairwise(row):
        if below and a.last >= b.first and a.first < b.last:
            middle = (centre_x(a.box) + centre_x(b.box)) / 2
            cut = max(
                (i for i in range(a.first, b.last) if centre_x(columns[i].box) < middle), default=a.first
            )
            a.last, b.first = cut, cut + 1
            width = min(a.last - a.first, b.last - b.first)
            a.sure = b.sure = a.last - a.first == width == b.last - b.first
