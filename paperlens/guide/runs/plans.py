"""The runs of a paper, each with the rows that are offered for it."""

from dataclasses import dataclass, field, replace
from enum import IntEnum

from paperlens.rules.runs.finding import Setups
from paperlens.rules.runs.naming import named_runs
from paperlens.rules.runs.places import Placed, Places
from paperlens.rules.runs.scopes import TIMING, Scope, Tags
from paperlens.schema.findings import Run, Setting


class Standing(IntEnum):
    """How a row came to a run. The lowest wins."""

    NAMED = 0  # a model gave it to the run by ID
    MATCHED = 1  # by the names in its headings or its sentence
    INHERITED = 2
    EVERYWHERE = 3
    SECOND_READER = 4  # from the rules, where a model has read the paper


@dataclass(frozen=True, eq=False)
class Offer:
    row: Setting
    standing: Standing
    sure: bool = True  # otherwise it is only a candidate
    tags: Tags = frozenset()
    in_setup: bool = True
    place: tuple[int, int] | None = None  # of a sentence: its paragraph, and its place in the paper
    loose: bool = False  # its sentence adds a name that no run has


@dataclass(eq=False)
class Plan:
    run: Run
    tags: Tags
    offers: list[Offer] = field(default_factory=list)

    def fits(self, scopes: list[Scope]) -> Scope | None:
        """The narrowest of the scopes that the run falls under."""
        return max((s for s in scopes if s.tags <= self.tags), key=lambda s: len(s.tags), default=None)


@dataclass(frozen=True)
class Rows:
    rules: list[Setting]
    model: list[Setting]
    model_leads: bool  # whether a model has read the whole text, and not just the tables


def plan_runs(told: list[Run], rows: Rows, places: Places) -> list[Plan]:
    """`told` are the model's runs. Without them, the runs are found in the paper's structure."""
    by_name = [row for row in rows.model if _is_offered(row) and not (row.runs or row.everywhere)]
    ours = [places.place(row) for row in rows.rules if _is_offered(row) and row.value]
    if rows.model_leads:
        ours = [replace(value, sure=value.sure and value.is_cell) for value in ours]
    theirs = [places.place(row, by_model=True) for row in by_name if row.value]
    setups = Setups(theirs if rows.model_leads else [*theirs, *ours], places.reading.knowledge.vocabulary)
    plans = [Plan(run, places.tags_of(run)) for run in told]
    plans = plans or [Plan(run, scope.tags) for run, scope in named_runs(setups, places)]
    searched = (row for row in [*rows.model, *rows.rules] if row.role == "search" and row.evidence)
    ours += [replace(places.place(row), sure=False) for row in searched if row.provenance != "unverified"]
    for plan in plans:
        plan.offers += [offer for row in rows.model if (offer := _told(row, plan, places))]
    for value in theirs:
        _offer(value, Standing.MATCHED, plans, None)
    for value in ours:
        standing = Standing.SECOND_READER if rows.model_leads else Standing.MATCHED
        if value.row.key in setups.standard or not _offer_own(value, standing, plans):
            _offer(value, standing, plans, setups)
    return plans


def _is_offered(row: Setting) -> bool:
    return row.role == "main" and row.provenance != "unverified" and (not row.value or bool(row.evidence))


def _told(row: Setting, plan: Plan, places: Places) -> Offer | None:
    """A model's row that names its runs, or a gap that it reports."""
    if not _is_offered(row):
        return None
    if row.runs or row.everywhere:
        named = plan.run.id in row.runs
        return (
            Offer(row, Standing.NAMED if named else Standing.EVERYWHERE) if named or row.everywhere else None
        )
    scope = None if row.value else plan.fits(places.scopes.of_experiment(row.experiment))
    return Offer(row, Standing.MATCHED, tags=scope.tags) if scope else None


def _offer(value: Placed, standing: Standing, plans: list[Plan], setups: Setups | None) -> None:
    """A value whose run is not known is a candidate wherever it could be meant, and no value for all."""
    if all(TIMING in scope.tags for scope in value.scopes):
        return
    fitting = [(plan, scope) for plan in plans if (scope := plan.fits(value.scopes))]
    for plan, scope in fitting:
        sure = value.sure and not (setups and setups.departs(plan.tags, value, scope))
        plan.offers.append(Offer(value.row, standing, sure, scope.tags, value.in_setup, value.in_prose))
    if not fitting:
        for plan, tags in _nearest(value, plans) or _overlapping(value, plans):
            plan.offers.append(Offer(value.row, standing, False, tags, value.in_setup, value.in_prose))


def _offer_own(value: Placed, standing: Standing, plans: list[Plan]) -> bool:
    """A method's own setting is often named by its component or its phase, which tell no run from another."""
    if not value.sure or any(plan.fits(value.scopes) for plan in plans):
        return False
    nearest = _nearest(value, plans)
    for plan, tags in nearest:
        plan.offers.append(Offer(value.row, standing, True, tags, value.in_setup, loose=True))
    return bool(nearest)


def _nearest(value: Placed, plans: list[Plan]) -> list[tuple[Plan, Tags]]:
    """The runs that it fits once the names that no run has are left out."""
    known = frozenset(tag for plan in plans for tag in plan.tags)
    near = ((plan, [s.tags & known for s in value.scopes if s.tags & known <= plan.tags]) for plan in plans)
    return [(plan, tags[0]) for plan, tags in near if tags]


def _overlapping(value: Placed, plans: list[Plan]) -> list[tuple[Plan, Tags]]:
    shared = [(plan, max((s.tags & plan.tags for s in value.scopes), key=len)) for plan in plans]
    most = max(len(tags) for _, tags in shared)
    return [(plan, tags) for plan, tags in shared if len(tags) == most > 0]
