"""A picture of what the parser saw on a page."""

import argparse
from pathlib import Path

from PIL import ImageDraw

from paperlens.pdf.document import open_pdf
from paperlens.pdf.images import draw, encode
from paperlens.pdf.parse import parse_pdf
from paperlens.schema.errors import InputError
from paperlens.schema.paper import Box, Paper, Region

Colour = tuple[int, int, int]
_PASSAGES: dict[str, Colour] = {
    "sentence": (0, 110, 255),
    "footnote": (150, 90, 0),
    "caption": (0, 170, 60),
    "algorithm_line": (0, 170, 170),
    "code_line": (0, 170, 170),
}
_ELEMENT, _SECTION, _SURE_CELL, _UNSURE_CELL = (220, 0, 0), (160, 0, 200), (0, 170, 60), (255, 140, 0)


def debug_picture(path: Path, page: int, paper: Paper | None = None) -> bytes:
    """The page as a PNG, with passages tinted and headings, elements and cells outlined."""
    paper = paper or parse_pdf(path)
    if not 1 <= page <= len(paper.page_sizes):
        raise InputError(f"there is no page {page}", f"Choose a page from 1 to {len(paper.page_sizes)}")
    with open_pdf(path) as document:
        image = draw(document, page)
    pen, scale = ImageDraw.Draw(image, "RGBA"), image.width / paper.page_sizes[page - 1][0]

    def outline(box: Box, colour: Colour, name: str = "") -> None:
        pen.rectangle([value * scale for value in box], outline=colour, width=2)
        pen.text((box[0] * scale, box[1] * scale - 15), name, fill=colour, font_size=14)

    for index, passage in enumerate(paper.passages):
        for region in passage.regions:
            if region.page == page and passage.kind in _PASSAGES:
                tint = (*_PASSAGES[passage.kind], 30 if index % 2 else 65)  # neighbours differ
                pen.rectangle([value * scale for value in region.box], fill=tint)
    for section in (section for section in paper.sections if section.page == page):
        outline(section.bbox, _SECTION, section.id)
    for element in paper.elements:
        for part in (Region(page=element.page, box=element.bbox), *element.continued):
            if part.page == page:
                outline(part.box, _ELEMENT, element.id)
        rows = [row for row in element.rows if paper.passages_by_id[row.passage].page == page]
        for cell in (cell for row in rows for cell in row.cells):
            outline(cell.box, _SURE_CELL if cell.sure else _UNSURE_CELL)
    return encode(image, "png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pdf", type=Path)
    parser.add_argument("page", type=int)
    parser.add_argument("png", type=Path, help="the file to write")
    arguments = parser.parse_args()
    try:
        arguments.png.write_bytes(debug_picture(arguments.pdf, arguments.page))
    except (InputError, OSError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
