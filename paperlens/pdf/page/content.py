"""Reads one PDF page into lines, rules and drawings."""

import re
from collections import Counter

import pymupdf

from paperlens.pdf.document import DAMAGE, load_bare_page, struck_by_reader
from paperlens.pdf.geometry import union
from paperlens.pdf.page.fonts import face_of, plain_character
from paperlens.pdf.page.glyphs import Raw, raw_text, read_spans
from paperlens.pdf.page.ink import Ink
from paperlens.pdf.page.lines import build_lines
from paperlens.pdf.page.misreadings import doubt_misread_numbers
from paperlens.pdf.page.model import Label, Page
from paperlens.pdf.page.script_glyphs import has_narrow_digits, separate_scripts
from paperlens.pdf.page.spans import Span
from paperlens.pdf.page.strikes import without_struck_text
from paperlens.pdf.page.visibility import Sight, is_unpainted
from paperlens.schema.paper import Box

_INLINE_IMAGE = re.compile(rb"\sBI\s")
_FLAGS = (pymupdf.TEXTFLAGS_TEXT | pymupdf.TEXT_COLLECT_VECTORS) & ~pymupdf.TEXT_PRESERVE_LIGATURES
_INK_FLAGS = pymupdf.TEXT_CLIP | pymupdf.TEXT_ACCURATE_BBOXES
_TEXT, _IMAGE, _VECTOR = 0, 1, 3
_USUAL_SIZE = (612, 792)
_LOSS = re.compile(r"zlib error|read error|too many syntax errors|cannot load object")
_TURNS = {(1, 0): 0, (0, -1): 90, (-1, 0): 180, (0, 1): 270}
_TABLE = re.compile(r"tab(?:le|\.) ?[A-Z]?\.?\d", re.I)
_CAPTION = re.compile(r"(?:fig|tab)(?:ure|le|\.) ?\d", re.I)


def read_page(document: pymupdf.Document, number: int, strikes: list[int]) -> Page:
    """A page that cannot be read comes back empty, and marked as damaged. `strikes` are annotations."""
    pymupdf.TOOLS.reset_mupdf_warnings()
    try:
        struck = struck_by_reader(document, number, strikes) if strikes else []
        page = _read_page(load_bare_page(document, number), number, struck)
    except DAMAGE:
        return Page(number, *_USUAL_SIZE, damaged=True)
    # MuPDF skips what it cannot decode, and only says so in its log.
    complaints = pymupdf.TOOLS.mupdf_warnings()
    page.damaged = bool(
        _LOSS.search(complaints) or (complaints and not (page.lines or page.drawings or page.bitmaps))
    )
    return page


def _read_page(source: pymupdf.Page, number: int, struck: list[Box]) -> Page:
    matrix = _frame(source, 0)
    blocks = _blocks(source, matrix)
    if turn := _turn_needed(blocks, _bounds(source, matrix).height):
        matrix = _frame(source, turn)
        blocks = _blocks(source, matrix)
    if any(font[2] == "Type0" for font in source.get_fonts()) and has_narrow_digits(_raw_lines(blocks)):
        separate_scripts(_raw_lines(blocks), _raw_lines(_blocks(source, matrix, _INK_FLAGS)))
    bounds = _bounds(source, matrix)
    a, b, c, d, e, f = ~matrix * source.rotation_matrix
    page = Page(number, bounds.width, bounds.height, (a, b, c, d, e, f))
    ink = Ink(page)
    for box in _bitmaps(source, matrix):
        ink.add_bitmap(box)
    for order, block in enumerate(blocks):
        if block["type"] == _VECTOR:
            ink.add(block, order)
    ink.finish()
    page.ocr = page.scanned and _mostly_unpainted(blocks)
    pieces = _read_text(blocks, page, Sight(source, page, ink.fills))
    if turn:  # the page's number stays upright
        page.turned = [x for x in page.turned if not (x.text.isdecimal() and x.turn == 360 - turn)]
    doubt_misread_numbers(pieces, page)
    annotated = [tuple(pymupdf.Rect(box) * source.transformation_matrix * matrix) for box in struck]
    page.lines = build_lines(without_struck_text(pieces, page, annotated), page)
    return page


