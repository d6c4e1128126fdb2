"""Finds the lines that belong to the running text, and so cannot be part of a figure or table."""

from paperlens.pdf.cleanup.footnotes import is_ruled_off, mark_of
from paperlens.pdf.geometry import area, contains, height, union, width
from paperlens.pdf.page.layout import Layout
from paperlens.pdf.page.model import Line, Page
from paperlens.pdf.structure.equations import equation_number
from paperlens.pdf.structure.heading_lines import looks_like_heading

_MOST_PICTURES = 40


def certain_text(page: Page, layout: Layout) -> set[Line]:
    """Headings, and paragraphs that fill their column from edge to edge, whatever is drawn around them."""
    found = {line for line in page.lines if looks_like_heading(line, layout) and _is_flush_left(line, layout)}
    for block in _blocks(page.lines, layout):
        full = sum(_fills_column(line, layout) for line in block)
        if mark_of(block[0]) and is_ruled_off(block[0], page, layout):  # footnotes may come above a float
            found.update(block)
        if (
            full > 1
            or (full and len(block) == 2)
            or block[0].text.startswith(("Abstract:", "Abstract.", "Abstract—"))
        ):
            found.update(block)
    return found


def likely_text(page: Page, layout: Layout) -> set[Line]:
    """What looks like a paragraph, a heading or a numbered equation, outside any drawing."""
    pictures = sorted((box for box in page.drawings if height(box) > 2 * layout.size), key=area)[
        -_MOST_PICTURES:
    ]
    free = [line for line in page.lines if not any(contains(box, line.box, 1) for box in pictures)]
    found = {line for block in _blocks(free, layout) if _is_paragraph(block, layout) for line in block}
    return found | {
        line for line in free if looks_like_heading(line, layout) or equation_number(line, layout)
    }


def _is_flush_left(line: Line, layout: Layout) -> bool:
    return abs(layout.margins(line)[0]) < 0.15 and line.main.face.bold and line.size > 0.97 * layout.size


def _fills_column(line: Line, layout: Layout) -> bool:
    left, right = layout.margins(line)
    flush = abs(left) < 0.15 and abs(right) < 0.3 and line.widest_gap < 1.15
    return flush and layout.is_body_size(line) and layout.word_count(line) >= 3


def _blocks(lines: list[Line], layout: Layout) -> list[list[Line]]:
    blocks: list[list[Line]] = []
    for line in lines:
        last = blocks[-1][-1] if blocks else None
        alike = last and abs(last.size - line.size) < 0.5 and _is_even(last) == _is_even(line)
        if last and alike and layout.follows(last, line):
            blocks[-1].append(line)
        else:
            blocks.append([line])
    return blocks


def _is_even(line: Line) -> bool:
    """Spaced like prose, unlike the row of a table."""
    if line.widest_gap < 1.15:
        return True
    return line.widest_gap < 2 and len(line.text) > 35 and line.share(lambda s: s.text[0].isdigit()) < 0.2


def _is_paragraph(block: list[Line], layout: Layout) -> bool:
    first = block[0]
    if not _is_even(first) or not any(line.main.face.family == layout.family for line in block):
        return False
    wordy = [line for line in block if layout.word_count(line) >= 3 and not line.main.face.mono]
    margins = [layout.margins(line) for line in wordy]
    full = sum(-0.5 < left < 2.6 and abs(right) < 0.3 for left, right in margins)
    if not layout.is_body_size(first):
        return first.size > 0.75 * layout.size and full >= 3
    closed = block[-1].text.endswith((".", ":"))
    closed = closed or any(layout.word_count(line) > 5 for line in wordy)
    if full or any(abs(left) < 0.15 and (right < 4 or closed) for left, right in margins):
        return True
    box = union(line.box for line in block)  # narrower than its column: beside a float, or a quotation
    justified = sum(line.x0 < box[0] + 1 and line.x1 > box[2] - 1 for line in wordy)
    at_edge = any(abs(left) < 0.15 or abs(right) < 0.15 for left, right in margins)
    return justified >= 2 and (at_edge or width(box) > 25 * layout.size)
