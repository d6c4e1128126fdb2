"""Reads the title, the authors and the arXiv stamp from the first page."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import date

from paperlens.pdf.captions import CAPTION
from paperlens.pdf.heading_lines import NUMBERED, is_known_heading, looks_like_heading
from paperlens.pdf.layout import Layout
from paperlens.pdf.page import Line, Page
from paperlens.pdf.spans import Span, write
from paperlens.pdf.words import words

_STAMP = re.compile(
    r"arXiv:(\d{4}\.\d{4,5}v\d+|[a-z-]+(?:\.[A-Z]{2})?/\d{7}v\d+)(?:.*?(\d{1,2}) +([A-Z][a-z]{2}) +(\d{4}))?"
)
_MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
_BETWEEN_NAMES = re.compile(r"[,;·•&|*∗†‡§¶⋆]|\band\b|\bAND\b|\d+")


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
    return Front(title, _authors(byline), lines)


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
        if len(line.spans) > 1 and not line.spans[-1].text.isalnum() and len(line.spans[-1].text) == 1:
            line.spans[-1].is_mark = line.is_raised(line.spans[-1]) or line.spans[-1].text in "*∗†"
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


def _authors(byline: list[Line]) -> list[str]:
    """The names that are printed like the first one: affiliations have a look of their own."""
    found: list[tuple[str, Span, float]] = []
    for line in byline:
        for group in _groups(line):
            parts = [
                part.strip(" .") for part in _BETWEEN_NAMES.split(re.sub(r"\(.*?\)", ",", write(group).text))
            ]
            parts = [part for part in parts if part]
            for part in parts:
                if _is_affiliation(part) and not re.search(r"member|fellow|ieee", part, re.I):
                    break  # a place follows
                if _is_name(part):
                    found.append(
                        (part, max(group, key=lambda span: (round(span.size), len(span.text))), line.baseline)
                    )
    if not found:
        return []
    model = found[0][1]
    look = (model.face.bold, model.face.italic, model.face.family)
    names = [
        name.title() if name.isupper() else name
        for name, span, _ in sorted(found, key=lambda entry: round(entry[2] / 6))
        if abs(span.size - model.size) < 0.4 and (span.face.bold, span.face.italic, span.face.family) == look
    ]
    return list(dict.fromkeys(names))


def _groups(line: Line) -> list[list[Span]]:
    """A byline cut at raised marks and wide gaps."""
    groups: list[list[Span]] = [[]]
    end = line.x0
    for whole in line.spans:
        if line.is_raised(whole) or whole.face.math or whole.face.mono:
            groups.append([])
            continue
        for word in re.finditer(r"\S+", whole.text):
            span = whole.cut(*word.span())
            if span.x0 - end > 0.62 * line.size:
                groups.append([])
            groups[-1].append(span)
            end = span.x1
    return [group for group in groups if group]


def _is_affiliation(text: str) -> bool:
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    return any(word in words("affiliation_words") for word in re.findall(r"[a-z]+", plain))


def _is_name(text: str) -> bool:
    if re.fullmatch(r"[\u3040-\u9fff\uac00-\ud7af]{2,5}", text):
        return True
    tokens = text.split()
    if not 2 <= len(tokens) <= 5 or re.search(r"[^\w .'’\u0300-\u036f-]|_", text) or _is_affiliation(text):
        return False
    return tokens[-1][0].isupper() and all(
        token[0].isupper()
        or token in words("name_particles")
        or token.endswith(".")
        or re.search("[-'’][A-Z]", token)
        for token in tokens
    )
