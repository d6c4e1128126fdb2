"""What a guide is made from, beside the paper."""

from dataclasses import dataclass, field

from paperlens.schema.audit import AuthorsCode
from paperlens.schema.checks import Checks
from paperlens.schema.decisions import Decision
from paperlens.schema.handovers import Cited
from paperlens.schema.stages import Stage


@dataclass(frozen=True)
class Kept:
    stages: list[Stage] = field(default_factory=list)
    checks: Checks = field(default_factory=Checks)
    decisions: list[Decision] = field(default_factory=list)
    cited: list[Cited] = field(default_factory=list)
    code: AuthorsCode = field(default_factory=AuthorsCode)
