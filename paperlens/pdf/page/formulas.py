"""Reads what the bars in mathematics mean: fractions and roots."""

from dataclasses import replace

from paperlens.pdf.geometry import centre_x, centre_y, width
from paperlens.pdf.page.model import Line
from paperlens.pdf.page.spans import Span, main_span
from paperlens.schema.paper import Box


def mark_fraction(spans: list[Span], bar: Box) -> None:
    """A fraction is a run of spans over a bar and then under it."""
    inside = [
        span
        for span in spans
        if bar[0] - 1 <= span.x0
        and span.x1 <= bar[2] + 1.5
        and bar[0] < centre_x(span.box)
        and not span.fraction
        if abs(centre_y(span.box) - centre_y(bar)) < 1.4 * max(span.size, 10)
    ]
    sides = [1 if centre_y(span.box) < centre_y(bar) else -1 for span in inside]
    adjacent = inside and spans.index(inside[-1]) - spans.index(inside[0]) < len(inside)
    if adjacent and len(set(sides)) == 2 and sides == sorted(sides, reverse=True):
        for span, side in zip(inside, sides, strict=True):
            span.fraction = side


def bracket_roots(spans: list[Span], bars: list[Box]) -> None:
    """Write in brackets what a root's bar covers, unless that is one symbol."""
    for root in [span for span in spans if span.text == "√"]:
        bar = next(
            (b for b in bars if abs(b[0] - root.x1) < 1.2 and abs(b[1] - root.baseline) < root.size), None
        )
        if bar is None:
            continue
        start = end = spans.index(root) + 1
        while end < len(spans) and bar[0] - 1 < spans[end].x0 < bar[2] - 1:
            end += 1
        covered = spans[start:end]
        if covered and covered[-1].x1 < bar[2] + 2:
            main = main_span(covered)
            text = "".join(span.text for span in covered if span.size > 0.88 * main.size)
            if len(text) > 1 and not text.isdigit() and not (text[0] in "ˆ˜¯" and len(text) == 2):
                root.text, root.xs = "√(", [root.x0, root.x1]
                spans.insert(end, replace(main, text=")", xs=[bar[2] - 0.1], x1=bar[2], spaced=False))


def equation_rows(lines: list[Line], rules: list[Box]) -> list[Line]:
    """A displayed equation's printed rows, each with its numerators, denominators and limits."""
    spans = [span for line in lines for span in line.spans]
    for bar in sorted(rules, key=lambda rule: -width(rule)):
        if not any(span.text[0] == "√" and abs(span.x1 - bar[0]) < 1.2 for span in spans):
            mark_fraction(spans, bar)
    size = main_span(spans).size
    rows: list[list[Span]] = [[]]
    level = None
    for span in _limits_after_signs(spans):
        if span.size > 0.88 * size and not (span.fraction or span.hangs):
            if level is not None and abs(span.baseline - level) > 0.9 * size:
                rows.append([])
            level = span.baseline
        rows[-1].append(span)
    return [Line(row, lines[0].page) for row in rows]


def _limits_after_signs(spans: list[Span]) -> list[Span]:
    """TeX writes the upper limit of a sum before the sign."""
    ordered: list[Span] = []
    for span in spans:
        at = len(ordered)
        while span.text in ("Σ", "Π", "∑", "∏") and at and _is_over(ordered[at - 1], span):
            at -= 1
        ordered.insert(at, span)
    return ordered


def _is_over(limit: Span, sign: Span) -> bool:
    above = 0 < sign.baseline - limit.baseline < 0.6 * sign.size
    return (
        above
        and limit.size < 0.88 * sign.size
        and limit.x1 > sign.x0 - 0.5 * sign.size
        and not limit.fraction
    )
