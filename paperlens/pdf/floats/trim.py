"""Tightens the boxes of figures whose bitmaps have white margins."""

import pymupdf

from paperlens.pdf.document import DAMAGE
from paperlens.pdf.page.model import Page
from paperlens.schema.paper import Box, Element

_PAPER = bytes(int(shade < 245) for shade in range(256))  # 0 for paper, 1 for ink
_LONGEST_SIDE = 400


def trim_figures(document: pymupdf.Document, pages: list[Page], elements: list[Element]) -> None:
    for element in elements:
        page = pages[element.page - 1]
        if element.kind == "figure" and any(
            _shares_edge(page.image_box(b), element.bbox) for b in page.bitmaps
        ):
            try:
                element.bbox = _inked_part(document[element.page - 1], element.bbox)
            except DAMAGE:
                continue  # the wider box will do


def _shares_edge(bitmap: Box, figure: Box) -> bool:
    return any(abs(a - b) < 1 for a, b in zip(bitmap, figure, strict=True))


def _inked_part(page: pymupdf.Page, box: Box) -> Box:
    zoom = _LONGEST_SIDE / max(page.rect.width, page.rect.height)
    pixmap = page.get_pixmap(
        matrix=pymupdf.Matrix(zoom, zoom), clip=box, colorspace=pymupdf.csGRAY, annots=False
    )
    ink, stride = pixmap.samples.translate(_PAPER), pixmap.stride
    rows = [(y, row) for y in range(pixmap.height) if 1 in (row := ink[y * stride : (y + 1) * stride])]
    if not rows:
        return box
    left, right = min(row.find(1) for _, row in rows), max(row.rfind(1) for _, row in rows) + 1
    x0, y0, x1, y1 = (
        round(pixels / zoom, 1)
        for pixels in (pixmap.x + left, pixmap.y + rows[0][0], pixmap.x + right, pixmap.y + rows[-1][0] + 1)
    )
    return max(box[0], x0), max(box[1], y0), min(box[2], x1), min(box[3], y1)
