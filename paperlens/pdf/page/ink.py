"""Sorts a page's vector graphics into rules, filled boxes and drawings."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from paperlens.pdf.geometry import area, height, near, union, width
from paperlens.pdf.page.model import Page
from paperlens.schema.paper import Box

_THIN = 2.6


@dataclass(frozen=True, slots=True)
class Fill:
    box: Box
    colour: int
    order: int  # later ones are painted over earlier ones


@lru_cache(maxsize=256)
def lightness(colour: int) -> float:
    return (0.3 * (colour >> 16 & 255) + 0.59 * (colour >> 8 & 255) + 0.11 * (colour & 255)) / 255


class Ink:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.fills: list[Fill] = []
        self._shapes: list[Box] = []

    def add(self, vector: dict[str, Any], order: int) -> None:
        x0, y0, x1, y1 = box = vector["bbox"]
        wide, tall = x1 - x0, y1 - y0
        if wide < 0 or tall < 0 or not vector["alpha"]:
            return
        if wide > 3 and tall > 4 and not vector["stroked"] and vector["alpha"] > 240:
            self.fills.append(Fill(box, vector["color"], order))
        if vector["color"] & 0xFCFCFC != 0xFCFCFC:  # white leaves no trace
            self._sort(box, wide, tall)

    def add_bitmap(self, box: Box) -> None:
        """Older tools draw every rule as a bitmap."""
        if min(width(box), height(box)) >= _THIN:
            self.page.bitmaps.append(box)
        self._sort(box, width(box), height(box))

    def _sort(self, box: Box, wide: float, tall: float) -> None:
        x0, y0, x1, y1 = box
        if wide * tall > 0.85 * self.page.width * self.page.height:
            return  # a background
        if tall < _THIN and wide > 3:
            self.page.rules.append(box)
        elif wide < _THIN and tall > 5:
            self.page.uprights.append(box)
        elif self._shapes and near(self._shapes[-1], box, 2):  # a plot has thousands of small strokes
            last = self._shapes[-1]
            self._shapes[-1] = (min(last[0], x0), min(last[1], y0), max(last[2], x1), max(last[3], y1))
        else:
            self._shapes.append(box)

    def finish(self) -> None:
        self.page.scanned = sum(map(area, self.page.bitmaps)) > 0.7 * self.page.width * self.page.height
        self.page.drawings = self._shapes
        self.page.rules = join_rules(self.page.rules)


def join_rules(rules: list[Box]) -> list[Box]:
    """Word processors draw one rule as a piece for each cell."""
    joined: list[Box] = []
    for rule in sorted(rules, key=lambda box: (round(box[1] + box[3]), box[0])):
        if joined and abs(joined[-1][1] - rule[1]) < 0.6 and near(joined[-1], rule, 0.6):
            joined[-1] = union((joined[-1], rule))
        else:
            joined.append(rule)
    return joined
