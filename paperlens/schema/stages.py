"""The model's stages, as they are stored."""

from typing import Literal, get_args

from pydantic import Field

from paperlens.schema.base import Stored
from paperlens.schema.checks import Usage
from paperlens.schema.findings import Findings

StageName = Literal["figures", "comprehension", "teaching", "code"]
STAGES: tuple[StageName, ...] = get_args(StageName)
CHECK: Literal["check"] = "check"  # the second reading, which follows them and is stored as `Checks`
Level = Literal["student", "practitioner"]
DEFAULT_LEVEL: Level = "practitioner"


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
