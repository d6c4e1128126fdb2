"""Finds captions, and tells them from sentences that begin "Figure 2"."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise, takewhile

from paperlens.pdf.geometry import centre_x, overlap_x, union
from paperlens.pdf.page.layout import Layout
from paperlens.pdf.page.model import Line, Page
from paperlens.schema.paper import Box, ElementKind

CAPTION = re.compile(
    r"(?P<series>(?:Extended Data|Supplementary) )?"
    r"(?P<word>Figure|FIGURE|Fig\.?|FIG\.?|Table|TABLE|Tab\.|Algorithm|ALGORITHM|Alg\.|Listing|LISTING) ?"
    r"(?P<label>(?:[A-Z][.-]?)?\d+(?:\.\d+)?|[IVXL]+\b)(?P<stop> ?[:.|—–](?!\d)| -|) ?"
)
_CONTINUED = (
    r"(?:continued|continues|cont[.'’]?d?|concluded)\.?"
    r"(?: (?:from|on) (?:the )?(?:previous|next|following) page)?"
)
_CONTINUES = re.compile(rf"(?:^[-–— ]*{_CONTINUED}|[(\[]{_CONTINUED}[)\]].*|[,.–—-] ?{_CONTINUED})\.?$", re.I)
_CONTINUATION_NOTE = re.compile(rf"\((?:table )?{_CONTINUED}\)|(?:table )?{_CONTINUED}(?<=page)[. …]*", re.I)
_KINDS: dict[str, ElementKind] = {"f": "figure", "t": "table", "a": "algorithm", "l": "listing"}


@dataclass(eq=False)
class Caption:
    kind: ElementKind
    label: str | None
    lines: list[Line]
    style: tuple[str, str, bool]  # how its opening words are printed
    certainty: int
    continues: bool = False  # "Table 1 (continued)"

    @property
    def box(self) -> Box:
        return union(line.box for line in self.lines)


def find_captions(pages: list[Page], layout: Layout) -> dict[int, list[Caption]]:
    """The captions by page. Of several with one number, those printed like the paper's others win."""
    found = [caption for page in pages for caption in _candidates(page, layout)]
    styles = Counter(caption.style for caption in found if caption.certainty > 1)

    def rank(caption: Caption) -> tuple[bool, int]:
        rivals = [count for style, count in styles.items() if style[0][0] == caption.style[0][0]]
        return styles[caption.style] >= max(rivals, default=0), caption.certainty

    best: dict[tuple[str, str | None], tuple[bool, int]] = {}
    for caption in (caption for caption in found if not caption.continues):
        key = caption.kind, caption.label
        best[key] = max(best.get(key, (False, 0)), rank(caption))
    by_page: dict[int, list[Caption]] = {page.number: [] for page in pages}
    for caption in found:
        usual, certainty = rank(caption)
        is_best = (usual, certainty) == best.get((caption.kind, caption.label))
        if caption.continues or (usual and certainty > 2) or (is_best and (usual or certainty > 2)):
            by_page[caption.lines[0].page].append(caption)
    return by_page


def remove_continuation_notes(pages: list[Page]) -> None:
    """Such as "Continued on next page", which would pass for a row."""
    for page in pages:
        page.take(line for line in page.lines if _CONTINUATION_NOTE.fullmatch(line.text))


def _candidates(page: Page, layout: Layout) -> list[Caption]:
    captions = []
    for index, line in enumerate(page.lines):
        match = CAPTION.match(line.text)
        if not match or re.search(r"(?:\. ){5}", line.text):
            continue
        above = page.lines[index - 1] if index else None
        certainty = _certainty(match, line, above, page, layout)
        continues = match["word"][0] == "T" and _CONTINUES.search(line.text[match.end() :]) is not None
        if certainty > 0 or continues:
            kind = _KINDS[match["word"][0].lower()]
            label = ("S" if match["series"] else "") + match["label"]
            style = (match["word"].lower(), match["stop"].strip(), line.spans[0].face.bold)
            lines = [line] if continues else _caption_lines(page, index, layout, kind)
            captions.append(Caption(kind, label, lines, style, certainty, continues))
    return captions


