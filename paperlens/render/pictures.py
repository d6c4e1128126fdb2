"""Page images and crops, drawn once and then kept in the paper's folder."""

import subprocess
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from paperlens.library.fingerprints import digest
from paperlens.library.folder import PaperFolder
from paperlens.library.store import DerivedStore
from paperlens.render.citations import page_file
from paperlens.schema.paper import Region
from paperlens.schema.progress import Reporter

_FEWEST_FOR_A_PROCESS = 5  # pages


def page_pictures(folder: PaperFolder, page_count: int) -> Iterator[tuple[str, bytes]]:
    key, pages = folder.pdf_key(), range(1, page_count + 1)
    if any(_undrawn(folder.derived, pages, key)):
        folder.require_intact_pdf()
        _draw(folder.derived, folder.all_pages(), _undrawn(folder.derived, pages, key), key)
        for name in folder.derived.names("pages/*.webp*"):  # as format 1 drew them
            folder.derived.remove(name)
    for page in pages:
        yield page_file(page), folder.derived.path(page_file(page)).read_bytes()


@contextmanager
def drawing_ahead(folder: PaperFolder, page_count: int) -> Iterator[None]:
    """Another process draws from the last page back. `page_pictures` draws whatever it has not reached."""
    if page_count < _FEWEST_FOR_A_PROCESS or folder.derived.read_fresh(page_file(1), folder.pdf_key()):
        yield
        return
    words = map(str, (folder.derived.root, folder.all_pages(), page_count, folder.pdf_key()))
    with subprocess.Popen(
        [sys.executable, "-P", "-m", __name__, *words], stderr=subprocess.DEVNULL
    ) as helper:
        try:
            yield
        except BaseException:
            helper.kill()
            raise


def _undrawn(store: DerivedStore, pages: Iterable[int], key: str) -> Iterator[int]:
    return (page for page in pages if store.read_fresh(page_file(page), key) is None)


def _draw(store: DerivedStore, pdf: Path, pages: Iterable[int], key: str) -> None:
    from paperlens.pdf.images import page_images

    for page, data in page_images(pdf, pages):
        store.write_bytes(page_file(page), data, key)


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


def _draw_backwards(root: str, pdf: str, page_count: str, key: str) -> None:
    store = DerivedStore(Path(root), Reporter())
    _draw(store, Path(pdf), _undrawn(store, range(int(page_count), 0, -1), key), key)


if __name__ == "__main__":
    _draw_backwards(*sys.argv[1:])
