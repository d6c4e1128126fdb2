"""Settings that are named by what is done with them: "we prune 30% of the weights"."""

import re

from paperlens.rules.paper.sentence import Sentence
from paperlens.text.numbers import Number

_CHANCE = re.compile(r"\bwith (?:a )?probability(?: of| p ?=)? ?$")
_FACTOR = re.compile(r" by a factor of $")
_SHARE_OF = re.compile(r" of (?:the |all )?(?:[a-z-]+ )??([a-z]+s)\b")
_FATE = re.compile(r" of being (?:\w+ly )?([a-z]+ed|set to \w+)")
_GIVEN_TO = re.compile(r"\b(?:add|appl)\w* ((?:[\w-]+ )?[\w-]+) to $")
_NEAR = 50  # characters from a verb to its factor


def name_by_action(sentence: Sentence, number: Number) -> tuple[str, int] | None:
    """The setting's name, and where its words begin."""
    readers = (_chance, _fate, _factor, _share, _share_given)
    return next(filter(None, (read(sentence, number) for read in readers)), None)


def _chance(sentence: Sentence, number: Number) -> tuple[str, int] | None:
    """The form "we flip each image with probability 0.5"."""
    chance = _CHANCE.search(sentence.text, 0, number.start)
    if not chance or not 0 < number.value < 1:
        return None
    actions = list(sentence.vocabulary.cue("chance_action").finditer(sentence.text, 0, chance.start()))
    return (f"{actions[-1][0].lower()} probability", chance.start()) if actions else None


def _fate(sentence: Sentence, number: Number) -> tuple[str, int] | None:
    """The form "each edge has a probability of 0.2 of being removed"."""
    fate = _FATE.match(sentence.text, number.end)
    if not fate or not sentence.text.endswith("probability of ", 0, number.start):
        return None
    return f"probability of being {fate[1]}", number.start - len("probability of ")


def _factor(sentence: Sentence, number: Number) -> tuple[str, int] | None:
    """The form "we downsample the signal by a factor of 4"."""
    link = _FACTOR.search(sentence.text, 0, number.start)
    if not link:
        return None
    action = sentence.vocabulary.cue("factor_action").search(
        sentence.text, max(0, link.start() - _NEAR), link.start()
    )
    return (f"{action[0].lower()} factor", action.start()) if action else None


def _share(sentence: Sentence, number: Number) -> tuple[str, int] | None:
    things = _SHARE_OF.match(sentence.text, number.end) if number.percent else None
    if not things or not sentence.follows("share_action", number.start):
        return None
    action = sentence.text[: number.start].split()[-1]
    return f"share of {things[1]} to {action}", number.start - len(action) - 1


def _share_given(sentence: Sentence, number: Number) -> tuple[str, int] | None:
    """The form "we add reverberation to 30% of the clips"."""
    things = _SHARE_OF.match(sentence.text, number.end) if number.percent else None
    given = _GIVEN_TO.search(sentence.text, 0, number.start) if things else None
    return (f"share of {things[1]} with {given[1]}", given.start()) if things and given else None
