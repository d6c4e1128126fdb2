"""Turns the glyphs of one of MuPDF's lines into spans of plain text."""

import re
from array import array
from itertools import pairwise
from typing import Any

from paperlens.pdf.page.fonts import OVERBRACE, UNDERBRACE, Face, face_of, plain_character
from paperlens.pdf.page.model import Page
from paperlens.pdf.page.spans import Span

Raw = dict[str, Any]

_UNUSUAL = re.compile(r"[^ -~’‘“”–—α-ω×·−∈≤≥]|  ")
_FLOATING = " `^~´¨ˆ˜¯ˇ˘˙¸"
_BRACE_TIP = 0.45  # its width in TeX's font of large signs, where no other glyph has it


def raw_text(spans: list[Raw]) -> str:
    return "".join([glyph["c"] for span in spans for glyph in span["chars"]])


def read_spans(raws: list[Raw], page: Page) -> list[Span]:
    spans: list[Span] = []
    spaced = False
    for raw in raws:
        face = face_of(raw["font"], raw["flags"])
        if _is_blank_sign(raw, face):
            page.lost.append(raw["bbox"])
        for glyphs in _runs(raw, face):
            text = "".join([glyph["c"] for glyph in glyphs])
            if face.math and not face.large_signs and text.startswith("  ") and text.isspace():
                page.blank_maths = True
            if face.large_signs or face.alphabet or _UNUSUAL.search(text):
                letters = _letters(text, face)
                if face.large_signs:
                    letters = [
                        _or_brace_tip(*pair, raw["size"]) for pair in zip(glyphs, letters, strict=True)
                    ]
                unknown = [
                    g
                    for g, letter in zip(glyphs, letters, strict=True)
                    if not letter and not g["c"].isspace() and g["c"] not in "\ufe00\ufe01"
                ]
                page.lost += [] if face.large_signs else [glyph["bbox"] for glyph in unknown]
                page.unmapped += len(unknown) if not face.math and re.search("[a-z]{3}", text) else 0
                glyphs = [glyph for glyph, letter in zip(glyphs, letters, strict=True) for _ in letter]
                text = "".join(letters)
            start, end = len(text) - len(text.lstrip()), len(text.rstrip())
            if start < end:
                xs = array("f", [glyph["bbox"][0] for glyph in glyphs[start:end]])
                x1, baseline = glyphs[end - 1]["bbox"][2], glyphs[start]["origin"][1]
                spaced = spaced or start > 0
                spans.append(Span(text[start:end], xs, x1, baseline, _size(raw), face, raw["color"], spaced))
            spaced = text.endswith(" ")
    return spans


def _runs(raw: Raw, face: Face) -> list[list[Raw]]:
    """MuPDF keeps a numerator in one span with what comes before it, and drops spaces between symbols."""
    glyphs = raw["chars"]
    if len(glyphs) < 2:
        return [glyphs] if glyphs else []
    level = glyphs[0]["origin"][1]
    if not face.math and level == glyphs[-1]["origin"][1] == glyphs[len(glyphs) // 2]["origin"][1]:
        return [glyphs]
    runs = [glyphs[:1]]
    for before, glyph in pairwise(glyphs):
        moved = abs(glyph["origin"][1] - level) > 0.28 * raw["size"] and glyph["c"] not in _FLOATING
        brace = UNDERBRACE in (glyph["c"], before["c"]) or OVERBRACE in (glyph["c"], before["c"])
        if moved or brace or (face.math and glyph["bbox"][0] - before["bbox"][2] > 0.15 * raw["size"]):
            runs.append([])
            level = glyph["origin"][1]
        runs[-1].append(glyph)
    return runs


def _letters(text: str, face: Face) -> list[str]:
    """What each glyph stands for. Of a run of spaces one is kept: wide gaps are measured, not spelled."""
    letters = [plain_character(character, face) for character in text]
    if "  " not in "".join(letters):
        return letters
    return [
        "" if letter == " " and index and letters[index - 1] == " " else letter
        for index, letter in enumerate(letters)
    ]


def _size(raw: Raw) -> float:
    """Type 3 fonts may report any size, so theirs is taken from the height of the text."""
    size: float = raw["size"]
    tall: float = raw["bbox"][3] - raw["bbox"][1]
    return max(tall if size < 1.5 and tall > 4 * size else size, 0.1)


def _is_blank_sign(raw: Raw, face: Face) -> bool:
    """A space in a font of its own, and as wide as a minus sign."""
    glyphs = raw["chars"]
    if len(glyphs) != 1 or glyphs[0]["c"] != " " or glyphs[0]["synthetic"] or face.mono:
        return False
    return bool(0.52 < (raw["bbox"][2] - raw["bbox"][0]) / max(raw["size"], 1) < 0.9)


def _or_brace_tip(glyph: Raw, letter: str, size: float) -> str:
    """A file that was saved again may have given the tips any code."""
    is_tip = abs(glyph["bbox"][2] - glyph["bbox"][0] - _BRACE_TIP * size) < 0.003 * size
    return UNDERBRACE if is_tip and letter != OVERBRACE and not glyph["synthetic"] else letter
