"""Where in the paper's structure a value stands, and so which runs it can be for."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from paperlens.rules.paper.references import elements_named
from paperlens.rules.reading import Reading
from paperlens.rules.runs.scopes import EVERYWHERE, TIMING, Axis, Label, Scope, ScopeReader, Tags, within
from paperlens.schema.findings import Run, Setting
from paperlens.schema.paper import Passage, Section

_TELLING = ("method", "setup", "experiments", "appendix")  # the sections that say what was run


@dataclass(frozen=True, eq=False)
class Placed:
    row: Setting
    passage: Passage
    scopes: list[Scope]  # alternatives
    sure: bool  # otherwise it is only a candidate
    in_setup: bool  # a set-up outranks a remark among the results

    @property
    def home(self) -> str | None:
        """The table or the section that it stands in."""
        return self.passage.element or self.passage.section

    @property
    def in_prose(self) -> tuple[int, int] | None:
        return None if self.passage.element else (self.passage.paragraph, int(self.passage.id[1:]))

    @property
    def is_cell(self) -> bool:
        return self.passage.kind == "table_row"


class Places:
    def __init__(self, reading: Reading, settings_tables: list[str]) -> None:
        self.reading, self._settings_tables = reading, settings_tables
        self.scopes = ScopeReader(reading.paper, reading.knowledge.vocabulary)
        self._around: dict[tuple[str | None, str | None], list[Scope]] = {}

    def place(self, row: Setting, *, by_model: bool = False) -> Placed:
        """A model's name for an experiment stands alone, because it read the headings too."""
        reading = self.reading
        passage = reading.paper.passages_by_id[row.evidence[0].passage]
        scopes = self.scopes.of_experiment(row.experiment)
        if by_model:
            return Placed(row, passage, scopes, sure=True, in_setup=True)
        if not (passage.element and any(scope.on(Axis.NAME) for scope in scopes)):
            scopes = within(self.around(passage), scopes)
        listed = passage.kind in ("table_row", "algorithm_line") or passage.element in self._setting_floats
        telling = listed or (passage.kind != "caption" and reading.purpose(passage) in _TELLING)
        in_setup = passage.kind == "table_row" or reading.is_setup(passage)
        sure = telling and not row.unsure and (listed or not self._is_qualified(row, passage))
        return Placed(row, passage, scopes, sure, in_setup)

    def _is_qualified(self, row: Setting, passage: Passage) -> bool:
        """Whether its sentence limits it in a way that its scope does not show."""
        reading, text = self.reading, passage.text
        cue = reading.knowledge.vocabulary.cue
        if f"{row.value}-layer" in text and reading.purpose(passage) == "method":
            return True  # as often one block as the whole model
        return bool(cue("run_possible").search(text)) and not reading.is_setup(passage)

    def experiment_of(self, value: Placed) -> list[Scope]:
        """The scopes of its heading, if it stands in a section that reports the training of something."""
        reading, passage = self.reading, value.passage
        if passage.element or reading.purpose(passage) not in ("experiments", "appendix"):
            return []
        trains = reading.knowledge.vocabulary.cue("run_trains").search
        if not any(trains(other.text) for other in reading.prose if other.section == passage.section):
            return []
        is_a_choice = reading.knowledge.vocabulary.find_choices
        return [
            s for s in self.around(passage) if s.tags and TIMING not in s.tags and not is_a_choice(s.name)
        ]

    def tags_of(self, run: Run) -> Tags:
        """What a model's names for a run say of it."""
        scopes = (scope for name in (run.name, *run.aliases) for scope in self.scopes.of_experiment(name))
        return frozenset(tag for scope in scopes for tag in scope.tags)

    def around(self, passage: Passage) -> list[Scope]:
        """The scopes of its headings. A float has those of the text that points to it, if that agrees."""
        if passage.element and passage.kind != "equation":
            pointing = [self.around(other) for other in self._pointing[passage.element]]
            agreed = pointing and all(
                {s.tags for s in one} == {s.tags for s in pointing[0]} for one in pointing
            )
            return pointing[0] if agreed else [EVERYWHERE]
        key = (passage.section, passage.run_in)
        if key not in self._around:
            self._around[key] = self._of_headings(passage)
        return self._around[key]

    def _of_headings(self, passage: Passage) -> list[Scope]:
        reading, scopes = self.reading, [EVERYWHERE]
        path = reading.paper.section_path(passage.section)
        for section in path:
            scopes = within(scopes, self._of_section(section, named=any(scope.tags for scope in scopes)))
        if passage.run_in and reading.purpose(passage) != "method":
            scopes = within(scopes, self.scopes.of_heading(passage.run_in, ordinary_words=False))
        return scopes

    def _of_section(self, section: Section, *, named: bool) -> list[Scope]:
        """A heading in the method names a part, and one in a set-up a topic, unless it has a name in it."""
        purpose = self.reading.purposes[section.id]
        tells_apart = purpose not in ("method", "setup") and not named
        scopes = self.scopes.of_heading(section.title, ordinary_words=tells_apart)
        if section.title.startswith("Compar") and any(map(self.scopes.names.is_cited, section.title.split())):
            return [Scope((Label(section.title, frozenset({TIMING})),))]  # it is about other people's runs
        if purpose == "method":
            return [scope for scope in scopes if scope.on(Axis.PHASE) or TIMING in scope.tags] or [EVERYWHERE]
        return scopes

    @cached_property
    def _pointing(self) -> dict[str, list[Passage]]:
        pointing = defaultdict(list)
        for passage in self.reading.prose:
            for element in elements_named(self.reading.paper, passage):
                pointing[element].append(passage)
        return pointing

    @cached_property
    def _setting_floats(self) -> set[str]:
        algorithms = (element.id for element in self.reading.paper.elements if element.kind == "algorithm")
        return {*self._settings_tables, *algorithms}
