"""Turns of phrase, as regular expressions that match whole words."""

import re
from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, ValidationInfo

from paperlens.knowledge.files import TRUSTED, Entry, read_entries

# A user's `wording/cues.yaml` has IDs of its own. These three mean something else in `cues/`.
_RENAMED = {"others": "other-work", "quantity": "symbol-noun", "scope": "scope-opening"}


def _joins_others(pattern: str, info: ValidationInfo) -> str:
    if info.context == TRUSTED:
        return pattern
    try:
        re.compile(f"(?:{pattern})")
    except re.error as error:
        raise ValueError(f"{pattern} is not a regular expression: {error}") from error
    if re.search(r"\(\?(?:[aiLmsux]+\)|P<)", pattern):
        raise ValueError(f"{pattern} is used inside a longer pattern, so it cannot set flags or name groups")
    return pattern


Pattern = Annotated[str, AfterValidator(_joins_others)]


def any_of(patterns: Sequence[str]) -> re.Pattern[str]:
    """Matches text as it is printed. Only a pattern with a capital letter minds case."""
    parts = [p if re.search(r"(?<!\\)[A-Z]", p) else f"(?i:{p})" for p in patterns]
    return _compile(rf"(?<!\w)(?:{'|'.join(parts) or '(?!)'})(?![^\W_])")


def whole_words(patterns: Sequence[str]) -> re.Pattern[str]:
    """Matches lower-case text, which is several times quicker than ignoring case."""
    return _compile(rf"(?<!\w)(?:{'|'.join(patterns) or '(?!)'})(?!\w)")


@cache
def _compile(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern)


class Cue(Entry):
    phrases: list[Pattern]

    @cached_property
    def as_printed(self) -> re.Pattern[str]:
        return any_of(self.phrases)

    @cached_property
    def in_lower_case(self) -> re.Pattern[str]:
        return whole_words(self.phrases)


@cache
def load_cues(custom: Path | None = None) -> dict[str, Cue]:
    former = read_entries("wording/cues", Cue, custom)
    return read_entries("cues", Cue, custom) | {_RENAMED.get(name, name): cue for name, cue in former.items()}
