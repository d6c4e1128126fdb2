"""Amounts that a method chooses, named by what follows them: "18 clusters", "a 64-dimensional code"."""

import re

from paperlens.rules.paper.sentence import Sentence
from paperlens.rules.settings.own_names import own_setting
from paperlens.rules.settings.values import Binding, is_operand
from paperlens.text.numbers import Number

_ADJECTIVES = re.compile(r"[ -](?:[A-Za-z][A-Za-z-]+ ){0,2}")
_PLURAL = re.compile(r" (?:[A-Za-z][A-Za-z-]+ ){0,2}?([A-Za-z-]{2,}[^\Wsiu]s)\b(?!-)")
_PER = re.compile(r" (?:per|for each) (?:(?:training|gradient|environment|input|[a-z]+ed) )?[a-z-]+")
_DIMENSIONAL = re.compile(r"[- ](?:dimensional|dim|[dD]) ")
_WORD = re.compile(r"([A-Za-z][\w-]*) ?")
# A number that ends a name, or that is only roughly known, is not a chosen count.
_NOT_CHOSEN = re.compile(r"(?:\b[A-Z]\w* |\d |(?:[≥≤<>~∼]|about|around|\bthe) ?|-)$")
_WE_DO = re.compile(r", we \w+ $")
_MOST = 2**17  # more of anything describes the data, not the method
_MOST_OF_ANYTHING = 20_000
_FEWEST_DIMENSIONS = 4  # "a 2-dimensional grid" has a shape, and no size
_MAX_WORDS = 3


def bind_count(sentence: Sentence, number: Number) -> Binding | None:
    if not 2 <= number.value <= _MOST or number.value != int(number.value) or is_operand(sentence, number):
        return None
    if sentence.follows("part_of_run", number.start) or _NOT_CHOSEN.search(sentence.text, 1, number.start):
        return None
    name, end = _dimension(sentence, number) or _things(sentence, number) or ("", 0)
    return (
        Binding(own_setting(name, sentence.vocabulary), number, "count", number.start, end) if name else None
    )


def _dimension(sentence: Sentence, number: Number) -> tuple[str, int] | None:
    unit = _DIMENSIONAL.match(sentence.text, number.end)
    if not unit or number.value < _FEWEST_DIMENSIONS:
        return None
    end = unit.end()
    for _ in range(_MAX_WORDS):
        word = _WORD.match(sentence.text, end)
        if (
            not word
            or _ends_name(sentence, word[1])
            or (end > unit.end() and word[1].endswith(("ed", "ing")))
        ):
            break
        end = word.end()
    thing = sentence.text[unit.end() : end].strip()
    return None if sentence.only("shapeless", thing) else (f"{thing} dimension", unit.end() + len(thing))


def _things(sentence: Sentence, number: Number) -> tuple[str, int] | None:
    end = _usual_things(sentence, number) or _any_things(sentence, number)
    if not end:
        return None
    words = sentence.text[number.end + 1 : end].split()
    if any(_ends_name(sentence, word) or re.search("[a-z][^s]s$", word) for word in words[:-1]):
        return None
    per = _PER.match(sentence.text, end)
    if per and sentence.says("rate_of_work", end, per.end()):
        return None
    kept = [word for word in words[:-1] if not sentence.only("filler", word)]
    name = " ".join(["number of", *kept, words[-1]])
    return (name + per[0].replace("for each", "per"), per.end()) if per else (name, end)


def _usual_things(sentence: Sentence, number: Number) -> int | None:
    things = sentence.vocabulary.cue("countable").search(sentence.text, number.end, number.end + 60)
    return (
        things.end() if things and _ADJECTIVES.fullmatch(sentence.text, number.end, things.start()) else None
    )


def _any_things(sentence: Sentence, number: Number) -> int | None:
    """Any plural will do straight after a verb of choosing, unless it tells of the data or the study."""
    things = _PLURAL.match(sentence.text, number.end)
    if not things or number.spelled or number.value > _MOST_OF_ANYTHING:
        return None
    following = (
        _WORD.match(sentence.text, things.end() + 1) if sentence.text.startswith(" ", things.end()) else None
    )
    if following and not (_ends_name(sentence, following[1]) or following[1].endswith(("ed", "ing"))):
        return None
    per = _PER.match(sentence.text, things.end())
    if sentence.says("uncounted", number.end, things.end()) or (
        sentence.only("data_item", things[0]) and not per
    ):
        return None
    if sentence.follows("count_lead", number.start):
        of_data = sentence.says("data_talk", max(0, number.start - 25), number.start)
        return None if of_data and not _WE_DO.search(sentence.text, 0, number.start) else things.end()
    # "With" and "and" also describe data, so they need a fuller name and a sentence of choices.
    joined = sentence.text.endswith((" with ", " and "), 0, number.start) and (
        per or " " in things[0].strip()
    )
    return things.end() if joined and sentence.says("choosing") and not sentence.says("data_talk") else None


def _ends_name(sentence: Sentence, word: str) -> bool:
    return word == "of" or sentence.vocabulary.cue("value_end").fullmatch(word) is not None
