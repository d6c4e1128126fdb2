"""Cuts a table's lines into chunks, the pieces of text that stand apart, and sorts them into rows."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from paperlens.pdf.geometry import centre_y, union
from paperlens.pdf.page.model import Label, Line
from paperlens.pdf.page.spans import Span
from paperlens.pdf.structure.prose import SOFT_HYPHEN
from paperlens.schema.paper import Box

_WORD = re.compile(r"\S+")
_NUMERIC = re.compile(
    r"[\[({<>≈∼~±+−–$-]* ?\.?\d[\d.,]*(?:[eE] ?[−+-]? ?\d+|[kKMBGTbm]|x\d+|x|ms|s|h)?(?![\w-])"
    r"|[-–—−✓✗×]$|[Nn]/[Aa]$"
)


@dataclass(eq=False)
class Chunk:
    text: str
    box: Box
    baseline: float
    size: float
    spans: list[Span] = field(default_factory=list)  # none if it is turned
    first: int = 0  # the columns that it covers
    last: int = 0
    sure: bool = True

    @cached_property
    def is_numeric(self) -> bool:
        return _NUMERIC.match(self.text) is not None and len(re.findall(r"[A-Za-z]{3,}", self.text)) < 2

    @property
    def is_styled(self) -> bool:
        return bool(self.spans) and (self.spans[0].face.bold or self.spans[0].face.italic)

    def joined(self, below: "Chunk") -> "Chunk":
        """This chunk with the next line of the same cell."""
        broken = re.search(r"[a-z]-$", self.text) and below.text[0].islower()
        text = (self.text[:-1] + SOFT_HYPHEN if broken else self.text + " ") + below.text
        box = union((self.box, below.box))
        first, last = min(self.first, below.first), max(self.last, below.last)
        spans = self.spans + below.spans
        return Chunk(
            text,
            box,
            centre_y(box) + 0.28 * self.size,
            self.size,
            spans,
            first,
            last,
            self.sure and below.sure,
        )


Row = list[Chunk]


def chunk_of(spans: list[Span]) -> Chunk:
    line = Line(spans, 0)
    return Chunk(line.text, line.box, line.baseline, line.size, spans)


def turned_chunk(label: Label) -> Chunk:
    size = min(label.box[2] - label.box[0], 10)
    return Chunk(label.text, label.box, centre_y(label.box) + 0.28 * size, size)


def cut_line(line: Line, uprights: list[Box]) -> list[Chunk]:
    bars = [bar[0] for bar in uprights if bar[1] < line.baseline - 0.3 * line.size < bar[3]]
    groups: list[list[Span]] = []
    end, level = line.x0, line.baseline
    for word in (span.cut(*match.span()) for span in line.spans for match in _WORD.finditer(span.text)):
        standing = word.size > 0.88 * line.size and not (word.fraction or word.hangs or word.face.math)
        moved = standing and abs(word.baseline - level) > 0.4 * line.size  # to another line of a tall cell
        apart = word.x0 - end > (0.75 if word.face.mono else 0.52) * line.size
        if not groups or moved or apart or any(end - 0.6 < bar < word.x0 + 0.3 for bar in bars):
            groups.append([])
            end = word.x1
        groups[-1].append(word)
        end, level = max(end, word.x1), word.baseline if standing else level
    return [chunk for chunk in map(chunk_of, groups) if chunk.text]


def into_rows(chunks: list[Chunk]) -> list[Row]:
    rows: list[Row] = []
    for chunk in sorted(chunks, key=lambda chunk: chunk.baseline):
        if rows and chunk.baseline - rows[-1][0].baseline < 0.3 * chunk.size:
            rows[-1].append(chunk)
        else:
            rows.append([chunk])
    return [sorted(row, key=lambda chunk: chunk.box[0]) for row in rows]


def mend_rows(rows: list[Row], uprights: list[Box]) -> list[Row]:
    """Let the other rows decide: a stretched space is no gap between columns, and a tight gap may be one."""
    cut = [[part for chunk in row for part in _cut_numbers(chunk, rows)] for row in rows]
    return [_close_spaces(row, cut, uprights) for row in cut]


def _votes(x0: float, x1: float, rows: list[Row]) -> tuple[int, int]:
    """How many rows have a gap between x0 and x1, and how many have text right across."""
    gaps = sum(any(a.box[2] < x1 and x0 < b.box[0] for a, b in pairwise(row)) for row in rows)
    return gaps, sum(any(chunk.box[0] < x0 and x1 < chunk.box[2] for chunk in row) for row in rows)


def _close_spaces(row: Row, rows: list[Row], uprights: list[Box]) -> Row:
    mended = row[:1]
    for chunk in row[1:]:
        if _is_mere_space(mended[-1], chunk, rows, uprights):
            mended[-1] = chunk_of(mended[-1].spans + chunk.spans)
        else:
            mended.append(chunk)
    return mended


def _is_mere_space(left: Chunk, right: Chunk, rows: list[Row], uprights: list[Box]) -> bool:
    x0, x1 = left.box[2], right.box[0]
    if x1 - x0 > 1.3 * right.size or not (left.spans and right.spans):
        return False
    if any(x0 - 1 < bar[0] < x1 + 1 and bar[1] < right.baseline - 2 < bar[3] for bar in uprights):
        return False
    gaps, across = _votes(x0, x1, rows)
    if right.text[0] == "±" or (len(left.text) > 1 and left.text[-1] in "±=×" and gaps < 2):
        return True
    return across > 1.5 * gaps and not (left.is_numeric and right.is_numeric)


def _cut_numbers(chunk: Chunk, rows: list[Row]) -> list[Chunk]:
    groups = [chunk.spans[:1]]
    for before, word in pairwise(chunk.spans):
        gap = (word.x0 - before.x1) / chunk.size
        if (
            word.text[0].isdigit()
            and gap > (0.2 if before.text[-1].isdigit() else 0.45)
            and before.text[-1] not in ",±=×·/:"
        ):
            gaps, across = _votes(before.x1, word.x0, rows)
            if gaps >= across and (gap > 0.38 or not re.fullmatch(r"\d{3}", word.text)):  # not "20 000"
                groups.append([])
        groups[-1].append(word)
    return [chunk] if len(groups) == 1 else [part for part in map(chunk_of, groups) if part.text]
