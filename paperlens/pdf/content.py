"""Reads one PDF page into lines, rules and drawings."""

import re
from array import array
from collections import Counter
from typing import Any

import pymupdf

from paperlens.pdf.fonts import face_of, plain_character
from paperlens.pdf.geometry import area, union
from paperlens.pdf.ink import Ink
from paperlens.pdf.lines import build_lines
from paperlens.pdf.page import Label, Page
from paperlens.pdf.spans import Span
from paperlens.pdf.visibility import Sight, is_unpainted

Raw = dict[str, Any]
_FLAGS = (pymupdf.TEXTFLAGS_TEXT | pymupdf.TEXT_COLLECT_VECTORS) & ~pymupdf.TEXT_PRESERVE_LIGATURES
_TEXT, _VECTOR = 0, 3
_USUAL_WIDTH = 612
_TURNS = {(1, 0): 0, (0, -1): 90, (-1, 0): 180, (0, 1): 270}
_CAPTION = re.compile(r"(?:fig|tab)(?:ure|le|\.) ?\d", re.I)


def read_page(source: pymupdf.Page, number: int) -> Page:
    matrix = _frame(source, 0)
    blocks = _blocks(source, matrix)
    if turn := _turn_needed(blocks):
        matrix = _frame(source, turn)
        blocks = _blocks(source, matrix)
    bounds = _bounds(source, matrix)
    a, b, c, d, e, f = ~matrix * source.rotation_matrix
    page = Page(number, bounds.width, bounds.height, (a, b, c, d, e, f))
    _read_bitmaps(source, matrix, page)
    ink = Ink(page)
    for order, block in enumerate(blocks):
        if block["type"] == _VECTOR:
            ink.add(block, order)
    ink.finish()
    page.ocr = page.scanned and _mostly_unpainted(blocks)
    page.lines = build_lines(_read_text(blocks, page, Sight(source, page, ink.fills)), page)
    return page


def _frame(source: pymupdf.Page, turn: int) -> pymupdf.Matrix:
    """Turns the page and brings a poster or a thumbnail to the usual size."""
    side = min(source.rect.width, source.rect.height)
    scale = 1 if 250 < side < 900 else _USUAL_WIDTH / side
    matrix = pymupdf.Matrix(scale, scale).prerotate(turn)
    bounds = _bounds(source, matrix)
    shifted: pymupdf.Matrix = matrix * pymupdf.Matrix(1, 0, 0, 1, -bounds.x0, -bounds.y0)
    return shifted


def _bounds(source: pymupdf.Page, matrix: pymupdf.Matrix) -> pymupdf.Rect:
    bounds: pymupdf.Rect = source.rect * source.derotation_matrix * matrix
    return bounds


def _blocks(source: pymupdf.Page, matrix: pymupdf.Matrix) -> list[Raw]:
    text = source.get_textpage(clip=_bounds(source, matrix), flags=_FLAGS, matrix=matrix)
    blocks: list[Raw] = text.extractRAWDICT()["blocks"]
    return blocks


def _raw_lines(blocks: list[Raw]) -> list[Raw]:
    return [line for block in blocks if block["type"] == _TEXT for line in block["lines"]]


def _raw_text(line: Raw) -> str:
    return "".join([glyph["c"] for span in line["spans"] for glyph in span["chars"]])


def _turn_of(line: Raw) -> int | None:
    return _TURNS.get((round(line["dir"][0], 1), round(line["dir"][1], 1)))


def _turn_needed(blocks: list[Raw]) -> int:
    """The turn that makes a sideways page upright. Sideways labels over an upright caption need none."""
    lines = _raw_lines(blocks)
    amounts: Counter[int | None] = Counter()
    for line in lines:
        amounts[_turn_of(line)] += sum(len(span["chars"]) for span in line["spans"])
    turn = max(amounts, key=lambda key: amounts[key], default=0)
    if not turn or amounts[0] > 300:
        return 0
    return 0 if any(_turn_of(line) == 0 and _CAPTION.match(_raw_text(line)) for line in lines) else turn


