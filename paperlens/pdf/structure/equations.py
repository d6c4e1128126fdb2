"""Finds displayed equations, numbered or not."""

import re
from dataclasses import dataclass
from itertools import pairwise

from paperlens.pdf.geometry import centre_x, contains, near, overlap_x, overlap_y, union
from paperlens.pdf.page.formulas import equation_rows
from paperlens.pdf.page.layout import Layout
from paperlens.pdf.page.model import Line, Page
from paperlens.schema.paper import Box

_NUMBER = r"\(((?:[A-Z]\.?)?\d{1,3}(?:\.\d{1,2})?[a-z]?)\)"
_AT_END, _AT_START = re.compile(_NUMBER + "$"), re.compile(_NUMBER)
_RELATION = re.compile(r"[=≤≥≈∝←→⇐∼≡≜<>∈Σ∑∫]|\b(?:arg ?)?(?:min|max)(?![a-z])")
_BULLET = re.compile(r"[•◦▪–] |\d{1,2}[.:] [A-Za-z]")


@dataclass(eq=False)
class Equation:
    label: str | None
    lines: list[Line]
    box: Box
    text: str


def equation_number(line: Line, layout: Layout) -> str | None:
    """The number that stands apart at the edge of the column."""
    text, xs = line.text, line.written.xs
    if "(" not in text:
        return None
    left, right = layout.margins(line)
    if (match := _AT_END.search(text)) and right < 1.5:
        start = match.start()
        gap = (xs[start] - xs[start - 1]) / line.size if start and text[start - 1] == " " else 0
        if not start or gap > 1.1 or (right < 0.3 and _squeezes_number(line, start, left, layout)):
            return match[1]
    if (match := _AT_START.match(text)) and abs(left) < 0.2:
        if match.end() + 1 >= len(text):
            return match[1] if match[0] == text else None
        gap = (xs[match.end() + 1] - xs[match.end()]) / line.size
        if gap > 1.5 and line.share(layout.is_math) > 0.15 and (gap > 3 or _RELATION.search(text)):
            return match[1]
    return None


def _squeezes_number(line: Line, start: int, left: float, layout: Layout) -> bool:
    """Whether a formula runs right up to its number, unlike a sentence that ends "by (3)" or "f(1)"."""
    before = line.text[:start]
    if re.search(r"(?<![\w^])[A-Za-z]{2,}[.,]? $| \(\d+\)\W*$|[^\W\d_]$", before):
        return False
    if left > 0.3:
        return layout.word_count(line) < 4 and (line.share(layout.is_math) > 0.1 or "=" in before)
    return layout.word_count(line) < 2 and _RELATION.search(before) is not None


def find_equations(page: Page, layout: Layout) -> list[Equation]:
    equations: list[Equation] = []
    run: list[Line] = []
    for line, displayed in zip(page.lines, _displayed_lines(page.lines, layout), strict=True):
        if run and not (displayed and _adjoins(run, line, page, layout)):
            equations += _divide(run, page, layout)
            run = []
        if displayed:
            run.append(line)
    return equations + _divide(run, page, layout)


def _displayed_lines(lines: list[Line], layout: Layout) -> list[bool]:
    displayed: list[bool] = []
    for index, line in enumerate(lines):
        displayed.append(
            _is_displayed(line, lines[index - 1] if index and not displayed[-1] else None, layout)
        )
    # A tall formula comes in pieces, and those at the margin look like the ends of paragraphs.
    indices = range(len(lines))
    for known, index in [*pairwise(indices), *pairwise(reversed(indices))]:
        if displayed[known] and not displayed[index]:
            displayed[index] = _is_piece_of(lines[known], lines[index], layout)
    return displayed


def _is_piece_of(known: Line, line: Line, layout: Layout) -> bool:
    level = (
        overlap_y(known.box, line.box) > -0.2 * layout.size
        and overlap_x(known.box, line.box) > -2 * layout.size
    )
    wordless = layout.word_count(line) == 0 and (line.share(layout.is_math) > 0.2 or len(line.text) < 3)
    set_in = layout.margins(line)[0] > 0.3 or line.spans[0].hangs
    return level and wordless and (set_in or _RELATION.search(line.text[-3:]) is not None)


