"""Finds what the paper says on a question, and judges whether that answers it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from paperlens.schema.findings import Setting
from paperlens.schema.paper import Passage
from paperlens.tutor.quoting.subjects import Wanted
from paperlens.tutor.retrieval.encoder import Encoder
from paperlens.tutor.retrieval.index import Scores, TextIndex
from paperlens.tutor.retrieval.rank import best_excerpts, chances
from paperlens.tutor.retrieval.signals import Reading, Signals, passage_signals
from paperlens.tutor.retrieval.words import stems
from paperlens.tutor.study import Study

EXCERPTS = 3


@dataclass(frozen=True)
class Finding:
    study: Study
    question: str
    index: TextIndex
    encoder: Encoder | None

    @cached_property
    def wanted(self) -> Wanted:
        return Wanted(self.study, self.question)

    @cached_property
    def reading(self) -> Reading:
        return Reading(self.question, self.study.paper, self.index)

    @cached_property
    def signals(self) -> Signals:
        wanted = self.wanted
        return passage_signals(self.reading, self.encoder) | {
            "subject": self.reading.flags(lambda passage: passage.id in wanted.candidates),
            "grid": self._giving(wanted.best_rows),
            "grid_experiment": self._giving([row for row in wanted.best_rows if wanted.fit(row)]),
        }

    @cached_property
    def chance(self) -> Scores:
        return chances(self.signals)

    @cached_property
    def excerpts(self) -> list[list[Passage]]:
        return best_excerpts(self.study.paper, self.chance, EXCERPTS)

    @cached_property
    def answered(self) -> bool:
        if self.wanted.subjects:
            return bool(self.wanted.candidates)
        return bool(np.max(self.signals["words"]) > 0.2)

    @property
    def wants_only_settings(self) -> bool:
        """Whether the question holds nothing but the names of settings and of their experiments."""
        rows = self.wanted.best_rows
        return bool(rows) and self.wanted.qualifiers <= set(
            stems(" ".join(row.experiment or "" for row in rows))
        )

    @cached_property
    def gaps(self) -> list[Setting]:
        """The missing settings to point to. Beside an answer, only those that are plainly asked for."""
        asked = {key for subject in self.wanted.subjects for key in subject.keys}
        return [row for row in self.wanted.gaps if not self.answered or row.key in asked]

    def chance_of(self, passage_id: str) -> float:
        return float(self.chance @ self.reading.flags(lambda passage: passage.id == passage_id))

    def _giving(self, rows: list[Setting]) -> Scores:
        ids = {row.evidence[0].passage for row in rows if row.evidence}
        return self.reading.flags(lambda passage: passage.id in ids)
