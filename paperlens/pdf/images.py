"""Pictures of pages and of parts of them, without anything that a reader added."""

import io
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal

import pymupdf
from PIL import Image

from paperlens.pdf.document import DAMAGE, load_bare_page, open_pdf
from paperlens.pdf.notes import blank_notes
from paperlens.schema.paper import Region

ImageFormat = Literal["webp", "png"]
_ZOOM = 2  # 144 dpi
_LONGEST_SIDE = 2400
_CROP_MARGIN = 3


def page_images(path: Path, pages: Iterable[int]) -> Iterator[tuple[int, bytes]]:
    """Each page as a lossless WebP. A page that cannot be drawn is blank."""
    with open_pdf(path) as document:
        for number in pages:
            yield number, encode(draw(document, number), "webp")


def crop_images(path: Path, regions: Iterable[Region], image_format: ImageFormat = "webp") -> list[bytes]:
    with open_pdf(path) as document:
        return [encode(draw(document, region.page, region), image_format) for region in regions]


def draw(document: pymupdf.Document, number: int, region: Region | None = None) -> Image.Image:
    try:
        page = load_bare_page(document, number)
        blank_notes(page)
        zoom = min(_ZOOM, _LONGEST_SIDE / max(page.rect.width, page.rect.height))
        clip = page.rect
        if region:
            x0, y0, x1, y1 = region.box
            clip &= (x0 - _CROP_MARGIN, y0 - _CROP_MARGIN, x1 + _CROP_MARGIN, y1 + _CROP_MARGIN)
        pixmap = page.get_pixmap(matrix=pymupdf.Matrix(zoom, zoom), clip=clip, annots=False)
    except DAMAGE:
        return Image.new("RGB", (612, 792), "white")
    if not pixmap.width or not pixmap.height:
        return Image.new("RGB", (1, 1), "white")
    return Image.frombytes("RGB", (pixmap.width, pixmap.height), pixmap.samples_mv)


def encode(image: Image.Image, image_format: ImageFormat) -> bytes:
    output = io.BytesIO()
    if image_format == "webp":
        image.save(output, "WEBP", lossless=True, quality=25, method=1)
    else:
        image.save(output, "PNG")
    return output.getvalue()
