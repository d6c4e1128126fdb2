"""Finds digits that the font itself draws raised or lowered.

OpenType fonts have such glyphs, and the PDF calls them plain digits of full size on the baseline:
256 with footnote 2 would be read as 2562. Only their ink gives them away.
"""

from itertools import groupby

from paperlens.pdf.page.glyphs import Raw

_SIGNS = "−-+"
_RAISED, _LOWERED = -0.36, 0.15  # where a script's baseline is, in units of the font size


def has_narrow_digits(lines: list[Raw]) -> bool:
    """A cheap test for whether the ink is worth measuring."""
    return any(
        glyph["c"].isdigit() and glyph["bbox"][2] - glyph["bbox"][0] < 0.43 * span["size"]
        for line in lines
        for span in line["spans"]
        for glyph in span["chars"]
    )


def separate_scripts(lines: list[Raw], inked: list[Raw]) -> None:
    """Give script glyphs spans of their own. `inked` is the same text, with boxes that fit the ink."""
    shifts = {
        glyph["origin"]: shift
        for line in inked
        for span in line["spans"]
        for glyph in span["chars"]
        if (shift := _shift(glyph, span["size"]))
    }
    for line in lines if shifts else ():
        line["spans"] = [
            _shifted(span, list(glyphs), shift)
            for span in line["spans"]
            for shift, glyphs in groupby(span["chars"], key=lambda glyph: shifts.get(glyph["origin"], 0))
        ]


def _shift(glyph: Raw, size: float) -> float:
    top, bottom = ((glyph["origin"][1] - y) / size for y in glyph["bbox"][1::2])
    if glyph["c"] in _SIGNS:
        return _RAISED if bottom > 0.33 else 0
    if not (glyph["c"].isascii() and glyph["c"].isdigit()) or not 0.2 < top - bottom < 0.55:
        return 0
    return _RAISED if bottom > 0.18 else _LOWERED if top < 0.36 and bottom < -0.05 else 0


def _shifted(span: Raw, glyphs: list[Raw], shift: float) -> Raw:
    if not shift:
        return span | {"chars": glyphs}
    moved = [g | {"origin": (g["origin"][0], g["origin"][1] + shift * span["size"])} for g in glyphs]
    return span | {"chars": moved, "size": 0.7 * span["size"]}