def _frame(source: pymupdf.Page, turn: int) -> pymupdf.Matrix:
    """Turns the page and brings a poster or a thumbnail to the usual size."""
    side = min(source.rect.width, source.rect.height)
    scale = 1 if 250 < side < 900 else _USUAL_SIZE[0] / max(side, 1)
    matrix = pymupdf.Matrix(scale, scale).prerotate(turn)
    bounds = _bounds(source, matrix)
    shifted: pymupdf.Matrix = matrix * pymupdf.Matrix(1, 0, 0, 1, -bounds.x0, -bounds.y0)
    return shifted


def _bounds(source: pymupdf.Page, matrix: pymupdf.Matrix) -> pymupdf.Rect:
    bounds: pymupdf.Rect = source.rect * source.derotation_matrix * matrix
    return bounds


def _blocks(source: pymupdf.Page, matrix: pymupdf.Matrix, flags: int = _FLAGS) -> list[Raw]:
    text = source.get_textpage(clip=_bounds(source, matrix), flags=flags, matrix=matrix)
    blocks: list[Raw] = text.extractRAWDICT()["blocks"]
    return blocks


def _raw_lines(blocks: list[Raw]) -> list[Raw]:
    return [line for block in blocks if block["type"] == _TEXT for line in block["lines"]]


def _turn_of(line: Raw) -> int | None:
    return 0 if line["dir"] == (1, 0) else _TURNS.get((round(line["dir"][0], 1), round(line["dir"][1], 1)))


def _turn_needed(blocks: list[Raw], height: float) -> int:
    """The turn that makes a sideways page upright. One with an upright caption or sentence needs none."""
    lines = _raw_lines(blocks)
    if not any(map(_turn_of, lines)):
        return 0
    amounts: Counter[int | None] = Counter()
    for line in lines:
        amounts[_turn_of(line)] += sum(len(span["chars"]) for span in line["spans"])
    turn = max(amounts, key=lambda key: amounts[key], default=0)
    if not turn or amounts[0] > 300:
        return 0
    upright = [(raw_text(line["spans"]), line["bbox"][1] / height) for line in lines if _turn_of(line) == 0]
    has_prose = any(text.count(" ") > 4 and text.endswith(".") and 0.08 < y < 0.85 for text, y in upright)
    has_table = any(_turn_of(x) == turn and _TABLE.match(raw_text(x["spans"])) for x in lines)
    return 0 if (has_prose and has_table) or any(_CAPTION.match(text) for text, _ in upright) else turn


def _bitmaps(source: pymupdf.Page, matrix: pymupdf.Matrix) -> list[Box]:
    """Found in a pass of their own, because extracting them with the text would decode them all."""
    if not source.get_images() and not _INLINE_IMAGE.search(source.read_contents()):
        return []
    flags = pymupdf.TEXT_PRESERVE_IMAGES | pymupdf.TEXT_CLIP
    found = source.get_textpage(clip=_bounds(source, matrix), flags=flags, matrix=matrix)
    boxes = [block.m_internal.bbox for block in found.this if block.m_internal.type == _IMAGE]
    return [(box.x0, box.y0, box.x1, box.y1) for box in boxes if box.x1 > box.x0 and box.y1 > box.y0]


def _mostly_unpainted(blocks: list[Raw]) -> bool:
    spans = [span for line in _raw_lines(blocks) for span in line["spans"]]
    unpainted = sum(len(span["chars"]) for span in spans if is_unpainted(span))
    return unpainted > 0.7 * sum(len(span["chars"]) for span in spans)


def _is_watermark(line: Raw) -> bool:
    span = line["spans"][0]
    return bool(span["alpha"] < 100 or (span["size"] > 22 and _turn_of(line) is None))


def _read_text(blocks: list[Raw], page: Page, sight: Sight) -> list[list[Span]]:
    """The visible, upright spans, in the pieces that MuPDF found."""
    pieces = []
    for order, block in enumerate(blocks):
        for line in block["lines"] if block["type"] == _TEXT else ():
            hidden = [] if page.ocr else sight.hidden_among(line, order)
            if hidden:
                page.hidden.append(Label(raw_text(hidden), union(span["bbox"] for span in hidden)))
                line["spans"] = [span for span in line["spans"] if not any(span is other for other in hidden)]
            if _turn_of(line) == 0:
                pieces.append(read_spans(line["spans"], page))
            elif line["spans"] and not _is_watermark(line):
                face = face_of("", 0)
                text = "".join(plain_character(character, face) for character in raw_text(line["spans"]))
                page.turned.append(Label(text.strip(), line["bbox"], _turn_of(line), line["spans"]))
    return [piece for piece in pieces if piece]
