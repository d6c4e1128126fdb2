"""Which setting or detail a question asks for, and where the paper could give it."""

import re
from dataclasses import dataclass
from functools import cache, cached_property

from pydantic import Field, TypeAdapter

from paperlens.retrieval.signals import VALUE
from paperlens.retrieval.words import stems
from paperlens.schema.base import Record
from paperlens.schema.findings import Run, Setting
from paperlens.tutor.study import Study
from paperlens.tutor.wording import read_data, wording


class Subject(Record):
    id: str
    asks: str
    answers: str
    keys: list[str] = Field(default_factory=list)
    needs_subject: bool = False


@dataclass(frozen=True)
class Wanted:
    study: Study
    question: str

    @cached_property
    def subjects(self) -> list[Subject]:
        return [subject for subject in _subjects() if re.search(subject.asks, self.question, re.IGNORECASE)]

    @cached_property
    def keys(self) -> list[str]:
        """The grid's keys: those of the subjects, those that the question names, and the paper's own."""
        vocabulary, asked = self.study.knowledge.vocabulary, set(stems(self.question))
        named = [term.id for term in vocabulary.find_settings(self.question)]
        own = [
            row.key for row in self.study.guide.settings if (name := set(stems(row.name))) and name <= asked
        ]
        return list(
            dict.fromkeys([*(key for subject in self.subjects for key in subject.keys), *named, *own])
        )

    @property
    def wants_account(self) -> bool:
        """Whether the question asks where, why or how, which a value does not answer."""
        return bool(wording().patterns["wants_account"].search(self.question))

    @cached_property
    def valued_names(self) -> list[str]:
        """The names of the numeric settings that the question opens with, as in "what stride is used"."""
        vocabulary = self.study.knowledge.vocabulary
        terms = [
            t for t in vocabulary.find_settings(self.question) if vocabulary.settings[t.id].kind != "choice"
        ]
        return [t.text for t in terms if wording().patterns["value_lead"].fullmatch(self.question[: t.start])]

    @cached_property
    def rows(self) -> list[Setting]:
        """The rows that give a value under those keys, for the paper's own method."""
        rows = (row for row in self.study.guide.settings if row.key in self.keys and row.role != "baseline")
        return [row for row in rows if row.value is not None and row.provenance != "unverified"]

    @cached_property
    def gaps(self) -> list[Setting]:
        return [row for row in self.study.guide.settings if row.key in self.keys and row.value is None]

    @cached_property
    def candidates(self) -> set[str]:
        """The passages that could give one of the subjects."""
        keys = {key for subject in self.subjects for key in subject.keys}
        found = {row.evidence[0].passage for row in self.rows if row.key in keys and row.evidence}
        for subject in self.subjects:
            answers = re.compile(subject.answers.replace("<value>", VALUE.pattern), re.IGNORECASE)
            found |= {passage.id for passage in self.study.paper.passages if answers.search(passage.text)}
        return found

    @cached_property
    def qualifiers(self) -> set[str]:
        """The stems that narrow the question down, beyond the names of its settings."""
        vocabulary = self.study.knowledge.vocabulary
        names = [term.text for term in vocabulary.find_settings(self.question)]
        names += [row.name for row in (*self.rows, *self.gaps)] + [subject.id for subject in self.subjects]
        return set(stems(self.question)) - set(stems(" ".join([*names, *wording().general_words])))

    @cached_property
    def runs(self) -> list[Run]:
        """Those that the question names best; all of them if it names none."""
        runs = self.study.guide.runs
        best = max(map(self._run_fit, runs))
        return [run for run in runs if self._run_fit(run) == best]

    def fit(self, row: Setting) -> int:
        """How many of the qualifiers the row's experiment, or one of its runs, has."""
        own = len(self.qualifiers.intersection(stems(row.experiment or "")))
        return max([own, *(self._run_fit(run) for run in self.runs[:1] if self.reaches(row))])

    def reaches(self, row: Setting) -> bool:
        return any(run.id in row.runs for run in self.runs)

    @cached_property
    def best_rows(self) -> list[Setting]:
        """For each key, the rows of the runs or the experiment that is asked for."""
        chosen = []
        for key in self.keys:
            rows = [row for row in self.rows if row.key == key]
            merit = {id(row): (self.fit(row), self.reaches(row), row.role == "main") for row in rows}
            chosen += [row for row in rows if merit[id(row)] == max(merit.values())]
        return chosen

    def _run_fit(self, run: Run) -> int:
        return len(self.qualifiers.intersection(stems(" ".join([run.name, *run.aliases]))))


@cache
def _subjects() -> list[Subject]:
    return TypeAdapter(list[Subject]).validate_python(read_data("subjects.yaml"))
