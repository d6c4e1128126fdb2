"""The second reading: what a checker is asked, what it answers, and how well it did on planted errors."""

import hashlib
from typing import Literal

from pydantic import Field

from paperlens.schema.base import Record, Stored

Finding = Literal["supported", "partly", "unsupported"]
FEWEST_PLANTED = 20
MOST_MISSED = 0.1  # of the planted errors
MOST_REJECTED = 1  # of the plain quotations


class Shown(Record):
    quote: str
    headings: list[str] = Field(default_factory=list)  # nearest first


class Question(Record):
    """All that a checker sees of one item."""

    text: str
    passages: list[Shown]

    @property
    def key(self) -> str:
        parts = [self.text, *(passage.quote for passage in self.passages)]
        return hashlib.sha256("\0".join("".join(part.split()) for part in parts).encode()).hexdigest()[:24]


class Verdict(Record):
    finding: Finding
    reason: str = ""


class Trial(Record):
    """How one checker did on the items whose truth was known."""

    model: str
    planted: int
    caught: int
    quotations: int
    accepted: int

    @property
    def is_sound(self) -> bool:
        missed = self.planted - self.caught
        return missed <= MOST_MISSED * self.planted and self.quotations - self.accepted <= MOST_REJECTED

    def __str__(self) -> str:
        caught = f"{self.model} caught {self.caught} of {self.planted} planted errors"
        if self.is_sound:
            return caught
        return (
            f"{caught} and accepted {self.accepted} of {self.quotations} quotations, so its verdicts are void"
        )


class Usage(Record):
    requests: int = 0  # answered ones
    input_tokens: int = 0
    output_tokens: int = 0

    def plus(self, *others: "Usage") -> "Usage":
        return Usage(**{name: own + sum(getattr(other, name) for other in others) for name, own in self})

    def since(self, earlier: "Usage") -> "Usage":
        return Usage(**{name: own - getattr(earlier, name) for name, own in self})


class Checks(Stored):
    """Only the verdicts of sound trials are kept."""

    verdicts: dict[str, Verdict] = Field(default_factory=dict)  # by `Question.key`
    trials: list[Trial] = Field(default_factory=list)  # of the latest reading
    stages: str = ""  # a fingerprint of the stages that it read
    prompt: str = ""
    usage: Usage = Field(default_factory=Usage)

    @property
    def result(self) -> str:
        return "; ".join(map(str, self.trials))
