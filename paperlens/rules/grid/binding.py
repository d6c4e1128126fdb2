"""Ties each number in a sentence to the setting that it is a value of."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from paperlens.knowledge.vocabulary import SettingType
from paperlens.rules.grid.sentence import SYMBOL, Name, Sentence
from paperlens.rules.grid.symbols import Meaning
from paperlens.text.numbers import Number
from paperlens.text.terms import plain_symbol

Form = Literal["lead", "name", "symbol", "unit", "own", "count"]

_ASSIGNED = re.compile(
    rf"(?P<symbol>{SYMBOL})(?: ?= ?[^\s=,]+)*?(?: ?[=∈] ?| (?:is|was) (?:set |fixed |chosen )?(?:to be |to |at |as )?| (?:to|of|as) )[(\[{{]? ?$"
)
_ASIDE = re.compile(r"\([^()]{1,30}\)")
_QUALIFIER = re.compile(
    r" (?:used |applied )?(?:for|of|in|on|during|at) (?P<words>(?:[^\s,;:=()]+ ){1,8}?)(?=(?:is|was|are|were|to|be|set|either)\b|of $|[=:])"
)
_ARITHMETIC = re.compile(
    r" ?(?:[+*/^√·=<>|]|[−-] |[×x](?! ?\d))|[^\W\d_](?<![sdkKx])\b|[α-ω(_]| ?[×·∗] ?[^\d\s]"
)
_SQUARE = re.compile(r" ?[×x] ?(\d+)(?: ?[×x] ?[13]\b)?")
_PURPOSE = re.compile(r" (?:for|as) (?:the |our )?")
_MAX_LINK = 110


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


def bind_number(sentence: Sentence, number: Number, meanings: dict[str, Meaning]) -> Binding | None:
    """The setting that the words next to a number give it to."""
    if is_operand(sentence, number):
        return None
    return (
        _by_wording(sentence, number)
        or _by_usual_symbol(sentence, number)
        or _by_name(sentence, number)
        or _by_unit(sentence, number)
        or _by_defined_symbol(sentence, number, meanings)
        or _by_purpose(sentence, number)
    )


def fitted(setting: SettingType, sentence: Sentence, number: Number) -> Number | None:
    """The number as a value of the setting, if it can be one. "224×224" and "224^2" are a side of 224."""
    if square := _SQUARE.match(sentence.text, number.end):
        if not setting.square or square[1] != number.text:
            return None
        number = replace(number, end=square.end(), text=sentence.text[number.start : square.end()])
    elif setting.square and number.parts and "^" in number.text:
        number = replace(number, value=number.parts[0])
    if number.percent and setting.kind == "count":
        return None
    return number if setting.kind != "choice" and setting.allows(number.value) else None


def is_operand(sentence: Sentence, number: Number) -> bool:
    """Whether the number is part of a formula or a product."""
    before = sentence.text[max(0, number.start - 2) : number.start].rstrip()
    return before.endswith(("×", "·", "√", "*", "+", "^", "±", "∗", "<", ">", "−")) or (
        re.search(r"\d ?x$", before) is not None or _ARITHMETIC.match(sentence.text, number.end) is not None
    )


def is_complete(setting: SettingType, sentence: Sentence, number: Number) -> bool:
    """Whether the number stands alone or with the setting's own measure, and counts nothing else."""
    rest = sentence.text[number.end :]
    following = re.match(r"[ -]?([^\W\d_][\w-]*)(?: ([\w-]+))?", rest)
    if not following:
        return True
    if any(word in setting.measures for word in following.groups()):
        return True
    if rest[0] == " " and sentence.vocabulary.cue("value_end").fullmatch(following[1]):
        return True
    unit = _unit_after(sentence, number)
    return unit is not None and any(naming.setting is setting for naming in unit.namings)


def assigned_symbol(sentence: Sentence, number: Number) -> re.Match[str] | None:
    """The symbol in "k = 5" or "set k to 5", unless it ends a formula."""
    match = _ASSIGNED.search(sentence.text, max(0, number.start - 50), number.start)
    if not match or match["symbol"] == "a" and "=" not in match[0]:
        return None
    before = sentence.text[: match.start()].rstrip()
    return None if before.endswith(tuple("+−-*/·×√|^<>≤≥∑")) else match


