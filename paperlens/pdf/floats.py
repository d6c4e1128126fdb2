"""Gives each caption its figure, table or algorithm: the ink between it and the nearest running text."""

from dataclasses import dataclass, field
from itertools import product

from paperlens.pdf.barriers import running_text
from paperlens.pdf.captions import Caption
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
    union,
    width,
)
from paperlens.pdf.layout import Column, Layout
from paperlens.pdf.page import Line, Page
from paperlens.schema.paper import Box

UP, DOWN = -1, 1
_MOST_CHOICES = 8  # captions on a page whose sides are weighed together


@dataclass(eq=False)
class Float:
    caption: Caption
    box: Box
    lines: list[Line] = field(default_factory=list)


@dataclass
class _Claim:
    """What lies on one side of a caption."""

    side: int
    items: list[Box]
    score: float

    @property
    def box(self) -> Box:
        return union(self.items)


def take_floats(page: Page, captions: list[Caption], layout: Layout, front: list[Line]) -> list[Float]:
    """The floats of a page, whose lines are taken from it. `front` is the title and what goes with it."""
    if not captions:
        return []
    page.take(line for caption in captions for line in caption.lines)
    floats = [found for caption in captions if (found := _ruled_listing(caption, page))]
    for found in floats:
        _fill(found, page)
    rest = [caption for caption in captions if all(found.caption is not caption for found in floats)]
    scene = _Scene(page, layout, rest, [found.box for found in floats] + [line.box for line in front])
    for caption, claim in zip(rest, _settle([scene.claims(caption) for caption in rest]), strict=True):
        floats.append(Float(caption, claim.box if claim else caption.box))
        if claim:
            _fill(floats[-1], page)
    return sorted(floats, key=lambda found: captions.index(found.caption))


def _fill(found: Float, page: Page) -> None:
    found.lines = [line for line in page.lines if holds_centre(padded(found.box, 1), line.box)]
    page.take(found.lines)


def _ruled_listing(caption: Caption, page: Page) -> Float | None:
    """An algorithm whose caption is between two rules runs down to a third."""
    if caption.kind not in ("algorithm", "listing"):
        return None
    box = caption.box
    rules = [r for r in page.rules if r[1] > box[3] - 3 and r[0] < box[0] + 3 and r[2] > box[2] - 6]
    if not rules or rules[0][1] > box[3] + 12:
        return None
    top = rules[0]
    foot = next((rule for rule in rules if rule[1] > top[3] + 8 and _same_extent(rule, top)), None)
    return Float(caption, (top[0], top[3], top[2], foot[3])) if foot else None


def _same_extent(a: Box, b: Box) -> bool:
    return abs(a[0] - b[0]) < 2 and abs(a[2] - b[2]) < 2


class _Scene:
    def __init__(self, page: Page, layout: Layout, captions: list[Caption], taken: list[Box]) -> None:
        self.page, self.layout, self.captions = page, layout, captions
        ruled = [box for caption in captions for box in self._ruled_bodies(caption)]
        text = {x for x in running_text(page, layout) if not any(contains(box, x.box, 1) for box in ruled)}
        self.walls = [line.box for line in page.lines if line in text] + taken
        self.texts = [line.box for line in page.lines if line not in text] + [x.box for x in page.turned]
        fences = self.walls + [caption.box for caption in captions]
        self.ink = [
            box
            for box in page.drawings + page.rules + page.uprights
            if not any(contains(fence, box, 2) for fence in fences)
            and not any(contains(box, caption.box) for caption in captions)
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
            for rule in (rule for rule in rules if _same_extent(rule, rules[0])):
                grown = union((body, rule))
                if any(
                    overlap_y(grown, c.box) > 0 < overlap_x(grown, c.box) for c in self.captions
                ) or self._holds_body(grown):
                    break
                body = grown
            bodies.append(body)
        return bodies

    def _holds_body(self, box: Box) -> bool:
        inside = [x for x in self.page.lines if holds_centre(box, x.box) and self.layout.is_body_size(x)]
        return sum(max(map(abs, self.layout.margins(x))) < 0.15 and x.widest_gap < 1 for x in inside) > 1

    def claims(self, caption: Caption) -> list[_Claim]:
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
        return left, right

    def _zone(self, caption: Caption, side: int, reach: Column) -> Box:
        box = caption.box
        strip = (reach[0], 0.0, reach[1], 0.0)
        fences = self.walls + [other.box for other in self.captions if other is not caption]
        fences = [f for f in fences if overlap_x(f, strip) > 1.5 * self.layout.size and overlap_y(f, box) < 2]
        if side == UP:
            return reach[0], max((f[3] for f in fences if f[1] < box[1]), default=0), reach[1], box[1] + 1
        bottom = min((f[1] for f in fences if f[3] > box[3]), default=self.page.height)
        return reach[0], box[3] - 1, reach[1], bottom

    def _claim(self, caption: Caption, side: int) -> _Claim | None:
        zone = self._zone(caption, side, self._reach(caption))
        if self._spills(caption, zone):
            zone = self._zone(caption, side, (0, self.page.width))
        ink = [_clipped(box, zone) for box in self.ink if holds_centre(zone, box)]
        texts = [box for box in self.texts if holds_centre(zone, box)]
        items = self._connected(caption, side, ink, texts)
        if not items or height(union(items)) < 0.8 * self.layout.size:
            return None
        return _Claim(side, items, self._score(caption, side, union(items)))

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

    def _beside(self, caption: Caption) -> list[_Claim]:
        level = [box for box in self.ink if overlap_y(box, caption.box) > 0]
        if not level:
            return []
        core = padded(union(level), 2 * self.layout.size)
        return [_Claim(0, [box for box in self.ink + self.texts if holds_centre(core, box)], 1)]


def _clipped(box: Box, zone: Box) -> Box:
    return box[0], max(box[1], zone[1]), box[2], min(box[3], zone[3])


def _settle(options: list[list[_Claim]]) -> list[_Claim | None]:
    """The best side for each caption. Two that claim the same ink divide it at its widest gap."""
    choices: list[list[_Claim | None]] = [
        [*sorted(claims, key=lambda c: -c.score)[: 2 if index < _MOST_CHOICES else 1]] or [None]
        for index, claims in enumerate(options)
    ]
    boxes = {id(claim): claim.box for claims in options for claim in claims}

    def clashes(chosen: tuple[_Claim | None, ...]) -> list[tuple[_Claim, _Claim]]:
        down = [claim for claim in chosen if claim and claim.side == DOWN]
        up = [claim for claim in chosen if claim and claim.side == UP]
        return [
            (a, b)
            for a, b in product(down, up)
            if overlap_y(boxes[id(a)], boxes[id(b)]) > 2 and overlap_x(boxes[id(a)], boxes[id(b)]) > 2
        ]

    best = max(
        product(*choices), key=lambda chosen: sum(c.score for c in chosen if c) - 4 * len(clashes(chosen))
    )
    for upper, lower in clashes(best):
        _divide(upper, lower)
    return list(best)


def _divide(upper: _Claim, lower: _Claim) -> None:
    bands = merge_ranges((box[1], box[3]) for box in upper.items + lower.items)
    gaps = [(b[0] - a[1], a[1]) for a, b in zip(bands, bands[1:], strict=False)]
    gaps = [(gap, y) for gap, y in gaps if lower.box[1] - gap - 1 <= y <= upper.box[3] + 1]
    if gaps:
        cut = max(gaps)[1]
        upper.items = [box for box in upper.items if box[1] <= cut] or upper.items
        lower.items = [box for box in lower.items if box[1] > cut] or lower.items
