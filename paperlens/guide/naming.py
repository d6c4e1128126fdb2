"""Gives one experiment one name, across the readers and the stages."""

from collections import Counter
from collections.abc import Callable

from paperlens.provenance.gate import Gate
from paperlens.schema.findings import Setting
from paperlens.text.experiments import covers, experiment_words, same_value, words_cover


def renamer(rows: list[Setting], gate: Gate) -> Callable[[Setting], Setting]:
    """For the method's own runs, "base" and "Net base" are one experiment. It takes the fuller name."""

    def core(experiment: str | None) -> frozenset[str]:
        return frozenset(word for word in experiment_words(experiment) if not gate.names_the_method(word))

    uses = Counter(row.experiment for row in rows if row.experiment and row.role == "main")
    names: dict[frozenset[str], str] = {}
    for name in sorted(uses, key=lambda name: (-len(experiment_words(name)), -uses[name])):
        names.setdefault(core(name), name)

    def renamed(row: Setting) -> Setting:
        words = core(row.experiment)
        if row.role != "main" or not words or names[words] == row.experiment:
            return row
        changed = row.model_copy(update={"experiment": names[words]})
        holds = row.provenance != "paper-stated" or gate.check_setting(changed).provenance == row.provenance
        return changed if holds else row

    return renamed


def without_summaries(rows: list[Setting]) -> list[Setting]:
    """Drops "Net: 4" if each experiment that falls under "Net" has a green row of its own that says 4."""
    green = [
        row for row in rows if row.role == "main" and row.provenance == "paper-stated" and row.experiment
    ]
    names = {experiment_words(row.experiment) for row in green}
    leaves = {name for name in names if not any(_is_above(name, other) for other in names)}

    def is_summary(row: Setting) -> bool:
        under = {name for name in leaves if _is_above(experiment_words(row.experiment), name)}
        alike = (
            other for other in green if other.key == row.key and covers(row.experiment, other.experiment)
        )
        return bool(under) and under <= {experiment_words(o.experiment) for o in alike if same_value(row, o)}

    summaries = {id(row) for row in green if not row.note and is_summary(row)}
    return [row for row in rows if id(row) not in summaries]


def _is_above(general: frozenset[str], particular: frozenset[str]) -> bool:
    return general != particular and words_cover(general, particular)
