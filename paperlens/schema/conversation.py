"""A conversation with the tutor about one paper."""

from typing import Literal

from pydantic import Field

from paperlens.schema.base import Record, Stored
from paperlens.schema.claims import Claim, Evidence
from paperlens.schema.stages import Level

TutorStage = Literal["orientation", "architecture", "implementation", "ambiguities", "training"]


class Answer(Record):
    answer: str
    found: bool
    evidence: list[Evidence] = Field(default_factory=list)  # best first
    claims: list[Claim] = Field(default_factory=list)
    reader: str


class Turn(Record):
    question: str
    answer: Answer


class Conversation(Stored):
    number: int  # from 1; the highest is the current one
    turns: list[Turn] = Field(default_factory=list)
    stage: TutorStage | None = None
    level: Level | None = None
