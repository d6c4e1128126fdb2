"""A sentence with its numbers and the names of settings in it."""

from dataclasses import dataclass
from functools import cached_property

from paperlens.knowledge.vocabulary import Choice, Naming, Vocabulary
from paperlens.text.numbers import Number, find_numbers
from paperlens.text.terms import Term

# A letter or a Greek letter's name with any script, or an identifier such as "warmup_steps".
SYMBOL = (
    r"(?<![\w^{])(?:[^\W\d_]{1,12}_(?:\{[^{}]{1,20}\}|\w+)|[^\W\d_]\d?|[α-ωϵ][a-z]{1,6}"
    r"|(?:alpha|beta|gamma|lambda|tau|eta|epsilon|eps|lr)\d?)(?![\w^])"
)


@dataclass(frozen=True)
class Name:
    term: Term
    namings: list[Naming]

    @property
    def is_firm(self) -> bool:
        return any(naming.is_name for naming in self.namings)


@dataclass(frozen=True)
class Sentence:
    text: str  # without its citations
    vocabulary: Vocabulary
    surroundings: str = ""  # a heading or a caption that says what its words are about

    @cached_property
    def numbers(self) -> list[Number]:
        return find_numbers(self.text)

    @cached_property
    def names(self) -> list[Name]:
        found = (
            Name(term, [n for n in namings if not n.weak or n.setting.in_context(self.context)])
            for term, namings in self.vocabulary.find_names(self.text)
        )
        return [name for name in found if name.namings]

    @cached_property
    def choices(self) -> list[Choice]:
        return self.vocabulary.find_choices(self.text)

    @cached_property
    def context(self) -> str:
        return f"{self.surroundings} {self.text}"

    def says(self, cue: str, start: int = 0, end: int | None = None) -> bool:
        return (
            self.vocabulary.cue(cue).search(self.text, start, len(self.text) if end is None else end)
            is not None
        )

    def only(self, cue: str, text: str) -> bool:
        """Whether `text` holds no word but the cue's."""
        return not any(map(str.isalnum, self.vocabulary.cue(cue).sub("", text)))

    def follows(self, cue: str, position: int) -> bool:
        """Whether the last words before `position` are the cue's."""
        before = self.text[max(0, position - 60) : position].rstrip(" ~∼≈")
        return any(match.end() == len(before) for match in self.vocabulary.cue(cue).finditer(before))
