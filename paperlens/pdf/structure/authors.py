"""Reads the names in the lines between the title and the abstract."""

import re
import unicodedata

from paperlens.pdf.geometry import overlap_x
from paperlens.pdf.page.model import Line
from paperlens.pdf.page.spans import Span
from paperlens.pdf.words import words

_BETWEEN_NAMES = re.compile(r"[,;·•&|*∗†‡§¶⋆]|\band\b|\bAND\b|^[Bb]y\b|\d+")


def read_authors(byline: list[Line]) -> list[str]:
    """The names that are printed like the first one: affiliations often have a look of their own."""
    found: list[tuple[str, Line]] = []
    addresses: list[Line] = []
    lines = sorted(byline, key=lambda line: round(line.baseline / 6))
    marks_lead = any(
        line.is_raised(line.spans[0]) for line in lines[:1]
    )  # else a leading mark opens an affiliation
    for line in lines:
        marked = line.is_raised(line.spans[0]) and not marks_lead
        before = len(found)
        for group in _groups(line):
            names, has_address = _names_in(group.text)
            if any(_is_under(address, group) for address in addresses) or marked:
                addresses.append(group)
                continue
            found += [(name, group) for name in names]
            addresses += [group] if has_address and len(found) == before else []
    alike = [name for name, group in found if _same_look(group.main, found[0][1].main)]
    return list(dict.fromkeys(name.title() if name.isupper() else name for name in alike))


def _names_in(text: str) -> tuple[list[str], bool]:
    """The names in a piece of the byline, and whether an affiliation follows them."""
    names: list[str] = []
    for part in _BETWEEN_NAMES.split(re.sub(r"\(.*?\)", ",", text)):
        if _is_affiliation(part) and not re.search(r"member|fellow|ieee", part, re.I):
            return names, True
        if _is_name(part.strip(" .")):
            names.append(part.strip(" ."))
    return names, False


def _is_under(address: Line, line: Line) -> bool:
    """A town has no word that gives it away, but it comes right under its institution."""
    close = (
        0.5 < (line.baseline - address.baseline) / line.size < 1.3 and overlap_x(address.box, line.box) > 0
    )
    return close and _same_look(address.main, line.main)


def _same_look(a: Span, b: Span) -> bool:
    return abs(a.size - b.size) < 0.4 and (a.face.bold, a.face.italic, a.face.family) == (
        b.face.bold,
        b.face.italic,
        b.face.family,
    )


def _groups(line: Line) -> list[Line]:
    """A byline cut at raised marks and wide gaps."""
    groups: list[list[Span]] = [[]]
    end = line.x0
    for whole in line.spans:
        if line.is_raised(whole) or whole.face.math or whole.face.mono:
            groups.append([])
            continue
        for word in re.finditer(r"\S+", whole.text):
            span = whole.cut(*word.span())
            if span.x0 - end > 0.48 * line.size:
                groups.append([])
            groups[-1].append(span)
            end = span.x1
    return [Line(group, line.page) for group in groups if group]


def _is_affiliation(text: str) -> bool:
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    return any(word in words("affiliation_words") for word in re.findall(r"[a-z]+", plain))


def _is_name(text: str) -> bool:
    if re.fullmatch(r"[\u3040-\u9fff\uac00-\ud7af]{2,5}", text):
        return True
    tokens = text.split()
    if not 2 <= len(tokens) <= 5 or re.search(r"[^\w .'’\u0300-\u036f-]|_", text) or _is_affiliation(text):
        return False
    return tokens[-1][0].isupper() and all(
        token[0].isupper()
        or token in words("name_particles")
        or token.endswith(".")
        or re.search("[-'’][A-Z]", token)
        for token in tokens
    )
