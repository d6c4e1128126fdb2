"""PDF to Paper: the steps in order."""

import hashlib
import unicodedata
from pathlib import Path

from paperlens.pdf.captions import find_captions
from paperlens.pdf.casing import Casing
from paperlens.pdf.content import read_page
from paperlens.pdf.document import DAMAGE, load_bare_page, open_pdf, repair_font_maps
from paperlens.pdf.equations import find_equations
from paperlens.pdf.floats import Float, take_floats
from paperlens.pdf.flow import Flow, Item, in_reading_order
from paperlens.pdf.footnotes import Footnote, resolve_marks, resolve_raised_citations, take_footnotes
from paperlens.pdf.front import Front, take_front, take_stamp
from paperlens.pdf.furniture import remove_cover, remove_notes, remove_running_text
from paperlens.pdf.headings import find_headings
from paperlens.pdf.layout import Layout, measure_layout
from paperlens.pdf.page import Page
from paperlens.pdf.prose import Prose, Spelling
from paperlens.pdf.quality import judge_quality, require_text
from paperlens.pdf.references import Citations, read_references
from paperlens.pdf.words import words
from paperlens.pdf.writer import Writer, slug
from paperlens.schema.errors import InputError
from paperlens.schema.paper import Paper


def parse_pdf(path: Path, *, max_pages: int = 1000) -> Paper:
    pages, sizes, unreadable = _read_pages(path, max_pages)
    require_text(pages, path.name)
    arxiv_id, date = take_stamp(pages)
    remove_cover(pages)
    layout = measure_layout(pages)
    remove_notes(pages, layout)
    remove_running_text(pages)
    require_text(pages, path.name)
    lines = [line for page in pages for line in page.lines]
    front, items = _find_structure(pages, layout)

    spelling, casing = Spelling(lines), Casing(lines)
    writer = Writer(pages, spelling, casing)
    flow = Flow(writer, layout)
    flow.read(items)
    title = casing.mend(Prose(front.title, spelling).text, front.title) or "Untitled paper"
    paper = Paper(
        id=arxiv_id or _local_id(title, path),
        title=title,
        authors=front.authors,
        date=date,
        from_arxiv=arxiv_id is not None,
        page_sizes=sizes,
        sections=writer.sections,
        elements=writer.elements,
        passages=writer.passages,
    )
    paper.abstract = _abstract(paper)
    for entries in flow.reference_lists:
        paper.references += read_references(entries, layout, spelling, len(paper.references) + 1)
    citations = Citations(paper.references)
    for passage in paper.passages:
        if passage.kind not in ("equation", "code_line"):
            passage.citations = citations.cited_in(passage.text)
    judge_quality(paper, pages, unreadable)
    return paper


def _read_pages(path: Path, max_pages: int) -> tuple[list[Page], list[tuple[float, float]], list[int]]:
    """The pages, the sizes of their images, and the numbers of those that could not be read."""
    pages, sizes, unreadable = [], [], []
    with open_pdf(path) as document:
        if document.page_count > max_pages:
            raise InputError(
                f"{path.name} has {document.page_count} pages, and the limit is {max_pages}",
                "Raise MAX_PAPER_PAGES to build it",
            )
        repair_font_maps(document)
        for number in range(1, document.page_count + 1):
            try:
                source = load_bare_page(document, number)
                page, size = (
                    read_page(source, number),
                    (round(source.rect.width, 2), round(source.rect.height, 2)),
                )
            except DAMAGE:
                page, size = Page(number, 612, 792), (612, 792)
                unreadable.append(number)
            pages.append(page)
            sizes.append(size)
    return pages, sizes, unreadable


def _find_structure(pages: list[Page], layout: Layout) -> tuple[Front, list[Item]]:
    """Each reader takes its lines from the pages, and what is left is the running text."""
    order = {line: index for index, line in enumerate(line for page in pages for line in page.lines)}
    first = next(page for page in pages if page.lines)
    front = take_front(first, layout)
    captions = find_captions(pages, layout)
    asides: list[Float | Footnote] = []
    for page in pages:
        lines = list(page.lines)
        floats = take_floats(page, captions[page.number], layout, front.lines if page is first else [])
        notes = take_footnotes(page, layout, is_first=page is first, keep=set())
        resolve_marks(lines, notes, layout)
        asides += [*floats, *notes]
    body = [line for page in pages for line in page.lines]
    resolve_raised_citations(body, layout)
    headings = find_headings(body, layout)
    covered = {line for heading in headings for line in heading.covers}
    equations = []
    for page in pages:
        page.lines = [line for line in page.lines if line not in covered]
        equations += find_equations(page, layout)
    return front, in_reading_order(body, [*headings, *equations], asides, order)


def _abstract(paper: Paper) -> str:
    section = next((section.id for section in paper.sections if section.title.lower() == "abstract"), None)
    sentences = []
    for passage in paper.passages:
        if section and passage.section == section and passage.kind == "sentence":
            if passage.text.lower().startswith(tuple(words("keyword_openers"))):
                break
            sentences.append(passage.text)
    return " ".join(sentences)


def _local_id(title: str, path: Path) -> str:
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()
    return f"{slug(plain) or 'paper'}-{hashlib.sha256(path.read_bytes()).hexdigest()[:6]}"
