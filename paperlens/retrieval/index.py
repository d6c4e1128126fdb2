"""An index of short texts, held in plain arrays so that many can be read and searched quickly."""

import io
import json
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from paperlens.retrieval.encoder import DIMENSIONS, Encoder, Vectors
from paperlens.retrieval.words import stems
from paperlens.schema.progress import Advance

Scores = NDArray[np.float32]

_SATURATION, _LENGTH_WEIGHT = 1.2, 0.5  # BM25's k1 and b
_SCALE = 400  # the parts of a unit vector this long stay well below 127 / 400


class Entry(NamedTuple):
    id: str
    text: str
    context: str = ""  # the headings above the text: matched with it, but no part of it
    page: int = 0
    place: str = ""

    @property
    def searched(self) -> str:
        return f"{self.context}: {self.text}" if self.context else self.text


@dataclass(frozen=True)
class TextIndex:
    terms: NDArray[np.uint32]  # a hash of each stem of each entry, in order
    lengths: NDArray[np.uint32]  # the number of stems in each entry
    vectors: NDArray[np.int8]  # in steps of 1 / _SCALE; no rows until it is embedded
    packed_entries: bytes

    @classmethod
    def of(cls, entries: Sequence[Entry]) -> Self:
        """An index of words alone."""
        each = [stems(entry.searched) for entry in entries]
        return cls(
            terms=np.array([_hash(stem) for entry in each for stem in entry], dtype=np.uint32),
            lengths=np.array([len(entry) for entry in each], dtype=np.uint32),
            vectors=np.zeros((0, DIMENSIONS), dtype=np.int8),
            packed_entries=json.dumps(entries).encode(),
        )

    def __len__(self) -> int:
        return len(self.lengths)

    @cached_property
    def entries(self) -> list[Entry]:
        return [Entry(*fields) for fields in json.loads(self.packed_entries)]

    @property
    def embedded(self) -> bool:
        return len(self.vectors) == len(self)

    def with_vectors(self, encoder: Encoder, advance: Advance, earlier: "TextIndex | None" = None) -> Self:
        """A copy that holds meaning too. Texts that `earlier` has embedded are not embedded again."""
        known = {}
        if earlier is not None and earlier.embedded:
            known = dict(zip((entry.searched for entry in earlier.entries), earlier.vectors, strict=True))
        texts = [entry.searched for entry in self.entries]
        new = [text for text in dict.fromkeys(texts) if text not in known]
        advance(len(texts) - len(new))
        steps = np.clip(np.rint(encoder.vectors(new, advance) * _SCALE), -127, 127).astype(np.int8)
        known.update(zip(new, steps, strict=True))
        vectors = np.array([known[text] for text in texts], dtype=np.int8).reshape(-1, DIMENSIONS)
        return replace(self, vectors=vectors)

    def counts(self, first: str, *rest: str) -> Scores:
        """How often each entry holds a stem, or several in a row."""
        starts = np.flatnonzero(self.terms == _hash(first))
        owners = np.searchsorted(self._ends, starts, side="right")
        for offset, stem in enumerate(rest, 1):
            kept = starts + offset < self._ends[owners]
            kept[kept] = self.terms[starts[kept] + offset] == _hash(stem)
            starts, owners = starts[kept], owners[kept]
        return np.bincount(owners, minlength=len(self)).astype(np.float32)

    def rarity(self, counts: Scores) -> float:
        holders = np.count_nonzero(counts)
        return float(np.log(1 + (len(self) - holders + 0.5) / (holders + 0.5)))

    def saturated(self, counts: Scores) -> Scores:
        """Counts as BM25 weighs them: 1 for one mention in an entry of average length."""
        return (counts * (_SATURATION + 1) / (counts + self._damping)).astype(np.float32)

    def word_scores(self, query_stems: Iterable[str]) -> Scores:
        """BM25 for each entry."""
        scores = np.zeros(len(self), dtype=np.float32)
        for counts in map(self.counts, dict.fromkeys(query_stems)):
            scores += self.rarity(counts) * self.saturated(counts)
        return scores

    def meaning_scores(self, query: Vectors) -> Scores:
        """Each entry's cosine with an encoder's vector. The index must be embedded."""
        scores: Scores = np.einsum("ij,j->i", self.vectors.astype(np.float32), query / _SCALE)
        return scores

    def to_bytes(self) -> bytes:
        buffer = io.BytesIO()
        for array in (self.terms, self.lengths, self.vectors):
            np.save(buffer, array)
        buffer.write(self.packed_entries)
        return buffer.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes) -> Self | None:
        """None if `data` is damaged."""
        buffer = io.BytesIO(data)
        try:
            terms, lengths, vectors = (np.lib.format.read_array(buffer) for _ in range(3))
            return cls(terms, lengths, vectors, buffer.read())
        except (ValueError, EOFError):
            return None

    @cached_property
    def _ends(self) -> NDArray[np.int64]:
        return np.cumsum(self.lengths, dtype=np.int64)

    @cached_property
    def _damping(self) -> NDArray[np.float64]:
        average = max(len(self.terms), 1) / max(len(self), 1)
        return _SATURATION * (1 - _LENGTH_WEIGHT + _LENGTH_WEIGHT * self.lengths / average)


def _hash(stem: str) -> int:
    return zlib.crc32(stem.encode())
