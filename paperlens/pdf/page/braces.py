"""Brings the label of an underbrace or an overbrace into the line of its formula."""

from dataclasses import replace
from itertools import pairwise, takewhile

from paperlens.pdf.geometry import centre_x, union
from paperlens.pdf.page.fonts import OVERBRACE, UNDERBRACE, face_of
from paperlens.pdf.page.model import Line, Page
from paperlens.pdf.page.spans import Span

_TIPS = 4  # TeX draws a brace as two ends and a point, joined by rules
_LABEL_FACE = face_of("math", 0)


def fold_braces(pieces: list[list[Span]], page: Page) -> list[list[Span]]:
    """A brace becomes "⏟(label)", after what it holds."""
    spans = [span for piece in pieces for span in piece]
    changes: dict[Span, list[Span]] = {}
    for first, last in _braces(spans):
        tips = spans[first : last + 1]
        rest = [span for span in spans[:first] if changes.get(span) != []]
        sign, label = _label(tips, rest, spans[last + 1 :])
        box = union(span.box for span in tips + label if not span.hangs) if label else tips[0].box
        left = tips[0].x0
        right = tips[-1].x1 if len(tips) > 1 else max(tips[0].x1, 2 * centre_x(box) - left)
        changes.update({span: [] for span in tips + label})
        level = tips[0].baseline
        page.rules = [r for r in page.rules if not (left < r[0] < r[2] < right and abs(r[1] - level) < 2)]
        after = sign == OVERBRACE and len(tips) > 1  # TeX writes a formula from the top down
        held = _held(spans[last + 1 :] if after else rest[::-1], left, right, changes)
        if label and held:
            end, main = held[-1 if after else 0], max(held, key=lambda span: (not span.hangs, span.size))
            text = f"{sign}({_text_of(label)})"
            x = max(span.x1 for span in held)
            note = replace(main, text=text, xs=[x] * len(text), x1=x, face=_LABEL_FACE, spaced=True)
            note.baseline = min(held, key=lambda s: (s.hangs, -round(s.size), abs(s.x1 - x))).baseline
            note.doubt = next((span.doubt for span in label if span.doubt), None)
            page.braces[note] = union((box, (left, level - 3, right, level + 3)))
            changes[end] = [*changes.get(end, [end]), note]
    if not changes:
        return pieces
    folded = ([new for span in piece for new in changes.get(span, [span])] for piece in pieces)
    return [piece for piece in folded if piece]


def _braces(spans: list[Span]) -> list[tuple[int, int]]:
    """The first and last span of each."""
    found: list[tuple[int, int]] = []
    count = 0
    for index, span in enumerate(spans):
        if span.text[0] in (UNDERBRACE, OVERBRACE) and not span.text.strip(f"{UNDERBRACE}{OVERBRACE} "):
            if found and found[-1][1] == index - 1 and count < _TIPS:
                found[-1] = (found[-1][0], index)
            else:
                found.append((index, index))
                count = 0
            count += len(span.text.replace(" ", ""))
    return found


def _label(tips: list[Span], before: list[Span], after: list[Span]) -> tuple[str, list[Span]]:
    """The small text that is written next to the brace, on its outer side."""
    brace = tips[0]

    def beyond(spans: list[Span], side: int) -> list[Span]:
        return list(
            takewhile(
                lambda s: (
                    s.size < 0.88 * brace.size and 0.2 < side * (s.baseline - brace.baseline) / brace.size < 3
                ),
                spans,
            )
        )

    if brace.text[0] == UNDERBRACE and (label := beyond(after, 1)):
        return UNDERBRACE, label
    if len(tips) == 1:
        return brace.text[0], beyond(after, -1)
    label = beyond(before[::-1], -1)[::-1]
    centred = label and abs(label[0].x0 + label[-1].x1 - brace.x0 - tips[-1].x1) < 2 * brace.size
    return OVERBRACE, label if centred else []


def _text_of(label: list[Span]) -> str:
    breaks = [
        i
        for i, (a, b) in enumerate(pairwise(label), 1)
        if b.baseline - a.baseline > 0.9 * b.size and b.size >= label[0].size
    ]
    return " ".join(Line(label[a:b], 0).text for a, b in pairwise([0, *breaks, None]))


def _held(spans: list[Span], left: float, right: float, changes: dict[Span, list[Span]]) -> list[Span]:
    kept = (span for span in spans if changes.get(span) != [])
    return list(takewhile(lambda span: left - 1 < span.x1 and span.x0 < right - 1, kept))
