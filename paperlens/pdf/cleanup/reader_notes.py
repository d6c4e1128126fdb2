"""Finds the notes of a reader that were flattened into the pages, and keeps them out of text and pictures."""

import re
from collections import Counter
from functools import lru_cache

import pymupdf

from paperlens.pdf.page.model import Line, Page
from paperlens.pdf.page.spans import Span
from paperlens.pdf.words import words

_SET_FONT = re.compile(rb"/([^\s/]+)\s+[-\d.]+\s+Tf")


def remove_notes(pages: list[Page]) -> None:
    """A note is in a handwriting font, or is added last, in colour, in a font that the paper never uses."""
    black: Counter[str] = Counter()
    for page in pages:
        black.update(s.face.family for line in page.lines for s in line.spans if not _is_coloured(s.colour))

    def is_foreign(span: Span) -> bool:
        face = span.face
        return _is_coloured(span.colour) and not (
            black[face.family] or face.mono or face.math or face.family == "cm"
        )

    for page in pages:
        spans = [span for line in page.lines for span in line.spans]
        notes = {span for span in spans if _is_handwriting(span.face.name)}
        while spans and (spans[-1] in notes or is_foreign(spans[-1])):
            notes.add(spans.pop())
        if notes:
            page.notes = [span.box for line in page.lines for span in line.spans if span in notes]
            kept = ([span for span in line.spans if span not in notes] for line in page.lines)
            page.lines = [Line(spans, page.number) for spans in kept if spans]


@lru_cache(maxsize=1024)
def _is_handwriting(font: str) -> bool:
    return font.rpartition("+")[2].lower().replace(" ", "").startswith(tuple(words("note_fonts")))


@lru_cache(maxsize=1024)
def _is_coloured(colour: int) -> bool:
    channels = (colour >> 16 & 255, colour >> 8 & 255, colour & 255)
    return max(channels) - min(channels) > 80


def blank_notes(page: pymupdf.Page) -> None:
    """Make the text in a handwriting font invisible, in memory. What it covers is left as it is."""
    document = page.parent
    names: dict[int, set[bytes]] = {}
    for _, _, _, font, name, _, owner in page.get_fonts(full=True):
        if _is_handwriting(font):
            names.setdefault(owner, set()).add(name.encode())
    for owner, hidden in names.items():
        for xref in [owner] if owner else page.get_contents():
            document.update_stream(xref, _without_ink(document.xref_stream(xref), hidden), compress=False)


def _without_ink(stream: bytes, fonts: set[bytes]) -> bytes:
    return _SET_FONT.sub(lambda match: match[0] + (b" 3 Tr" if match[1] in fonts else b" 0 Tr"), stream)
