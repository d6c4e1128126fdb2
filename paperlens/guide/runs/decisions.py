"""A user's values. They win in the runs that the user chose, and are shown as theirs."""

from collections.abc import Callable

from paperlens.guide.decisions import Decided
from paperlens.knowledge.vocabulary import Vocabulary
from paperlens.provenance.settings.values import type_line
from paperlens.schema.findings import Setting
from paperlens.schema.runs import Candidate, Line

RunsOf = Callable[[Decided], list[str]]


def decide_configs(
    configs: dict[str, list[Line]],
    rows: list[Setting],
    decided: list[Decided],
    runs_of: RunsOf,
    vocabulary: Vocabulary,
) -> list[Decided]:
    """Changes the lines and the rows. Returns the decisions whose run is no longer known."""
    valued = [
        item for item in decided if item.setting and (item.decision.value is not None or item.decision.drop)
    ]
    # The narrowest is applied last, so that it wins, and `set` comes after a card's answer.
    for item in sorted(valued, key=lambda item: (-len(runs_of(item)), item.decision.by == "set")):
        reached = [run for run in runs_of(item) if _decide(configs[run], item, vocabulary)]
        if item.decision.value is not None:
            _decide_rows(rows, item, reached, vocabulary)
    return [item for item in valued if not runs_of(item)]


def _decide(lines: list[Line], item: Decided, vocabulary: Vocabulary) -> bool:
    decision, key = item.decision, (item.setting or "").casefold()
    line = next((line for line in lines if line.config_key.casefold() == key), None)
    if line is None:
        if decision.drop:
            return False
        line = Line(key=key, name=_name(key, vocabulary), provenance="assumed")
        lines.append(line)
    elif line.provenance == "paper-stated" and _only_fills_gaps(item):
        return False
    if line.is_read:
        line.candidates = [Candidate(value=line.value, evidence=line.evidence)]
    unit = line.unit if line.is_read else None
    type_line(line, decision.value or "", vocabulary.settings.get(line.key))
    if decision.value is None:
        line.value = line.kind = None
    elif (line.number or 0) >= 1 and not (unit or "").startswith("share"):
        line.unit = line.unit or unit  # "20" in place of "10 epochs"
    line.provenance, line.evidence, line.note = "assumed", [], decision.decision
    line.user_value, line.dropped, line.basis, line.from_code = decision.value, decision.drop, None, False
    line.card = item.card_id if item.card else line.card
    return True


def _only_fills_gaps(item: Decided) -> bool:
    """An answer to a gap's card must not overwrite what the paper states for some other run."""
    about_a_gap = item.card is None or item.card.type.startswith("missing")
    return item.decision.by == "resolve" and about_a_gap and not item.experiment


def _decide_rows(rows: list[Setting], item: Decided, reached: list[str], vocabulary: Vocabulary) -> None:
    key, card = (item.setting or "").casefold(), item.card_id if item.card else None
    same = [row for row in rows if (row.config_key.casefold(), row.role) == (key, "main")]
    replaced = [
        row
        for row in same
        if row.provenance != "unverified"
        and (set(row.runs) <= set(reached) if row.runs else row.value is None and not item.experiment)
    ]
    for row in replaced:
        row.user_value, row.card = item.decision.value, card or row.card
    if reached and not replaced:
        own = Setting(
            key=key, name=_name(key, vocabulary), provenance="assumed", note="Your decision.", card=card
        )
        scope = {"experiment": item.experiment, "runs": reached}
        rows.append(own.model_copy(update=scope | {"user_value": item.decision.value}))


def _name(key: str, vocabulary: Vocabulary) -> str:
    kind = vocabulary.settings.get(key)
    return kind.name if kind else key.replace("_", " ").capitalize()
