"""Ties a number to the setting of the vocabulary that the words next to it name."""

import re
from dataclasses import replace

from paperlens.knowledge.vocabulary import Naming, SettingType
from paperlens.rules.paper.sentence import Name, Sentence
from paperlens.rules.settings.prose.links import MAX_LINK, read_link
from paperlens.rules.settings.symbols import Meaning
from paperlens.rules.settings.values import (
    SQUARE,
    Binding,
    Form,
    assigned_symbol,
    fitted,
    is_complete,
    is_operand,
    name_after,
)
from paperlens.text.numbers import Number
from paperlens.text.terms import plain_symbol

_PURPOSE = re.compile(r" (?:for|as|is(?= the)) (?:the |our )?")
_OWN_VALUE = re.compile(r"(?: of| ?[=:])? ?\.?\d")
_IS_SQUARE = re.compile("[×x^]")
_LABEL_LINK = re.compile(r" ?[=:] ?| (?:is|are|was|were) set to ")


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
        or _by_only_name(sentence, number)
    )


def _by_wording(sentence: Sentence, number: Number) -> Binding | None:
    for setting in sentence.vocabulary.worded:
        if not (setting.square or setting.allows(number.value)):
            continue
        if binding := _by_trail(sentence, setting, number) or _by_lead(sentence, setting, number):
            return binding
    return None


def _by_trail(sentence: Sentence, setting: SettingType, number: Number) -> Binding | None:
    value = fitted(setting, sentence, number) if setting.trails else None
    trail = setting.trail.match(sentence.text, value.end) if value else None
    if not value or not trail or _OWN_VALUE.match(sentence.text, trail.end()):
        return None
    return (
        None
        if setting.square and not _IS_SQUARE.search(value.text)
        else Binding(setting, value, "unit", value.start, trail.end())
    )


def _by_lead(sentence: Sentence, setting: SettingType, number: Number) -> Binding | None:
    start = max(0, number.start - MAX_LINK)
    lead = setting.lead.search(sentence.text, start, number.start) if setting.leads else None
    value = fitted(setting, sentence, number) if lead else None
    if not lead or not value or setting.mistaken_for(sentence.text[lead.start() : value.end + 8]):
        return None
    complete = value.percent or is_complete(setting, sentence, value)
    return Binding(setting, value, "lead", lead.start(), value.end) if complete else None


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
        if len(link) > MAX_LINK:
            break
        qualifier = read_link(sentence, link)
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
        if naming.label and not _LABEL_LINK.fullmatch(link):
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
    if setting.mistaken_for(sentence.text[max(0, name.term.start - 40) : name.term.start]):
        return False
    word = re.search(r"([\w-]+) $", sentence.text[: name.term.start])
    plain = word is None or sentence.only("plain_word", word[1])
    measured = sentence.text[value.end :].lstrip().startswith(tuple(setting.measures))
    return plain or measured or setting.square


def _by_unit(sentence: Sentence, number: Number) -> Binding | None:
    square = SQUARE.match(sentence.text, number.end)
    name = name_after(sentence, replace(number, end=square.end()) if square else number)
    if not name or sentence.text.startswith(("+", "/", "_"), name.term.end):
        return None
    if any(other.is_firm and other.term.end + 1 == number.start for other in sentence.names):
        return None  # "stride 4 convolutional layer"
    bracketed = sentence.text[name.term.start - 1] == "("
    if bracketed and not sentence.text.startswith(")", name.term.end):
        return None
    for naming in sorted(name.namings, key=lambda naming: not naming.unit):
        value = fitted(naming.setting, sentence, number)
        if value and (
            _counts(sentence, value, name, naming)
            if naming.unit
            else _precedes(sentence, value, name, naming)
        ):
            form: Form = "unit" if naming.unit else "name"
            return Binding(naming.setting, value, form, value.start, name.term.end + bracketed)
    return None


def _counts(sentence: Sentence, value: Number, name: Name, naming: Naming) -> bool:
    """Whether the number gives the whole amount: not "every 5 epochs", nor a size in "50 crops"."""
    setting = naming.setting
    if (
        setting.square
        and not _IS_SQUARE.search(value.text)
        and name.term.text.lower() not in setting.weak_aliases
    ):
        return False
    if setting.before_unit and setting.unit_lead.search(sentence.text, 0, value.start):
        return True
    return not sentence.follows("part_of_run", value.start)


def _precedes(sentence: Sentence, value: Number, name: Name, naming: Naming) -> bool:
    """Whether a value stands before its name: "0.9 momentum", but not "2 dropout layers"."""
    if not naming.is_name or re.match(r" of\b| ?[=:\d]", sentence.text[name.term.end :]):
        return False
    if sentence.text[name.term.start - 1] == "(":
        return True
    whole = value.value == int(value.value) and value.value > 0
    if whole and (naming.setting.kind != "count" or sentence.follows("part_of_run", value.start)):
        return False
    return not value.spelled and not name.term.text.endswith("s")


def _by_purpose(sentence: Sentence, number: Number) -> Binding | None:
    """The form "we use 0.1 for the learning rate"."""
    link = _PURPOSE.match(sentence.text, number.end)
    if not link or not re.search(
        r"\b(?:use[sd]?|using|on|chose|choose|select(?:ed)?|and) $|= ?$", sentence.text[: number.start]
    ):
        return None
    for name in sentence.names:
        setting = name.namings[0].setting
        if name.term.start == link.end() and name.is_firm and (value := fitted(setting, sentence, number)):
            return Binding(setting, value, "name", value.start, name.term.end)
    return None


def _by_only_name(sentence: Sentence, number: Number) -> Binding | None:
    """A set of values after a colon belongs to the one setting that the sentence names."""
    settings = {name.namings[0].setting.id: name for name in sentence.names if name.is_firm}
    if not sentence.text.endswith(": {", 0, number.start) or len(settings) != 1:
        return None
    [name] = settings.values()
    value = fitted(name.namings[0].setting, sentence, number)
    return Binding(name.namings[0].setting, value, "name", name.term.start, value.end) if value else None
