"""Gives the runs their names and IDs, puts the main one first, and finds which builds on which."""

import math
import re

from paperlens.rules.paper.references import sections_named
from paperlens.rules.runs.finding import Setups
from paperlens.rules.runs.places import Placed, Places
from paperlens.rules.runs.scopes import FINETUNING, Axis, Scope, Tags
from paperlens.schema.claims import cite
from paperlens.schema.findings import Run
from paperlens.schema.paper import Passage
from paperlens.text.slugs import slug
from paperlens.text.speaker import has_citation

UNNAMED = "Main experiment"
_USUAL_WIDTH = 10  # as a power of two
_IN_ABSTRACT = 3  # a name there counts as this many settings


def named_runs(setups: Setups, places: Places) -> list[tuple[Run, Scope]]:
    scopes = setups.runs()
    values = {scope: setups.values_for(scope) for scope in scopes}
    main = max(scopes, key=lambda scope: _weight(scope, values[scope], setups, places))
    for scope in _other_experiments(scopes, setups, places):
        scopes.append(scope)
        values[scope] = setups.values_for(scope)
    runs: dict[Scope, Run] = {}
    for scope in [main, *(scope for scope in scopes if scope is not main)]:
        name = _name(scope, places)
        run_id = stem = slug(name.replace("_", " ").replace("†", " dagger"), 60) or "run"
        while any(run.id == run_id for run in runs.values()):
            run_id = f"{stem}-{sum(run.id.startswith(stem) for run in runs.values()) + 1}"
        nearest = sorted(values[scope], key=lambda value: -max(len(s.tags) for s in value.scopes))
        evidence = cite(places.reading.paper, [value.passage.id for value in nearest[:1]])
        runs[scope] = Run(id=run_id, name=name, evidence=evidence)
    _link_parents(runs, values, places)
    return [(run, scope) for scope, run in runs.items()]


def _other_experiments(runs: list[Scope], setups: Setups, places: Places) -> list[Scope]:
    """One with a heading and a value of its own is a run, however little is said, and takes no other's."""
    headed = {s.tags: s for value in setups.sure for s in places.experiment_of(value)}
    named = [s.tags for value in setups.sure for s in value.scopes]

    def is_new(tags: Tags) -> bool:
        """A section that speaks of a known run only reports its results."""
        under_it = (said for said in named if tags <= said)
        known = any(run.tags <= said or tags <= run.tags for said in under_it for run in runs)
        return not known and not any(other < tags for other in headed)

    return [scope for tags, scope in headed.items() if is_new(tags)]


def _name(scope: Scope, places: Places) -> str:
    """A size or a phase alone is no name, so the method's goes before it."""
    method = places.scopes.names.method
    if not scope.tags:
        return method or UNNAMED
    shown = {tag.axis for each in places.scopes.of_experiment(scope.name) for tag in each.tags}
    bare = shown <= {Axis.SIZE, Axis.PHASE} and method.casefold() not in scope.name.casefold()
    name = re.sub(r"\bValues? ", "", f"{method}, {scope.name}" if bare and method else scope.name)
    return name if not name.split()[0].islower() else name[0].upper() + name[1:]


def _weight(scope: Scope, values: list[Placed], setups: Setups, places: Places) -> float:
    """The main run is the one that the paper describes most fully and has in its abstract, at its largest."""
    keys = {value.row.key for value in values}
    abstract = frozenset(
        tag
        for word in places.reading.paper.abstract.split()
        for s in places.scopes.of_experiment(word)
        for tag in s.tags
    )
    names = scope.on(Axis.NAME) | scope.on(Axis.WORD)
    spoken_of = len(names & abstract) / len(names) if names else 1
    width = max((value.row.number or 1 for value in values if value.row.key == "hidden_size"), default=1)
    return (
        len(keys)
        + len(keys & setups.defining)
        + _IN_ABSTRACT * spoken_of
        - _IN_ABSTRACT * (FINETUNING in scope.tags)
        + (math.log2(width) if scope.on(Axis.SIZE) and width > 1 else _USUAL_WIDTH)
    )


def _link_parents(runs: dict[Scope, Run], values: dict[Scope, list[Placed]], places: Places) -> None:
    """A run inherits where its own text says "the same settings as in" a section or a phase."""
    reading = places.reading
    cue = reading.knowledge.vocabulary.cue
    for passage in reading.own:
        if not cue("same_recipe").search(passage.text) or has_citation(passage.text):
            continue
        around = [scope.tags for scope in places.around(passage) if scope.tags]
        heirs = [scope for scope in runs if any(tags <= scope.tags for tags in around)]
        sources = [s for s in runs if s not in heirs and _is_pointed_at(s, values[s], passage, places)]
        for heir in heirs:
            alike = [source for source in sources if source.on(Axis.SIZE) == heir.on(Axis.SIZE)] or sources
            if len(alike) == 1 and not runs[alike[0]].inherits:
                runs[heir].inherits = runs[alike[0]].id
                runs[heir].evidence = [*runs[heir].evidence[:1], *cite(reading.paper, [passage.id])]


def _is_pointed_at(scope: Scope, values: list[Placed], passage: Passage, places: Places) -> bool:
    paper = places.reading.paper
    if sections := set(sections_named(paper, passage)):
        held = [
            value for value in values if sections & {s.id for s in paper.section_path(value.passage.section)}
        ]
        return len(held) > 1
    said = {tag for word in passage.text.split() for s in places.scopes.of_experiment(word) for tag in s.tags}
    telling = scope.on(Axis.PHASE) | scope.on(Axis.NAME)
    return bool(telling) and telling <= said
