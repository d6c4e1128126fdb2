"""Separates tables that share one caption: side by side, or one above the other."""

import re
from dataclasses import dataclass
from itertools import pairwise

from paperlens.pdf.geometry import centre_x, centre_y, merge_ranges, overlap_x, union, width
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
    halves = _side_by_side(part) or _stacked(part)
    return [piece for half in halves for piece in split_parts(half)] if halves else [part]


def _side_by_side(part: Part) -> list[Part]:
    """Each has rules of its own, and nothing crosses the space between them."""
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
        if all(_is_table(half) and any(width(r) > 0.9 * _width(half) for r in half.rules) for half in halves):
            return halves
    return []


def _width(part: Part) -> float:
    return width(union(chunk.box for chunk in part.chunks))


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
        cut = top + 0.1 if opens_with_caption else bottom - 0.1
        halves = [
            Part(
                [chunk for chunk in part.chunks if (centre_y(chunk.box) < cut) == upper],
                [rule for rule in part.rules if (centre_y(rule) < cut) == upper],
                part.uprights,
            )
            for upper in (True, False)
        ]
        if all(_is_table(half) and len(half.rules) > 1 for half in halves):
            return halves
    return []
