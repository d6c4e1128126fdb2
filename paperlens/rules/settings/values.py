"""A number as the value of a setting."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from paperlens.knowledge.vocabulary import SettingType
from paperlens.rules.paper.sentence import SYMBOL, Name, Sentence
from paperlens.text.numbers import Number

# How the setting was named: by a phrase of its `leads`, its name, its symbol, or a unit after the number;
# or, for one outside the vocabulary, by the paper's own name or by the things that it counts.
Form = Literal["lead", "name", "symbol", "unit", "own", "count"]

SQUARE = re.compile(r" ?[×x] ?(\d+)(?: ?[×x] ?[13]\b)?")
_ASSIGNED = re.compile(
    rf"(?P<symbol>{SYMBOL})(?: ?= ?[^\s=,]+)*?"
    r"(?: ?[=∈] ?| (?:is|was) (?:set |fixed |chosen )?(?:to be |to |at |as )?"
    r"| set to (?:a constant )?| (?:to|of|as) )[(\[{]? ?$"
)
_OPERATOR_AFTER = re.compile(
    r" ?(?:[+*^√·=<>|]|/(?! ?\d)|[−-] |[×x](?! ?\d))|[^\W\d_](?<![sdkKx])\b|,? ?(?:\. ?\. ?\.|…|· ·)"
    r"|[α-ω(_]| ?[×·∗] ?[^\d\s]"
)
_TIMES = re.compile(r" ?[×x] (?:at|after|every|when)\b")  # "divided by 10× at"
_OPERATOR_BEFORE = re.compile(r"(?:[×·√*+^±∗<>−]|\dx|\d x|[a-z]{2}/) ?$")
_NEXT_WORDS = re.compile(r"[ -]?([^\W\d_][\w-]*)(?: ([\w-]+))?")


@dataclass(frozen=True)
class Binding:
    setting: SettingType
    number: Number
    form: Form
    start: int  # of its name and value together
    end: int
    qualifier: str = ""  # words between the two: "for the decoder"
    definition: str | None = None  # the passage that defines its symbol
    siblings: int = 1  # how many values are listed with it
    place: int = 0  # among them


def fitted(setting: SettingType, sentence: Sentence, number: Number) -> Number | None:
    """The number as a value of the setting, if it can be one. "224×224" and "224^2" are a side of 224."""
    if square := SQUARE.match(sentence.text, number.end):
        if not setting.square or square[1] != number.text:
            return None
        number = replace(number, end=square.end(), text=sentence.text[number.start : square.end()])
    elif setting.square and number.parts and "^" in number.text:
        number = replace(number, value=number.parts[0])
    elif number.grouped and setting.kind == "count":
        number = replace(number, value=number.grouped)
    if number.percent and setting.kind == "count":
        return None
    return number if setting.kind != "choice" and setting.allows(number.value) else None


def is_operand(sentence: Sentence, number: Number) -> bool:
    """Whether the number is part of a formula or a product."""
    if sentence.text.endswith(" by ", 0, number.start) and _TIMES.match(sentence.text, number.end):
        return False
    before = _OPERATOR_BEFORE.search(sentence.text, max(0, number.start - 4), number.start)
    return bool(before or _OPERATOR_AFTER.match(sentence.text, number.end))


def is_complete(setting: SettingType, sentence: Sentence, number: Number) -> bool:
    """Whether the number stands alone or with the setting's own measure, and counts nothing else."""
    following = _NEXT_WORDS.match(sentence.text, number.end)
    if not following or any(word in setting.measures for word in following.groups()):
        return True
    if following[0][0] == " " and sentence.vocabulary.cue("value_end").fullmatch(following[1]):
        return True
    unit = name_after(sentence, number)
    return unit is not None and any(naming.setting is setting for naming in unit.namings)


def name_after(sentence: Sentence, number: Number) -> Name | None:
    """The name that follows a number, past words such as "identical"."""
    name = next((name for name in sentence.names if name.term.start >= number.end), None)
    between = sentence.text[number.end : name.term.start] if name else ""
    return name if re.fullmatch(r"[\w -]{0,40}| \(", between) and sentence.only("modifier", between) else None


def assigned_symbol(sentence: Sentence, number: Number) -> re.Match[str] | None:
    """The symbol in "k = 5" or "set k to 5", unless it ends a formula."""
    match = _ASSIGNED.search(sentence.text, max(0, number.start - 50), number.start)
    if not match or (match["symbol"] == "a" and "=" not in match[0]):
        return None
    before = sentence.text[: match.start()].rstrip()
    return None if before.endswith(tuple("+−-*/·×√|^<>≤≥∑")) else match
