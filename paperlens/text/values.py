"""A setting's value, read from the whole of its text. What cannot be read whole has no number."""

import math
import re
from dataclasses import dataclass, replace
from itertools import pairwise

from paperlens.schema.findings import ValueKind
from paperlens.text.latex import plain_text
from paperlens.text.numbers import Ambiguity, Number, find_numbers

NOT_USED = "not used"
SHARE = "share"
_ABSENT = re.compile(rf"(?i)(?:none|no|off|false|disabled|{NOT_USED}|[✗✘×])(?: \(\D*\))?")
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_OPENING = re.compile(
    r"(?i)(?:(?:about|around|approx(?:\.|imately)|roughly) |[~∼≈] ?)?"
    r"(?P<word>from |between )?(?P<bracket>[(\[{])? ?"
)
_JOINTS: dict[ValueKind, re.Pattern[str]] = {
    "list": re.compile(r" ?[,;/→] ?|,? and "),
    "set": re.compile(r",? or |, ?"),
    "range": re.compile(r" to | ?[-–—~∼] ?"),
}
_TIMES = re.compile(r" ?[×x*·] ?")
# A plural or a short measure, after at most two words that are no scale: "hidden units", "tokens per GPU".
_UNIT = re.compile(
    r"(?i)[ -]?(?P<unit>(?:(?!times\b|plus|minus|over|hundred|dozen|[mb]il)[a-z-]{4,} ){0,2}"
    r"(?:(?!times\b|less|plus|minus|hundred|dozen)[a-z-]{2,}s"
    r"|m?s|db|px|k?hz|dim(?:ensional)?|epoch|step|layer|second|pixel)"
    r"(?![a-z]))?(?P<per> ?\(?per [a-z]+\)?)?(?: \(\D*\))?"
)
_SHARE_OF = re.compile(r"(?i)(?: of(?: (?:the|all|total|training))* ([a-z]+))?(?: \(\D*\))?")


@dataclass(frozen=True)
class Value:
    kind: ValueKind
    number: float | None = None
    numbers: tuple[float, ...] = ()  # the members of a list or a set, or the ends of a range
    unit: str | None = None
    worked_out: bool = False  # the number is not printed: a product, or 0 for "not used"
    doubt: str = ""  # why the print could mean another number


@dataclass(frozen=True)
class Expected:
    """What is known of a value before it is read."""

    whole: bool = False  # a count, so "1.024" is 1024
    square: bool = False  # a picture's side, so "224×224" is 224
    decimal_comma: bool = False  # the paper writes "0,9"


ANYTHING = Expected()
_NAME = Value("name")


def read_value(text: str, expected: Expected = ANYTHING) -> Value:
    text = " ".join(plain_text(text).translate(_FULL_WIDTH).split()).removesuffix(".")
    if _ABSENT.fullmatch(text):
        return Value("not used", 0.0, worked_out=True)
    numbers = find_numbers(text.replace("[", "{"))  # no value is a citation
    opening = _OPENING.fullmatch(text, 0, numbers[0].start) if numbers else None
    if not opening:
        return _NAME
    rest = text[numbers[-1].end :]
    if opening["bracket"]:
        closed = re.match(r" ?[)\]}]", rest)
        rest = rest[closed.end() :] if closed else "("
    joints = [text[first.end : second.start] for first, second in pairwise(numbers)]
    value = _combined(numbers, joints, opening, expected)
    if value is _NAME:
        return value
    if numbers[-1].percent and (share := _SHARE_OF.fullmatch(rest)):
        return replace(value, unit=f"{SHARE} of {share[1]}" if share[1] else SHARE)
    unit = _UNIT.fullmatch(rest)
    if not unit:
        return _NAME
    words = " ".join(word.strip(" ()") for word in (unit["unit"], unit["per"]) if word)
    return replace(value, unit=words or None)


def as_expected(number: Number, expected: Expected) -> tuple[float, str]:
    """What a printed number is, and why it may be another."""
    if number.grouped and expected.whole:
        return number.grouped, ""
    if expected.square and number.parts and not number.percent and "/" not in number.text:
        return number.parts[0], ""
    if number.ambiguity and not (number.ambiguity is Ambiguity.COMMA and expected.decimal_comma):
        return number.value, f"In “{number.text}”, {number.ambiguity.value}."
    three_places = number.grouped or re.fullmatch(r"[1-9]\d{0,2},\d{3}", number.text)
    if expected.decimal_comma and three_places and not expected.whole:
        return number.value, f"This paper writes decimal commas, so “{number.text}” can be read in two ways."
    return number.value, ""


def _combined(numbers: list[Number], joints: list[str], opening: re.Match[str], expected: Expected) -> Value:
    read = [as_expected(number, expected) for number in numbers]
    members, doubt = tuple(value for value, _ in read), max(doubt for _, doubt in read)
    if not joints:
        return _NAME if opening["word"] else Value("number", members[0], doubt=doubt)
    if all(map(_TIMES.fullmatch, joints)):
        return _product(members, expected, doubt)
    kind = _kind(joints, opening)
    if kind == "name" or _shares_a_scale(numbers):
        return _NAME
    return Value(kind, numbers=members, doubt=doubt)


def _kind(joints: list[str], opening: re.Match[str]) -> ValueKind:
    if (opening["word"] or "").lower() == "between ":
        return "range" if joints == [" and "] else "name"
    fitting = [kind for kind, joint in _JOINTS.items() if all(map(joint.fullmatch, joints))]
    kind: ValueKind = fitting[0] if fitting else "name"
    if kind == "range" and len(joints) > 1:
        return "list"  # "512-256-128"
    return "set" if kind == "list" and opening["bracket"] == "{" else kind


def _shares_a_scale(numbers: list[Number]) -> bool:
    """In "10-20%" and "1 or 2M", the first number may take the last one's scale."""
    first, last = numbers[0], numbers[-1]
    scaled = last.percent or (last.text[-1].isalpha() and not last.spelled)
    return scaled and first.text[-1].isdigit() and first.value != 0 and (last.percent or first.value < 100)


def _product(factors: tuple[float, ...], expected: Expected, doubt: str) -> Value:
    if expected.square:
        square = factors[0] == factors[1] and factors[2:] in ((), (1,), (3,))  # a third is the channels
        return Value("number", factors[0], doubt=doubt) if square else Value("list", numbers=factors)
    if expected.whole:
        return Value("number", math.prod(factors), worked_out=True, doubt=doubt)
    return _NAME
