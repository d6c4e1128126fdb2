"""Decides where one paragraph ends and the next begins, and reads the bold words that open one."""

import re

from paperlens.pdf.page.layout import Layout
from paperlens.pdf.page.model import Line
from paperlens.pdf.page.spans import write
from paperlens.pdf.structure.heading_lines import look_of, styled_opening

_BULLET = re.compile(r"[•◦▪■●‣] ?")
_ITEM = re.compile(r"(?:[-–∗*]|\d{1,2}[.)]|\(\w{1,3}\)) ")
_CLOSED = re.compile(r"[.!?:][\"”’)\]]*$")


def is_closed(line: Line) -> bool:
    return _CLOSED.search(line.text) is not None


def _is_typed(line: Line) -> bool:
    return line.main.face.mono and line.share(lambda span: span.face.mono) > 0.8


def starts_paragraph(above: Line, line: Line, layout: Layout) -> bool:
    if _BULLET.match(line.text):
        return True
    pitch = (line.baseline - above.baseline) / line.size
    same_column = above.page == line.page and line.x0 < above.x1 + line.size and pitch > -1
    if same_column and pitch < 0.8 and line.x0 > above.x0:
        return False  # a piece of mathematics on the same line
    if same_column and _is_typed(above) != _is_typed(line) and pitch > layout.leading + 0.2:
        return True
    resized = abs(line.size - above.size) > 0.09 * line.size and min(len(above.text), len(line.text)) > 12
    short = layout.margins(above)[1] > 1.2 * len(line.text.partition(" ")[0]) * 0.5 + 1
    opens_bold = line.spans[0].face.bold and not above.spans[-1].face.bold and line.text[:1].isupper()
    if not is_closed(above):
        if line.text[:1].islower():
            return False
        spaced = same_column and pitch > layout.leading + 0.35
        return (
            resized
            or (spaced and (short or opens_bold or pitch > 3))
            or (short and _stands_alone(above, line, layout))
        )
    if resized or opens_bold or _ITEM.match(line.text):
        return True
    if same_column:
        indented = 0.6 < (line.x0 - above.x0) / line.size < 4 and not (
            _BULLET.match(above.text) or _ITEM.match(above.text)
        )
        return pitch > layout.leading + 0.2 or indented or above.x1 < line.x1 - 4 * line.size
    return short or layout.margins(line)[0] > 0.6


def _stands_alone(above: Line, line: Line, layout: Layout) -> bool:
    """A short line with no full stop: an item of a list, unless all the lines here are as short."""
    return above.x1 < line.x1 - 8 * layout.size or _ITEM.match(line.text) is not None or above.main.face.mono


def run_in_heading(lines: list[Line], layout: Layout) -> str | None:
    """The bold or italic words that open a paragraph, without their full stop."""
    first = lines[0]
    look = look_of(first)
    if not (look.bold or look.italic) or (first.spans[0].face.math and not _BULLET.match(first.text)):
        return None
    text = ""
    for line in lines[:2]:
        if look_of(line) != look:
            break
        count = styled_opening(line, layout)
        text = (text[:-1] if text.endswith("-") else text + " ") + write(line.spans[:count]).text
        if count < len(line.spans):
            break
    else:
        if len(lines) > 1:
            return None
    text = _BULLET.sub("", text).strip()
    if match := re.match(r"(.{3,}?)(?<!\bvs)(?<!\bal)(?<!\.\w)[.:](?: |$)", text):
        text = match[1]
    elif not look.bold:
        return None
    return text if 2 < len(text) < 100 and not text[0].islower() else None
