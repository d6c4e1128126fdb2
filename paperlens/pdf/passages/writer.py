"""Collects the sections, elements and passages of a paper, and gives each its ID."""

import re
from collections import Counter

from paperlens.pdf.geometry import union
from paperlens.pdf.page.layout import Layout
from paperlens.pdf.page.model import Line, Page
from paperlens.pdf.passages.code import code_lines, is_code
from paperlens.pdf.passages.sentences import sentence_ranges
from paperlens.pdf.structure.captions import CAPTION
from paperlens.pdf.structure.casing import Casing
from paperlens.pdf.structure.equations import Equation
from paperlens.pdf.structure.floats import Float
from paperlens.pdf.structure.headings import Heading
from paperlens.pdf.structure.prose import Prose, Spelling
from paperlens.pdf.tables.read import read_table
from paperlens.schema.paper import Box, Element, ElementKind, Passage, PassageKind, Region, Row, Section
from paperlens.text.slugs import title_slug

_STATEMENT = re.compile(
    r"^(?:\d+[:.]? )?(?:for|while|repeat|until|if|end|return|input:|output:)(?!\w)|\w ←", re.I
)


class Writer:
    def __init__(self, pages: list[Page], layout: Layout, spelling: Spelling, casing: Casing) -> None:
        self.sections: list[Section] = []
        self.elements: list[Element] = []
        self.passages: list[Passage] = []
        self.section: str | None = None
        self._pages = {page.number: page for page in pages}
        self._layout = layout
        self._spelling = spelling
        self._casing = casing
        self._paragraph = 0
        self._run_in: str | None = None
        self._open: list[Section] = []
        self._names: Counter[str] = Counter()

    def start_paragraph(self, run_in: str | None = None) -> None:
        self._paragraph += 1
        self._run_in = run_in

    def add_heading(self, heading: Heading) -> None:
        text = Prose(heading.lines, self._spelling).text
        title = heading.implied or self._casing.mend(
            text[heading.skip :].strip(" .:—–-") or text, heading.lines
        )
        page = self._pages[heading.lines[0].page]
        box = page.image_box(union(line.box for line in heading.lines))
        self.add_section(
            heading.label, title, Region(page=page.number, box=box), heading.level, heading.appendix
        )

    def add_section(
        self, label: str | None, title: str, at: Region, level: int = 1, appendix: bool = False
    ) -> None:
        self._open = [section for section in self._open if section.level < level]
        if label and "." in label:  # its parent's heading may be missing
            self._open = [s for s in self._open if label.startswith(f"{s.label}.") or not s.label]
        section = Section(
            id=self._unique("section-" + (label or title_slug(title) or "untitled")),
            label=label,
            title=title,
            page=at.page,
            bbox=at.box,
            level=level,
            parent=self._open[-1].id if self._open else None,
            appendix=appendix,
        )
        self.sections.append(section)
        self._open.append(section)
        self.section = section.id

    def add_text(
        self,
        lines: list[Line],
        kind: PassageKind = "sentence",
        element: Element | None = None,
        page: Page | None = None,
    ) -> None:
        prose = Prose(lines, self._spelling)
        ranges = sentence_ranges(prose.text)
        opening = CAPTION.match(prose.text) if kind == "caption" else None
        if len(ranges) > 1 and opening and ranges[0][1] <= opening.end():  # "Figure 1." is no sentence
            ranges[:2] = [(0, ranges[1][1])]
        if (
            kind == "sentence"
            and self._run_in
            and ranges
            and re.match(re.escape(self._run_in) + " [A-Z]", prose.text)
        ):
            cut = len(self._run_in)  # a run-in heading with no full stop
            ranges[:1] = [(0, cut), (cut + 1, ranges[0][1])] if cut < ranges[0][1] else ranges[:1]
        for start, end in ranges:
            pieces = prose.pieces(start, end)
            regions = [(page or self._pages[line.page]).region(box) for line, box in pieces]
            self._add(kind, prose.text[start:end], regions, element, _doubt(pieces))

    def add_equation(self, equation: Equation) -> None:
        page = self._pages[equation.lines[0].page]
        element = self._add_element("equation", equation.label, equation.text, page, equation.box)
        doubt = _doubt([(line, line.box) for line in equation.lines])
        self._add("equation", equation.text, [page.region(equation.box)], element, doubt)

    def add_float(self, found: Float) -> None:
        caption, page = found.caption, found.page
        title = CAPTION.sub("", Prose(caption.lines, self._spelling).text, count=1).strip() if caption else ""
        element = self._add_element(found.kind, caption.label if caption else None, title, page, found.box)
        if len(found.parts) > 1:
            element.continued = [
                p.page.region(p.box) for p in found.parts if (p.page, p.box) != (page, found.box)
            ]
        self.start_paragraph()
        if caption:
            self.add_text(caption.lines, "caption", element, page)
        lines = [line for part in found.parts or [found] for line in part.lines]
        if found.kind == "table":
            self._add_rows(found, element)
        elif not caption or is_code(lines):
            for text, line, own in code_lines(found):
                self._add("code_line", text, [own.region(line.box)], element, _doubt([(line, line.box)]))
        elif found.kind != "figure" or _is_pseudocode(lines):
            self._add_steps(lines, element)

    def _add_rows(self, table: Float, element: Element) -> None:
        for row in read_table(table, self._layout, self._spelling):
            passage = self._add("table_row", row.text, [row.region], element, row.doubt)
            element.rows.append(
                Row(passage=passage.id, headings=row.headings, cells=row.cells, heading_titles=row.titles)
            )

    def _add_steps(self, lines: list[Line], element: Element) -> None:
        rows: list[list[Line]] = []
        for line in lines:
            last = rows[-1][0] if rows else None
            if last and (
                abs(line.baseline - last.baseline) < 0.8 * last.size or rows[-1][-1].text.endswith("-")
            ):
                rows[-1].append(line)
            else:
                rows.append([line])
        for row in rows:
            if text := Prose(row, self._spelling).text:
                regions = [self._pages[line.page].region(line.box) for line in row]
                self._add(
                    "algorithm_line", text, regions, element, _doubt([(line, line.box) for line in row])
                )

    def _add_element(self, kind: ElementKind, label: str | None, title: str, page: Page, box: Box) -> Element:
        if not label:
            self._names[kind] += 1
        element = Element(
            id=self._unique(f"{kind}-{label or f'u{self._names[kind]}'}"),
            kind=kind,
            label=label,
            title=title,
            page=page.number,
            bbox=page.image_box(box),
            section=self.section,
        )
        self.elements.append(element)
        return element

    def _add(
        self, kind: PassageKind, text: str, regions: list[Region], element: Element | None, doubt: str | None
    ) -> Passage:
        passage = Passage(
            id=f"p{len(self.passages) + 1}",
            kind=kind,
            text=text,
            regions=regions,
            section=self.section,
            paragraph=self._paragraph,
            run_in=self._run_in,
            element=element.id if element else None,
            doubt=doubt,
        )
        self.passages.append(passage)
        if element:
            element.passages.append(passage.id)
        return passage

    def _unique(self, name: str) -> str:
        self._names[name] += 1
        return name if self._names[name] == 1 else self._unique(f"{name}-{self._names[name]}")


def _is_pseudocode(lines: list[Line]) -> bool:
    return sum(_STATEMENT.search(line.text) is not None for line in lines) > max(2, 0.25 * len(lines))


def _doubt(pieces: list[tuple[Line, Box]]) -> str | None:
    doubts = (s.doubt for line, box in pieces for s in line.spans if s.doubt and box[0] <= s.x0 <= box[2] + 1)
    return next(doubts, None)
