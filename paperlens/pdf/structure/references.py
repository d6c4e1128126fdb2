"""Reads the reference list, and links the citations in the text to it."""

import re
import unicodedata
from collections import defaultdict

from paperlens.pdf.page.layout import Layout
from paperlens.pdf.page.model import Line
from paperlens.pdf.structure.prose import Prose, Spelling
from paperlens.schema.paper import Passage, Reference

_BRACKETED = re.compile(r"\[([^\]]{1,40})\] ?")
_COUNTED = re.compile(r"(\d{1,3})\.? ")
_YEAR = re.compile(r"(?<![\d.:/–-])((?:19|20)\d\d[a-z]?)(?![\d–-]|\.\d)")
_NAME = r"[^\W\d_][\w'’-]+"
_INITIALS = r"(?:[A-Z]\.[ -]?)+"
_SURNAMES_FIRST = re.compile(rf"(?:(?:and |& )?(?:{_NAME} ){{0,2}}{_NAME}, {_INITIALS}[,;]? ?)+")
_AUTHOR_YEAR = re.compile(
    rf"(?<![\w-])(?:({_NAME}),? (?:and|&) )?({_NAME})(?: et al\.?)?(?:’s)?,? [(\[]?"
    r"((?:19|20)\d\d[a-z]?(?:[,;] ?(?:(?:19|20)\d\d[a-z]?|[a-z])\b)*)"
)


def read_references(
    lines: list[Line], layout: Layout, spelling: Spelling, first_number: int
) -> list[Reference]:
    references = []
    for number, entry in enumerate(_entries(lines, layout), first_number):
        text = Prose(entry, spelling).text
        if match := _BRACKETED.match(text) or _COUNTED.match(text):
            label, text = match[1], text[match.end() :]
        else:
            label = _author_year_label(text)
        references.append(Reference(id=f"r{number}", label=label, text=text, page=entry[0].page))
    return references


def _entries(lines: list[Line], layout: Layout) -> list[list[Line]]:
    lines = [line for line in lines if line.text]
    marker = next((m for m in (_BRACKETED, _COUNTED) if lines and m.match(lines[0].text)), None)
    hanging = sum(0.4 < layout.margins(line)[0] < 3 for line in lines) > 0.2 * len(lines)
    entries: list[list[Line]] = []
    for line in lines:
        if not entries:
            opens = True
        elif marker:
            match = marker.match(line.text)
            opens = match is not None and (marker is _BRACKETED or 0 < int(match[1]) - len(entries) < 3)
        elif hanging:
            opens = layout.margins(line)[0] < 0.4
        else:
            above = entries[-1][-1]
            opens = above.text.endswith(".") and (
                not layout.follows(above, line) or layout.margins(above)[1] > 3
            )
        if opens:
            entries.append([])
        entries[-1].append(line)
    return entries


def _surnames(text: str) -> list[str]:
    """The family names at the start of an entry, whether written "Doe, J.", "Doe, Jane" or "Jane Doe"."""
    if re.match(rf"(?:[a-z]+ )*{_NAME}, [A-Z]\.", text) and (with_initials := _SURNAMES_FIRST.match(text)):
        parts = re.split(rf", {_INITIALS}", with_initials[0])
        others = ["others"] if text[with_initials.end() :].startswith("et al") else []
        return [
            found[-1] for part in parts if (found := re.findall(_NAME, part)) and found != ["and"]
        ] + others
    authors = re.split(r"(?<=[^\W\d_]{2})\. |[(“\"]|\d{4}", text, maxsplit=1)[0]
    parts = [part.strip() for part in re.split(r",|;| and | & ", authors.replace("et al", ", others"))]
    words = (re.findall(_NAME, re.sub(r"\b[A-Z]\.-?|\b[A-Z]{1,2}\b", "", part)) for part in parts)
    names = [found[-1] for found in words if found]
    surname_first = " " not in parts[0] and len(parts) > 1 and re.match(r"[^\s.]{3}", parts[1])
    return names[::2] if surname_first else names


def _author_year_label(text: str) -> str:
    names, years = _surnames(text) or [text.partition(" ")[0]], _YEAR.findall(text)
    early = re.search(r"[.(] ?((?:19|20)\d\d[a-z]?)\)?[.:,]? (?=\S+ \S+)", text)
    year = early[1] if early else years[-1] if years else ""
    who = " and ".join(names) if len(names) < 3 and "others" not in names else f"{names[0]} et al."
    return f"{who}, {year}" if year else who


def _folded(name: str) -> str:
    return re.sub(r"[^a-z\d]", "", unicodedata.normalize("NFKD", name).lower())


class Citations:
    def __init__(self, references: list[Reference]) -> None:
        self._by_label = {_folded(reference.label): reference.id for reference in reversed(references)}
        self._by_author: dict[tuple[str, str], list[Reference]] = defaultdict(list)
        for reference in references:
            if match := re.match(rf"({_NAME}).*?(\d{{4}}[a-z]?)$", reference.label):
                self._by_author[_folded(match[1]), match[2]].append(reference)

    def link(self, passages: list[Passage]) -> None:
        for passage in passages if self._by_label else ():
            if passage.kind not in ("equation", "code_line"):
                found = [*self._numbered(passage.text), *self._named(passage.text)]
                passage.citations = list(dict.fromkeys(found))

    def _numbered(self, text: str) -> list[str]:
        found = []
        for match in re.finditer(r"(?<![∈=] )(?<![∈=])\[([^\[\]]{1,80})\]", text):
            labels = [
                _folded(label) for part in re.split("[,;]", match[1]) for label in _expanded(part.strip())
            ]
            if "0" not in labels and not re.search(r"\d\.\d|(?<!\d)[−-]\d", match[1]):  # an interval
                found += [self._by_label[label] for label in labels if label in self._by_label]
        return found

    def _named(self, text: str) -> list[str]:
        found = []
        for match in _AUTHOR_YEAR.finditer(text) if self._by_author and _YEAR.search(text) else ():
            year = ""
            for part in re.split("[,;] ?", match[3]):
                year = part if part[0].isdigit() else year[:4] + part
                fitting = self._by_author.get((_folded(match[1] or ""), year)) or self._by_author.get(
                    (_folded(match[2]), year), []
                )
                alike = [entry for entry in fitting if ("et al" in entry.label) == ("et al" in match[0])]
                found += [entry.id for entry in (alike or fitting)[:1]]
        return found


def _expanded(part: str) -> list[str]:
    match = re.fullmatch(r"(\d{1,3}) ?[–-] ?(\d{1,3})", part)
    return [str(number) for number in range(int(match[1]), int(match[2]) + 1)] if match else [part]
