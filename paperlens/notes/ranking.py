"""Scores the entries of many indexes on one scale, by meaning and by words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce

import numpy as np

from paperlens.notes.sentences import subject_of
from paperlens.notes.shelf import Shelf, Volume
from paperlens.retrieval.index import Entry, Scores
from paperlens.retrieval.synonyms import alternatives
from paperlens.retrieval.words import stems

_WORDS_WEIGHT = 0.5  # of holding every word of the query, where the same meaning is worth 1
_SUBJECT_WEIGHT = 0.15  # of being in a paper that dwells on the query's words
_SYNONYM = 0.5  # of one mention
_DWELLING = 8  # passages with a word, at which a paper is half-way to being about it
_FEWEST_STEMS = 6  # a shorter entry is a fragment, and its score shrinks
_FLOOR, _FLOOR_BY_WORDS = 0.54, 0.21  # below these, an entry is not about the query
_SHARE_OF_BEST = 0.7


@dataclass(frozen=True)
class Hit:
    volume: Volume
    position: int
    score: float

    @property
    def entry(self) -> Entry:
        return self.volume.index.entries[self.position]


class Ranking:
    """A word's rarity is measured over the whole shelf, so scores compare across papers."""

    def __init__(self, shelf: Shelf, query: str) -> None:
        self._stems = alternatives(stems(subject_of(query)))
        self._vector = shelf.encoder.vector(query) if shelf.encoder else None
        self.floor = _FLOOR if shelf.encoder else _FLOOR_BY_WORDS
        counts = {volume: self._counts(volume) for volume in shelf.passages}
        holders = np.sum([np.count_nonzero(each >= 1, axis=1) for each in counts.values()], axis=0)
        entries = sum(len(volume.index) for volume in counts)
        rarity = np.log(1 + (entries - holders + 0.5) / (holders + 0.5))
        self._weights = rarity / (rarity.sum() or 1)
        self._scores = {volume: self._score(volume, each) for volume, each in counts.items()}

    def best(self, volume: Volume, count: int) -> list[Hit]:
        """A volume's best entries, however weak."""
        if volume not in self._scores:
            self._scores[volume] = self._score(volume, self._counts(volume))
        scores = self._scores[volume]
        order = np.argsort(-scores, kind="stable")[:count]
        return [Hit(volume, int(position), float(scores[position])) for position in order]

    def hits(self, volumes: Sequence[Volume], each: int) -> Iterator[Hit]:
        """The entries that are about the query, best first, with at most `each` from one volume."""
        found = sorted((hit for volume in volumes for hit in self.best(volume, each)), key=lambda h: -h.score)
        return (hit for hit in found if hit.score >= max(self.floor, _SHARE_OF_BEST * found[0].score))

    def _counts(self, volume: Volume) -> Scores:
        """For each stem of the query, how often each entry has it. A synonym counts for less."""
        index, rows = volume.index, []
        for stem, phrases in self._stems.items():
            others = [_SYNONYM * np.minimum(index.counts(*phrase), 1) for phrase in phrases]
            rows.append(reduce(np.maximum, others, index.counts(stem)))
        return np.array(rows, dtype=np.float32).reshape(len(rows), len(volume.index))

    def _score(self, volume: Volume, counts: Scores) -> Scores:
        index = volume.index
        holders = np.count_nonzero(counts, axis=1)
        scores = _WORDS_WEIGHT * (self._weights @ np.minimum(index.saturated(counts), 1.2))
        scores += _SUBJECT_WEIGHT * (self._weights @ (holders / (holders + _DWELLING)))
        if self._vector is not None:
            scores += index.meaning_scores(self._vector)
        return np.asarray(scores * np.minimum(1, 0.6 + 0.4 * index.lengths / _FEWEST_STEMS), dtype=np.float32)
