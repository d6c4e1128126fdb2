"""The model's stages, as they are stored."""

from typing import Literal, get_args

from pydantic import Field

from paperlens.schema.base import Record, Stored
from paperlens.schema.findings import Findings

StageName = Literal["figures", "comprehension", "teaching", "code"]
STAGES: tuple[StageName, ...] = get_args(StageName)
Level = Literal["student", "practitioner"]
DEFAULT_LEVEL: Level = "practitioner"


class Usage(Record):
    requests: int = 0  # answered ones
    input_tokens: int = 0
    output_tokens: int = 0


class Stage(Stored):
    name: StageName
    model: str
    prompt: str  # the prompt file's name without ".md", such as "teaching-v1"
    usage: Usage
    level: Level = DEFAULT_LEVEL
    stale: bool = False  # an earlier stage was refreshed after this one
    decisions: dict[str, str] = Field(default_factory=dict)  # by card: `Decision.summary` as it was sent
    warnings: list[str] = Field(default_factory=list)
    findings: Findings
