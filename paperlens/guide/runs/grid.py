"""Joins the two readers' rows into one list, and says of each which runs it holds for."""

from collections import defaultdict

from paperlens.guide.runs.resolve import Resolved
from paperlens.rules.runs.finding import identity
from paperlens.rules.runs.places import Places
from paperlens.schema.findings import Run, Setting
from paperlens.schema.paper import Paper
from paperlens.text.terms import words

_ROLE_ORDER = {"main": 0, "search": 1, "ablation": 2, "baseline": 3}


def beside_model(rules: list[Setting], model: list[Setting], paper: Paper) -> list[Setting]:
    """The rules' rows that add something: values that the model did not give, and gaps that it left."""
    given: dict[str, list[Setting]] = defaultdict(list)
    for row in (row for row in model if row.provenance != "unverified"):
        for passage in [evidence.passage for evidence in row.evidence] or [""]:
            given[passage].append(row)
    spoken_of = {row.key for rows in given.values() for row in rows if row.role == "main"}

    def is_repeat(row: Setting) -> bool:
        if row.value is None:
            return row.key in spoken_of
        passage = row.evidence[0].passage if row.evidence else None
        alike = [other for other in given[passage] if _alike(row, other)] if passage else []
        if passage and paper.passages_by_id[passage].kind == "table_row":
            return any(_same_column(row, other) for other in alike)
        return bool(alike)

    return [row for row in rules if not is_repeat(row)]


def grid_rows(
    rows: list[Setting], runs: list[Run], configs: dict[str, list[Resolved]], places: Places
) -> list[Setting]:
    """The method's values, then others', then gaps and failed rows. Each says what it is for."""
    holds: dict[int, list[str]] = defaultdict(list)
    for run_id, config in configs.items():
        for offer in (offer for item in config for offer in item.winners):
            holds[id(offer.row)].append(run_id)
    names = {run.id: run.name for run in runs}
    distinct: dict[object, Setting] = {}
    for row in sorted(rows, key=lambda row: row.provenance != "paper-stated"):
        held = list(dict.fromkeys(holds[id(row)]))
        experiment = _experiment(row, held, names, places)
        row = row.model_copy(update={"runs": held, "experiment": experiment, "user_value": None})
        value = (row.number, identity(row)) if row.value else None
        first = distinct.setdefault((row.config_key, row.role, experiment, value), row)
        first.runs = list(dict.fromkeys([*first.runs, *held]))
    keys = {key: rank for rank, key in enumerate(dict.fromkeys(row.key for row in rows))}
    tier = {"missing": 2, "unverified": 3}
    return sorted(
        distinct.values(),
        key=lambda row: (tier.get(row.provenance, row.value is None), _ROLE_ORDER[row.role], keys[row.key]),
    )


def _experiment(row: Setting, held: list[str], names: dict[str, str], places: Places) -> str | None:
    """None means every experiment, so a row that is for fewer says which."""
    if row.everywhere or (row.runs and row.experiment):
        return row.experiment
    if row.runs:
        return "; ".join(names[run] for run in row.runs if run in names) if len(held) < len(names) else None
    if not (row.value and row.evidence):
        return row.experiment
    passage = places.reading.paper.passages_by_id[row.evidence[0].passage]
    around = [] if passage.element and row.experiment else places.around(passage)
    said = set(words(row.experiment or ""))
    headings = [scope.name for scope in around if scope.tags and said.isdisjoint(words(scope.name))]
    whole = len(headings) == len(around)
    return ", ".join(filter(None, [" / ".join(headings) if whole else "", row.experiment, row.part])) or None


def _same_column(ours: Setting, theirs: Setting) -> bool:
    """One row of a table may give the same value to several runs."""
    column = set(words((ours.experiment or "").rpartition(",")[2]))
    return not theirs.experiment or column <= set(words(theirs.experiment))


def _alike(ours: Setting, theirs: Setting) -> bool:
    """Each reader makes up its own key for a method's own setting, so a shared word will do."""
    named = not set(words(f"{ours.key} {ours.name}")).isdisjoint(words(f"{theirs.key} {theirs.name}"))
    if ours.number is not None:
        return named and ours.number in (theirs.number, *(theirs.numbers or ()))
    return ours.key == theirs.key
