"""Cross-references such as "Eq. 3" and "§4.1". They are not values, but they must exist."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from paperlens.provenance.verdict import Failure
from paperlens.schema.paper import Paper

_NUMBERED = r"(?:[A-Z]\.?)?\d+(?:\.\d+)*[a-z]?(?![\w%]|\.\d)"
_LABEL = rf"(?:\((?:{_NUMBERED})\)|{_NUMBERED}|(?:[IVX]{{1,5}}(?:-[A-Z])?|[A-Z])(?![\w-]))"
_KINDS = {
    "equation": r"eq(?:uation|n)?",
    "table": r"tab(?:le)?",
    "figure": r"fig(?:ure)?",
    "algorithm": r"alg(?:orithm)?",
    "section": r"(?:sub)?sec(?:tion)?|appendix",
}
_REFERENCE = re.compile(
    rf"(?:\b(?i:{'|'.join(f'(?P<{kind}>{words})' for kind, words in _KINDS.items())})(?P<plural>s)?\b\.?"
    rf"|(?P<sign>§)(?P<signs>§)?|\b(?P<page>pp?\.|[Pp]ages?\b))[ \u00a0~]?"
    rf"(?P<labels>{_LABEL}(?(plural)(?:(?:, and |, | and | to |[-–]){_LABEL})*|(?:[-–]{_LABEL})?))"
)


@dataclass(frozen=True)
class Reference:
    kind: str
    labels: tuple[str, ...]
    start: int
    end: int


def find_references(text: str) -> Iterator[Reference]:
    for match in _REFERENCE.finditer(text):
        kind = next((kind for kind in (*_KINDS, "page") if match[kind]), "section")
        labels = tuple(label.strip("()") for label in re.findall(_LABEL, match["labels"]))
        # In "the embedding table E" and "the algorithm A", the letter is a symbol.
        if not (match[0][0].islower() and labels[0].isalpha() and kind != "section"):
            yield Reference(kind, labels, *match.span())


def without_references(text: str) -> str:
    """The text with each cross-reference blanked out, so that positions stay as they were."""
    for reference in find_references(text):
        text = text[: reference.start] + " " * (reference.end - reference.start) + text[reference.end :]
    return text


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
