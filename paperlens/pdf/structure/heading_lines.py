"""Reads a single line as a possible heading: its number, its words and its look."""

import re
from dataclasses import dataclass

from paperlens.pdf.page.layout import Layout
from paperlens.pdf.page.model import Line
from paperlens.pdf.page.spans import Span
from paperlens.pdf.words import words

NUMBERED = re.compile(
    r"(?:(?P<word>Appendix|APPENDIX|Chapter) )?"
    r"(?P<label>(?:\d{1,2}|[A-Z]|[A-HS]\d{1,2})(?:\.\d{1,3}){0,3}|[IVX]{2,5})(?P<stop>[.:)]?)"
    r"(?: [-–—:]? ?|(?<=\.)(?=[A-Z][A-Za-z])|$)"
)
_CONTENTS_ENTRY = re.compile(r"(?:\. ?){4,} ?\d+$")


@dataclass(frozen=True)
class Look:
    size: float
    bold: bool
    italic: bool
    capitals: bool
    family: str


def look_of(line: Line) -> Look:
    """The look of the first word after any number."""
    worded = [s for s in line.spans if re.search(r"[^\W\d_]{2}", s.text) and not s.face.math]
    span = next((s for s in worded if not NUMBERED.fullmatch(s.text)), line.main)
    capitals = span.face.small_caps or (
        span.text.isupper() and line.share(lambda s: s.text.upper() == s.text) > 0.75
    )
    size = line.size if capitals else span.size
    return Look(round(size * 2) / 2, span.face.bold, span.face.italic, capitals, span.face.family)


def stands_out(look: Look, layout: Layout) -> bool:
    if look.size < 0.78 * layout.size:
        return False
    return (
        look.bold
        or look.italic
        or look.capitals
        or look.size > 1.09 * layout.size
        or look.family != layout.family
    )


def plain_name(text: str) -> str:
    return text.lower().strip(" .:—–-")


def is_known_heading(text: str) -> bool:
    name = plain_name(text)
    return any(name in words(kind) for kind in ("plain_headings", "reference_headings", "appendix_headings"))


def is_contents_entry(line: Line) -> bool:
    last = line.spans[-1]
    set_apart = len(line.spans) > 1 and last.text.isdigit() and last.x0 - line.spans[-2].x1 > 2 * line.size
    return set_apart or _CONTENTS_ENTRY.search(line.text) is not None


def is_placed_like_heading(line: Line, layout: Layout) -> bool:
    left, right = layout.margins(line)
    return -4 < left < 2.6 or abs(left - right) < 2


def looks_like_heading(line: Line, layout: Layout) -> bool:
    """A test strict enough to keep figures and tables from swallowing a heading."""
    match = NUMBERED.match(line.text)
    if not (match and re.match(r"[A-Z].*[A-Za-z]{2}", line.text[match.end() :])) and not is_known_heading(
        line.text
    ):
        return False
    look = look_of(line)
    left, right = layout.margins(line)
    placed = abs(left) < 0.3 or (abs(left - right) < 1 and (look.capitals or look.size > 1.09 * layout.size))
    sized = 0.88 * layout.size < look.size < 1.9 * layout.size
    return (
        placed
        and sized
        and line.widest_gap < 2
        and stands_out(look, layout)
        and (look.bold or look.family == layout.family)
    )


def styled_opening(line: Line, layout: Layout) -> int:
    """How many spans at the start of a line share the look of its first word."""
    look = look_of(line)

    def keeps_look(span: Span) -> bool:
        if (
            layout.is_math(span)
            or span.face.mono
            or span.size < 0.75 * line.size
            or not re.search(r"[^\W\d_]{2}", span.text)
        ):
            return True
        if look.bold or look.italic:
            return (
                (span.face.bold or (span.face.italic and look.size > 1.05 * layout.size))
                if look.bold
                else span.face.italic
            )
        if look.capitals and look.size < 1.09 * layout.size:
            return span.face.small_caps or span.text.isupper()
        return span.face.family == look.family or look.size > 1.09 * layout.size

    start = 1 if NUMBERED.fullmatch(line.spans[0].text) else 0
    count = next(
        (i for i, span in enumerate(line.spans) if i >= start and not keeps_look(span)), len(line.spans)
    )
    while 1 < count < len(line.spans) and _opens_sentence(line.spans[count - 1], look):
        count -= 1
    return count


def _opens_sentence(span: Span, look: Look) -> bool:
    """A symbol or a one-letter word between a heading and its text belongs to the text."""
    styled = span.face.bold if look.bold else span.face.italic if look.italic else True
    return not styled and span.text not in (".", ":")
