"""Finds what the paper says on a question, and judges whether that answers it."""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from paperlens.retrieval.encoder import Encoder
from paperlens.retrieval.index import Scores, TextIndex
from paperlens.retrieval.rank import best_excerpts, chances
from paperlens.retrieval.signals import SYNONYM_WORTH, VALUE, Query, Signals, meaning_signals, passage_signals
from paperlens.retrieval.words import stems
from paperlens.schema.findings import Setting
from paperlens.schema.paper import Passage
from paperlens.text.terms import squash
from paperlens.tutor.quoting.subjects import Wanted
from paperlens.tutor.study import Study
from paperlens.tutor.wording import wording

EXCERPTS = 3
FEWEST_WORDS = 0.27  # the share of a question's words that some paragraph must have
LEAST_MEANING = 0.33  # the cosine that some passage must reach; more of one makes up for less of the other
SAME_SUBJECT = 0.4
_LOOKS_LIKE_A_NAME = re.compile(r"[A-Z][A-Za-z]{2}")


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
    def query(self) -> Query:
        acronyms = [(acronym.short, acronym.long) for acronym in self.study.guide.acronyms]
        return Query(self.question, self.study.paper, self.index, acronyms)

    @cached_property
    def signals(self) -> Signals:
        wanted = self.wanted
        signals = passage_signals(self.query) | {
            "subject": self.query.flags(lambda passage: passage.id in wanted.candidates),
            "grid": self._giving(wanted.best_rows),
            "grid_experiment": self._giving([row for row in wanted.best_rows if wanted.fit(row)]),
        }
        return signals | (meaning_signals(self.query, self.encoder, chances(signals)) if self.encoder else {})

    @cached_property
    def chance(self) -> Scores:
        return chances(self.signals)

    @cached_property
    def excerpts(self) -> list[list[Passage]]:
        return best_excerpts(self.study.paper, self.chance, EXCERPTS)

    @cached_property
    def answered(self) -> bool:
        if self.wanted.subjects:
            return self._gives_the_subject()
        if wording().patterns["whether_used"].search(self.question):
            return self._is_named_whole()
        return not (self._is_off_topic() or self._names_a_stranger() or self._lacks_the_value())

    @property
    def has_near_misses(self) -> bool:
        """Whether, with no answer, there are still passages worth a look."""
        return bool(self.wanted.candidates) if self.wanted.subjects else not self._is_off_topic()

    @property
    def wants_only_settings(self) -> bool:
        """Whether the question holds nothing but the names of settings and of their experiments."""
        rows = [] if self.wanted.wants_account else self.wanted.best_rows
        return bool(rows) and self.wanted.qualifiers <= set(
            stems(
                " ".join([*(row.experiment or "" for row in rows), *(run.name for run in self.wanted.runs)])
            )
        )

    @cached_property
    def gaps(self) -> list[Setting]:
        """The missing settings to point to. Beside an answer, only those that are plainly asked for."""
        asked = {key for subject in self.wanted.subjects for key in subject.keys}
        return [row for row in self.wanted.gaps if not self.answered or row.key in asked]

    def chance_of(self, passage_id: str) -> float:
        return float(self.chance @ self.query.flags(lambda passage: passage.id == passage_id))

    def _gives_the_subject(self) -> bool:
        wanted, query = self.wanted, self.query
        candidates = self.signals["subject"] > 0
        if not candidates.any() or self._names_a_stranger():
            return False
        narrowing = [stem in wanted.qualifiers for stem in dict.fromkeys(query.stems)]
        if not any(narrowing) or not all(subject.needs_subject for subject in wanted.subjects):
            return True
        worth = query.worth[narrowing]
        shares = worth @ query.paragraph_matches[narrowing][:, candidates] / worth.sum()
        return bool(shares.max() >= SAME_SUBJECT)

    def _is_named_whole(self) -> bool:
        """Whether one passage has every word of the thing asked about, or a synonym of it."""
        narrowing = [stem in self.wanted.qualifiers for stem in dict.fromkeys(self.query.stems)]
        matches = self.query.matches[narrowing] if any(narrowing) else self.query.matches
        return bool(self.wanted.rows) or bool(matches.all(axis=0).any())

    def _is_off_topic(self) -> bool:
        """No paragraph has much of the question's words, and no passage comes near its meaning."""
        words = float(self.signals["paragraph_words"].max())
        if "meaning" not in self.signals:
            return words < FEWEST_WORDS
        return words + float(self.signals["meaning"].max()) < FEWEST_WORDS + LEAST_MEANING

    def _names_a_stranger(self) -> bool:
        """The question is about a data set or a model that the paper never mentions."""
        words = self.question.split()
        if all(word[0].isupper() for word in words if len(word) > 3):  # capitals then mark no name
            return False
        names = {stem for word in words[1:] if _LOOKS_LIKE_A_NAME.match(word) for stem in stems(word)[:1]}
        rows = zip(dict.fromkeys(self.query.stems), self.query.matches, strict=True)
        unknown = {stem for stem, matches in rows if stem in names and not matches.any()}
        printed = squash(" ".join(passage.text for passage in self.study.paper.passages)) if unknown else ""
        return bool(names) and all(name in unknown and name not in printed for name in names)

    def _lacks_the_value(self) -> bool:
        """The question asks for a known setting's value, and no paragraph has its name beside a number."""
        names = self.wanted.valued_names
        if not names or self.wanted.rows:
            return False
        named = [stem in stems(" ".join(names)) for stem in dict.fromkeys(self.query.stems)]
        rarest = int(np.argmax(self.query.worth * named))
        has_value = self.query.flags(lambda passage: VALUE.search(passage.text))
        return not (self.query.paragraph_matches[rarest] * has_value >= SYNONYM_WORTH).any()

    def _giving(self, rows: list[Setting]) -> Scores:
        ids = {row.evidence[0].passage for row in rows if row.evidence}
        return self.query.flags(lambda passage: passage.id in ids)
