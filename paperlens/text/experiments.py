"""Compares the names that two readers give to an experiment, and the values that they give for it."""

import re
from functools import lru_cache

from paperlens.schema.findings import Setting
from paperlens.text.numbers import same_number
from paperlens.text.terms import squash

_FILLERS = frozenset({"a", "all", "and", "experiment", "for", "in", "model", "of", "on", "the", "with"})
_MARKS = frozenset("†‡*∗")


@lru_cache(maxsize=4096)
def experiment_words(experiment: str | None) -> frozenset[str]:
    """The same for "Net-2 (base), fine-tuning" and "finetuning of Net2 Base"."""
    text = re.sub(r"(?i)\b(pre|fine)[- ](?=t)", r"\1", experiment or "")
    parts = re.findall(r"[^\W\d_]+|\d+(?:\.\d+)?|[†‡*∗]", text)
    # A capital letter alone names a variant, as in "Net A".
    words = (part if len(part) == 1 else part.casefold() for part in parts)
    return frozenset(word.removesuffix("s") if len(word) > 4 else word for word in words) - _FILLERS


def covers(general: str | None, particular: str | None) -> bool:
    """Whether what holds for `general` holds for `particular`. None is every experiment."""
    return words_cover(experiment_words(general), experiment_words(particular))


def words_cover(general: frozenset[str], particular: frozenset[str]) -> bool:
    """A mark alone makes a sister run, not a part: "Net" does not cover "Net†"."""
    return general == particular or (general < particular and not particular - general <= _MARKS)


def overlap(first: str | None, second: str | None) -> bool:
    return covers(first, second) or covers(second, first)


def same_value(first: Setting, second: Setting) -> bool:
    if first.number is not None and second.number is not None:
        return same_number(first.number, second.number)
    return squash(first.value or "") == squash(second.value or "")
