"""The figures, tables, equations and sections that a sentence points to."""

from paperlens.schema.paper import Paper, Passage
from paperlens.text.cross_references import find_references


def elements_named(paper: Paper, passage: Passage) -> list[str]:
    named = (f"{found.kind}-{label}" for found in find_references(passage.text) for label in found.labels)
    whole = (name if name in paper.elements_by_id else name.rstrip("abcdefgh") for name in named)  # "Fig. 2b"
    return [name for name in whole if name in paper.elements_by_id]


def sections_named(paper: Paper, passage: Passage) -> list[str]:
    sections = (found for found in find_references(passage.text) if found.kind == "section")
    labels = [label for found in sections for label in found.labels]
    return [section.id for label in labels for section in paper.sections if section.label == label]
