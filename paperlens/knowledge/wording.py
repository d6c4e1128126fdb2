"""The turns of phrase by which the rules know what a sentence or a heading is doing."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from pydantic import Field, field_validator

from paperlens.knowledge.files import Entry, read_entries


class Cue(Entry):
    phrases: list[str] = Field(min_length=1)  # regular expressions, matched as whole words in any case

    @field_validator("phrases")
    @classmethod
    def _compile(cls, phrases: list[str]) -> list[str]:
        try:
            _any_of(phrases)
        except re.error as error:
            raise ValueError(f"not a regular expression: {error.msg}") from error
        return phrases

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return _any_of(self.phrases)


@dataclass(frozen=True)
class Wording:
    cues: dict[str, Cue]


def load_wording(custom: Path | None = None) -> Wording:
    return Wording(cues=read_entries("wording/cues", Cue, custom))


def _any_of(phrases: list[str]) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{'|'.join(phrases)})(?!\w)", re.IGNORECASE)
