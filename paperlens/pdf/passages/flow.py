"""Walks the running text in reading order. Floats and footnotes wait for the end of a paragraph."""

from collections.abc import Sequence

from paperlens.pdf.cleanup.footnotes import Footnote
from paperlens.pdf.page.layout import Layout
from paperlens.pdf.page.model import Line
from paperlens.pdf.page.spans import Span
from paperlens.pdf.passages.paragraphs import is_closed, run_in_heading, starts_paragraph
from paperlens.pdf.passages.writer import Writer
from paperlens.pdf.structure.equations import Equation
from paperlens.pdf.structure.floats import Float
from paperlens.pdf.structure.headings import Heading
from paperlens.pdf.words import words

Item = Line | Heading | Equation | Float | Footnote


class Flow:
    def __init__(self, writer: Writer, layout: Layout) -> None:
        self.reference_lists: list[list[Line]] = []
        self._writer = writer
        self._layout = layout
        self._paragraph: list[Line | Equation] = []
        self._waiting: list[Float | Footnote] = []
        self._in_references = False

    def read(self, items: Sequence[Item]) -> None:
        for item in items:
            if isinstance(item, Heading):
                self._open_section(item)
            elif isinstance(item, Float | Footnote):
                self._waiting.append(item)
            elif self._in_references and not self._leaves_references(item):
                self.reference_lists[-1] += item.lines if isinstance(item, Equation) else [item]
            else:
                self._in_references = False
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

    def _leaves_references(self, item: Line | Equation) -> bool:
        """An appendix may follow with no heading, in larger type or with a run-in one."""
        entries = self.reference_lists[-1]
        if isinstance(item, Equation) or len(entries) < 2 or not is_closed(entries[-1]):
            return False
        larger = (
            item.size > 1.07 * max(line.size for line in entries[:5]) and self._layout.word_count(item) > 4
        )
        run_in = item.spans[0].face.bold and item.text[0].isalpha() and not entries[0].spans[0].face.bold
        if larger or (run_in and not self._layout.follows(entries[-1], item)):
            self._writer.section = None
            return True
        return False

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
        if self._paragraph:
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
        for item in self._waiting:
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
    """The running text, with each heading and equation in place of its lines, and the asides among it."""
    owners: dict[Line, Heading | Equation] = {}
    for group in groups:
        owners.update(dict.fromkeys(group.covers if isinstance(group, Heading) else group.lines, group))
    placed: dict[Item, tuple[int, int]] = {}
    for line in lines:
        if line.text:
            placed.setdefault(owners.get(line, line), (line.page, order[line.spans[0]]))
    for aside in asides:
        first = ((aside.caption or aside) if isinstance(aside, Float) else aside).lines[0]
        placed[aside] = first.page, order.get(first.spans[0], len(order))  # a sideways table ends its page
    return sorted(placed, key=placed.__getitem__)
