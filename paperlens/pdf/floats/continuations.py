"""Joins the parts of a table or a listing that runs over columns and pages."""

from dataclasses import replace

from paperlens.pdf.geometry import centre_y, overlap_x
from paperlens.pdf.page.layout import Layout
from paperlens.pdf.page.model import Line
from paperlens.pdf.structure.floats import Float
from paperlens.pdf.tables.alignment import column_ranges, rules_of, shift_onto, text_column
from paperlens.pdf.tables.chunks import cut_line


def chains(floats: list[Float], layout: Layout) -> list[list[Float]]:
    """The floats, with each part in the list of the one that it continues."""
    found: list[list[Float]] = []
    for part in sorted(floats, key=lambda f: (f.page.number, text_column(f, layout)[0], f.box[1])):
        chain = _named_chain(part, found) or next(
            (chain for chain in found[:-6:-1] if _runs_on(chain, part, floats, layout)), None
        )
        if chain:
            chain.append(part)
        else:
            found.append([part])
    return found


def as_one(chain: list[Float]) -> Float:
    """It stands where its caption does."""
    if len(chain) == 1:
        return chain[0]
    head = next((part for part in chain if part.caption), chain[0])
    return replace(head, parts=[piece for part in chain for piece in part.parts or [part]])


def _named_chain(part: Float, found: list[list[Float]]) -> list[Float] | None:
    if not (part.caption and part.caption.continues):
        return None
    name = part.kind, part.caption.label
    named = (c for c in reversed(found) if any(f.caption and (f.kind, f.caption.label) == name for f in c))
    return next(named, None)


def _runs_on(chain: list[Float], part: Float, floats: list[Float], layout: Layout) -> bool:
    last = chain[-1]
    if last.kind != part.kind or part.kind not in ("table", "listing") or not (last.lines and part.lines):
        return False
    if _has_caption(last, below=True) or _has_caption(part, below=False):
        return False
    if part.caption and any(other.caption for other in chain):
        return False
    if not _is_next_column(last, part, layout):
        return False
    if not (_is_outermost(last, 1, floats, layout) and _is_outermost(part, -1, floats, layout)):
        return False
    if part.kind == "listing":
        return True
    return shift_onto(chain[0], part, layout) is not None and not _has_new_header(part, chain[0])


def _has_caption(part: Float, *, below: bool) -> bool:
    return part.caption is not None and (centre_y(part.caption.box) > centre_y(part.box)) == below


def _is_next_column(last: Float, part: Float, layout: Layout) -> bool:
    (_, end), (start, _) = text_column(last, layout), text_column(part, layout)
    if last.page.number == part.page.number:
        return end < start
    columns = layout.columns
    at_edges = end == columns[last.page.number][-1][1] and start == columns[part.page.number][0][0]
    return at_edges and part.page.number == last.page.number + 1


def _is_outermost(part: Float, side: int, floats: list[Float], layout: Layout) -> bool:
    """Whether nothing but footnotes is below (1) or above (-1) it in its column."""
    left, right = text_column(part, layout)
    others = [f.box for f in floats if f.page is part.page and f is not part and f.caption]
    others += [line.box for line in part.page.lines if side < 0 or line.size > 0.93 * layout.size]
    edge = part.box[3 if side > 0 else 1]
    return not any(side * (centre_y(b) - edge) > 0 and overlap_x(b, (left, 0, right, 0)) > 0 for b in others)


def _has_new_header(part: Float, first: Float) -> bool:
    top, *rest = sorted(part.lines, key=lambda line: line.baseline)
    if not rest or any(line.text == top.text for line in first.lines) or _has_numbers(top):
        return False
    ruled = [rule for rule in rules_of(part) if top.baseline < rule[1] < max(x.baseline for x in rest)]
    set_off = len(ruled) == 1 and ruled[0][1] < rest[0].baseline and len(rest) > 1
    return len(column_ranges([top])) > 1 and (set_off or top.share(lambda span: span.face.bold) == 1)


def _has_numbers(line: Line) -> bool:
    return any(cell.is_numeric for cell in cut_line(line, [])[1:])
