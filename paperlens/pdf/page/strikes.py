"""Leaves out the text that a line strikes through, as in a revised manuscript."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from itertools import groupby

from paperlens.pdf.geometry import centre_y, height, near
from paperlens.pdf.page.model import Page
from paperlens.pdf.page.spans import Span
from paperlens.schema.paper import Box

_CROSSED = "A line runs through a number here, which may be struck out."
_LOWEST, _HIGHEST = 0.14, 0.46  # above the baseline, in units of the font size


def without_struck_text(pieces: list[list[Span]], page: Page, annotated: list[Box]) -> list[list[Span]]:
    """`annotated` is what a reader struck out, which is not the authors' word and only casts doubt."""
    for box in annotated:
        for span in (span for piece in pieces for span in piece if near(box, span.box, -0.3 * span.size)):
            _doubt_digits(span, box)
    struck: dict[Span, set[int]] = defaultdict(set)
    for rule, spans in _crossings(pieces, page).items():
        covered = {span: _covered(span, rule) for span in spans + _scripts(spans[0], rule, pieces)}
        if _fits(rule, covered):
            page.rules.remove(rule)
            page.struck.append(rule)
            for span, indices in covered.items():
                struck[span].update(indices)
        else:
            for span in spans:
                _doubt_digits(span, rule)
    if not struck:
        return pieces
    kept = [[part for span in piece for part in _remains(span, struck.get(span))] for piece in pieces]
    _doubt_gaps([span for piece in kept for span in piece], page.struck)
    return [piece for piece in kept if piece]


def _crossings(pieces: list[list[Span]], page: Page) -> dict[Box, list[Span]]:
    rules = sorted({rule for rule in page.rules if height(rule) < 1.6}, key=centre_y)
    heights = [centre_y(rule) for rule in rules]
    found: dict[Box, list[Span]] = defaultdict(list)
    for span in (span for piece in pieces for span in piece) if rules else ():
        first = bisect_left(heights, span.baseline - _HIGHEST * span.size)
        for rule in rules[first : bisect_right(heights, span.baseline - _LOWEST * span.size)]:
            if rule[0] < span.x1 and span.x0 < rule[2] and not span.hangs and _covered(span, rule):
                found[rule].append(span)
    return found


def _scripts(base: Span, rule: Box, pieces: list[list[Span]]) -> list[Span]:
    """The stroke through a number passes under its exponent."""
    small = (span for piece in pieces for span in piece if span.size < 0.88 * base.size)
    return [s for s in small if abs(s.baseline - base.baseline) < 0.5 * base.size and _covered(s, rule)]


def _covered(span: Span, rule: Box) -> list[int]:
    ends = [*span.xs[1:], span.x1]
    return [
        i for i, (x0, x1) in enumerate(zip(span.xs, ends, strict=True)) if rule[0] < (x0 + x1) / 2 < rule[2]
    ]


def _fits(rule: Box, covered: dict[Span, list[int]]) -> bool:
    """A stroke starts and ends with its text, unlike the rule of a table or the grid of a plot."""
    parts = [span.cut(indices[0], indices[-1] + 1) for span, indices in covered.items()]
    size = max(part.size for part in parts)
    before, after = min(part.x0 for part in parts) - rule[0], rule[2] - max(part.x1 for part in parts)
    return before < 0.6 * size and after < 0.6 * size


def _doubt_digits(span: Span, box: Box) -> None:
    if any(span.text[index].isdigit() for index in _covered(span, box)):
        span.doubt = _CROSSED


def _remains(span: Span, struck: set[int] | None) -> list[Span]:
    if not struck:
        return [span]
    runs = (list(run) for gone, run in groupby(range(len(span.text)), struck.__contains__) if not gone)
    inked = ([index for index in run if span.text[index] != " "] for run in runs)
    return [span.cut(run[0], run[-1] + 1) for run in inked if run]


def _doubt_gaps(spans: list[Span], strokes: list[Box]) -> None:
    """A stroke may take digits from within a number."""
    for stroke in strokes:
        level = [span for span in spans if 0 < span.baseline - stroke[1] < 0.6 * span.size]
        left = [s for s in level if -1 < s.x1 - stroke[0] < 2.5 and s.text[-1] in "0123456789.,-−e"]
        right = [s for s in level if -1 < stroke[2] - s.x0 < 2.5 and s.text[0].isdigit()]
        for span in right if left else ():
            span.doubt = _CROSSED
