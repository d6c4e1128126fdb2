"""Looks on each side of a caption for the ink that could be its figure or table."""

from dataclasses import dataclass
from itertools import pairwise

from paperlens.pdf.floats.barriers import certain_text, likely_text
from paperlens.pdf.geometry import (
    area,
    centre_x,
    centre_y,
    contains,
    height,
    holds_centre,
    merge_ranges,
    overlap_x,
    overlap_y,
    padded,
    same_extent,
    union,
    width,
)
from paperlens.pdf.page.layout import Column, Layout
from paperlens.pdf.page.model import Page
from paperlens.pdf.structure.captions import Caption
from paperlens.schema.paper import Box

UP, DOWN = -1, 1


@dataclass
class Claim:
    """What lies on one side of a caption."""

    side: int
    items: list[Box]
    score: float

    @property
    def box(self) -> Box:
        return union(self.items)


class Scene:
    def __init__(
        self, page: Page, layout: Layout, captions: list[Caption], taken: list[Box], *, wary: bool
    ) -> None:
        """A wary scene stops at all that looks like running text; the other only at what surely is."""
        self.page, self.layout, self.captions = page, layout, captions
        self._wary = wary
        text = certain_text(page, layout)
        self._certain = [line.box for line in text]
        if wary:
            ruled = [box for caption in captions for box in self._ruled_bodies(caption)]
            text |= {
                x for x in likely_text(page, layout) if not any(contains(box, x.box, 1) for box in ruled)
            }
        self.walls = [line.box for line in page.lines if line in text] + taken
        self.texts = [line.box for line in page.lines if line not in text] + [x.box for x in page.turned]
        fences = self.walls + [caption.box for caption in captions]
        outside = self._certain + [caption.box for caption in captions]
        self.ink = [
            box
            for box in page.drawings + page.rules + page.uprights
            if not (
                height(box) < 30
                and any(contains(f, box, 2) for f in fences if f[1] - 2 <= box[1] <= f[3] + 2)
            )
            and (
                not wary
                or box in page.bitmaps
                or width(box) < 50
                or not any(contains(box, other) for other in outside)
            )
        ]

    def _ruled_bodies(self, caption: Caption) -> list[Box]:
        """Prose between matching rules next to a caption is in the float, such as a table of examples."""
        box, bodies = caption.box, []
        for side in (UP, DOWN):
            rules = [
                r
                for r in self.page.rules[::side]
                if side * (r[1] - centre_y(box)) > 0 and overlap_x(r, box) > 40
            ]
            if not rules or -overlap_y(rules[0], box) > 2.5 * self.layout.size:
                continue
            body = rules[0]
            for rule in (rule for rule in rules if same_extent(rule, rules[0])):
                grown = union((body, rule))
                others = self._certain + [other.box for other in self.captions]
                if any(overlap_y(grown, other) > 2 and overlap_x(grown, other) > 0 for other in others):
                    break
                body = grown
            bodies.append(body)
        return bodies

    def claims(self, caption: Caption) -> list[Claim]:
        found = [claim for side in (UP, DOWN) if (claim := self._claim(caption, side))]
        return found or self._beside(caption)

    def _reach(self, caption: Caption) -> Column:
        """How far to the left and right the float may extend."""
        box, size = caption.box, self.layout.size
        left, right = self.layout.column(self.page.number, box)
        columns = self.layout.columns[self.page.number]
        narrow = len(caption.lines) > 1 and width(box) < 0.62 * (right - left)
        if narrow and abs(centre_x(box) - (left + right) / 2) > 2 * size:
            return box[0] - size, box[2] + size
        left = 0 if left <= columns[0][0] else left - size
        right = self.page.width if right >= columns[-1][1] else right + size
        beside = [(wall, 0.0) for wall in self.walls if overlap_y(wall, box) > 0]
        beside += [(c.box, 0.5) for c in self.captions if c is not caption and overlap_y(c.box, box) > -size]
        for other, share in beside:
            if other[2] <= box[0]:
                left = max(left, other[2] + share * (box[0] - other[2]))
            elif other[0] >= box[2]:
                right = min(right, other[0] - share * (other[0] - box[2]))
        for neighbour in self.captions:
            if (gutter := self._gutter(caption, neighbour)) is not None:
                left, right = (max(left, gutter), right) if gutter < box[0] else (left, min(right, gutter))
        return left, right

    def _gutter(self, caption: Caption, other: Caption) -> float | None:
        """The border with a float that stands beside this one, though their captions are not level."""
        a, b = sorted((caption.box, other.box))
        both, size = union((a, b)), self.layout.size
        if overlap_x(a, b) > 0 or overlap_y(a, b) > -size:
            return None
        if self.layout.column(self.page.number, a) != self.layout.column(self.page.number, b):
            return None
        if any(overlap_y(wall, both) > 0 and overlap_x(wall, both) > 0 for wall in self.walls):
            return None
        level = [(box[0], box[2]) for box in self.ink + self.texts if overlap_y(box, both) > 0]
        ranges = merge_ranges([*level, (a[0], a[2]), (b[0], b[2])])
        gaps = [
            (y[0] - x[1], (x[1] + y[0]) / 2) for x, y in pairwise(ranges) if a[2] <= x[1] and y[0] <= b[0]
        ]
        return max(gaps)[1] if gaps else None

    def _zone(self, caption: Caption, side: int, reach: Column) -> Box:
        box = caption.box
        strip = (reach[0], 0.0, reach[1], 0.0)
        fences = self.walls + [other.box for other in self.captions if other is not caption]
        fences = [f for f in fences if overlap_x(f, strip) > 1.5 * self.layout.size and overlap_y(f, box) < 2]
        if side == UP:
            top = max((f[3] for f in fences if f[1] < box[1]), default=self.page.top)
            return reach[0], top, reach[1], box[1] + 1
        bottom = min((f[1] for f in fences if f[3] > box[3]), default=self.page.height)
        return reach[0], box[3] - 1, reach[1], bottom

    def _claim(self, caption: Caption, side: int) -> Claim | None:
        zone = self._zone(caption, side, self._reach(caption))
        if self._spills(caption, zone):
            zone = self._zone(caption, side, (0, self.page.width))
        zone = self._parted(caption, zone)
        ink = [_clipped(box, zone) for box in self.ink if holds_centre(zone, box)]
        texts = [box for box in self.texts if holds_centre(zone, box)]
        items = self._connected(caption, side, ink, texts)
        if not items or height(union(items)) < 0.8 * self.layout.size:
            return None
        if not (ink or self._wary):
            return None
        return Claim(side, items, self._score(caption, side, union(items)))

    def _parted(self, caption: Caption, zone: Box) -> Box:
        """Between floats that stand side by side, the border goes where nothing is printed."""
        left, top, right, bottom = zone
        level = [(box[0], box[2]) for box in self.ink + self.texts if top < centre_y(box) < bottom]
        gaps = [(a[1] + b[0]) / 2 for a, b in pairwise(merge_ranges(level))]
        own = centre_x(caption.box)
        for other in self.captions:
            if (
                other is not caption
                and overlap_y(other.box, caption.box)
                > -self.layout.size
                > overlap_x(other.box, caption.box) - self.layout.size
            ):
                theirs = centre_x(other.box)
                between = [x for x in gaps if min(own, theirs) < x < max(own, theirs)]
                if between and theirs < own:
                    left = max(left - 60, min(between, key=lambda x: abs(x - zone[0])))
                elif between:
                    right = min(right + 60, min(between, key=lambda x: abs(x - zone[2])))
        return left, top, right, bottom

    def _spills(self, caption: Caption, zone: Box) -> bool:
        """Whether a short caption in one column belongs to a float that crosses the page."""
        level = (0.0, caption.box[1], self.page.width, caption.box[3])
        if any(
            overlap_y(f, level) > 0 for f in self.walls + [c.box for c in self.captions if c is not caption]
        ):
            return False
        level_with = [box for box in self.ink + self.texts if zone[1] < centre_y(box) < zone[3]]
        return any(overlap_x(box, zone) > 30 and width(box) - overlap_x(box, zone) > 30 for box in level_with)

    def _connected(self, caption: Caption, side: int, ink: list[Box], texts: list[Box]) -> list[Box]:
        """The items that follow each other from the caption outward, up to a gap too wide to cross."""
        size = self.layout.size
        bands = merge_ranges(((box[1], box[3]) for box in ink + texts), 1)[::side]
        if not bands:
            return []
        inked = merge_ranges((box[1], box[3]) for box in ink)
        top, bottom = bands[0]
        for start, end in bands[1:]:
            gap = max(start - bottom, top - end) / size
            ink_beyond = any(low > bottom if side == DOWN else high < top for low, high in inked)
            if caption.kind == "figure":
                widest = 8.0 if ink_beyond else 1.5 if inked else 3.0
            else:
                closed = any(abs((high - bottom) if side == DOWN else (low - top)) < 1 for low, high in inked)
                widest = 2.4 if ink_beyond else 0.7 if closed and bottom - top > 2 * size else 1.5
            if gap > widest:
                break
            top, bottom = min(top, start), max(bottom, end)
        return [box for box in ink + texts if top <= centre_y(box) <= bottom]

    def _score(self, caption: Caption, side: int, box: Box) -> float:
        gap = max(0, -overlap_y(box, caption.box)) / self.layout.size
        drawn = min(1, sum(area(d) for d in self.page.drawings if holds_centre(box, d)) / max(area(box), 1))
        if caption.kind == "figure":
            return 5 + 2 * (side == UP) + min(drawn * 4, 1) - min(gap, 8) / 3
        return 6 - 1.5 * drawn - min(gap, 5)

    def _beside(self, caption: Caption) -> list[Claim]:
        level = [box for box in self.ink if overlap_y(box, caption.box) > 0]
        if not level:
            return []
        core = padded(union(level), 2 * self.layout.size)
        return [Claim(0, [box for box in self.ink + self.texts if holds_centre(core, box)], 1)]


def _clipped(box: Box, zone: Box) -> Box:
    return box[0], max(box[1], zone[1]), box[2], min(box[3], zone[3])
