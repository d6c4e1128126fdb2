"""The figures, tables, equations and sections that a sentence points to."""

import re

from paperlens.schema.paper import Paper, Passage

_LABEL = r"\(?(?:[A-Z]\.?)?\d+(?:\.\d+)*\)?"
_POINTER = re.compile(
    r"(?<!\w)(?P<kind>Fig|Tab|Alg|Eq|Sec|App|§)[a-z]*\.? ?"
    rf"(?P<labels>(?:{_LABEL}|[A-Z]\b)(?:(?:, | and |, and ){_LABEL})*)",
    re.IGNORECASE,
)
_KINDS = {"fig": "figure", "tab": "table", "alg": "algorithm", "eq": "equation"}


def elements_named(paper: Paper, passage: Passage) -> list[str]:
    named = [f"{_KINDS[kind]}-{label}" for kind, label in _pointers(passage) if kind in _KINDS]
    return [element for element in named if element in paper.elements_by_id]


def sections_named(paper: Paper, passage: Passage) -> list[str]:
    labels = [label for kind, label in _pointers(passage) if kind not in _KINDS]
    return [section.id for label in labels for section in paper.sections if section.label == label]


def _pointers(passage: Passage) -> list[tuple[str, str]]:
    return [
        (match["kind"].lower(), label.strip("()"))
        for match in _POINTER.finditer(passage.text)
        for label in re.split(r", and |, | and ", match["labels"])
    ]
