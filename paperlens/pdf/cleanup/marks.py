"""Tells note marks and raised citations from exponents."""

import re
from itertools import groupby

from paperlens.pdf.cleanup.footnotes import MARK, SIGNS, Footnote
from paperlens.pdf.geometry import overlap_x
from paperlens.pdf.page.layout import Layout
from paperlens.pdf.page.model import Line
from paperlens.pdf.page.spans import Span
from paperlens.pdf.structure.floats import Float

_CITATION = re.compile(r"\d{1,3}(?: ?[,–-] ?\d{1,3})*,?")
_CITED_IN_LINE = re.compile(r" \[\d{1,3}[,–\]]|[a-z.], (?:19|20)\d\d[a-z]?[);]|al\. \((?:19|20)\d\d")
_BRACKETED_MARK = re.compile(r"(?:\d{1,2}|[a-z])\)(?:,? ?(?:\d{1,2}|[a-z])\))*")
_RAISED_OPENING = re.compile(r"(?:^|[.;:,] ?| )\^\{?\(?(\d\d?|[a-z])\)?\}? ?(?=[^\W\d])")
_PLAIN_OPENING = re.compile(r"\(?(\d|[a-h])[.):]? [A-Z][a-z ]")
_USUAL_BASE = re.compile(r"(?<![\d.,])(?:10|2)$")
_UNSURE = "A raised digit here may be an exponent or a footnote mark."
_MAY_CITE = "A raised digit here may be an exponent or a citation."


def resolve_marks(lines: list[Line], notes: list[Footnote], layout: Layout) -> None:
    """Leave out the raised spans that point to this page's footnotes. Every footnote has one such mark."""
    _leave_out_bracketed(lines)
    raised = [(x, i) for x in lines for i, span in enumerate(x.spans) if i and _is_lone_mark(x, i, span)]
    marks = {note.mark for note in notes}
    for line, index in raised:
        span = line.spans[index]
        after_prose = _likelihood(line, index, layout) >= 3
        if after_prose and (span.text in marks or (span.text[0] in SIGNS and notes)):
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


def _raised_runs(line: Line) -> list[tuple[int, list[Span]]]:
    """Each with the index of its first span."""
    if all(span.size > 0.88 * line.size for span in line.spans):
        return []
    groups = groupby(enumerate(line.spans), key=lambda pair: line.is_raised(pair[1]) and not pair[1].is_mark)
    runs = (list(group) for raised, group in groups if raised)
    return [(run[0][0], [span for _, span in run]) for run in runs if run[0][0]]


def _text(run: list[Span]) -> str:
    return "".join(span.text for span in run)


def _leave_out_bracketed(lines: list[Line]) -> None:
    """No exponent is written "2)", wherever its note is."""
    for line in lines:
        for index, run in _raised_runs(line) if ")" in line.text else ():
            after_text = not line.spans[index - 1].face.math or line.spans[index - 1].text[-1].isdigit()
            opened = any("(" in span.text and span.size < 0.88 * line.size for span in line.spans[:index])
            if after_text and not opened and _BRACKETED_MARK.fullmatch(_text(run)):
                for span in run:
                    _leave_out(line, span)


def resolve_table_marks(table: Float, layout: Layout) -> None:
    """Leave out the marks of a table's own notes, in it, under it or in its caption. Cells may share one."""
    lines, marks = table.lines, _note_marks(table, layout)
    uses = [
        (line, index, run, named)
        for line in (lines if marks else ())
        for index, run in _raised_runs(line)
        if (named := set(re.findall(r"[^,() ]+", _text(run)))) <= marks
    ]
    for line, index, run, named in uses:
        base, likelihood = line.spans[index - 1].text, _likelihood(line, index, layout)
        if re.search(r"[×·x] ?10$", _text(line.spans[:index])) or (likelihood < 2 and not base[-1].isdigit()):
            continue
        shared = sum(bool(named & others) for *_, others in uses) > 1
        is_square = base[-1].isdigit() and shared and _text(run) == "2"
        may_be_power = not likelihood or is_square or _USUAL_BASE.search(base)
        if may_be_power and _text(run).isdigit():
            run[0].doubt = _UNSURE
        else:
            for span in run:
                _leave_out(line, span)


def _note_marks(table: Float, layout: Layout) -> set[str]:
    last_row = max((line.baseline for line in table.lines if line.widest_gap > 2), default=table.box[3])
    near = [x for x in table.page.lines if x.size < layout.size and overlap_x(x.box, table.box) > 0]
    notes = [x for x in table.lines + near if last_row < x.baseline < table.box[3] + 8 * layout.size]
    marks = {line.text for line in notes if len(line.text) == 1 and line.size < 0.75 * layout.size}
    marks.update(match[1] for line in notes if (match := _PLAIN_OPENING.match(line.text)))
    notes += table.caption.lines if table.caption else []
    return marks | {mark for line in notes for mark in _RAISED_OPENING.findall(line.text)}


def _is_lone_mark(line: Line, index: int, span: Span) -> bool:
    if span.size > 0.88 * line.size or not MARK.fullmatch(span.text) or not line.is_raised(span):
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
    cited = {line.spans[index].text for line, index, likelihood in raised if likelihood == 3}
    if len(cited) < 2 or len(cited) <= min(9, sum(bool(_CITED_IN_LINE.search(line.text)) for line in lines)):
        return
    for line, index, likelihood in raised:
        before = line.spans[index - 1].text
        listed = before[-1].isdigit() and not line.spans[index].text.isdigit()
        if likelihood == 3 or listed or (likelihood == 2 and re.search(r"(?:\)|[A-Za-z]{2})$", before)):
            for span in line.spans[index:]:
                if not line.is_raised(span):
                    break
                span.cites = True
            line.rewrite()
        elif likelihood and before[-1].isdigit():
            line.spans[index].doubt = _MAY_CITE
