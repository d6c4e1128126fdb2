"""Sets two papers' settings side by side, run beside run."""

from collections.abc import Iterator
from typing import NamedTuple

from paperlens.knowledge.vocabulary import Vocabulary
from paperlens.schema.findings import Run, Setting
from paperlens.schema.guide import Guide
from paperlens.text.experiments import covers, experiment_words, same_value
from paperlens.text.terms import squash

_PRETRAINING, _FINETUNING = "pre-training", "fine-tuning"


class Pairing(NamedTuple):
    subject: str
    first: list[Setting]
    second: list[Setting]
    same: bool


def paired_runs(first: Guide, second: Guide) -> dict[str, tuple[Run, Run]]:
    """The second paper's foremost run of each phase that both have, with the first's that is most like it."""
    pairs = {}
    for phase in (_PRETRAINING, _FINETUNING):
        old, new = ([run for run in guide.runs if _phase(run) == phase] for guide in (first, second))
        if old and new:
            said = experiment_words(new[0].name)
            pairs[phase] = max(old, key=lambda run: len(said & experiment_words(run.name))), new[0]
    return pairs or {_PRETRAINING: (first.runs[0], second.runs[0])}


def pair_settings(first: Guide, second: Guide, vocabulary: Vocabulary) -> Iterator[Pairing]:
    pairs = paired_runs(first, second)
    for phase, (old_run, new_run) in pairs.items():
        before, after = _rows(first, old_run), _rows(second, new_run)
        for key in after | before:
            old, new = before.get(key, []), after.get(key, [])
            names, known = {row.name for row in old + new}, vocabulary.settings.get(key)
            name = known.name if known and len(names) > 1 else (new or old)[0].name
            subject = ", ".join(filter(None, [name, (new or old)[0].part, phase if len(pairs) > 1 else ""]))
            yield Pairing(
                subject, old, new, _all_among(old, new, vocabulary) and _all_among(new, old, vocabulary)
            )


def _phase(run: Run) -> str:
    """A paper that fine-tunes need not call its main training "pre-training"."""
    return _FINETUNING if covers(_FINETUNING, run.name) else _PRETRAINING


def _rows(guide: Guide, run: Run) -> dict[str, list[Setting]]:
    """By key, the rows that give the run its values: one, or the members of a list."""
    by_key: dict[str, list[Setting]] = {}
    for row in sorted(guide.settings, key=lambda row: row.provenance != "paper-stated"):
        if run.id in row.runs and row.value and row.evidence:
            rows = by_key.setdefault(row.config_key, [])
            if not rows or (row.listed and row.listed == rows[0].listed):
                rows.append(row.model_copy(update={"card": None, "user_value": None}))
    return by_key


def _all_among(rows: list[Setting], others: list[Setting], vocabulary: Vocabulary) -> bool:
    return all(any(same_value(row, o) or _same_choice(row, o, vocabulary) for o in others) for row in rows)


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
