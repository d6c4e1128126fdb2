"""Holds what a guide shows in green against a guide made afresh from the PDF."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from paperlens.provenance.code.listing import line_source
from paperlens.schema.base import parts_of
from paperlens.schema.claims import Claim, Evidence
from paperlens.schema.findings import CodeLine, Setting
from paperlens.schema.guide import Guide
from paperlens.schema.runs import Line

GREEN = ("paper-stated", "claimed")
BOX_TOLERANCE = 2.0  # points
_NOT_GIVEN = "A fresh reading of the PDF does not give this."
_MEANING = {"key", "part", "number", "numbers", "unit", "experiment", "role", "runs", "verbatim"}
Labelled = Claim | Setting | Line


@dataclass(frozen=True)
class Recheck:
    """A green statement that does not hold."""

    text: str
    reason: str

    def __str__(self) -> str:
        return f"“{self.text}”: {self.reason}"


def recheck(shown: Guide, fresh: Guide) -> list[Recheck]:
    """Unlike a build, this repairs nothing: what the guide shows must be what the PDF says."""
    twins = defaultdict(list)
    for place, item in _labelled(fresh):
        twins[place, _text(item)].append(item)
    faults = [
        (_text(item), _fault(item, twins[place, _text(item)]))
        for place, item in _labelled(shown)
        if item.provenance in GREEN
    ]
    code = {line_source(line) for line in parts_of(fresh.snippets, CodeLine)}
    for source in map(line_source, parts_of(shown.snippets, CodeLine)):
        if "PAPER-STATED" in source and source not in code:
            faults.append(
                (" ".join(source.split()), "No checked claim stands behind this label in the code.")
            )
    return [Recheck(text, reason) for text, reason in dict.fromkeys(faults) if reason]


def _labelled(guide: Guide) -> Iterator[tuple[str, Labelled]]:
    """Each with its run, if it is a line of one."""
    yield from (("", claim) for claim in guide.claims)
    yield from (("", row) for row in guide.settings)
    yield from ((run, line) for run, config in guide.configs.items() for line in config)


def _text(item: Labelled) -> str:
    return item.text if isinstance(item, Claim) else f"{item.name}: {item.value}"


def _fault(shown: Labelled, twins: list[Labelled]) -> str | None:
    alike = [
        twin for twin in twins if twin.model_dump(include=_MEANING) == shown.model_dump(include=_MEANING)
    ]
    greens = [twin for twin in alike if twin.provenance == "paper-stated"]
    if not greens:
        reasons = (twin.reasoning if isinstance(twin, Claim) else twin.note for twin in alike)
        return next(reasons, "") or _NOT_GIVEN
    faults = [_evidence_fault(shown.evidence, twin.evidence) for twin in greens]
    return faults[0] if all(faults) else None


def _evidence_fault(stored: list[Evidence], fresh: list[Evidence]) -> str | None:
    if not stored:
        return "It cites no passage of the paper."
    for shown in stored:
        twins = [real for real in fresh if real.quote.split() == shown.quote.split()]
        if not twins:
            return f"Its quote is not the paper's wording on page {shown.page}."
        if all(real.page != shown.page for real in twins):
            return f"Its quote is on page {twins[0].page}, not on page {shown.page}."
        if not any(_same_boxes(shown, real) for real in twins):
            return f"Its highlight is not where the quote stands on page {shown.page}."
    return None


def _same_boxes(shown: Evidence, real: Evidence) -> bool:
    return len(shown.boxes) == len(real.boxes) and all(
        abs(ours - theirs) <= BOX_TOLERANCE
        for boxes in zip(shown.boxes, real.boxes, strict=True)
        for ours, theirs in zip(*boxes, strict=True)
    )
