"""Sets two papers' settings side by side, like with like."""

from collections.abc import Iterator
from typing import NamedTuple

from paperlens.knowledge.vocabulary import Vocabulary
from paperlens.notes.extracts import Candidates
from paperlens.schema.findings import Setting
from paperlens.text.experiments import covers, same_value
from paperlens.text.terms import squash

_STAGES = ("pre-training", "fine-tuning")


class Pairing(NamedTuple):
    subject: str
    first: list[Setting]  # a row for each value, those that the other paper lacks first
    second: list[Setting]
    same: bool


def pair_settings(first: Candidates, second: Candidates, vocabulary: Vocabulary) -> Iterator[Pairing]:
    """Where both papers give a setting for the same stage of training, each stage is compared by itself."""
    before, after = _rows(first), _rows(second)
    for key in after | before:
        old, new = before.get(key, []), after.get(key, [])
        names = {row.name for row in old + new}
        known = vocabulary.settings.get(key)
        name = known.name if known and len(names) > 1 else (new or old)[0].name
        stages = [stage for stage in _STAGES if _of_stage(old, stage) and _of_stage(new, stage)]
        # A paper that fine-tunes need not call its main training "pre-training".
        rest = [[row for row in rows if not any(_of_stage([row], s) for s in stages)] for rows in (old, new)]
        if not stages or (_STAGES[0] not in stages and all(rest)):
            yield _pair(name, rest[0], rest[1], vocabulary)
        for stage in stages:
            yield _pair(f"{name}, {stage}", _of_stage(old, stage), _of_stage(new, stage), vocabulary)


def _rows(of: Candidates) -> dict[str, list[Setting]]:
    """By key, the values of the paper's own main experiments."""
    by_key: dict[str, list[Setting]] = {}
    for row in of.guide.settings:
        if row.role == "main" and _has_a_value(row):
            by_key.setdefault(row.key, []).append(row.model_copy(update={"card": None, "user_value": None}))
    return {key: _surest(of, rows) for key, rows in by_key.items()}


def _has_a_value(row: Setting) -> bool:
    """An inferred row may only point at a sentence that could not be read."""
    if not row.value or not row.evidence:
        return False
    is_read = row.number is not None or any(row.value in item.quote for item in row.evidence)
    return row.provenance == "paper-stated" or (row.provenance == "inferred" and is_read)


def _surest(of: Candidates, rows: list[Setting]) -> list[Setting]:
    """A background section often recaps the very paper that this one is compared with."""
    recaps = {passage.id for passage in of.reading.sentences("background", "related")}
    own = [row for row in rows if row.evidence[0].passage not in recaps] or rows
    return sorted(own, key=lambda row: row.provenance != "paper-stated")


def _of_stage(rows: list[Setting], stage: str) -> list[Setting]:
    return [row for row in rows if covers(stage, row.experiment)]


def _pair(subject: str, old: list[Setting], new: list[Setting], vocabulary: Vocabulary) -> Pairing:
    def among(row: Setting, others: list[Setting]) -> bool:
        return any(same_value(row, other) or _same_choice(row, other, vocabulary) for other in others)

    def distinct(rows: list[Setting], others: list[Setting]) -> list[Setting]:
        firsts = [row for position, row in enumerate(rows) if not among(row, rows[:position])]
        return sorted(firsts, key=lambda row: among(row, others))

    same = all(among(row, new) for row in old) and all(among(row, old) for row in new)
    return Pairing(subject, distinct(old, new), distinct(new, old), same)


def _same_choice(one: Setting, other: Setting, vocabulary: Vocabulary) -> bool:
    """Such as "linear decay", "linearly decayed" and a table's bare "Linear"."""
    ours, theirs = (
        {choice.option for choice in vocabulary.find_choices(row.value or "") if choice.key == row.key}
        for row in (one, other)
    )
    if ours and theirs:
        return ours == theirs
    bare = squash((other if ours else one).value or "")
    return any(bare == squash(option.split()[0]) for option in ours | theirs)
