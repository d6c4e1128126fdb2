"""Whether a model's row is one that a table's row and column, or its own plain clause, gives."""

from collections import defaultdict

from paperlens.rules.runs.finding import identity
from paperlens.rules.runs.places import Places
from paperlens.rules.runs.scopes import Tags
from paperlens.schema.findings import Run, Setting
from paperlens.text.terms import squash


class Bindings:
    """The rules read only what is plain, so a row is plainly bound where they read the same."""

    def __init__(self, by_rules: list[Setting], runs: list[Run], places: Places) -> None:
        self._places = places
        self._tags = {run.id: places.tags_of(run) for run in runs}
        self._twins: dict[object, list[Setting]] = defaultdict(list)
        for row in (row for row in by_rules if row.provenance == "paper-stated"):
            self._twins[_what_and_where(row)].append(row)

    def __call__(self, row: Setting) -> bool:
        placed = (
            self._places.place(twin) for twin in self._twins[_what_and_where(row)] if self._alike(twin, row)
        )
        scopes = [scope for value in placed if value.sure for scope in value.scopes]
        return bool(scopes) and all(any(s.tags <= tags for s in scopes) for tags in self._meant_for(row))

    def _alike(self, twin: Setting, row: Setting) -> bool:
        """Each reader makes up its own key for a method's own setting, so there the names decide."""
        known = self._places.reading.knowledge.vocabulary.settings
        if twin.key == row.key or any(key in known and known[key].standard for key in (twin.key, row.key)):
            return twin.key == row.key
        return squash(twin.name) == squash(row.name)

    def _meant_for(self, row: Setting) -> list[Tags]:
        if row.runs:
            return [self._tags.get(run, frozenset()) for run in row.runs]
        return [scope.tags for scope in self._places.scopes.of_experiment(row.experiment)]


def _what_and_where(row: Setting) -> object:
    return row.part, row.role, identity(row), row.evidence[0].passage
