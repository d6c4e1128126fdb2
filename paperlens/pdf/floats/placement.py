"""Gives each caption its figure, table or algorithm: the ink between it and the nearest running text."""

from itertools import pairwise, product

from paperlens.pdf.floats.scene import DOWN, UP, Claim, Scene
from paperlens.pdf.geometry import (
    merge_ranges,
    overlap_x,
    overlap_y,
    same_extent,
)
from paperlens.pdf.page.layout import Layout
from paperlens.pdf.page.model import Line, Page
from paperlens.pdf.structure.captions import Caption
from paperlens.pdf.structure.floats import Float

_MOST_CHOICES = 6  # captions on a page whose sides are weighed together


def take_floats(page: Page, captions: list[Caption], layout: Layout, front: list[Line]) -> list[Float]:
    """The floats of a page, whose lines are taken from it. `front` is the title and what goes with it."""
    if not captions:
        return []
    page.take(line for caption in captions for line in caption.lines)
    floats = [found.take_lines() for caption in captions if (found := _ruled_listing(caption, page))]
    rest = [caption for caption in captions if all(found.caption is not caption for found in floats)]
    taken = [found.box for found in floats] + [line.box for line in front]
    scene = Scene(page, layout, rest, taken, wary=True)
    options = [scene.claims(caption) for caption in rest]
    if not all(options):  # a float made of prose, such as a table of examples
        bold = Scene(page, layout, rest, taken, wary=False)
        options = [claims or bold.claims(caption) for caption, claims in zip(rest, options, strict=True)]
    for caption, claim in zip(rest, _settle(options), strict=True):
        found = Float(caption.kind, page, claim.box if claim else caption.box, caption)
        floats.append(found.take_lines() if claim else found)
    return floats


def _ruled_listing(caption: Caption, page: Page) -> Float | None:
    """An algorithm whose caption is between two rules runs down to a third."""
    if caption.kind not in ("algorithm", "listing"):
        return None
    box = caption.box
    rules = [r for r in page.rules if r[1] > box[3] - 3 and r[0] < box[0] + 3 and r[2] > box[2] - 6]
    if not rules or rules[0][1] > box[3] + 12:
        return None
    top = rules[0]
    foot = next((rule for rule in rules if rule[1] > top[3] + 8 and same_extent(rule, top)), None)
    return Float(caption.kind, page, (top[0], top[3], top[2], foot[3]), caption) if foot else None


def _settle(options: list[list[Claim]]) -> list[Claim | None]:
    """The best side for each caption. Two that claim the same ink divide it at its widest gap."""
    choices: list[list[Claim | None]] = [
        [*sorted(claims, key=lambda c: -c.score)[: 2 if index < _MOST_CHOICES else 1]] or [None]
        for index, claims in enumerate(options)
    ]
    boxes = {id(claim): claim.box for claims in options for claim in claims}

    def clashes(chosen: tuple[Claim | None, ...]) -> list[tuple[Claim, Claim]]:
        down = [claim for claim in chosen if claim and claim.side == DOWN]
        up = [claim for claim in chosen if claim and claim.side == UP]
        return [
            (a, b)
            for a, b in product(down, up)
            if overlap_y(boxes[id(a)], boxes[id(b)]) > 2 and overlap_x(boxes[id(a)], boxes[id(b)]) > 2
        ]

    best = max(
        product(*choices),
        key=lambda chosen: (
            sum(c.score for c in chosen if c) - sum(_clash_cost(*pair) for pair in clashes(chosen))
        ),
    )
    for upper, lower in clashes(best):
        _divide(upper, lower)
    return list(best)


def _widest_gap(upper: Claim, lower: Claim) -> tuple[float, float]:
    """Its height and where it starts."""
    bands = merge_ranges((box[1], box[3]) for box in upper.items + lower.items)
    gaps = [(below[0] - above[1], above[1]) for above, below in pairwise(bands)]
    return max(
        (gap for gap in gaps if lower.box[1] - 1 <= sum(gap) and gap[1] <= upper.box[3] + 1), default=(0, 0)
    )


def _clash_cost(upper: Claim, lower: Claim) -> float:
    """Two floats may well stand between two captions, if a clear space parts them."""
    return 2 if _widest_gap(upper, lower)[0] > 9 else 6


def _divide(upper: Claim, lower: Claim) -> None:
    gap, cut = _widest_gap(upper, lower)
    if gap:
        upper.items = [box for box in upper.items if box[1] <= cut] or upper.items
        lower.items = [box for box in lower.items if box[1] > cut] or lower.items