def _by_wording(sentence: Sentence, number: Number) -> Binding | None:
    text = sentence.text
    for setting in sentence.vocabulary.worded:
        if not (value := fitted(setting, sentence, number)):
            continue
        if setting.trails and (trail := setting.trail.match(text, value.end)):
            if not _named_by_next(sentence, trail.end()) and (not setting.square or value.end > number.end):
                return Binding(setting, value, "unit", value.start, trail.end())
        lead = setting.leads and setting.lead.search(text, max(0, number.start - _MAX_LINK), number.start)
        if (
            lead
            and not setting.mistaken_for(text[lead.start() : value.end + 8])
            and (number.percent or is_complete(setting, sentence, value))
        ):
            return Binding(setting, value, "lead", lead.start(), value.end)
    return None


def _named_by_next(sentence: Sentence, end: int) -> bool:
    """Whether the name that ends here has its own value after it."""
    return re.match(r"(?: of| ?[=:])? ?\.?\d", sentence.text[end:]) is not None


def _by_usual_symbol(sentence: Sentence, number: Number) -> Binding | None:
    """A symbol with a script, such as β_1, says more than the words before it."""
    match = assigned_symbol(sentence, number)
    if not match or len(plain_symbol(match["symbol"])) == 1:
        return None
    return _by_convention(sentence, number, match)


def _by_convention(sentence: Sentence, number: Number, match: re.Match[str]) -> Binding | None:
    for setting in sentence.vocabulary.settings_for_symbol(match["symbol"]):
        spelled_out = len(plain_symbol(match["symbol"])) > 2
        if (spelled_out or setting.symbol_fits(sentence.context)) and (
            value := fitted(setting, sentence, number)
        ):
            return Binding(setting, value, "symbol", match.start(), value.end)
    return None


def _by_defined_symbol(sentence: Sentence, number: Number, meanings: dict[str, Meaning]) -> Binding | None:
    match = assigned_symbol(sentence, number)
    if not match:
        return None
    meaning = meanings.get(plain_symbol(match["symbol"]))
    if meaning and not meaning.own:
        value = fitted(meaning.setting, sentence, number)
        if value and is_complete(meaning.setting, sentence, value):
            return Binding(
                meaning.setting, value, "symbol", match.start(), value.end, definition=meaning.passage
            )
    if sentence.follows("quantity", match.start()):  # "the loss weight α" is not the usual α
        return None
    return _by_convention(sentence, number, match)


def _by_name(sentence: Sentence, number: Number) -> Binding | None:
    for name in reversed(sentence.names):
        if name.term.end > number.start:
            continue
        link = sentence.text[name.term.end : number.start]
        if len(link) > _MAX_LINK:
            break
        qualifier = _read_link(sentence, link)
        if qualifier is not None and (binding := _named(sentence, name, number, qualifier)):
            return binding
        if name.is_firm:
            break
    return None


def _named(sentence: Sentence, name: Name, number: Number, qualifier: str) -> Binding | None:
    link = sentence.text[name.term.end : number.start]
    for naming in name.namings:
        value = None if naming.unit else fitted(naming.setting, sentence, number)
        if not value or not is_complete(naming.setting, sentence, value):
            continue
        if naming.weak and (qualifier or not _stands_alone(sentence, name, link, naming.setting, value)):
            continue
        if naming.label and not re.fullmatch(r" ?[=:] ?| (?:is|are|was|were) set to ", link):
            continue
        if number.spelled and not link.strip():
            continue
        return Binding(naming.setting, value, "name", name.term.start, value.end, qualifier)
    return None


