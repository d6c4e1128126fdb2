"""Separates tables that share one caption: side by side, or one above the other."""

import re
from dataclasses import dataclass
from itertools import pairwise

from paperlens.pdf.geometry import centre_x, centre_y, merge_ranges, overlap_x, overlap_y, union, width
from paperlens.pdf.tables.chunks import Chunk, into_rows
from paperlens.schema.paper import Box

SUBCAPTION = re.compile(r"\([a-h]\) \S")


@dataclass
class Part:
    chunks: list[Chunk]
    rules: list[Box]
    uprights: list[Box]

    def long_rules(self) -> list[Box]:
        """The rules that cross most of the part, from the top down."""
        box = union(chunk.box for chunk in self.chunks)
        return sorted((rule for rule in self.rules if overlap_x(rule, box) > 0.6 * width(box)), key=centre_y)

    def ruled_between(self, top: float, bottom: float, x: float) -> bool:
        return any(top < rule[1] < bottom and rule[0] <= x <= rule[2] for rule in self.rules)


def split_parts(part: Part) -> list[Part]:
    return _split(Part(_with_whole_subcaptions(part), part.rules, part.uprights))


def _split(part: Part) -> list[Part]:
    halves = _tiers(part) or _side_by_side(part) or _stacked(part)
    return [piece for half in halves for piece in _split(half)] if halves else [part]


def _with_whole_subcaptions(part: Part) -> list[Chunk]:
    chunks = list(part.chunks)
    for whole in [chunk for chunk in chunks if SUBCAPTION.match(chunk.text) and len(chunk.text) > 25]:
        while len(below := _under(whole, chunks)) == 1 and _goes_on(whole, below[0], part):
            chunks = [chunk for chunk in chunks if chunk not in (whole, below[0])]
            whole = whole.joined(below[0])
            chunks.append(whole)
    return chunks


def _under(chunk: Chunk, chunks: list[Chunk]) -> list[Chunk]:
    foot = chunk.box[3]
    return [c for c in chunks if foot < c.baseline < foot + 1.2 * c.size and overlap_x(c.box, chunk.box) > 0]


def _goes_on(above: Chunk, below: Chunk, part: Part) -> bool:
    ruled = part.ruled_between(above.baseline, below.baseline, centre_x(below.box))
    inside = above.box[0] - 2 < below.box[0] and below.box[2] < above.box[2] + 2 * below.size
    return inside and not ruled and abs(above.size - below.size) < 0.2 and not SUBCAPTION.match(below.text)


def _cut_across(part: Part, cut: float) -> list[Part]:
    return [
        Part(
            [chunk for chunk in part.chunks if (centre_y(chunk.box) < cut) == upper],
            [rule for rule in part.rules if (centre_y(rule) < cut) == upper],
            part.uprights,
        )
        for upper in (True, False)
    ]


def _tiers(part: Part) -> list[Part]:
    """Subtables in several rows part at a row of subcaptions."""
    boxes = [chunk.box for chunk in part.chunks if SUBCAPTION.match(chunk.text)]
    tiers = merge_ranges(((box[1], box[3]) for box in boxes), 12)
    if len(tiers) < 2 or not any(a[2] < b[0] and overlap_y(a, b) > -12 for a in boxes for b in boxes):
        return []
    on_top = tiers[0][0] <= min(chunk.box[1] for chunk in part.chunks) + 1
    halves = _cut_across(part, tiers[1][0] if on_top else tiers[0][1])
    return halves if all(map(_is_table, halves)) else []


def _side_by_side(part: Part) -> list[Part]:
    """Each has rules or a subcaption of its own, and nothing crosses the space between them."""
    ranges = merge_ranges(((box[0], box[2]) for box in [*part.rules, *(c.box for c in part.chunks)]), 1)
    for (_, end), _ in pairwise(ranges):
        halves = [
            Part(
                [chunk for chunk in part.chunks if (centre_x(chunk.box) < end) == left],
                [rule for rule in part.rules if (centre_x(rule) < end) == left],
                part.uprights,
            )
            for left in (True, False)
        ]
        if all(_is_table(half) and _stands_alone(half) for half in halves):
            return halves
    return []


def _stands_alone(part: Part) -> bool:
    rows = into_rows(part.chunks)
    if any(len(row) == 1 and SUBCAPTION.match(row[0].text) for row in (rows[0], rows[-1])):
        return True
    whole = width(union(chunk.box for chunk in part.chunks))
    return any(width(rule) > 0.9 * whole for rule in part.rules)


def _is_table(part: Part) -> bool:
    return sum(len(row) > 1 for row in into_rows(part.chunks)) > 1


def _stacked(part: Part) -> list[Part]:
    """Between the last rule of one table and the first of the next there is a space, or a subcaption."""
    levels = merge_ranges(((rule[1], rule[3]) for rule in part.rules), 3.2)
    opens_with_caption = bool(SUBCAPTION.match(min(part.chunks, key=lambda chunk: chunk.baseline).text))
    for (_, top), (bottom, _) in pairwise(levels):
        between = sorted((c for c in part.chunks if top < centre_y(c.box) < bottom), key=lambda c: c.baseline)
        if (between and not SUBCAPTION.match(between[0].text)) or (not between and bottom - top < 5):
            continue
        halves = _cut_across(part, top + 0.1 if opens_with_caption else bottom - 0.1)
        if all(_is_table(half) and len(half.rules) > 1 for half in halves):
            return halves
    return []
