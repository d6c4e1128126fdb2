"""Cross-references such as "Eq. 3" and "§4.1"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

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
    rf"(?P<labels>{_LABEL}(?(plural)(?:(?:, and |, | and | to |[-–]){_LABEL})*"
    rf"|(?:[-–]{_LABEL}| and {_NUMBERED}(?=[.;)]))?))"
)


@dataclass(frozen=True)
class CrossReference:
    kind: str
    labels: tuple[str, ...]
    start: int
    end: int


def find_references(text: str) -> Iterator[CrossReference]:
    for match in _REFERENCE.finditer(text):
        kind = next((kind for kind in (*_KINDS, "page") if match[kind]), "section")
        labels = tuple(label.strip("()") for label in re.findall(_LABEL, match["labels"]))
        # In "the embedding table E" and "the algorithm A", the letter is a symbol.
        if not (match[0][0].islower() and labels[0].isalpha() and kind != "section"):
            yield CrossReference(kind, labels, *match.span())


def without_references(text: str) -> str:
    """The text with each cross-reference blanked out, so that positions stay as they were."""
    for reference in find_references(text):
        text = text[: reference.start] + " " * (reference.end - reference.start) + text[reference.end :]
    return text