def _stands_alone(sentence: Sentence, name: Name, link: str, setting: SettingType, value: Number) -> bool:
    """A loose name counts in "depth = 6" and "batches of 32", but not in "layers 3 and 4" or "beam width"."""
    if re.search(r"\b(?:from|in|at|with|between|over)\b", link) and not setting.measures:
        return False
    if setting.units and not link.strip() and not setting.square:
        return False
    word = re.search(r"([\w-]+) $", sentence.text[: name.term.start])
    plain = word is None or sentence.only("plain_word", word[1])
    measured = sentence.text[value.end :].lstrip().startswith(tuple(setting.measures))
    return plain or measured or setting.square


def _read_link(sentence: Sentence, link: str) -> str | None:
    """The qualifier in the words between a name and a value, or None if they do not join the two."""
    link = _ASIDE.sub("", link)
    if _joins(sentence, link):
        return ""
    link = re.sub(rf"^ {SYMBOL}", "", link)
    if qualifier := _QUALIFIER.match(link):
        rest = link[qualifier.end() :]
        firm = sentence.vocabulary.cue("firm_link").search(rest) or re.fullmatch(r"(?:to|of|[=:]) ?", rest)
        if (
            firm
            and _joins(sentence, rest)
            and not re.search(r"\b(?:with|we|that|which|by|use[sd]?)\b", qualifier[0])
        ):
            return qualifier["words"].strip()
    return None


def _joins(sentence: Sentence, link: str) -> bool:
    link = link.removeprefix(".")  # of an abbreviation
    if re.search(r"[;.)\]]|,(?! ?(?:which|starting|set|initial))", link):
        return False
    return sentence.only("link", re.sub(rf"{SYMBOL}|\bwhich\b", "", link))


def _unit_after(sentence: Sentence, number: Number) -> Name | None:
    for name in sentence.names:
        if name.term.start >= number.end:
            between = sentence.text[number.end : name.term.start]
            if re.fullmatch(r"[\w -]{0,40}| \(", between) and sentence.only("modifier", between):
                return name
            return None
    return None


def _by_unit(sentence: Sentence, number: Number) -> Binding | None:
    square = _SQUARE.match(sentence.text, number.end)
    name = _unit_after(sentence, replace(number, end=square.end()) if square else number)
    if not name or (number.value >= 1 and sentence.follows("part_of_run", number.start)):
        return None
    if any(other.is_firm and other.term.end + 1 == number.start for other in sentence.names):
        return None  # "stride 4 convolutional layer"
    bracketed = sentence.text[name.term.start - 1] == "("
    if sentence.text.startswith(("+", "/", "_"), name.term.end):
        return None
    if bracketed and not sentence.text.startswith(")", name.term.end):
        return None
    for naming in sorted(name.namings, key=lambda naming: not naming.unit):
        if not naming.unit and (
            not naming.is_name or not _may_precede(sentence, number, name, naming.setting)
        ):
            continue
        if value := fitted(naming.setting, sentence, number):
            form: Form = "unit" if naming.unit else "name"
            return Binding(naming.setting, value, form, value.start, name.term.end + bracketed)
    return None


def _may_precede(sentence: Sentence, number: Number, name: Name, setting: SettingType) -> bool:
    """ "0.9 momentum" gives a value; "three learning rates" and "2 dropout layers" do not."""
    rest = re.match(r" ([a-z]+)| ?([=:\d])", sentence.text[name.term.end :])
    if rest and (rest[2] or rest[1] == "of"):
        return False
    if sentence.text[name.term.start - 1] == "(":
        return True
    plural = name.term.text.endswith("s")
    whole = number.value == int(number.value) and number.value > 0
    return not number.spelled and not plural and (setting.kind == "count" or not whole)


def _by_purpose(sentence: Sentence, number: Number) -> Binding | None:
    """The form "we use 0.1 for the learning rate"."""
    link = _PURPOSE.match(sentence.text, number.end)
    if not link or not re.search(
        r"\b(?:use[sd]?|using|on|chose|choose|select(?:ed)?|and) $", sentence.text[: number.start]
    ):
        return None
    for name in sentence.names:
        setting = name.namings[0].setting
        if name.term.start == link.end() and name.is_firm and (value := fitted(setting, sentence, number)):
            return Binding(setting, value, "name", value.start, name.term.end)
    return None
