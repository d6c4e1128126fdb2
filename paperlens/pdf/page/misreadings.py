"""Casts doubt on numbers that have a glyph beside them whose character is unknown, or cannot be right."""

import re
from bisect import bisect_left, bisect_right
from itertools import pairwise

from paperlens.pdf.page.model import Page
from paperlens.pdf.page.spans import Span
from paperlens.schema.paper import Box

_LOST = "A character beside a number here could not be read."
_WRONG = "A sign in a number here comes from a font whose character map may be wrong."
# What publishers' fonts of signs, and TeX's after a re-save, give for =, +, −, × and brackets.
_NEVER_IN_NUMBERS = re.compile(r"[¼þðÞÀÂ¡⇥\u0336] ?\d|\d ?[¼þðÞÀÂ¡£⇥\u0336]")
_DISGUISED = re.compile(r"[\dA-Za-z:;!\"#$&'?@\\^_`¡-¦¨ª«¬´¸-ÖØ-öø-ÿ]{1,2}")


def doubt_misread_numbers(pieces: list[list[Span]], page: Page) -> None:
    spans = [span for piece in pieces for span in piece]
    ordered = sorted(spans, key=_baseline) if page.lost else []
    for box in page.lost:
        first = bisect_left(ordered, box[1], key=_baseline)
        for span in ordered[first : bisect_right(ordered, box[3] + 4, key=_baseline)]:
            if span.x0 < box[2] + span.size and box[0] - span.size < span.x1 and _has_digit_beside(span, box):
                span.doubt = _LOST
    worded = {span.face.name for span in spans if len(span.text) > 2}
    for before, after in pairwise(spans):
        if before.face is not after.face and -0.2 < (after.x0 - before.x1) / after.size < 0.6:
            for sign, digit, number in ((before, after.text[0], after), (after, before.text[-1], before)):
                if digit.isdigit() and sign.face.name not in worded and _is_disguised(sign, number):
                    sign.doubt = _WRONG
    for piece in pieces:
        text = "".join([span.text for span in piece])
        if not text.isascii() and (match := _NEVER_IN_NUMBERS.search(text)):
            owners = [span for span in piece for _ in span.text]
            owners[match.start()].doubt = owners[match.end() - 1].doubt = _WRONG


def _baseline(span: Span) -> float:
    return span.baseline


def _has_digit_beside(span: Span, box: Box) -> bool:
    """The glyph may have been a minus sign, a decimal point or a times sign between spaces."""
    left, right = box[0] - span.size, box[2] + 0.5 * span.size
    return any(left < x < right and letter.isdigit() for x, letter in zip(span.xs, span.text, strict=True))


def _is_disguised(sign: Span, number: Span) -> bool:
    """Nobody changes the font for one digit or letter of a number, but a font of signs may call × a 3."""
    face = sign.face
    if not _DISGUISED.fullmatch(sign.text) or face.name == number.face.name or face.large_signs:
        return False
    if sign.text.isalpha() and (face.math or face.italic or face.family == "cm"):
        return False  # a variable
    if sign.text == ":" and "mi" in face.name.lower():
        return True  # the slot of the decimal point in TeX's italic
    level = abs(sign.baseline - number.baseline) < 0.1 * number.size
    raised_minus = sign.x0 > number.x0 and not sign.text.isalnum()
    styled = (face.bold, face.italic) != (number.face.bold, number.face.italic) or face.mono
    return (level or raised_minus) and not (styled and face.family == number.face.family)
