"""Lets each reader check the settings that the other calls missing."""

from dataclasses import dataclass

from paperlens.provenance.verdict import sentences
from paperlens.schema.findings import Setting
from paperlens.text.experiments import covers, overlap

QUOTE_MAY_GIVE_IT = "The quoted sentence touches on it, but neither reader is sure of a value there."


@dataclass(frozen=True)
class ClosedGap:
    gap: Setting
    found: Setting
    by_model: bool  # whether it was the model that called it missing


def is_hint(row: Setting) -> bool:
    """A row of the rules that points at a sentence, with neither a number nor a sure reading."""
    return row.provenance == "inferred" and row.number is None


def hints_as_gaps(rules: list[Setting], model: list[Setting]) -> tuple[list[Setting], list[Setting]]:
    """The model read a hint's sentence too. If it still found no value, its gap stands, with that quote."""
    rules, model = list(rules), list(model)
    for position, gap in enumerate(model):
        if gap.provenance == "missing":
            about = (row for row in rules if row.key == gap.key and overlap(row.experiment, gap.experiment))
            if hints := [row for row in about if is_hint(row) and row.role == "main"]:
                rules = [row for row in rules if row not in hints]
                told = {"evidence": hints[0].evidence, "note": sentences(gap.note, QUOTE_MAY_GIVE_IT)}
                model[position] = gap.model_copy(update=told)
    return rules, model


def merge_gaps(rules: list[Setting], model: list[Setting]) -> tuple[list[Setting], list[ClosedGap]]:
    gaps: list[Setting] = []
    closed: list[ClosedGap] = []
    for own, other in ((model, rules), (rules, model)):
        for gap in (row for row in own if row.provenance == "missing"):
            twins = [
                n
                for n, row in enumerate(gaps)
                if row.key == gap.key and covers(row.experiment, gap.experiment)
            ]
            if found := _filler(gap, own, other):
                closed.append(ClosedGap(gap, found, by_model=own is model))
            elif twins:
                gaps[twins[0]] = _filled_in(gaps[twins[0]], gap)
            else:
                gaps.append(gap)
    return gaps, closed


def _filler(gap: Setting, own: list[Setting], other: list[Setting]) -> Setting | None:
    """A value that either reader found for the experiment. A reader may doubt its own unsure hit."""
    candidates = [
        *(row for row in own if row.provenance == "paper-stated" and covers(row.experiment, gap.experiment)),
        *(
            row
            for row in other
            if row.provenance in ("paper-stated", "inferred") and overlap(row.experiment, gap.experiment)
        ),
    ]
    found = [row for row in candidates if row.key == gap.key and row.role == "main"]
    return min(found, key=lambda row: row.provenance != "paper-stated", default=None)


def _filled_in(lead: Setting, other: Setting) -> Setting:
    default = lead if lead.suggested else other
    return lead.model_copy(
        update={
            "searched": list(dict.fromkeys([*other.searched, *lead.searched])),
            "suggested": default.suggested,
            "suggested_reason": default.suggested_reason,
            "evidence": lead.evidence or other.evidence,
            "note": sentences(lead.note, other.note),
            "card": lead.card or other.card,
        }
    )
