"""Says what could not be read, and refuses a file with nothing to read."""

import re
from collections.abc import Sequence

from paperlens.pdf.geometry import holds_centre, merge_ranges, padded
from paperlens.pdf.language import foreign_passages
from paperlens.pdf.page.model import Page
from paperlens.schema.errors import InputError
from paperlens.schema.paper import Box, Paper

_GARBLED = "The font on this page has no usable character map, so digits may be missing or wrong."
_FOREIGN = "It is not in English, the only language whose wording is checked."


def require_text(pages: list[Page], name: str) -> None:
    if all(page.damaged and not page.lines for page in pages):
        raise InputError(f"{name} is damaged: none of its pages can be read", "Download the paper again")
    if sum(len(line.text) for page in pages for line in page.lines) < 20:
        raise InputError(
            f"{name} has no text layer", "If it is a scan, run OCR on it first (with OCRmyPDF, for example)"
        )


def judge_quality(paper: Paper, pages: list[Page]) -> None:
    """Fill in the paper's warnings and unread pages, and cast doubt on what cannot be trusted."""
    amounts = dict.fromkeys((page.number for page in pages), 0)
    for passage in paper.passages:
        amounts[passage.page] += len(passage.text)
    garbled = [page.number for page in pages if _is_garbled(page)]
    if len(garbled) > len(pages) / 2:
        garbled = list(amounts)
    for passage in paper.passages:
        if any(region.page in garbled for region in passage.regions):
            passage.doubt = _GARBLED
    foreign = foreign_passages([passage for passage in paper.passages if passage.doubt != _GARBLED])
    for passage in foreign:
        passage.doubt = _FOREIGN
    in_other_language = sorted({region.page for passage in foreign for region in passage.regions})
    damaged = [page.number for page in pages if page.damaged]
    textless = [
        p.number
        for p in pages
        if p.scanned and not (amounts[p.number] or p.notes or p.lines) and p.number > 1
    ]
    paper.unread_pages = sorted({*damaged, *textless, *garbled, *in_other_language})
    ocr = [page.number for page in pages if page.ocr]
    paper.ocr = sum(amounts[number] for number in ocr) > 0.5 * sum(amounts.values())
    figures = {
        page.number: _figures(paper, page) for page in pages if page.hidden or page.notes or page.struck
    }
    problems = {
        "The file is damaged, so some or all of {} could not be read.": damaged,
        "There is no text layer on {}, so nothing there was read.": textless,
        "The text on {} is not in English, so settings there were not read.": in_other_language,
        "The text of {} comes from OCR, so digits may be misread.": ocr,
        "The fonts on {} have no usable character map, so no number there can be trusted.": garbled,
        "Hidden text on {} was left out.": [
            p.number for p in pages if _hides_sentence(p, figures.get(p.number, []))
        ],
        "Struck-out text on {} was left out.": [
            p.number for p in pages if _any_outside(p.struck, p, figures.get(p.number, []))
        ],
        "A reader's notes on {} were left out.": [
            p.number for p in pages if _any_outside(p.notes, p, figures.get(p.number, []))
        ],
        "Some mathematical symbols on {} are unreadable and were left out.": [
            p.number for p in pages if p.blank_maths
        ],
    }
    paper.warnings = [text.format(_page_list(numbers)) for text, numbers in problems.items() if numbers]
    landscape = sum(width > height for width, height in paper.page_sizes) > len(pages) / 2
    if landscape and sum(amounts.values()) < 900 * len(pages):
        paper.warnings.insert(
            0, "This file does not look like a paper: its pages are wide and hold little text."
        )


def _is_garbled(page: Page) -> bool:
    return page.unmapped > 20


def _figures(paper: Paper, page: Page) -> list[Box]:
    return [padded(e.bbox, 10) for e in paper.elements if e.page == page.number and e.kind == "figure"]


def _hides_sentence(page: Page, figures: list[Box]) -> bool:
    """Figures often carry an invisible copy of their labels, which is no cause for alarm."""
    outside = [x for x in page.hidden if not any(holds_centre(box, page.image_box(x.box)) for box in figures)]
    return any(len(re.findall(r"[^\W\d_]{2,}", label.text)) >= 4 for label in outside)


def _any_outside(boxes: list[Box], page: Page, figures: list[Box]) -> bool:
    return any(not any(holds_centre(figure, page.image_box(box)) for figure in figures) for box in boxes)


def _page_list(numbers: Sequence[int]) -> str:
    runs = merge_ranges(((number, number) for number in numbers), 1)
    listed = ", ".join(f"{first}" if first == last else f"{first}–{last}" for first, last in runs)
    return f"page {listed}" if len(numbers) == 1 else f"pages {listed}"
