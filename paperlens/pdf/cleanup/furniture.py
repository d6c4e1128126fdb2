"""Removes what is on the page but not in the paper: running heads, page numbers and covers."""

import re
from collections import defaultdict

from paperlens.pdf.geometry import contains, height, width
from paperlens.pdf.page.model import Line, Page
from paperlens.pdf.structure.captions import CAPTION
from paperlens.pdf.words import words

_PAGE_NUMBER = re.compile(r"(?:page )?[-–]? ?(?:\d{1,5}|[ivx]{1,5})(?: ?(?:of|/) ?\d+)? ?[-–]?", re.I)


def remove_running_text(pages: list[Page]) -> None:
    """Running text is at the top or foot of a page, and recurs there with only its digits changed."""
    places: dict[tuple[str, int], list[Line]] = defaultdict(list)
    for page in pages:
        for line in _outermost(page):
            places[re.sub(r"[\d\W]+", "", line.text), round(line.baseline / 4)].append(line)
    running: set[Line | None] = set()
    for (text, level), lines in places.items():
        nearby = {line.page for step in (-1, 0, 1) for line in places.get((text, level + step), [])}
        if len(nearby) >= max(2, min(3, len(pages) // 2)) and not _counts_sections(lines):
            running.update(line for line in lines if text or _PAGE_NUMBER.fullmatch(line.text))
    running.discard(max(pages[0].lines, key=lambda line: line.size, default=None))  # the title
    for page in pages:
        numbers = [line for line in _outermost(page) if _is_lone_page_number(line, page)]
        gone = [line for line in page.lines if line in running] + numbers
        page.take(gone)
        _remove_head_rules(page, gone)


def _outermost(page: Page) -> list[Line]:
    """The lines at the very top and foot that stand apart from the rest."""
    found = []
    for sign in (1, -1):
        ordered = sorted(page.lines, key=lambda line: sign * line.baseline)[:6]
        for index, line in enumerate(ordered):
            if 0.14 * page.height < line.baseline < 0.82 * page.height:
                break
            if (
                index + 1 == len(ordered)
                or abs(ordered[index + 1].baseline - line.baseline) > 1.5 * line.size
            ):
                found += ordered[: index + 1]
    return [line for line in dict.fromkeys(found) if not (CAPTION.match(line.text) or _is_label(line, page))]


def _is_label(line: Line, page: Page) -> bool:
    """A number in a drawing, such as a tick, may stand as high as a page number."""
    figures = (box for box in page.drawings if 6 * line.size < height(box) < 0.7 * page.height)
    return line.text.isdigit() and any(contains(box, line.box, 1) for box in figures)


def _counts_sections(lines: list[Line]) -> bool:
    return all(re.match(r"[A-Z\d]+\.\d+ [A-Z]", line.text) and line.main.face.bold for line in lines)


def _is_lone_page_number(line: Line, page: Page) -> bool:
    return (
        line.text == str(page.number)
        and line.y1 >= max(other.y1 for other in page.lines) > 0.85 * page.height
    )


def _remove_head_rules(page: Page, gone: list[Line]) -> None:
    if feet := [line.y0 for line in gone if line.y0 > 0.85 * page.height]:
        last = max((line.y1 for line in page.lines), default=0)
        page.rules = [
            r for r in page.rules if r[1] < max(min(feet) - 10, last + 6) or width(r) < 0.55 * page.width
        ]
    heads = [line.y1 for line in gone if line.y1 < 0.14 * page.height]
    if heads:
        edge = max(heads)
        page.top = edge + 4
        page.rules = [
            r for r in page.rules if r[1] > edge + 9 or (r[1] > edge and width(r) < 0.55 * page.width)
        ]
        page.drawings = [box for box in page.drawings if box[3] > edge + 5]


def remove_cover(pages: list[Page]) -> None:
    """Repositories put a sheet of their own before the paper."""
    first = pages[0]
    text = " ".join(line.text for line in first.lines)
    if (
        len(pages) > 2
        and any(phrase in text.lower() for phrase in words("cover_phrases"))
        and len(text) < 2500
    ):
        first.lines = []
