"""Joins a supplement to its paper, as further pages and sections."""

import re

from paperlens.schema.base import replace_parts
from paperlens.schema.paper import Paper, Region


def with_supplement(paper: Paper, supplement: Paper) -> Paper:
    pages, passages = len(paper.page_sizes), len(paper.passages)
    paragraphs = max((passage.paragraph for passage in paper.passages), default=0) + 1
    moved = replace_parts(supplement, Region, lambda region: Region(page=region.page + pages, box=region.box))

    def renumbered(passage_id: str) -> str:
        return re.sub(r"\d+", lambda number: str(int(number[0]) + passages), passage_id)

    for section in moved.sections:
        section.id, section.parent = f"supplement-{section.id}", _own(section.parent)
        section.page, section.appendix = section.page + pages, True
    for element in moved.elements:
        element.id, element.section = f"supplement-{element.id}", _own(element.section)
        element.page, element.passages = element.page + pages, list(map(renumbered, element.passages))
        for row in element.rows:
            row.passage = renumbered(row.passage)
    for passage in moved.passages:
        passage.id, passage.paragraph = renumbered(passage.id), passage.paragraph + paragraphs
        passage.section, passage.element = _own(passage.section), _own(passage.element)
        passage.citations = [f"supplement-{reference}" for reference in passage.citations]
    for reference in moved.references:
        reference.id, reference.page = f"supplement-{reference.id}", reference.page + pages
    lists = ("page_sizes", "sections", "elements", "passages", "references")
    return Paper(
        **dict(paper)
        | {name: getattr(paper, name) + getattr(moved, name) for name in lists}
        | {
            "supplement_from": pages + 1,
            "warnings": paper.warnings + [f"In the supplement: {warning}" for warning in moved.warnings],
            "unread_pages": paper.unread_pages + [page + pages for page in moved.unread_pages],
        }
    )


def _own(name: str | None) -> str | None:
    return name and f"supplement-{name}"
