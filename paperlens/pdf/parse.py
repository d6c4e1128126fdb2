"""PDF to Paper: the steps in order."""

import hashlib
import re
import unicodedata
from pathlib import Path

from paperlens.pdf.cleanup.footnotes import Footnote, join_run_on_notes, take_footnotes
from paperlens.pdf.cleanup.furniture import remove_cover, remove_running_text
from paperlens.pdf.cleanup.marks import resolve_marks, resolve_raised_citations, resolve_table_marks
from paperlens.pdf.cleanup.reader_notes import remove_notes
from paperlens.pdf.document import objects_by_subtype, open_pdf
from paperlens.pdf.floats.gather import gather_floats
from paperlens.pdf.floats.trim import trim_figures
from paperlens.pdf.page.content import read_page
from paperlens.pdf.page.font_maps import repair_font_maps
from paperlens.pdf.page.layout import Layout, measure_layout
from paperlens.pdf.page.model import Page
from paperlens.pdf.passages.flow import Flow, Item, in_reading_order
from paperlens.pdf.passages.untitled import abstract_of, untitled_abstract, untitled_references
from paperlens.pdf.passages.writer import Writer
from paperlens.pdf.quality import judge_quality, require_text
from paperlens.pdf.structure.casing import Casing
from paperlens.pdf.structure.equations import find_equations
from paperlens.pdf.structure.front import Front, take_front, take_stamp
from paperlens.pdf.structure.headings import find_headings
from paperlens.pdf.structure.prose import Prose, Spelling
from paperlens.pdf.structure.references import Citations, read_references
from paperlens.schema.errors import InputError
from paperlens.schema.paper import Paper, Reference
from paperlens.text.slugs import title_slug


def parse_pdf(path: Path, *, max_pages: int = 1000) -> Paper:
    """Raises InputError if the file cannot be read as a paper."""
    with open_pdf(path) as document:
        if document.page_count > max_pages:
            raise InputError(
                f"{path.name} has {document.page_count} pages, and the limit is {max_pages}",
                "Raise MAX_PAPER_PAGES to build it",
            )
        objects = objects_by_subtype(document)
        repair_font_maps(document, objects["/Type1"])
        numbers = range(1, document.page_count + 1)
        pages = [read_page(document, number, objects["/StrikeOut"]) for number in numbers]
        paper = _read_paper(pages, path)
        trim_figures(document, pages, paper.elements)
    judge_quality(paper, pages)
    return paper


def _read_paper(pages: list[Page], path: Path) -> Paper:
    arxiv_id, date = take_stamp(pages[0])
    remove_cover(pages)
    remove_notes(pages)
    remove_running_text(pages)
    require_text(pages, path.name)
    layout = measure_layout(pages)
    lines = [line for page in pages for line in page.lines]
    front, items = _find_structure(pages, layout)

    spelling, casing = Spelling(lines), Casing(lines)
    writer = Writer(pages, layout, spelling, casing)
    flow = Flow(writer, layout)
    flow.read(items)
    title = casing.mend(Prose(front.title, spelling).text, front.title) or "Untitled paper"
    references: list[Reference] = []
    for entries in flow.reference_lists:
        references += read_references(entries, layout, spelling, len(references) + 1)
    Citations(references).link(writer.passages)
    return Paper(
        id=arxiv_id or _local_id(title, path),
        title=title,
        authors=front.authors,
        abstract=abstract_of(writer.sections, writer.passages),
        date=date,
        from_arxiv=arxiv_id is not None,
        page_sizes=[page.image_size for page in pages],
        sections=writer.sections,
        elements=writer.elements,
        passages=writer.passages,
        references=references,
    )


def _find_structure(pages: list[Page], layout: Layout) -> tuple[Front, list[Item]]:
    """Each reader takes its lines from the pages, and what is left is the running text."""
    spans = (span for page in pages for line in page.lines for span in line.spans)
    order = {span: index for index, span in enumerate(spans)}
    first = next(page for page in pages if page.lines)
    front = take_front(first, layout)
    links = [Footnote(None, [x]) for x in front.lines if re.search(r"https?://|github\.com", x.text)]
    printed = {page: list(page.lines) for page in pages}
    floats = gather_floats(pages, layout, front.lines)
    tables = [part for found in floats if found.kind == "table" for part in found.parts or [found]]
    for table in tables:
        resolve_table_marks(table, layout)
    notes: list[Footnote] = []
    for page in pages:
        own = take_footnotes(page, layout, is_first=page is first)
        resolve_marks(printed[page], own, layout)
        notes += own
    body = [line for page in pages for line in page.lines]
    resolve_raised_citations(body + [line for table in tables for line in table.lines], layout)
    headings = find_headings(body, layout)
    covered = {line for heading in headings for line in heading.covers}
    equations = []
    for page in pages:
        page.lines = [line for line in page.lines if line not in covered]
        equations += find_equations(page, layout)
    items = in_reading_order(
        body, [*headings, *equations], [*links, *floats, *join_run_on_notes(notes)], order
    )
    return front, untitled_references(untitled_abstract(items, layout))


def _local_id(title: str, path: Path) -> str:
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()
    return f"{title_slug(plain) or 'paper'}-{hashlib.sha256(path.read_bytes()).hexdigest()[:6]}"
