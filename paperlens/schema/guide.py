"""Findings that have passed the gate."""

from collections import Counter
from typing import Literal

from pydantic import Field

from paperlens.schema.base import Record, parts_of
from paperlens.schema.checks import Usage
from paperlens.schema.claims import Claim
from paperlens.schema.decisions import Decision
from paperlens.schema.findings import Card, Findings, Run
from paperlens.schema.handovers import Handover
from paperlens.schema.runs import Line, Unread
from paperlens.schema.stages import StageName

RULES = "rules"


class StageCredit(Record):
    name: StageName | Literal["check"]
    model: str
    prompt: str
    usage: Usage


class Guide(Findings):
    reader: str = RULES  # or the model's name
    stages: list[StageCredit] = Field(default_factory=list)
    second_reading: str = ""  # how the checker did on planted errors
    configs: dict[str, list[Line]] = Field(default_factory=dict)  # by run ID
    handovers: list[Handover] = Field(default_factory=list)
    authors_code: str = ""  # where the code that `build --code` read came from
    unread: list[Unread] = Field(default_factory=list)
    banners: list[str] = Field(default_factory=list)  # shown on every page: a failed or stale stage
    orphaned_decisions: list[Decision] = Field(default_factory=list)  # their cards have gone

    @property
    def claims(self) -> list[Claim]:
        return list(parts_of(self, Claim))

    @property
    def open_cards(self) -> list[Card]:
        return [card for card in self.cards if card.user_resolution is None and not card.passed_over]

    @property
    def handed_to(self) -> list[str]:
        """The references, as printed, that hold settings of some run."""
        return list(dict.fromkeys(item.reference.text for item in self.handovers if item.keys and item.runs))

    def targets_of(self, run: Run) -> list[Claim]:
        """The score that the run should reach, and how it was measured."""
        claims = [*run.targets, *(c for topic in self.targets if run.id in topic.runs for c in topic.claims)]
        return list({claim.text: claim for claim in claims}.values())

    def label_counts(self) -> dict[str, int]:
        """Claims and grid rows, by label."""
        counts = Counter(
            [claim.provenance for claim in self.claims] + [row.provenance for row in self.settings]
        )
        return {
            label: counts[label] for label in ("paper-stated", "inferred", "assumed", "missing", "unverified")
        }