def _certainty(match: re.Match[str], line: Line, above: Line | None, page: Page, layout: Layout) -> int:
    rest, stop = line.text[match.end() :], match["stop"].strip()
    styled = line.spans[0].face.bold or match["word"].isupper()
    ruled = match["word"][0] == "A" and any(
        0 < line.baseline - rule[1] < 1.6 * line.size and overlap_x(rule, line.box) > 30
        for rule in page.rules
    )
    if (
        not stop
        and not ruled
        and rest
        and not (rest[0].isupper() and (styled or line.size < 0.95 * layout.size))
    ):
        return 0
    in_paragraph = (
        above is not None
        and layout.follows(above, line)
        and abs(above.size - line.size) < 0.3
        and above.widest_gap < 1.5
        and layout.word_count(above) > 3
        and abs(above.x0 - line.x0) < 2 * line.size
    )
    if in_paragraph and not (ruled or stop == ":" or (styled and rest)):
        return 0
    return 1 + (not in_paragraph) + bool(stop and rest) + (styled or ruled) + (stop == ":")


def _caption_lines(page: Page, index: int, layout: Layout, kind: ElementKind) -> list[Line]:
    lines = [page.lines[index]]
    for line in page.lines[index + 1 : index + 40]:
        last = lines[-1]
        if last.y0 < line.baseline < last.y1 + 0.3 * last.size and last.x0 < line.x0 < last.x1 + last.size:
            lines.append(line)  # a piece of mathematics on the same line
            continue
        if len(lines) > 2 and _tops_next_column(lines, line):
            return lines + _next_column(page.lines[index + len(lines) :], last, layout)
        bare = len(lines) == 1 and CAPTION.fullmatch(last.text) is not None
        tall = any(span.fraction or span.hangs for span in last.spans + line.spans)
        pitch = (line.baseline - last.baseline) / last.size
        close = layout.follows(last, line) or 0 < pitch < (2 if bare else 1.7 if tall else 0)
        if not close or _ruled_off(last, line, page) or _opens_another(line):
            break
        if not bare and not _carries_on(lines, line, kind):
            break
        lines.append(line)
    return lines


def _tops_next_column(lines: list[Line], line: Line) -> bool:
    """Magazines set a long caption in two columns."""
    first, last = lines[0], lines[-1]
    level = abs(line.baseline - first.baseline) < 1.3 * first.size and line.x0 > max(own.x1 for own in lines)
    return (
        level
        and abs(line.size - last.size) < 0.1
        and len(line.text) > 40
        and not CAPTION.match(line.text)
        and not last.text.endswith(".")
    )


def _next_column(lines: list[Line], last: Line, layout: Layout) -> list[Line]:
    rest = takewhile(lambda pair: layout.follows(*pair) and pair[1].y0 < last.y1 + last.size, pairwise(lines))
    return [lines[0], *(line for _, line in rest)]


def _opens_another(line: Line) -> bool:
    match = CAPTION.match(line.text)
    return match is not None and match["stop"] == ":"


def _ruled_off(above: Line, line: Line, page: Page) -> bool:
    return any(
        above.baseline < rule[1] < line.baseline - 0.5 * line.size
        and rule[2] - rule[0] > 60
        and overlap_x(rule, line.box) > 0.7 * min(line.x1 - line.x0, above.x1 - above.x0)
        for rule in page.rules
    )


def _carries_on(lines: list[Line], line: Line, kind: ElementKind) -> bool:
    last = lines[-1]
    if re.search("[a-z]-$", last.text) and line.text[:1].islower():
        return True
    capitals = last.text.isupper() and line.text.isupper()
    resized = min(abs(line.size - size) for size in (last.size, last.spans[-1].size)) > 0.07 * last.size
    if (resized and not capitals) or line.widest_gap > 2.5:
        return False
    box = union(other.box for other in lines)
    centred = abs(centre_x(line.box) - centre_x(box)) < 2
    if last.x1 < max(box[2], line.x1) - 6 * last.size and last.text.endswith("."):  # it seemed to have ended
        tight = line.baseline - last.baseline < 1.25 * last.size and line.widest_gap < 1
        return tight and (abs(line.x0 - last.x0) < 2 or (centred and kind == "figure"))
    return centred or -2 * last.size < line.x0 - box[0] < 6 * last.size
