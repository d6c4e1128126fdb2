"""Measures the body text of a paper: its font, its line spacing and its columns."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

from paperlens.pdf.geometry import centre_x
from paperlens.pdf.page.model import Line, Page
from paperlens.pdf.page.spans import Span
from paperlens.pdf.words import words
from paperlens.schema.paper import Box

Column = tuple[float, float]
_WORD = re.compile(r"(?<![\w^])[A-Za-z][a-z]{2,}(?![\w(^])")


@dataclass
class Layout:
    size: float
    family: str
    leading: float  # from one baseline to the next, in units of the font size
    columns: dict[int, list[Column]]  # by page
    typed: bool = False  # the body is in a typewriter font
    _word_counts: dict[Line, int] = field(default_factory=dict)

    def column(self, page: int, box: Box) -> Column:
        """The column that holds a box, or all those that it crosses."""
        columns = self.columns[page]
        crossed = [(x0, x1) for x0, x1 in columns if min(x1, box[2]) - max(x0, box[0]) > 2]
        if not crossed:
            return min(columns, key=lambda column: abs(sum(column) / 2 - centre_x(box)))
        return crossed[0][0], crossed[-1][1]

    def margins(self, line: Line) -> tuple[float, float]:
        """The room to the left and right of a line in its column, in units of the body size."""
        left, right = self.column(line.page, line.box)
        return (line.x0 - left) / self.size, (right - line.x1) / self.size

    def is_body_size(self, line: Line) -> bool:
        return abs(line.size - self.size) < 0.06 * self.size

    def is_math(self, span: Span) -> bool:
        """Beside another text font, Computer Modern is used only for mathematics."""
        return span.face.math or (span.face.family == "cm" != self.family and not span.face.mono)

    def word_count(self, line: Line) -> int:
        """How many ordinary words a line has."""
        if line not in self._word_counts:
            text = " ".join(s.text for s in line.spans if not self.is_math(s) and s.size > 0.88 * line.size)
            operators = words("operators")
            self._word_counts[line] = sum(word.lower() not in operators for word in _WORD.findall(text))
        return self._word_counts[line]

    def follows(self, above: Line, line: Line) -> bool:
        """Whether `line` is set right under `above`, as the next line of one paragraph is."""
        pitch = (line.baseline - above.baseline) / max(line.size, above.size)
        return (
            above.page == line.page
            and 0.6 < pitch < max(self.leading, 1.15) + 0.2
            and line.x0 < above.x1
            and above.x0 < line.x1
        )


def measure_layout(pages: list[Page]) -> Layout:
    # The opening pages count, because references and appendices may be long and in smaller type.
    lines = [line for page in pages[:8] for line in page.lines] or [x for page in pages for x in page.lines]
    prose = [line for line in lines if len(line.text) > 30 and line.widest_gap < 1.5] or lines
    sizes = Counter(round(line.size, 1) for line in prose)
    most = max(sizes.values())
    size = max(size for size, count in sizes.items() if count > 0.6 * most)
    body = [line for line in prose if abs(line.size - size) < 0.06 * size]
    family = Counter(line.main.face.family for line in body).most_common(1)[0][0]
    pitches = Counter(round((b.baseline - a.baseline) / size, 2) for a, b in pairwise(body))
    leading = next((pitch for pitch, _ in pitches.most_common() if 0.9 < pitch < 2.6), 1.2)
    usual = _columns(body) or [(min(line.x0 for line in body), max(line.x1 for line in body))]
    # Left and right pages may have different margins.
    sides = [_columns([line for line in body if line.page % 2 == side]) for side in (0, 1)]
    sides = [own if _is_shifted(own, usual) else usual for own in sides]
    columns = {page.number: _page_columns(page, size, sides[page.number % 2]) for page in pages}
    typed = sum(line.main.face.mono for line in body) > len(body) / 2
    return Layout(size, family, leading, columns, typed)


def _is_shifted(own: list[Column], usual: list[Column]) -> bool:
    widths = [[round(x1 - x0) for x0, x1 in columns] for columns in (own, usual)]
    return len(own) == len(usual) and all(abs(a - b) < 3 for a, b in zip(*widths, strict=True))


def _page_columns(page: Page, size: float, usual: list[Column]) -> list[Column]:
    """A page keeps the paper's columns, unless its own text shows others."""
    prose = [x for x in page.lines if 0.75 < x.size / size < 1.06 and len(x.text) > 30 and x.widest_gap < 1.5]
    fitting = sum(any(abs(x.x0 - x0) < 3 and x.x1 < x1 + 3 for x0, x1 in usual) for x in prose)
    narrower = (own := _columns(prose)) and len(own) > len(usual) and len(prose) > 50
    if not narrower and (fitting > 0.25 * len(prose) or len(prose) < 10):
        return usual
    if len(own) == len(usual) and own[-1][1] - own[0][0] < usual[-1][1] - usual[0][0] - 3:
        return usual  # indented text, such as an abstract or a list of references
    return own or usual


def _columns(lines: list[Line]) -> list[Column]:
    columns: list[Column] = []
    starts = Counter(round(line.x0) for line in lines)
    for start, count in starts.most_common(6):
        if count < max(3, 0.08 * len(lines)):
            break
        ends = sorted(line.x1 for line in lines if round(line.x0) == start)
        common, times = Counter(round(end) for end in ends).most_common(1)[0]
        end = common if times > 0.3 * count else ends[int(0.9 * count)]  # justified, or ragged
        if all(end < x0 or start > x1 for x0, x1 in columns):
            columns.append((start, end))
    return sorted(columns)
