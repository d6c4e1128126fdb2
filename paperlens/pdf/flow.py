"""Walks the running text in reading order. Floats and footnotes wait for the end of a paragraph."""

from collections.abc import Sequence

from paperlens.pdf.equations import Equation
from paperlens.pdf.floats import Float
from paperlens.pdf.footnotes import Footnote
from paperlens.pdf.headings import Heading
from paperlens.pdf.layout import Layout
from paperlens.pdf.page import Line
from paperlens.pdf.paragraphs import run_in_heading, starts_paragraph
from paperlens.pdf.spans import Span
from paperlens.pdf.words import words
from paperlens.pdf.writer import Writer

Item = Line | Heading | Equation | Float | Footnote


class Flow:
    def __init__(self, writer: Writer, layout: Layout) -> None:
        self.reference_lists: list[list[Line]] = []
        self._writer = writer
        self._layout = layout
        self._paragraph: list[Line | Equation] = []
        self._waiting: list[tuple[Float | Footnote, str | None]] = []
        self._in_references = False

    def read(self, items: Sequence[Item]) -> None:
        for item in items:
            if isinstance(item, Heading):
                self._open_section(item)
            elif isinstance(item, Float | Footnote):
                self._waiting.append((item, self._writer.section))
            elif self._in_references:
                self.reference_lists[-1] += item.lines if isinstance(item, Equation) else [item]
            else:
                if isinstance(item, Line) and self._breaks_before(item):
                    self._close_paragraph()
                self._paragraph.append(item)
        self._close_paragraph()

    def _open_section(self, heading: Heading) -> None:
        self._close_paragraph()
        self._writer.add_heading(heading)
        self._in_references = heading.name in words("reference_headings")
        if self._in_references:
            self.reference_lists.append([])
        elif heading.rest:
            self._paragraph.append(heading.rest)

    def _breaks_before(self, line: Line) -> bool:
        if not self._paragraph:
            return False
        last = self._paragraph[-1]
        if isinstance(last, Line):
            return starts_paragraph(last, line, self._layout)
        indented = self._layout.margins(line)[0] > 0.6
        return not line.text[:1].islower() and (indented or line.spans[0].face.bold)

    def _close_paragraph(self) -> None:
        lines = [item for item in self._paragraph if isinstance(item, Line)]
        if (
            len(lines) > 2
            and all(x.share(lambda s: s.face.mono) > 0.8 and x.page == lines[0].page for x in lines)
            and len(lines) == len(self._paragraph)
            and lines[0].main.face.family != self._layout.family
        ):
            self._writer.add_code(lines)
        elif self._paragraph:
            self._writer.start_paragraph(run_in_heading(lines, self._layout) if lines else None)
            self._write_paragraph()
        self._paragraph = []
        self._write_waiting()

    def _write_paragraph(self) -> None:
        lines: list[Line] = []
        for item in self._paragraph:
            if isinstance(item, Equation):
                self._writer.add_text(lines)
                self._writer.add_equation(item)
                lines = []
            else:
                lines.append(item)
        self._writer.add_text(lines)

    def _write_waiting(self) -> None:
        for item, _ in self._waiting:
            if isinstance(item, Float):
                self._writer.add_float(item)
            else:
                self._writer.start_paragraph()
                self._writer.add_text(item.lines, "footnote")
        self._waiting = []


def in_reading_order(
    lines: list[Line],
    groups: Sequence[Heading | Equation],
    asides: Sequence[Float | Footnote],
    order: dict[Span, int],
) -> list[Item]:
    """The running text with each heading and equation in place of its lines, and the asides where they occur."""
    owners: dict[Line, Heading | Equation] = {}
    for group in groups:
        owners.update(dict.fromkeys(group.covers if isinstance(group, Heading) else group.lines, group))
    placed: dict[Item, int] = {}
    for line in lines:
        if line.text:
            placed.setdefault(owners.get(line, line), order[line.spans[0]])
    for aside in asides:
        placed[aside] = order[(aside.caption if isinstance(aside, Float) else aside).lines[0].spans[0]]
    return sorted(placed, key=placed.__getitem__)
