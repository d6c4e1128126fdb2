"""Finds the abstract and the reference list, whether or not they have headings."""

import re
from itertools import pairwise, takewhile

from paperlens.pdf.page.layout import Layout
from paperlens.pdf.page.model import Line
from paperlens.pdf.passages.flow import Item
from paperlens.pdf.structure.heading_lines import look_of
from paperlens.pdf.structure.headings import Heading
from paperlens.pdf.words import words
from paperlens.schema.paper import Passage, Section

_LONGEST = 2500


def untitled_abstract(items: list[Item], layout: Layout) -> list[Item]:
    """Give a heading to an opening paragraph that is set off from the rest: bold, smaller or narrower."""
    if any(isinstance(item, Heading) and item.name == "abstract" for item in items):
        return items
    opening = takewhile(lambda item: not isinstance(item, Heading), items)
    lines = [item for item in opening if isinstance(item, Line)]
    first = next((line for line in lines if layout.word_count(line) > 5), None)
    if first is None or sum(line.page == first.page for line in lines) < 3:
        return items
    left, right = layout.margins(first)
    if layout.is_body_size(first) and not first.main.face.bold and min(left, right) < 0.5 and len(lines) > 25:
        return items
    return _headed(items, items.index(first), first, "Abstract")


def untitled_references(items: list[Item]) -> list[Item]:
    """Give a heading to a list that opens with "[1]" and "[2]", as physics journals print it."""
    if any(isinstance(item, Heading) and item.name in words("reference_headings") for item in items):
        return items
    openers = [
        (i, item)
        for i, item in enumerate(items)
        if isinstance(item, Line) and re.match(r"\[\d+\] [A-Z]", item.text)
    ]
    for (index, first), (_, second) in reversed(list(pairwise(openers))):
        if first.text.startswith("[1]") and second.text.startswith("[2]"):
            return _headed(items, index, first, "References")
    return items


def _headed(items: list[Item], index: int, line: Line, title: str) -> list[Item]:
    return [*items[:index], Heading(None, [line], [], None, look_of(line), implied=title), *items[index:]]


def abstract_of(sections: list[Section], passages: list[Passage]) -> str:
    """If the text runs on with no further heading, only its first paragraph counts."""
    section = next((section.id for section in sections if section.title.lower() == "abstract"), None)
    own = [p for p in passages if section and p.section == section and p.kind == "sentence"]
    own = list(takewhile(lambda p: not p.text.lower().startswith(tuple(words("keyword_openers"))), own))
    if sum(len(passage.text) for passage in own) > _LONGEST:
        own = [passage for passage in own if passage.paragraph == own[0].paragraph]
    return " ".join(passage.text for passage in own)
