"""The run that a user means by an ID, a name or a few words."""

from paperlens.schema.errors import InputError
from paperlens.schema.findings import Run
from paperlens.schema.guide import Guide
from paperlens.text.experiments import experiment_words

MAIN = "main"
RUNS_IN_AN_ERROR = 12


def choose_run(guide: Guide, wanted: str) -> Run:
    runs = runs_called(guide, wanted)
    if len(runs) == 1:
        return runs[0]
    cause = f"{wanted!r} fits {len(runs)} runs" if runs else f"no run is called {wanted!r}"
    choices = runs or guide.runs
    listed = "; ".join(f"{run.id} ({run.name})" for run in choices[:RUNS_IN_AN_ERROR])
    more = f"; or another of the {len(choices)} that `paperlens runs` lists"
    raise InputError(cause, f"Choose one of: {listed}{more if len(choices) > RUNS_IN_AN_ERROR else ''}")


def runs_called(guide: Guide, wanted: str) -> list[Run]:
    """By ID; else by a whole name; else by the name on its rows; else by some words of a name."""
    typed, said = wanted.strip().casefold(), experiment_words(wanted)
    if by_id := [run for run in guide.runs if run.id == typed] or guide.runs[: typed == MAIN]:
        return by_id
    if not said:
        return []
    names = {run.id: [experiment_words(name) for name in (run.name, *run.aliases)] for run in guide.runs}
    on_rows = {run for row in guide.settings if experiment_words(row.experiment) == said for run in row.runs}
    return (
        [run for run in guide.runs if said in names[run.id]]
        or [run for run in guide.runs if run.id in on_rows]
        or [run for run in guide.runs if any(said <= name for name in names[run.id])]
        or _within_a_longer_name(guide, said)
    )


def _within_a_longer_name(guide: Guide, said: frozenset[str]) -> list[Run]:
    """The words beyond the run's name must be the paper's own for what holds for that run."""
    return [
        run
        for run in guide.runs
        if (own := experiment_words(run.name)) <= said
        and said <= own.union(*(experiment_words(r.experiment) for r in guide.settings if run.id in r.runs))
    ]
