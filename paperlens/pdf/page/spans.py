"""Spans, the runs of one font that everything else is made of, and how a row of them is written as text."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from paperlens.pdf.page.fonts import CEDILLA, DETACHED_ACCENT, WIDE_STOPS, Face, accented
from paperlens.schema.paper import Box

_PLAIN_RUN = re.compile(r"-?(?:[^\W_]+|\d+\.\d+)")
_RAISED_GLYPHS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+")
_LOWERED_GLYPHS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")
_SPACED_THOUSANDS = re.compile(r"(?<![\w.])[1-9]\d{0,2}(?:, \d{3})+(?!\d)")
_NEGATED = {"=": "≠", "∈": "∉"}


@dataclass(slots=True, eq=False)
class Span:
    text: str  # with no space at either end
    xs: Sequence[float]  # where each character starts
    x1: float
    baseline: float
    size: float
    face: Face
    colour: int = 0
    spaced: bool = False  # a space comes before it
    is_mark: bool = False  # a footnote mark, which is left out of the text
    cites: bool = False  # a raised citation, which is written in brackets
    fraction: int = 0  # 1 above a fraction bar, -1 below one
    doubt: str | None = None

    @property
    def x0(self) -> float:
        return self.xs[0]

    @property
    def hangs(self) -> bool:
        """Whether the glyph hangs from its origin, so that its baseline says nothing."""
        return self.face.large_signs or self.text in ("√", "√(")

    @property
    def box(self) -> Box:
        if self.hangs:
            return self.xs[0], self.baseline, self.x1, self.baseline + self.size
        return self.xs[0], self.baseline - 0.78 * self.size, self.x1, self.baseline + 0.22 * self.size

    def cut(self, start: int, end: int) -> "Span":
        if not start and end == len(self.text):
            return self
        x1 = self.xs[end] if end < len(self.xs) else self.x1
        spaced = self.text[start - 1] == " " if start else self.spaced
        return Span(
            self.text[start:end], self.xs[start:end], x1, self.baseline, self.size, self.face, self.colour,
            spaced, self.is_mark, self.cites, self.fraction, self.doubt,
        )  # fmt: skip


def main_span(spans: Sequence[Span]) -> Span:
    """A span that has the size and the baseline of the row's ordinary text."""
    first = longest = spans[0]
    for span in spans:
        if span.baseline != first.baseline or abs(span.size - first.size) > 0.5:
            return _main_among_scripts(spans)
        if len(span.text) > len(longest.text):
            longest = span
    return longest


def _main_among_scripts(spans: Sequence[Span]) -> Span:
    standing = [span for span in spans if not span.hangs] or spans
    largest = max(span.size for span in standing)
    large = [span for span in standing if span.size > 0.88 * largest]
    longest = max(standing, key=lambda span: len(span.text))
    if len(longest.text) > 24 and sum(len(span.text) for span in large) < 3 and not longest.text.isupper():
        return longest  # beside a drop capital or one large sign
    weights: dict[int, int] = {}
    for span in large:
        level = round(span.baseline)
        weights[level] = weights.get(level, 0) + len(span.text)
    if len(weights) > 1:
        baseline = max(weights, key=weights.__getitem__)
        large = [span for span in large if round(span.baseline) == baseline]
    return max(large, key=lambda span: len(span.text))


def script_of(span: Span, main: Span) -> str:
    """ "^" for a raised span, "_" for a lowered one, else nothing."""
    if span.size > 0.88 * main.size or span.hangs:
        return ""
    rise = (main.baseline - span.baseline) / main.size
    return "^" if rise > 0.15 else "_" if rise < -0.07 else ""


class Written:
    """Text in which each character knows where on its line it starts."""

    def __init__(self) -> None:
        self.text = ""
        self.xs: list[float] = []

    def add(self, text: str, x: float) -> None:
        self.text += text
        self.xs += [x] * len(text)

    def extend(self, text: str, xs: Sequence[float]) -> None:
        self.text += text
        self.xs += xs

    def substitute(self, match: re.Match[str], text: str) -> None:
        start, end = match.span()
        self.text = self.text[:start] + text + self.text[end:]
        self.xs[start:end] = [self.xs[start]] * len(text)


def write(spans: Sequence[Span]) -> Written:
    """The text of a row of spans, with raised and lowered runs and fractions spelled out."""
    written = _write_runs(spans)
    if not written.text.isascii():
        _mend_characters(written)
    if commas := [span.x0 for span in spans if span.text == "," and span.face.math]:
        _close_thousands(written, commas)
    return written


