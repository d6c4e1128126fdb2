"""A parsed paper.

Pages count from 1. Boxes are (x0, y0, x1, y1) in PDF points from the top left of the page image.
In text, a raised run is `10^4`, `10^-4` or `x^{l+1}`, and a lowered one is `β_1`, `d_model` or `x_{i,j}`:
braces stand wherever the run is not one plain word or number. Footnote marks are left out.
A `code_line` is as it was typed: it keeps its indentation, and its `_` and `^` are only themselves.
"""

from functools import cached_property
from typing import Literal

from pydantic import Field

from paperlens.schema.base import Record

Box = tuple[float, float, float, float]
PassageKind = Literal[
    "sentence", "footnote", "caption", "table_row", "equation", "algorithm_line", "code_line"
]
ElementKind = Literal["figure", "table", "algorithm", "listing", "equation"]


class Region(Record):
    page: int
    box: Box


class Passage(Record):
    """The unit of citation. A table row's text carries its headings; a caption has one per sentence."""

    id: str  # "p1", "p2", ... in reading order. Not stable between parser versions.
    kind: PassageKind
    text: str
    regions: list[Region]  # one for each line; they may run on to the next page
    section: str | None = None
    paragraph: int = 0  # shared by the sentences of one paragraph
    run_in: str | None = None  # the bold words that open the paragraph
    element: str | None = None
    citations: list[str] = Field(default_factory=list)  # Reference IDs
    doubt: str | None = None  # why a number in the text may be misread

    @property
    def page(self) -> int:
        return self.regions[0].page


class Section(Record):
    id: str
    label: str | None  # the printed number
    title: str
    page: int
    bbox: Box
    level: int = 1
    parent: str | None = None
    appendix: bool = False


class Cell(Record):
    text: str
    box: Box
    first_column: int  # counted from 0 among the columns that hold cells
    columns: list[list[str]]  # for each column that the cell spans, its headings from the top down
    sure: bool = True  # false when the cell's row or column headings are a guess


class Row(Record):
    passage: str
    headings: list[str]  # outermost first: a block's heading, then the row's own
    cells: list[Cell]
    heading_titles: list[str] = Field(default_factory=list)  # what heads each heading's column, or ""


class Element(Record):
    id: str  # "figure-1", "equation-3"; "equation-u1" when it has no number
    kind: ElementKind
    label: str | None
    title: str  # the caption without "Figure 1:"; an equation's text
    page: int
    bbox: Box  # without the caption
    continued: list[Region] = Field(default_factory=list)  # its parts in other columns or on other pages
    section: str | None = None
    passages: list[str] = Field(default_factory=list)  # its caption, then its rows or lines
    rows: list[Row] = Field(default_factory=list)  # tables only

    @property
    def name(self) -> str:
        if self.kind == "equation":
            return f"Eq. ({self.label})" if self.label else "Equation"
        return f"{self.kind.title()} {self.label or ''}".strip()


class Reference(Record):
    id: str
    label: str  # as cited: "13", or "He et al., 2016"
    text: str
    page: int


class Paper(Record):
    id: str
    title: str
    authors: list[str] = Field(default_factory=list)
    abstract: str = ""  # its sentences are passages too, in a section titled "Abstract"
    date: str | None = None  # ISO, from arXiv or its stamp
    from_arxiv: bool = False  # whether `id` is an arXiv ID
    page_sizes: list[tuple[float, float]] = Field(default_factory=list)
    sections: list[Section] = Field(default_factory=list)
    elements: list[Element] = Field(default_factory=list)
    passages: list[Passage] = Field(default_factory=list)
    references: list[Reference] = Field(default_factory=list)
    warnings: list[str] = Field(default_factory=list)  # what could not be read, as sentences
    unread_pages: list[int] = Field(default_factory=list)  # with text that the rules cannot read
    supplement_from: int | None = None  # the first page that is a supplement's
    ocr: bool = False  # the only text is an OCR layer

    @cached_property
    def passages_by_id(self) -> dict[str, Passage]:
        return {passage.id: passage for passage in self.passages}

    @cached_property
    def sections_by_id(self) -> dict[str, Section]:
        return {section.id: section for section in self.sections}

    @cached_property
    def elements_by_id(self) -> dict[str, Element]:
        return {element.id: element for element in self.elements}

    def supplement_page(self, page: int) -> int | None:
        return (
            page - self.supplement_from + 1 if self.supplement_from and page >= self.supplement_from else None
        )

    def section_path(self, section_id: str | None) -> list[Section]:
        """A section and those that hold it, outermost first."""
        section = self.sections_by_id.get(section_id or "")
        return [*self.section_path(section.parent), section] if section else []

    def headings(self, passage: Passage) -> list[str]:
        """Its caption, the bold words that open its paragraph, and its sections' titles: nearest first."""
        element = self.elements_by_id.get(passage.element or "")
        caption = element.title if element and element.kind != "equation" else ""
        titles = [section.title for section in reversed(self.section_path(passage.section))]
        return [heading for heading in (caption, passage.run_in, *titles) if heading]

    def place(self, passage: Passage) -> str:
        """Where a reader would look for a passage: "Table 9", "§4.1" or "Abstract"."""
        element = self.elements_by_id.get(passage.element or "")
        if element and element.label:
            return element.name
        path = self.section_path(passage.section)
        if labels := [section.label for section in path if section.label]:
            return f"§{labels[-1]}"
        return path[-1].title if path else ""
