"""Lines and pages as the parser sees them: upright, and scaled to an ordinary paper size."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from paperlens.pdf.geometry import union
from paperlens.pdf.page.spans import Span, Written, main_span, script_of, write
from paperlens.schema.paper import Box, Region

Matrix = tuple[float, float, float, float, float, float]


class Line:
    """Spans that follow each other along one baseline. A table's row is one line, gaps and all."""

    def __init__(self, spans: list[Span], page: int) -> None:
        self.spans = spans
        self.page = page
        self.main = main_span(spans)
        self.size = self.main.size
        self.baseline = self.main.baseline
        self.box = union([span.box for span in spans]) if len(spans) > 1 else spans[0].box
        self.x0, self.y0, self.x1, self.y1 = self.box

    def __repr__(self) -> str:
        return f"<{self.page}: {self.x0:.0f}-{self.x1:.0f} at {self.baseline:.0f}: {self.text}>"

    @cached_property
    def written(self) -> Written:
        return write(self.spans)

    @cached_property
    def text(self) -> str:
        return self.written.text

    def rewrite(self) -> None:
        """Forget the text, after a change to the spans."""
        self.__dict__.pop("written", None)
        self.__dict__.pop("text", None)

    @cached_property
    def widest_gap(self) -> float:
        """In units of the font size."""
        end, widest = self.spans[0].x1, 0.0
        for span in self.spans[1:]:
            widest = max(widest, span.x0 - end)
            end = max(end, span.x1)
        return widest / self.size

    def share(self, test: Callable[[Span], bool]) -> float:
        """The share of the characters that are in spans which pass the test."""
        return sum(len(s.text) for s in self.spans if test(s)) / sum(len(s.text) for s in self.spans)

    def is_raised(self, span: Span) -> bool:
        return not span.fraction and script_of(span, self.main) == "^"

    def split(self, index: int) -> tuple["Line", "Line"]:
        return Line(self.spans[:index], self.page), Line(self.spans[index:], self.page)


@dataclass(frozen=True)
class Label:
    """Text that does not run from left to right."""

    text: str
    box: Box
    turn: int | None = None  # in degrees, anticlockwise
    spans: list[dict[str, Any]] = field(default_factory=list, compare=False)  # as MuPDF gives them


@dataclass(eq=False)
class Page:
    number: int
    width: float
    height: float
    to_image: Matrix = (1, 0, 0, 1, 0, 0)  # from these coordinates to those of the page image
    lines: list[Line] = field(default_factory=list)  # in the file's order; each reader takes its own away
    turned: list[Label] = field(default_factory=list)
    rules: list[Box] = field(default_factory=list)  # horizontal
    uprights: list[Box] = field(default_factory=list)  # vertical rules
    drawings: list[Box] = field(default_factory=list)  # all other ink, bitmaps too
    bitmaps: list[Box] = field(default_factory=list)
    hidden: list[Label] = field(default_factory=list)
    notes: list[Box] = field(default_factory=list)  # a reader's, flattened into the page
    struck: list[Box] = field(default_factory=list)  # the strokes through text that was left out
    lost: list[Box] = field(default_factory=list)  # glyphs with no character
    braces: dict[Span, Box] = field(default_factory=dict)  # what each label of a brace covers in print
    top: float = 0  # where the running head ends
    damaged: bool = False
    ocr: bool = False
    scanned: bool = False
    unmapped: int = 0  # glyphs whose character is unknown
    blank_maths: bool = False

    @property
    def image_size(self) -> tuple[float, float]:
        _, _, width, height = self.image_box((0, 0, self.width, self.height))
        return width, height

    def take(self, lines: Iterable[Line]) -> None:
        taken = set(lines)
        self.lines = [line for line in self.lines if line not in taken]

    def image_box(self, box: Box) -> Box:
        a, b, c, d, e, f = self.to_image
        x0, x1 = sorted((a * box[0] + c * box[1] + e, a * box[2] + c * box[3] + e))
        y0, y1 = sorted((b * box[0] + d * box[1] + f, b * box[2] + d * box[3] + f))
        return round(x0, 1), round(y0, 1), round(x1, 1), round(y1, 1)

    def region(self, box: Box) -> Region:
        return Region(page=self.number, box=self.image_box(box))
