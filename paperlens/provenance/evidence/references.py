"""Whether the paper has what a claim refers to."""

import re
from functools import cached_property

from paperlens.provenance.faults import Failure
from paperlens.schema.paper import Paper
from paperlens.text.cross_references import find_references


class References:
    def __init__(self, papers: list[Paper]) -> None:
        self._papers = papers

    def check(self, text: str) -> Failure | None:
        for reference in find_references(text):
            for label in reference.labels:
                if not self.exists(reference.kind, label):
                    return Failure(
                        f"It refers to {reference.kind} {label}, which was not found in the paper."
                    )
        return None

    def exists(self, kind: str, label: str) -> bool:
        if kind == "page":
            pages = max(len(paper.page_sizes) for paper in self._papers)
            return not pages or not label.isdigit() or 1 <= int(label) <= pages
        wanted = {(kind, label), (kind, re.sub(r"(?<=\d)[a-z]$", "", label))}
        return bool(wanted & self._parsed or wanted & self._mentioned)

    @cached_property
    def _parsed(self) -> set[tuple[str, str]]:
        known: set[tuple[str, str]] = set()
        for paper in self._papers:
            known.update(("section", section.label) for section in paper.sections if section.label)
            for element in paper.elements:
                label = element.label or ""
                known.update([(element.kind, label), (element.kind, re.sub(r"(?<=\d)[a-z]$", "", label))])
        return known

    @cached_property
    def _mentioned(self) -> set[tuple[str, str]]:
        """What the paper itself refers to exists, even if the parser missed it."""
        return {
            (reference.kind, label)
            for paper in self._papers
            for passage in paper.passages
            for reference in find_references(passage.text)
            for label in reference.labels
        }