def _is_displayed(line: Line, prose_above: Line | None, layout: Layout) -> bool:
    if equation_number(line, layout):
        return True
    left, _ = layout.margins(line)
    count, maths = layout.word_count(line), line.share(layout.is_math)
    if count > 7 or _BULLET.match(line.text) or line.main.face.mono:
        return False
    if prose_above:
        pitch = (line.baseline - prose_above.baseline) / layout.size
        same_line = abs(pitch) < 0.8 and line.x0 > prose_above.x0
        next_line = 0 < pitch < layout.leading + 0.15 and line.x0 < prose_above.x0 + 1.5 * layout.size
        if same_line or next_line:
            return False
    if left < 0.3:
        unfinished = line.text.endswith(tuple("=+−×·"))  # a tall sign follows, as a piece of its own
        return count == 0 and maths > 0.3 and (len(line.text) > 25 or prose_above is None or unfinished)
    if left < 2.6:
        return count < 2 and (maths > 0.25 or len(line.text) < 4)
    return count == 0 or (maths > 0.1 and count < 4) or maths > 0.35 or ("=" in line.text and count < 5)


def _adjoins(run: list[Line], line: Line, page: Page, layout: Layout) -> bool:
    box = union(_boxes(run, page))
    left, right = layout.column(line.page, box)
    return (
        left - layout.size < centre_x(line.box) < right + layout.size
        and overlap_y(box, union(_boxes([line], page))) > -1.8 * layout.size
    )


def _divide(run: list[Line], page: Page, layout: Layout) -> list[Equation]:
    """One equation for each number in a run of displayed lines."""
    groups: list[tuple[str | None, list[Line]]] = []
    waiting: list[Line] = []
    for line in run:
        label = equation_number(line, layout)
        if label and groups and layout.margins(line)[0] < 0.2 and line.text.startswith(f"({label})"):
            groups[-1][1].extend(
                waiting
            )  # a number at the left opens its equation; one at the right closes it
            waiting = []
        waiting.append(line)
        if label:
            groups.append((label, waiting))
            waiting = []
    if groups:
        groups[-1][1].extend(waiting)
    elif (
        any(_RELATION.search(x.text) for x in run)
        or sum(len(s.text) for x in run for s in x.spans if s.face.math) > 5
    ):
        groups.append((None, run))
    found = [_equation(label, lines, page) for label, lines in groups]
    return [equation for equation in found if equation.label or len(equation.text) > 3]


def _equation(label: str | None, lines: list[Line], page: Page) -> Equation:
    box = _box(lines, page)
    rows = equation_rows(lines, [rule for rule in page.rules if contains(box, rule, 1)])
    number = f"({label})"
    texts = (row.text.removesuffix(number).removeprefix(number).strip() for row in rows)
    return Equation(label, lines, box, " ".join(filter(None, texts)))


def _boxes(lines: list[Line], page: Page) -> list[Box]:
    braces = [page.braces[s] for line in lines for s in line.spans if s in page.braces] if page.braces else []
    return [line.box for line in lines] + braces


def _box(lines: list[Line], page: Page) -> Box:
    """Large signs hang as far below the line's axis as they start above it."""
    boxes = _boxes(lines, page)
    for line in lines:
        axis = line.baseline - 0.25 * line.size
        tall = [s for s in line.spans if s.face.large_signs and 0 < axis - s.baseline < 2 * line.size]
        boxes += [(span.x0, span.baseline, span.x1, 2 * axis - span.baseline) for span in tall]
    box = union(boxes)
    return union(
        [
            box,
            *(
                rule
                for rule in page.rules
                if near(box, rule, 1) and box[0] - 2 < rule[0] and rule[2] < box[2] + 2
            ),
        ]
    )
