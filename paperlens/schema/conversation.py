"""A conversation with the tutor about one paper."""

from typing import Literal, get_args

from pydantic import Field

from paperlens.schema.base import Record, Stored
from paperlens.schema.claims import Claim, Evidence
from paperlens.schema.findings import Snippet
from paperlens.schema.stages import Level

TutorStage = Literal["orientation", "architecture", "implementation", "ambiguities", "training"]
TUTOR_STAGES: tuple[TutorStage, ...] = get_args(TutorStage)


class Block(Record):
    """One piece of an answer: a heading, a labelled claim, code, or a remark in the tutor's own words."""

    text: str = ""
    heading: bool = False
    claim: Claim | None = None
    snippet: Snippet | None = None


class Answer(Record):
    answer: str  # Markdown
    found: bool
    evidence: list[Evidence] = Field(default_factory=list)  # best first
    claims: list[Claim] = Field(default_factory=list)
    reader: str


class Turn(Record):
    question: str
    answer: Answer
    blocks: list[Block] = Field(default_factory=list)  # the answer in pieces, as the site shows it


class Conversation(Stored):
    number: int  # from 1; the highest is the current one
    turns: list[Turn] = Field(default_factory=list)  # the full transcript
    stage: TutorStage | None = None
    component: str | None = None
    card: str | None = None  # the one that "accept" and "decide: ..." answer
    level: Level | None = None
    pending: str | None = None  # the tutor's question, which the user has yet to answer
    failed: str | None = None  # the user's question, which the model failed to answer
    explained: list[str] = Field(default_factory=list)  # prerequisites
    summary: str = ""
    summarised: int = 0  # how many of the first turns `summary` stands for


class ToolResult(Stored):
    """What a tool had the model make. It is kept, so that it is paid for once."""

    tool: str
    subject: str
    model: str
    blocks: list[Block]
