"""A figure, table, algorithm or listing, as it stands on the page."""

from dataclasses import dataclass, field

from paperlens.pdf.geometry import holds_centre, padded, union
from paperlens.pdf.page.model import Line, Page
from paperlens.pdf.structure.captions import Caption
from paperlens.schema.paper import Box, ElementKind


@dataclass(eq=False)
class Float:
    kind: ElementKind
    page: Page  # a sideways table has a page of its own, on which it is upright
    box: Box
    caption: Caption | None = None
    lines: list[Line] = field(default_factory=list)
    parts: list["Float"] = field(default_factory=list)  # in order, if it is printed in several or turned

    @property
    def whole_box(self) -> Box:
        return union((self.box, self.caption.box)) if self.caption else self.box

    def take_lines(self) -> "Float":
        self.lines = [line for line in self.page.lines if holds_centre(padded(self.box, 1), line.box)]
        self.page.take(self.lines)
        return self
