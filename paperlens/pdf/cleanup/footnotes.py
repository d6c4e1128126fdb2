"""Takes the footnotes from the foot of a page, and tells their marks in the text from exponents."""

import re
from dataclasses import dataclass
from itertools import pairwise

from paperlens.pdf.geometry import overlap_x, width
from paperlens.pdf.page.layout import Layout
from paperlens.pdf.page.model import Line, Page
from paperlens.pdf.page.spans import Span

_SIGNS = "*∗⋆†‡§¶‖♯♦⋄"
_MARK = re.compile(rf"\d{{1,2}}|[{_SIGNS}]+")
_CITATION = re.compile(r"\d{1,3}(?: ?[,–-] ?\d{1,3})*,?")
_UNSURE = "A raised digit here may be an exponent or a footnote mark."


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
    return marked or (is_first and line.baseline > 0.72 * page.height)


def mark_of(line: Line) -> str | None:
    first = line.spans[0]
    if (
        _MARK.fullmatch(first.text)
        and len(line.spans) > 1
        and (line.is_raised(first) or first.text[0] in _SIGNS)
    ):
        return first.text
    return None


def _one_note_a_line(lines: list[Line]) -> list[Line]:
    """Some styles run the footnotes on in one paragraph."""
    pieces = []
    for line in lines:
        cuts = [
            index
            for index, span in enumerate(line.spans[1:-1], 1)
            if _MARK.fullmatch(span.text) and line.is_raised(span) and line.spans[index - 1].text[-1] == "."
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


def resolve_marks(lines: list[Line], notes: list[Footnote], layout: Layout) -> None:
    """Leave out the raised spans that point to this page's footnotes. Every footnote has one such mark."""
    raised = [(x, i) for x in lines for i, span in enumerate(x.spans) if i and _is_lone_mark(x, i, span)]
    marks = {note.mark for note in notes}
    for line, index in raised:
        span = line.spans[index]
        after_prose = _likelihood(line, index, layout) >= 3
        if after_prose and (span.text in marks or (span.text[0] in _SIGNS and notes)):
            _leave_out(line, span)
    for mark in sorted(mark for mark in marks if mark and mark.isdigit()):
        rivals = [(_likelihood(x, i, layout), x, x.spans[i]) for x, i in raised if x.spans[i].text == mark]
        best = max((likelihood for likelihood, _, _ in rivals), default=0)
        if 0 < best < 3:
            tied = [(line, span) for likelihood, line, span in rivals if likelihood == best]
            if len(tied) == 1:
                _leave_out(*tied[0])
            if len(tied) > 1 or best == 1:
                for _, span in tied:
                    span.doubt = _UNSURE


def _is_lone_mark(line: Line, index: int, span: Span) -> bool:
    if span.size > 0.88 * line.size or not _MARK.fullmatch(span.text) or not line.is_raised(span):
        return False
    before = line.spans[index - 1]
    return not line.is_raised(before) or before.text == ","


def _likelihood(line: Line, index: int, layout: Layout) -> int:
    """3 after a word or punctuation, 2 in the text font, 1 after ten or a symbol, 0 for a sure exponent."""
    span, before = line.spans[index], line.spans[index - 1]
    if layout.is_math(span) and span.text.isdigit() and layout.is_math(before):
        return 0
    if re.search(r"(?:[^\W\d_]{3}|[.,;:!?”\"’\]%])\)?$", before.text) and not before.face.math:
        return 3
    if span.x0 - before.x1 > 0.2 * line.size:
        return 3
    if re.search(r"[×·x] ?10$", "".join(other.text for other in line.spans[:index])):
        return 0
    return 1 if before.face.math or re.search(r"(?<![\d.])10$", before.text) else 2


def _leave_out(line: Line, span: Span) -> None:
    span.is_mark = True
    index = line.spans.index(span)
    if line.spans[index - 1].text == "," and line.is_raised(line.spans[index - 1]):
        line.spans[index - 1].is_mark = True
    line.rewrite()


def resolve_raised_citations(lines: list[Line], layout: Layout) -> None:
    """Where a paper cites by raised numbers, write them in brackets, so that they are not read as powers."""
    raised = [
        (line, index, _likelihood(line, index, layout))
        for line in lines
        for index, span in enumerate(line.spans)
        if index and span.size < 0.88 * line.size and not span.is_mark and line.is_raised(span)
        if _CITATION.fullmatch(span.text) and not line.is_raised(line.spans[index - 1])
    ]
    if len({line.spans[index].text for line, index, likelihood in raised if likelihood == 3}) < 10:
        return
    for line, index, likelihood in raised:
        before = line.spans[index - 1].text
        if likelihood == 3 or (likelihood == 2 and re.search(r"(?:\)|[A-Za-z]{2})$", before)):
            for span in line.spans[index:]:
                if not line.is_raised(span):
                    break
                span.cites = True
            line.rewrite()
        elif likelihood == 2 and before[-1].isdigit() and before != "2":
            line.spans[index].doubt = "A raised digit here may be an exponent or a citation."
