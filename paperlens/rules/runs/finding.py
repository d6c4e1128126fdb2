"""The runs of a paper: each set-up that it describes, with each model that it is used for."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from paperlens.knowledge.vocabulary import Vocabulary
from paperlens.rules.runs.places import Placed
from paperlens.rules.runs.scopes import EVERYWHERE, FINETUNING, MARKS, TIMING, Axis, Label, Scope, Tags
from paperlens.schema.findings import Setting

MOST_RUNS = 80


@dataclass(eq=False)
class Setup:
    """The sure values of standard settings that the paper gives for one scope."""

    scope: Scope
    values: list[Placed] = field(default_factory=list)
    own: list[Placed] = field(default_factory=list)  # of the method's own settings

    @property
    def tags(self) -> Tags:
        return self.scope.tags

    @cached_property
    def keys(self) -> set[str]:
        return {value.row.key for value in self.values}

    @cached_property
    def homes(self) -> set[str | None]:
        return {value.home for value in self.values}


class Setups:
    def __init__(self, values: list[Placed], vocabulary: Vocabulary) -> None:
        settings = vocabulary.settings.values()
        self.defining = {setting.id for setting in settings if setting.tells == "a run"}
        self.training = self.defining | {setting.id for setting in settings if setting.tells == "training"}
        self._shape = {setting.id for setting in settings if setting.tells == "a model"}
        self.standard = {setting.id for setting in settings if setting.standard}
        standard = self.standard - {"hardware"}
        self._all: dict[Tags, Setup] = {}
        self.sure = [value for value in values if value.sure]
        for value in self.sure:
            for scope in (scope for scope in value.scopes if TIMING not in scope.tags):
                setup = self._all.setdefault(scope.tags, Setup(scope))
                (setup.values if value.row.key in standard else setup.own).append(value)

    def runs(self) -> list[Scope]:
        founded = [setup for setup in self._all.values() if self._founds_a_run(setup)]
        models = [setup for setup in founded if setup.keys <= self._shape and setup in self._contrasted]
        recipes = [setup for setup in founded if setup not in models]
        fullest = [setup for setup in recipes if not any(self._refines(other, setup) for other in recipes)]
        models = [model for model in models if not any(model.tags < other.tags for other in models)]
        runs = [run for setup in fullest or [Setup(EVERYWHERE)] for run in self._with_models(setup, models)]
        return list({run.tags: run for run in runs}.values())[:MOST_RUNS]

    def values_for(self, run: Scope) -> list[Placed]:
        setups = (setup for setup in self._all.values() if setup.tags <= run.tags)
        return [v for setup in setups for v in setup.values if not self.departs(run.tags, v, setup.scope)]

    def departs(self, run: Tags, value: Placed, scope: Scope) -> bool:
        """Whether the run has a recipe of its own, so that a wider one's values may not be for it."""
        wider = self._all.get(scope.tags)
        own = (setup for tags, setup in self._all.items() if scope.tags < tags <= run)
        of_recipe = value.row.key in self.training or (value.is_cell and value.row.key not in self._shape)
        return of_recipe and wider is not None and any(self._replaces(setup, wider) for setup in own)

    def _replaces(self, narrow: Setup, wide: Setup) -> bool:
        """Whether it gives, in another place, another value for a setting that makes a run what it is."""
        if narrow.homes <= wide.homes:
            return False
        if FINETUNING in narrow.tags - wide.tags and len(wide.keys & self.training) > 1:
            return True
        return any(
            (ours := _printed(narrow, key)) and (theirs := _printed(wide, key)) and ours.isdisjoint(theirs)
            for key in self.defining
        )

    def _refines(self, narrow: Setup, wide: Setup) -> bool:
        """A mark, as in "Net†", names a second run beside the plain one."""
        if not wide.tags < narrow.tags or narrow.tags - wide.tags <= MARKS:
            return False
        between = (setup for tags, setup in self._all.items() if wide.tags < tags <= narrow.tags)
        return not any(self._replaces(setup, wide) for setup in between)

    def _founds_a_run(self, setup: Setup) -> bool:
        described = len(setup.keys & self.training) > 1 and bool(setup.keys & self.defining)
        tabled = {value.row.key for value in (*setup.values, *setup.own) if value.is_cell}
        several = len(setup.keys) > 2 or (len(tabled) > 2 and bool(setup.keys))
        return described or setup in self._contrasted or (several and bool(setup.tags))

    @cached_property
    def _contrasted(self) -> set[Setup]:
        """Those that one table or paragraph sets beside others, with a value of one setting for each."""
        groups: dict[object, dict[Setup, set[object]]] = defaultdict(lambda: defaultdict(set))
        for setup in (setup for setup in self._all.values() if setup.tags):
            for value in setup.values:
                place = value.passage.element or value.passage.paragraph
                groups[place, value.row.key, value.row.part][setup].add(id(value))
        sides = (group for group in groups.values() if len(set().union(*group.values())) > 1)
        return {setup for group in sides if len(group) > 1 for setup in group}

    def _with_models(self, recipe: Setup, models: list[Setup]) -> list[Scope]:
        """A recipe that names no model of its own serves each of the paper's."""
        common = frozenset.intersection(*(model.tags for model in models)) if len(models) > 1 else frozenset()
        named = [model for model in models if (model.tags - common) & recipe.tags]
        if named:
            whole = [model for model in named if model.tags - common <= recipe.tags]
            return [_with_tags(recipe.scope, whole[0].tags) if len(whole) == 1 else recipe.scope]
        if recipe.scope.on(Axis.SIZE) or (recipe.tags and recipe.keys & self._shape):
            return [recipe.scope]
        fitting = [model for model in models if not (model.tags & self._recipe_names) - recipe.tags]
        return [
            _without(model.scope, common - self._recipe_names).narrowed(recipe.scope) for model in fitting
        ] or [recipe.scope]

    @cached_property
    def _recipe_names(self) -> Tags:
        """A model that is described under one of these belongs to that experiment alone."""
        recipes = (setup for setup in self._all.values() if setup.keys & self.training)
        return frozenset(tag for setup in recipes for tag in setup.tags if tag.axis is not Axis.SIZE)


def _without(scope: Scope, unsaid: Tags) -> Scope:
    """Keeps the tags, but leaves out of the name what every model's has."""
    said = tuple(label for label in scope.labels if not label.tags <= unsaid) or scope.labels
    return _with_tags(Scope(said), scope.tags)


def _with_tags(scope: Scope, tags: Tags) -> Scope:
    first, *rest = scope.labels
    return Scope((Label(first.text, first.tags | tags), *rest))


def _printed(setup: Setup, key: str) -> set[object]:
    return {identity(value.row) for value in setup.values if value.row.key == key and not value.row.part}


def identity(row: Setting) -> object:
    """Equal for two prints of one value."""
    if row.numbers:
        return tuple(row.numbers)
    return (row.value or "").casefold() if row.number is None else f"{row.number:.9g}"