def _read_bitmaps(source: pymupdf.Page, matrix: pymupdf.Matrix, page: Page) -> None:
    if not source.get_images():
        return
    flags = pymupdf.TEXT_PRESERVE_IMAGES | pymupdf.TEXT_CLIP
    pictures = source.get_textpage(clip=_bounds(source, matrix), flags=flags, matrix=matrix)
    for picture in pictures.extractIMGINFO():
        x0, y0, x1, y1 = picture["bbox"]
        if x1 > x0 and y1 > y0:
            page.bitmaps.append((x0, y0, x1, y1))
    page.scanned = sum(map(area, page.bitmaps)) > 0.7 * page.width * page.height
    page.drawings += [box for box in page.bitmaps if area(box) < 0.85 * page.width * page.height]


def _mostly_unpainted(blocks: list[Raw]) -> bool:
    spans = [span for line in _raw_lines(blocks) for span in line["spans"]]
    unpainted = sum(len(span["chars"]) for span in spans if is_unpainted(span))
    return unpainted > 0.7 * sum(len(span["chars"]) for span in spans)


def _read_text(blocks: list[Raw], page: Page, sight: Sight) -> list[list[Span]]:
    """The visible, upright spans, in the pieces that MuPDF found."""
    pieces = []
    for order, block in enumerate(blocks):
        for line in block["lines"] if block["type"] == _TEXT else ():
            hidden = [] if page.ocr else [span for span in line["spans"] if sight.hides(span, order)]
            if hidden:
                page.hidden.append(
                    Label(_raw_text({"spans": hidden}), union(span["bbox"] for span in hidden))
                )
                line["spans"] = [span for span in line["spans"] if not any(span is other for other in hidden)]
            if _turn_of(line) == 0:
                pieces.append(_read_spans(line, page))
            elif line["spans"] and line["spans"][0]["alpha"] > 100:  # fainter text is a watermark
                face = face_of("", 0)
                text = "".join(plain_character(character, face) for character in _raw_text(line))
                page.turned.append(Label(text.strip(), line["bbox"]))
    return [piece for piece in pieces if piece]


def _read_spans(line: Raw, page: Page) -> list[Span]:
    spans, spaced = [], False
    for raw in line["spans"]:
        face, glyphs = face_of(raw["font"], raw["flags"]), raw["chars"]
        text = "".join([glyph["c"] for glyph in glyphs])
        if face.math and len(text) > 1 and text.isspace() and not any(g["synthetic"] for g in glyphs):
            page.blank_maths = True
        if face.large_signs or not (text.isascii() and text.isprintable()):
            letters = [plain_character(character, face) for character in text]
            page.unmapped += 0 if face.math else letters.count("")
            glyphs = [glyph for glyph, letter in zip(glyphs, letters, strict=True) for _ in letter]
            text = "".join(letters)
        if "  " in text:  # wide gaps are measured, not spelled
            glyphs = [
                glyph
                for index, glyph in enumerate(glyphs)
                if not index or text[index - 1 : index + 1] != "  "
            ]
            text = re.sub(" +", " ", text)
        start, end = len(text) - len(text.lstrip()), len(text.rstrip())
        if start < end:
            xs = array("f", [glyph["bbox"][0] for glyph in glyphs[start:end]])
            x1, baseline = glyphs[end - 1]["bbox"][2], glyphs[start]["origin"][1]
            spaced = spaced or start > 0
            spans.append(Span(text[start:end], xs, x1, baseline, _size(raw), face, raw["color"], spaced))
        spaced = text.endswith(" ")
    return spans


def _size(raw: Raw) -> float:
    """Type 3 fonts may report any size, so theirs is taken from the height of the text."""
    size: float = raw["size"]
    tall: float = raw["bbox"][3] - raw["bbox"][1]
    return max(tall if size < 1.5 and tall > 4 * size else size, 0.1)
