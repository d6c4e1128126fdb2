"""Takes the footnotes from the foot of a page."""

import re
from dataclasses import dataclass
from itertools import pairwise

from paperlens.pdf.geometry import overlap_x, width
from paperlens.pdf.page.layout import Layout
from paperlens.pdf.page.model import Line, Page
from paperlens.pdf.structure.heading_lines import plain_name
from paperlens.pdf.words import words

SIGNS = "*∗⋆†‡§¶‖♯♦⋄"
MARK = re.compile(rf"\d{{1,2}}\)?|[{SIGNS}]+")


@dataclass(eq=False)
class Footnote:
    mark: str | None
    lines: list[Line]


def take_footnotes(page: Page, layout: Layout, *, is_first: bool) -> list[Footnote]:
    notes: list[Footnote] = []
    for left, right in layout.columns[page.number]:
        column = sorted((x for x in page.lines if left - 20 < x.x0 < right), key=lambda line: line.baseline)
        start = len(column)
        while start and column[start - 1].size < 0.95 * layout.size:
            start -= 1
        full_size = (i for i, line in enumerate(column[:start]) if i > len(column) - 16 and mark_of(line))
        start = next((i for i in full_size if is_ruled_off(column[i], page, layout)), start)
        for index in range(start, len(column)):
            above = column[index - 1] if index else None
            if _opens_notes(column[index], above, page, layout, is_first=is_first and index == start):
                chosen = set(column[index:])
                notes += _divide([line for line in page.lines if line in chosen], layout)
                page.take(chosen)
                break
    return notes


def is_ruled_off(line: Line, page: Page, layout: Layout) -> bool:
    """Whether the short rule that opens footnotes is right above a line."""
    left, right = layout.column(page.number, line.box)
    return any(
        abs(rule[0] - left) < 3
        and 20 < width(rule) < 0.7 * (right - left)
        and rule[1] < line.baseline < rule[1] + 1.9 * line.size
        and overlap_x(rule, line.box) > 0
        for rule in page.rules
    )


def _opens_notes(line: Line, above: Line | None, page: Page, layout: Layout, *, is_first: bool) -> bool:
    if line.baseline < 0.3 * page.height or layout.margins(line)[0] > 3:
        return False
    if is_ruled_off(line, page, layout):
        return True
    if line.baseline < 0.5 * page.height or (
        above and layout.follows(above, line) and above.size < 0.95 * layout.size
    ):
        return False
    marked = mark_of(line) is not None and len(line.text) > 8
    return marked or (is_first and line.baseline > 0.72 * page.height and not _heads_references(above))


def _heads_references(line: Line | None) -> bool:
    """A paper of one page ends with its references, which are in small type too."""
    return line is not None and plain_name(line.text) in words("reference_headings")


def mark_of(line: Line) -> str | None:
    first = line.spans[0]
    if (
        MARK.fullmatch(first.text)
        and len(line.spans) > 1
        and (line.is_raised(first) or first.text[0] in SIGNS)
    ):
        return first.text
    return None


def join_run_on_notes(notes: list[Footnote]) -> list[Footnote]:
    """A note that breaks off goes on, with no mark, at the foot of the next column."""
    joined: list[Footnote] = []
    for note in notes:
        last = joined[-1].lines[-1] if joined and joined[-1].mark else None
        if (
            last
            and not note.mark
            and note.lines[0].page - last.page < 2
            and re.search("[a-z,-]$", last.text)
            and "/" not in last.text
        ):
            joined[-1].lines += note.lines
        else:
            joined.append(note)
    return joined


def _one_note_a_line(lines: list[Line]) -> list[Line]:
    """Some styles run the footnotes on in one paragraph."""
    pieces = []
    for line in lines:
        cuts = [
            index
            for index, span in enumerate(line.spans[1:-1], 1)
            if MARK.fullmatch(span.text) and line.is_raised(span) and line.spans[index - 1].text[-1] == "."
            if line.spans[index + 1].text[0].isupper()
        ]
        pieces += (
            [Line(line.spans[a:b], line.page) for a, b in pairwise([0, *cuts, None])] if cuts else [line]
        )
    return pieces


def _divide(lines: list[Line], layout: Layout) -> list[Footnote]:
    notes: list[Footnote] = []
    for line in _one_note_a_line(lines):
        mark = mark_of(line)
        if mark:
            line.spans[0].is_mark = True
            line.rewrite()
        elif (match := re.match(r"(\d{1,2})\. ", line.text)) and (
            not notes or notes[-1].lines[-1].text.endswith(".")
        ):
            mark = match[1]
        if (
            mark
            or not notes
            or line.baseline - notes[-1].lines[-1].baseline > (layout.leading + 0.5) * line.size
        ):
            notes.append(Footnote(mark, []))
        notes[-1].lines.append(line)
    return notes
