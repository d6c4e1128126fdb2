"""Tells text that a reader can see from text that is only in the file."""

from functools import cached_property

import pymupdf

from paperlens.pdf.geometry import height, holds_centre, near, width
from paperlens.pdf.page.glyphs import Raw
from paperlens.pdf.page.ink import Fill, lightness
from paperlens.pdf.page.model import Page
from paperlens.schema.paper import Box

_SMALLEST_SIZE = 3.0
_FAINTEST_ALPHA = 20
_LEAST_CONTRAST = 0.06
_MOST_FILLS = 400  # the largest are kept: the rest are the cells of a plot


def is_unpainted(span: Raw) -> bool:
    return bool(span["alpha"] < _FAINTEST_ALPHA)


def _is_tiny(span: Raw) -> bool:
    """Size alone is not enough: Type 3 fonts report sizes near zero."""
    return bool(span["size"] < _SMALLEST_SIZE and min(height(span["bbox"]), width(span["bbox"])) < 4)


def _is_suspect(span: Raw, fills: list[Fill], order: int) -> bool:
    """Whether a span is painted over, or has the colour of what is behind it."""
    behind = 1.0
    if fills and (under := [fill for fill in fills if holds_centre(fill.box, span["bbox"])]):
        top = max(under, key=lambda fill: fill.order)
        if top.order > order:
            return True
        behind = lightness(top.colour)
    return abs(lightness(span["color"]) - behind) < _LEAST_CONTRAST


class Sight:
    """Geometry picks the suspects, and the page is drawn only when there is one."""

    def __init__(self, source: pymupdf.Page, page: Page, fills: list[Fill]) -> None:
        self._source = source
        self._page = page
        self._bitmaps = page.bitmaps[:_MOST_FILLS]
        self._fills = sorted(fills, key=lambda fill: -width(fill.box))[:_MOST_FILLS]

    def hidden_among(self, line: Raw, order: int) -> list[Raw]:
        x0, y0, x1, y1 = line["bbox"]
        fills = [
            f for f in self._fills if f.box[1] < y1 and y0 < f.box[3] and f.box[0] < x1 and x0 < f.box[2]
        ]
        pictured = any(near(bitmap, line["bbox"]) for bitmap in self._bitmaps) if self._bitmaps else False
        return [
            span
            for span in line["spans"]
            if is_unpainted(span)
            or _is_tiny(span)
            or ((pictured or _is_suspect(span, fills, order)) and self._is_blank(span["bbox"]))
        ]

    @cached_property
    def _picture(self) -> tuple[bytes, int, float]:
        """The page in grey: its pixels, the length of a row, and pixels to a point."""
        zoom = 1100 / max(self._source.rect.width, self._source.rect.height)
        pixmap = self._source.get_pixmap(
            matrix=pymupdf.Matrix(zoom, zoom), colorspace=pymupdf.csGRAY, annots=False
        )
        return pixmap.samples, pixmap.stride, zoom

    def _is_blank(self, box: Box) -> bool:
        pixels, stride, zoom = self._picture
        inset = 0.2 * height(box)  # the lines above and below may reach into the box
        inner = self._page.image_box((box[0], box[1] + inset, box[2], box[3] - inset))
        x0, y0, x1, y1 = (max(0, round(value * zoom)) for value in inner)
        if x1 - x0 < 5:
            return False  # a full stop or a space may leave no trace
        shades = b"".join(pixels[y * stride + x0 : y * stride + min(x1, stride)] for y in range(y0, y1 + 1))
        return not shades or max(shades) - min(shades) < 255 * _LEAST_CONTRAST
