"""Tells text that a reader can see from text that is only in the file."""

from functools import cached_property
from typing import Any

import pymupdf

from paperlens.pdf.geometry import height, holds_centre, width
from paperlens.pdf.ink import Fill, lightness
from paperlens.pdf.page import Page
from paperlens.schema.paper import Box

_SMALLEST_SIZE = 3.0
_FAINTEST_ALPHA = 20
_LEAST_CONTRAST = 0.06
_MOST_FILLS = 400  # the largest are kept: the rest are the cells of a plot


def is_unpainted(span: dict[str, Any]) -> bool:
    return bool(span["alpha"] < _FAINTEST_ALPHA)


class Sight:
    """Geometry picks the suspects, and the page is drawn only when there is one."""

    def __init__(self, source: pymupdf.Page, page: Page, fills: list[Fill]) -> None:
        self._source = source
        self._page = page
        self._fills = sorted(fills, key=lambda fill: -width(fill.box))[:_MOST_FILLS]

    def hides(self, span: dict[str, Any], order: int) -> bool:
        box = span["bbox"]
        if is_unpainted(span) or (span["size"] < _SMALLEST_SIZE and min(height(box), width(box)) < 4):
            return True
        return self._is_suspect(box, lightness(span["color"]), order) and self._is_blank(box)

    def _is_suspect(self, box: Box, shade: float, order: int) -> bool:
        x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
        fills = [f for f in self._fills if f.box[1] <= y <= f.box[3] and f.box[0] <= x <= f.box[2]]
        top = max(fills, key=lambda fill: fill.order, default=None)
        if top and top.order > order:
            return True
        if abs(shade - (lightness(top.colour) if top else 1)) < _LEAST_CONTRAST:
            return True
        return any(holds_centre(bitmap, box) for bitmap in self._page.bitmaps[:_MOST_FILLS])

    @cached_property
    def _picture(self) -> tuple[bytes, int, float]:
        """The page in grey: its pixels, the length of a row, and pixels to a point."""
        zoom = 1100 / max(self._source.rect.width, self._source.rect.height)
        pixmap = self._source.get_pixmap(matrix=pymupdf.Matrix(zoom, zoom), colorspace="gray", annots=False)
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
