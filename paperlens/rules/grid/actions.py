"""Settings that are named by what is done with them: "we prune 30% of the weights"."""

import re

from paperlens.rules.grid.sentence import Sentence
from paperlens.text.numbers import Number

_CHANCE = re.compile(r"\bwith (?:a )?probability(?: of| p ?=)? ?$")
_FACTOR = re.compile(r" by a factor of $")
_SHARE_OF = re.compile(r" of (?:the |all )?(?:[a-z-]+ )??([a-z]+s)\b")
_NEAR = 50  # characters from a verb to its factor


def name_by_action(sentence: Sentence, number: Number) -> tuple[str, int] | None:
    """The setting's name, and where its words begin."""
    return _chance(sentence, number) or _factor(sentence, number) or _share(sentence, number)


def _chance(sentence: Sentence, number: Number) -> tuple[str, int] | None:
    """The form "we flip each image with probability 0.5"."""
    chance = _CHANCE.search(sentence.text, 0, number.start)
    if not chance or not 0 < number.value < 1:
        return None
    actions = list(sentence.vocabulary.cue("chance_action").finditer(sentence.text, 0, chance.start()))
    return (f"{actions[-1][0].lower()} probability", chance.start()) if actions else None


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
