"""Page images, crops and the debug picture."""

import io

import pymupdf
import pytest
from PIL import Image, ImageChops

from paperlens.pdf.debug import debug_picture
from paperlens.pdf.images import crop_images, page_images
from paperlens.pdf.parse import parse_pdf
from paperlens.schema.errors import InputError
from paperlens.schema.paper import Region


def opened(data):
    return Image.open(io.BytesIO(data)).convert("RGB")


def first_page(path):
    return opened(dict(page_images(path, [1]))[1])


def ink_box(image):
    return ImageChops.invert(image).getbbox()


def test_pages_come_in_the_order_asked_and_no_pixel_moves_by_more_than_a_shade(sheet):
    for number in range(2, 7):
        sheet.new_page()
        sheet.line(f"This is page {number}.")
    images = list(page_images(sheet.save(), [6, 1, 2, 3, 5]))
    assert [number for number, _ in images] == [6, 1, 2, 3, 5]
    pairs = zip(opened(images[0][1]).tobytes(), sheet.document[5].get_pixmap(dpi=144).samples, strict=True)
    assert max(abs(ours - drawn) for ours, drawn in set(pairs)) <= 12


def test_annotations_and_flattened_handwriting_are_not_published(sheet):
    clean = first_page(sheet.save())
    sheet.page.add_freetext_annot((72, 300, 400, 330), "I do not believe this.")
    sheet.page.insert_text((72, 400), "Nor this.", fontname="helv")
    font = next(xref for xref, _, kind, *_ in sheet.page.get_fonts() if kind == "Type1")
    sheet.document.xref_set_key(font, "BaseFont", "/Noteworthy-Bold")
    assert first_page(sheet.save()).tobytes() == clean.tobytes()


@pytest.mark.parametrize(
    ("drawn", "shown", "side"),
    [(0, 0, 792), (90, 90, 792), (180, 180, 792), (0, 270, 792), (90, 0, 792), (0, 0, 14000)],
)
def test_boxes_match_the_image_however_the_page_is_turned_or_sized(sheet, tmp_path, drawn, shown, side):
    with pymupdf.open() as document:
        page = document.new_page(width=side, height=side + 100)
        page.show_pdf_page(page.rect, pymupdf.open(sheet.save()), rotate=drawn)
        page.set_cropbox((20, 30, side - 10, side + 80))
        page.set_rotation(shown)
        document.save(path := tmp_path / "turned.pdf")
    paper, image = parse_pdf(path), first_page(path)
    scale = image.width / paper.page_sizes[0][0]
    box = [round(value * scale) for value in paper.passages[-1].regions[0].box]
    assert paper.passages[-1].text.startswith("We train the network")
    assert max(image.size) <= 2400
    assert ink_box(image.crop(box)) == pytest.approx((0, 0, box[2] - box[0], box[3] - box[1]), abs=5)
    (crop,) = crop_images(path, paper.passages[-1].regions, "png")
    x0, y0, x1, y1 = ink_box(opened(crop))
    assert (x1 - x0, y1 - y0) == pytest.approx((box[2] - box[0], box[3] - box[1]), abs=6)


def test_a_crop_outside_the_page_is_blank(sheet):
    (crop,) = crop_images(sheet.save(), [Region(page=1, box=(900, 900, 950, 950))])
    assert ink_box(opened(crop)) is None


def test_a_bitmap_figure_is_trimmed_to_its_ink(sheet):
    picture = pymupdf.Pixmap(pymupdf.csGRAY, (0, 0, 200, 100))
    picture.clear_with(255)
    picture.set_rect((50, 20, 150, 90), (0,))
    sheet.page.insert_image((100, 200, 300, 300), pixmap=picture)
    sheet.y = 315
    sheet.line("Figure 1: A dark pebble.", x=150)
    assert sheet.parse().elements[0].bbox == pytest.approx((150, 220, 250, 290), abs=3)


def test_the_debug_picture_tints_passages(sheet):
    x0, y0, _, _ = sheet.parse().passages[-1].regions[0].box
    red, _, blue = opened(debug_picture(sheet.path, 1)).getpixel((2 * x0 + 60, 2 * y0 + 1))
    assert blue > red + 20
    with pytest.raises(InputError, match="from 1 to 1"):
        debug_picture(sheet.path, 2)
