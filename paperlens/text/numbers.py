"""Numbers with their spans, in a paper's text, in plain prose and in LaTeX."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum
from functools import lru_cache

from paperlens.text.number_kinds import Marked, NumberKind, is_list_of_sizes, kind_of, marked_spans
from paperlens.text.number_words import SCALES, find_spelled

_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺−–", "0123456789-+--", "{}() ^")
_SUFFIXES = {"k": 3, "K": 3, "M": 6, "B": 9, "T": 12}
_MAX_EXPONENT = 300
_MAX_DIGITS = 40

_GAP = r"(?:[ \u2009\u202f]|\\[,;! ]){0,2}"
_EXPONENT = (
    r"(?:\^\s?(?:[{(]\s?[-−–+]?\s?\d{1,3}(?:\.\d+)?\s?[})]|[-−–+]?\d{1,3}(?:\.\d+)?)|[⁻⁺]?[⁰¹²³⁴-⁹]{1,3})"
)
_GROUPS = (
    r"(?:(?:,|\{,\}|\\,|[\u00a0\u2009\u202f'’]|\ (?=\d{3}(?!-[a-z]|\ ?[×x]\ ?\d))|,\ (?=0))\d{3}(?!\d))+"
)
_DIGITS = (
    r"(?P<dotted>[1-9]\d{0,2}(?:\.\d{3}){2,}|[1-9]\d{1,2}\.000|[1-9]\.000(?=\ [a-z]+s\b))(?!\.?\d)"
    r"|(?P<comma>(?<!\d,)(?:0,\d+|[1-9]\d{0,2},(?:\d{1,2}|\d{4,})))(?![,.]?\d)"
    rf"|(?:[1-9]\d{{0,2}}{_GROUPS}|\d+)(?:\.\d+)?|(?<![\w.)\]])\.\d+"
)
_NUMERAL = re.compile(
    rf"""
    (?=[\d.\\])(?:\\[dt]?frac\s?\{{(?P<top>\d+)\}}\s?\{{(?P<bottom>\d+)\}}
  | (?P<digits>{_DIGITS})
    (?: {_GAP}(?:[×·⋅∗*x]|\\times|\\cdot){_GAP}10(?P<scientific>{_EXPONENT})
      | (?:[eE]|\\(?:text|mathrm)\{{[eE]\}}|\ ?[×·∗*]?\ ?e(?=\^\{{?[-−]))
        (?P<short>\ ?[-−–+]\ ?\d{{1,3}}(?!\d|\.\d)|\d{{1,3}}(?![\w]|\.\d)|\{{[-−]\}}\d{{1,3}}|{_EXPONENT})
      | (?P<power>{_EXPONENT})
      | /(?P<divisor>[1-9]\d*)(?![\d/^]|\.\d)
    )?
    (?: {_GAP}(?P<percent>\\?%|percent\b|per\ cent\b)
      | (?:\\(?:text|mathrm)\{{(?=.\}})|{_GAP}(?=[kKMB](?![-^'’]|\ ?[=∈])))?
        (?P<suffix>[kKMBT])(?:(?<=\{{.)\}})?(?![A-Za-z\d_])
      | [ -]?(?P<scale>(?i:thousand|million|billion|trillion))s?\b
    )?)
    """,
    re.VERBOSE | re.ASCII,
)
_MAY_BE_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_ENDS_A_COUNT = re.compile(r"(?! [A-Za-z])| (?:[a-z]+s|and|or|for|on|in|with|to|at|per|is|are|was|were)\b")
_DECIMAL_COMMA = re.compile(r"(?<![\d,.(\[{])0,\d+(?![\d,]*[)\]}]|,\d)")
_DIGIT = re.compile("[0-9]")
_MINUS = re.compile(r"(?:^|[(\[{=,:<>≈∈^_$]\s?|[A-Za-z]{2} )[-−]$")


class Ambiguity(Enum):
    """Why the digits may be two numbers, and not one."""

    COMMA = "its comma may be a decimal mark, or may part two numbers"
    POWER = "its raised digits may be a power, or may point to a note or a reference"
    SPACE = "its space may group thousands, or may part two numbers"


@dataclass(frozen=True, slots=True)
class Number:
    value: float  # "6%" is 0.06, "64k" is 64000
    start: int
    end: int
    text: str
    kind: NumberKind = "value"
    spelled: bool = False  # written in words
    percent: bool = False
    parts: tuple[float, ...] = ()  # what else it may mean: 224 in "224^2", 5 and 10 in "5/10", 6 in "6%"
    grouped: float | None = None  # 1024 for "1.024", which it is where a fraction cannot be meant
    ambiguity: Ambiguity | None = None


def same_number(a: float, b: float) -> bool:
    """Equal but for the rounding of floats."""
    return math.isclose(a, b, rel_tol=1e-9)


def find_numbers(text: str) -> list[Number]:
    """The values in `text`, in order. Digits in names, scripts, citations and cross-references are not."""
    return [number for number in scan_numbers(text) if number.kind == "value"]


def writes_decimal_commas(texts: Iterable[str]) -> bool:
    """Whether a paper writes "0,9" more often than "0.9"."""
    whole = " ".join(texts)
    return len(_DECIMAL_COMMA.findall(whole)) > len(re.findall(r"(?<!\d)0\.\d", whole))


def parse_number(text: str) -> float | None:
    """The number that is the whole of `text`, if it is one."""
    bare = text.strip().strip("$").lstrip("~∼≈").strip()
    numbers = find_numbers(bare)
    return numbers[0].value if len(numbers) == 1 and numbers[0].text == bare else None


@lru_cache(maxsize=8192)
def scan_numbers(text: str) -> tuple[Number, ...]:
    """Every numeral and number word in `text`, in order, each with its kind."""
    marked = marked_spans(text) if _DIGIT.search(text) else []
    numerals: list[Number] = []
    position = 0
    while match := _NUMERAL.search(text, position):
        match = _without_false_joins(text, match, marked)
        position = match.end()
        if number := _read(text, match, kind_of(text, match.start(), match.end(), marked)):
            numerals.append(number)
    words = [
        Number(value, start, end, text[start:end], spelled=True, percent=percent)
        for value, start, end, percent in find_spelled(text)
        if not any(numeral.start <= start < numeral.end for numeral in numerals)
    ]
    return tuple(sorted([*numerals, *words], key=lambda number: number.start))


def _without_false_joins(text: str, match: re.Match[str], marked: Marked) -> re.Match[str]:
    """Cuts "{128,256}" and "[0,1]" at the comma, "Net-2 345" at its space, and "8/16/32" at its slash."""
    digits, start = match["digits"] or "", match.start()
    if joint := re.search("[, ]", digits):
        first = start + joint.start()
        if match["comma"]:
            apart = _is_pair(text, match)
        else:
            apart = is_list_of_sizes(text, start, digits) or (joint[0] == " " and bool(match["suffix"]))
        if apart or kind_of(text, start, first, marked) != "value":
            return _NUMERAL.match(text, start, first) or match
    if match["divisor"] and (text[start - 1 : start] == "/" or "." in digits or match["suffix"]):
        return _NUMERAL.match(text, start, start + len(digits)) or match
    return match


def _is_pair(text: str, match: re.Match[str]) -> bool:
    """Between brackets, "0,1" is an interval or a set, unless more digits make it a fraction."""
    opened = re.search(r"[(\[{][-−]?$|\d, ?$", text[max(0, match.start() - 3) : match.start()])
    closed = text.startswith((")", "]", "}"), match.end())
    return bool(opened or closed) and not re.match(r"0,(?:0|\d\d(?<!0))", match["comma"])


def _ambiguity(text: str, match: re.Match[str]) -> Ambiguity | None:
    digits = match["digits"] or ""
    if match["power"] and digits not in ("2", "10") and match["power"].translate(_RAISED).isdigit():
        return Ambiguity.POWER
    if match["comma"]:
        return None if digits.startswith("0,") or match["scientific"] or match["short"] else Ambiguity.COMMA
    lead, *groups = digits.split(" ")
    if not groups or any(group.startswith("0") for group in groups):
        return None
    plain = len(lead) < 3 and len(groups) == 1 and _ENDS_A_COUNT.match(text, match.end())
    return None if plain else Ambiguity.SPACE


def _read(text: str, match: re.Match[str], kind: NumberKind) -> Number | None:
    start, end = match.span()
    if end - start > _MAX_DIGITS:
        return None
    value, parts = _magnitude(match)
    if not math.isfinite(value):
        return None
    if kind != "name" and _MINUS.search(text, max(0, start - 4), start):
        start, value = start - 1, -value
    grouped = float(match[0].replace(".", "")) if _MAY_BE_THOUSANDS.fullmatch(match[0]) else None
    percent, ambiguity = bool(match["percent"]), _ambiguity(text, match)
    return Number(value, start, end, text[start:end], kind, False, percent, parts, grouped, ambiguity)


def _magnitude(match: re.Match[str]) -> tuple[float, tuple[float, ...]]:
    digits = match["digits"] or match["top"]
    if match["comma"] or match["dotted"]:
        digits = digits.replace(".", "").replace(",", ".")
    base = Decimal(re.sub(r"[^\d.]", "", digits))
    value, parts = base, ()  # type: Decimal, tuple[float, ...]
    if divisor := match["divisor"] or match["bottom"]:
        if not int(divisor):
            return math.nan, ()
        value, parts = base / int(divisor), (float(base), float(divisor))
    elif raised := match["scientific"] or match["short"] or match["power"]:
        exponent = Decimal(raised.translate(_RAISED).strip())
        if abs(exponent) > _MAX_EXPONENT or (match["power"] and not base):
            return math.nan, ()
        value = base**exponent if match["power"] else base * 10**exponent
        parts = (float(base),) if match["power"] and exponent in (2, 3) and base > 10 else ()
    if match["percent"]:
        return float(value / 100), (float(value),)
    scale = (
        10 ** _SUFFIXES[match["suffix"]] if match["suffix"] else SCALES.get((match["scale"] or "").lower(), 1)
    )
    return float(value * scale), parts