def _close_thousands(written: Written, commas: list[float]) -> None:
    """TeX sets $56,355$ with a space, exactly as it sets a list. Lists are bracketed, or of round numbers."""
    for match in reversed(list(_SPACED_THOUSANDS.finditer(written.text))):
        before, groups = written.text[: match.start()], match[0].split(", ")
        bracketed = sum(map(before.count, "([{")) > sum(map(before.count, ")]}"))
        rounded = all(int(group) % 16 == 0 or int(group) % 50 == 0 for group in groups[1:])
        listed = (bracketed or rounded or len(groups) > 3) and not any(g[0] == "0" for g in groups[1:])
        if not listed and written.xs[match.start() + len(groups[0])] in commas:
            written.substitute(match, ",".join(groups))


def _write_runs(spans: Sequence[Span]) -> Written:
    written = Written()
    if len(spans) == 1 and not (spans[0].is_mark or spans[0].cites or spans[0].fraction):
        written.extend(spans[0].text, spans[0].xs)
        return written
    main = main_span([span for span in spans if not span.fraction] or spans)
    end, before, after_run = spans[0].x0, spans[0], False
    for role, group in groupby(spans, key=lambda span: _role(span, main)):
        run = list(group)
        for piece in [run] if role else [[span] for span in run]:
            first = piece[0]
            if role != "mark":
                if written.text and _wants_space(
                    before, first, role, (first.x0 - end) / main.size, after_run
                ):
                    written.add(" ", end)
                if role:
                    written.add(_spell(role, piece), first.x0)
                else:
                    written.extend(first.text, first.xs)
            end, before, after_run = max(end, *(span.x1 for span in piece)), piece[-1], bool(role)
    return written


def _role(span: Span, main: Span) -> str:
    if span.is_mark:
        return "mark"
    return "/" if span.fraction else "[" if span.cites else script_of(span, main)


def _wants_space(before: Span, span: Span, role: str, gap: float, after_run: bool) -> bool:
    if role in ("^", "_"):
        return gap > 0.4 and not before.hangs
    if before.text[-1] in "([" and gap < 0.3:
        return False
    if role or (after_run and span.text[0].isalnum()):
        return True
    if (after_run or before.face.math) and span.text[0] in ",.;:)]" and span.text[:3] != ". ." and gap < 0.3:
        return False  # only the slant of the letter before
    beside_word = before.face != span.face and (before.text[-2:] + span.text[:2]).isalpha()
    if beside_word and max(len(before.text), len(span.text)) > 3 and not before.text[-1].isupper():
        return gap > 0.07 or span.spaced  # a slanted symbol takes up part of the space
    return gap > 0.15 or (span.spaced and gap > -0.3)


def _spell(role: str, run: list[Span]) -> str:
    if role == "/":
        return _spell_fractions(run)
    text = _write_runs([replace(span, cites=False) if span.cites else span for span in run]).text.replace(
        "−", "-"
    )
    if role == "[":
        return f"[{text}]"
    text = re.sub(r"^[–-] ?", "-", text)
    if all(span.face.math for span in run):
        text = re.sub(r"(?<=[A-Z]) (?=[A-Za-z])", "", text)  # only the slant of a capital
    if not text.strip("′"):
        return text
    return role + (text if _PLAIN_RUN.fullmatch(text) else f"{{{text}}}")


def _spell_fractions(run: list[Span]) -> str:
    text = ""
    for side, group in groupby(run, key=lambda span: span.fraction):
        part = _write_runs([replace(span, fraction=0) for span in group]).text
        text += (" " if side > 0 else "/") + (
            part if re.fullmatch(r"√?[\w.^]+|√\([^()]*\)", part) else f"({part})"
        )
    return text.strip()


def _mend_characters(written: Written) -> None:
    for pattern, mend in _MENDS:
        for match in reversed(list(pattern.finditer(written.text))):
            written.substitute(match, mend(match))


def _attach_accent(match: re.Match[str]) -> str:
    return accented(match[1], match[2])


def _raise_glyphs(match: re.Match[str]) -> str:
    return "^" + match[0].translate(_RAISED_GLYPHS)


def _lower_glyphs(match: re.Match[str]) -> str:
    return "_" + match[0].translate(_LOWERED_GLYPHS)


def _negate(match: re.Match[str]) -> str:
    return " " + _NEGATED[match[1]]


def _narrow_stop(match: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", match[0]) + " " * match.string[match.end() :][:1].isalpha()


_MENDS = (
    (re.compile(f"[{WIDE_STOPS}]"), _narrow_stop),
    (CEDILLA, lambda match: accented("¸", match[1] or match[2])),
    (DETACHED_ACCENT, _attach_accent),
    (re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺]+"), _raise_glyphs),
    (re.compile("[₀-₉]+"), _lower_glyphs),
    (re.compile(" ?\u0338 ?([=∈])"), _negate),
)
