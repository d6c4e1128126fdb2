"""Which rows of the grid apply to which experiment.

An experiment's name is a list of parts, so a value for "Large" also holds for "Large, French".
"""

import re
from functools import lru_cache

from paperlens.schema.errors import InputError
from paperlens.schema.findings import Setting

NAMES_IN_AN_ERROR = 12


@lru_cache(maxsize=4096)
def name_parts(experiment: str | None) -> frozenset[str]:
    return frozenset(filter(None, (part.strip() for part in (experiment or "").casefold().split(","))))


def applies(row: Setting, experiment: str | None) -> bool:
    return name_parts(row.experiment) <= name_parts(experiment)


def experiment_names(settings: list[Setting]) -> list[str]:
    """The method's own experiments, in the grid's order."""
    return list(dict.fromkeys(row.experiment for row in settings if row.experiment and _usable(row)))


def find_experiment(settings: list[Setting], wanted: str) -> str:
    """The experiment with this name, or the only one whose name holds all of these words."""
    names = experiment_names(settings)
    exact = [name for name in names if name_parts(name) == name_parts(wanted)]
    matches = exact[:1] or [name for name in names if _words(wanted) and _words(wanted) <= _words(name)]
    if len(matches) == 1:
        return matches[0]
    if not names:
        raise InputError("this paper's settings are not split by experiment", "Leave out --experiment")
    cause = (
        f"{wanted!r} matches {len(matches)} experiments" if matches else f"no experiment is called {wanted!r}"
    )
    choices = matches or names
    listed = "; ".join(choices[:NAMES_IN_AN_ERROR])
    if len(choices) > NAMES_IN_AN_ERROR:
        listed += f"; or another of the {len(choices)} on the Hyperparameters page"
    raise InputError(cause, f"Choose one of: {listed}")


def rows_by_key(settings: list[Setting], experiment: str | None) -> dict[str, list[Setting]]:
    """For each setting, the rows that compete for its value in one experiment, the best first."""
    rows: dict[str, list[Setting]] = {}
    wanted = name_parts(experiment)
    for row in settings:
        if name_parts(row.experiment) <= wanted and _usable(row):
            rows.setdefault(row.key, []).append(row)
    return {key: _best(candidates) for key, candidates in rows.items()}


def _best(rows: list[Setting]) -> list[Setting]:
    if len(rows) == 1:
        return rows
    top = max(map(_standing, rows))
    tied = [row for row in rows if _standing(row) == top]
    return sorted(tied, key=lambda row: row.provenance != "paper-stated")


def _standing(row: Setting) -> tuple[bool, bool, int]:
    """A decision beats the paper, a value beats a gap, and the narrower experiment beats the wider."""
    return row.user_value is not None, row.provenance != "missing", len(name_parts(row.experiment))


def _usable(row: Setting) -> bool:
    return row.role == "main" and (row.provenance != "unverified" or row.user_value is not None)


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\s,]+", text.casefold()))
