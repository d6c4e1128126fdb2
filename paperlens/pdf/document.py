"""Opens a PDF, refuses what cannot be read, and mends its fonts in memory."""

import io
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pymupdf

from paperlens.schema.errors import InputError
from paperlens.schema.paper import Box

# What PyMuPDF raises for a damaged file, page or object.
DAMAGE = (RuntimeError, ValueError, pymupdf.mupdf.FzErrorBase)
_AGAIN = "Download the paper again"


@contextmanager
def open_pdf(path: Path) -> Iterator[pymupdf.Document]:
    pymupdf.TOOLS.mupdf_display_errors(False)  # they would go to stdout
    pymupdf.TOOLS.mupdf_display_warnings(False)
    pymupdf.set_messages(stream=io.StringIO())
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path.name} cannot be read ({error.strerror})", "Check the path") from error
    if not data:
        raise InputError(f"{path.name} is an empty file", _AGAIN)
    try:
        document = pymupdf.open(stream=data, filetype="pdf")
    except DAMAGE as error:
        problem = "is incomplete or damaged" if b"%PDF" in data[:1024] else "is not a PDF"
        raise InputError(f"{path.name} {problem}", _AGAIN) from error
    with document:
        _check(document, path.name, has_end=b"%%EOF" in data[-1024:])
        yield document
    pymupdf.TOOLS.reset_mupdf_warnings()


def _check(document: pymupdf.Document, name: str, *, has_end: bool) -> None:
    if not document.is_pdf:
        raise InputError(f"{name} is not a PDF", "Give the paper's PDF file or its arXiv ID")
    if document.needs_pass:
        raise InputError(f"{name} needs a password", "Save a copy without the password and build that")
    try:
        pages = document.page_count
    except DAMAGE:
        pages = 0
    if not pages or (document.is_repaired and not has_end):
        raise InputError(f"{name} is incomplete or damaged", _AGAIN)


def objects_by_subtype(document: pymupdf.Document) -> defaultdict[str, list[int]]:
    """Such as "/Type1" and "/StrikeOut"."""
    found = defaultdict(list)
    for xref in range(1, document.xref_length()):
        try:
            found[document.xref_get_key(xref, "Subtype")[1]].append(xref)
        except DAMAGE:
            continue  # a broken object matters only if a page uses it, and that page reports it
    return found


def struck_by_reader(document: pymupdf.Document, number: int, strikes: list[int]) -> list[Box]:
    """The boxes of a page's strike-out annotations, in the file's own coordinates."""
    kind, listed = document.xref_get_key(document.page_xref(number - 1), "Annots")
    boxes = []
    try:
        listed = document.xref_object(int(listed.split()[0])) if kind == "xref" else listed
        for xref in map(int, re.findall(r"(\d+) 0 R", listed)):
            if xref in strikes:
                x0, y0, x1, y1 = map(float, document.xref_get_key(xref, "Rect")[1].strip("[]").split())
                boxes.append((x0, y0, x1, y1))
    except DAMAGE:
        pass  # a viewer would not draw it either
    return boxes


def load_bare_page(document: pymupdf.Document, number: int) -> pymupdf.Page:
    """A page without its annotations, whose text would pass for the paper's."""
    document.xref_set_key(document.page_xref(number - 1), "Annots", "null")
    page: pymupdf.Page = document[number - 1]
    return page
