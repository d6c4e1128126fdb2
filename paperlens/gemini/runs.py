"""The runs that a model lists, and the runs that it gives an item to."""

from collections.abc import Iterable, Sequence
from typing import TypedDict

from paperlens.gemini.replies import RunItem
from paperlens.gemini.statements import evidence, item_id, to_claims
from paperlens.schema.findings import Run
from paperlens.schema.paper import Paper

ALL = "all"


class Scoping(TypedDict):
    runs: list[str]
    everywhere: bool
    experiment: str | None


def to_runs(paper: Paper, items: Iterable[RunItem]) -> list[Run]:
    named = {item_id(item.id): item for item in items if item.name and item_id(item.id) not in ("", ALL)}
    names = [item.name for item in named.values()]
    return [
        Run(
            id=run_id,
            name=item.name if names.count(item.name) == 1 else f"{item.name} ({run_id})",
            aliases=[alias for alias in item.aliases if alias],
            inherits=item_id(item.inherits) if item_id(item.inherits) in named.keys() - {run_id} else None,
            evidence=evidence(paper, item.cites),
            targets=to_claims(paper, item.score),
        )
        for run_id, item in named.items()
    ]


def run_ids(given: Iterable[str]) -> list[str]:
    return [run_id for run_id in dict.fromkeys(map(item_id, given)) if run_id not in ("", ALL)]


def scoping(given: Sequence[str], experiment: str, runs: Sequence[Run]) -> Scoping:
    """An ID that is no run's stays, so that its value reaches no run and is not taken to be for all."""
    names, ids = {run.id: run.name for run in runs}, run_ids(given)
    if ALL in map(item_id, given):
        return Scoping(runs=[], everywhere=True, experiment=None)
    if not runs:  # the runs then come from the paper's structure, and are matched by name
        return Scoping(runs=[], everywhere=False, experiment=experiment or ", ".join(given) or None)
    named = "; ".join(names.get(run_id, run_id) for run_id in ids)
    return Scoping(runs=ids, everywhere=False, experiment=named or experiment or None)
