"""Pictures of pages and of parts of them, without anything that a reader added."""

import io
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal

import pymupdf
from PIL import Image

from paperlens.pdf.cleanup.reader_notes import blank_notes
from paperlens.pdf.document import DAMAGE, load_bare_page, open_pdf
from paperlens.schema.paper import Region

ImageFormat = Literal["webp", "png"]
_ZOOM = 2  # 144 dpi
_LONGEST_SIDE = 2400
_CROP_MARGIN = 3
_STEP = 17  # between two of the 16 levels of a channel
_GREYS = [level for level in range(255, -1, -_STEP) for _ in "RGB"]


def page_images(path: Path, pages: Iterable[int]) -> Iterator[tuple[int, bytes]]:
    """Each page as a PNG. A page that cannot be drawn is blank."""
    with open_pdf(path) as document:
        for number in pages:
            yield number, encode(_with_few_colours(draw(document, number)), "png")


def _with_few_colours(image: Image.Image) -> Image.Image:
    """No edge is blurred, and against lossless WebP it takes a quarter of the time for fewer bytes."""
    sample = image.resize((image.width // 4 + 1, image.height // 4 + 1), Image.Resampling.NEAREST)
    sample = sample.point([round(level / _STEP) * _STEP for level in range(256)] * 3)
    room = 256 - len(_GREYS) // 3
    if counted := sample.getcolors(room):
        colours = [
            level for _, rgb in counted if isinstance(rgb, tuple) and len(set(rgb)) > 1 for level in rgb
        ]
    else:
        colours = (sample.quantize(room, Image.Quantize.FASTOCTREE).getpalette() or [])[: 3 * room]
    palette = Image.new("P", (1, 1))
    palette.putpalette([*_GREYS, *colours])
    return image.quantize(palette=palette, dither=Image.Dither.NONE)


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
        # In lossless mode `quality` is effort: the least takes half the time, for a tenth more bytes.
        image.save(output, "WEBP", lossless=True, quality=0, method=1, exact=True)
    else:
        image.save(output, "PNG", compress_level=3)
    return output.getvalue()


def joined(paper: Path, supplement: Path) -> bytes:
    with open_pdf(paper) as document, open_pdf(supplement) as more:
        document.insert_pdf(more)
        return bytes(document.tobytes(no_new_id=True))
