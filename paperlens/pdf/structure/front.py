"""Reads the title, the authors and the arXiv stamp from the first page."""

import re
from dataclasses import dataclass
from datetime import date
from itertools import takewhile

from paperlens.pdf.page.layout import Layout
from paperlens.pdf.page.model import Line, Page
from paperlens.pdf.structure.authors import read_authors
from paperlens.pdf.structure.captions import CAPTION
from paperlens.pdf.structure.heading_lines import NUMBERED, is_known_heading, looks_like_heading

_STAMP = re.compile(
    r"arXiv:(\d{4}\.\d{4,5}v\d+|[a-z-]+(?:\.[A-Z]{2})?/\d{7}v\d+)(?:.*?(\d{1,2}) +([A-Z][a-z]{2}) +(\d{4}))?"
)
_MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]


@dataclass
class Front:
    title: list[Line]
    authors: list[str]
    lines: list[Line]  # all that comes before the abstract


def take_stamp(page: Page) -> tuple[str | None, str | None]:
    """The ID and the ISO date that arXiv prints up the margin of the first page."""
    for label in page.turned:
        if (match := _STAMP.match(label.text)) and label.box[2] < 0.15 * page.width:
            page.turned.remove(label)
            return re.sub(r"\.[A-Z]{2}/", "/", match[1]), _iso_date(match)
    return None, None


def _iso_date(stamp: re.Match[str]) -> str | None:
    try:
        return date(int(stamp[4]), _MONTHS.index(stamp[3]) + 1, int(stamp[2])).isoformat()
    except (TypeError, ValueError):
        return None


def take_front(page: Page, layout: Layout) -> Front:
    title = _title_lines(page, layout)
    if not title:
        return Front([], [], [])
    below = sorted((x for x in page.lines if x.baseline > title[-1].baseline + 1), key=lambda x: x.baseline)
    end = next(
        (line.y0 for line in below if _opens_text(line, below, layout)), title[-1].y1 + 6 * layout.size
    )
    byline = [line for line in page.lines if title[-1].baseline + 1 < line.baseline < end]
    pictures = [
        box[1] for box in page.drawings if box[3] - box[1] > 5 * layout.size and title[-1].y1 < box[1] < end
    ]
    if any(CAPTION.match(line.text) for line in below) and pictures:
        byline = [line for line in byline if line.baseline < min(pictures) - layout.size]
    lines = [line for line in page.lines if line.baseline <= title[-1].baseline + 1] + byline
    page.take(lines)
    return Front(title, read_authors(byline), lines)


def _title_lines(page: Page, layout: Layout) -> list[Line]:
    upper = [x for x in page.lines if x.y0 < 0.55 * page.height and len(re.findall(r"[^\W\d_]", x.text)) > 2]
    abstract = min((x.y0 for x in upper if x.text.lower().startswith("abstract")), default=page.height)
    upper = [line for line in upper if line.y0 < abstract and not is_known_heading(line.text)]
    if not upper:
        return []
    # One word in large type is a journal's banner, if there is also a longer line in large type.
    phrases = [line for line in upper if " " in line.text and line.size > 1.3 * layout.size] or upper
    largest = max(line.size for line in phrases)
    first = min((line for line in phrases if line.size > 0.97 * largest), key=lambda line: line.baseline)
    title = [first]
    for line in sorted(upper, key=lambda line: abs(line.baseline - first.baseline)):
        same = abs(line.size - first.size) < 0.05 * first.size and line.main.face.bold == first.main.face.bold
        small_capitals = first.text.isupper() and line.text.isupper() and 0.78 < line.size / first.size < 0.82
        if first.size < 1.09 * layout.size and not first.main.face.bold:
            break
        if (same or small_capitals) and 0 < line.baseline - title[-1].baseline < 1.75 * first.size:
            title.append(line)
        elif same and 0 < title[0].baseline - line.baseline < 1.75 * first.size:
            title.insert(0, line)
    for line in title:
        for span in takewhile(lambda span: not span.text.strip("*∗⋆†‡§, "), reversed(line.spans[1:])):
            span.is_mark = span.text != "," or line.is_raised(span)
            line.rewrite()
    return title


def _opens_text(line: Line, lines: list[Line], layout: Layout) -> bool:
    text = line.text
    if re.match(r"abstract\b", text, re.I) or is_known_heading(text) or CAPTION.match(text):
        return True
    if looks_like_heading(line, layout) and (match := NUMBERED.match(text)) and match["label"] in ("1", "I"):
        return True
    return _is_prose(line) and (
        text.endswith(".") or any(layout.follows(line, x) and _is_prose(x) for x in lines)
    )


def _is_prose(line: Line) -> bool:
    tokens = line.text.split()
    return len(tokens) > 6 and sum(token.isalpha() and token.islower() for token in tokens) > 0.55 * len(
        tokens
    )
