"""Page images and crops, drawn once and then kept in the paper's folder."""

from collections.abc import Iterator, Mapping

from paperlens.library.fingerprints import digest
from paperlens.library.folder import PaperFolder
from paperlens.render.citations import page_file
from paperlens.schema.paper import Region


def page_pictures(folder: PaperFolder, page_count: int) -> Iterator[tuple[str, bytes]]:
    key, undrawn = folder.pdf_key(), []
    for page in range(1, page_count + 1):
        if data := folder.derived.read_fresh(page_file(page), key):
            yield page_file(page), data
        else:
            undrawn.append(page)
    if undrawn:
        from paperlens.pdf.images import page_images

        folder.require_intact_pdf()
        for page, data in page_images(folder.all_pages(), undrawn):
            folder.derived.write_bytes(page_file(page), data, key)
            yield page_file(page), data


def crop_pictures(folder: PaperFolder, crops: Mapping[str, Region]) -> Iterator[tuple[str, bytes]]:
    pdf_key = folder.pdf_key()
    keys = {file: digest(pdf_key, region.model_dump_json()) for file, region in crops.items()}
    undrawn = []
    for file, key in keys.items():
        if data := folder.derived.read_fresh(file, key):
            yield file, data
        else:
            undrawn.append(file)
    if undrawn:
        from paperlens.pdf.images import crop_images

        folder.require_intact_pdf()
        for file, data in zip(
            undrawn, crop_images(folder.all_pages(), [crops[file] for file in undrawn]), strict=True
        ):
            folder.derived.write_bytes(file, data, keys[file])
            yield file, data
