"""What speaks for each passage as the answer to a question."""

import re
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from paperlens.retrieval.encoder import Encoder
from paperlens.retrieval.index import Scores, TextIndex
from paperlens.retrieval.synonyms import alternatives
from paperlens.retrieval.wording import search_wording
from paperlens.retrieval.words import stems
from paperlens.schema.paper import Paper, Passage

Signals = dict[str, Scores]
SHORTLIST = 60
SYNONYM_WORTH = 0.8
# A number that is not part of a name, a year, a citation or a reference to a part of the paper.
VALUE = re.compile(
    r"(?<![\w.\[^-])(?<!Table )(?<!Figure )(?<!Fig\. )(?<!Section )"
    r"(?!(?:19|20)(?!00)\d\d\b)\d[\d.,]*(?![\d., ]*\])"
)
_NAME = re.compile(r"(?<=\s)[\w-]*[A-Z\d][\w-]*")


@dataclass(frozen=True)
class Query:
    """One question, held against one paper. `index` has an entry for each passage, in order."""

    question: str
    paper: Paper
    index: TextIndex
    acronyms: Sequence[tuple[str, str]] = ()

    @cached_property
    def stems(self) -> list[str]:
        return stems(self.question)

    @cached_property
    def worth(self) -> Scores:
        """How much each distinct stem of the question tells passages apart."""
        return np.array([self.index.rarity(self.index.counts(stem)) for stem in dict.fromkeys(self.stems)])

    @cached_property
    def matches(self) -> Scores:
        """Stems by passages: 1 where the stem stands, and less where a synonym does."""
        index, rows = self.index, []
        for worth, (stem, phrases) in zip(
            self.worth, alternatives(self.stems, self.acronyms).items(), strict=True
        ):
            row = np.minimum(index.counts(stem), 1)
            for counts in (index.counts(*phrase) for phrase in phrases):
                weight = SYNONYM_WORTH * min(1, index.rarity(counts) / worth) ** 0.5
                row = np.maximum(row, weight * np.minimum(counts, 1))
            rows.append(row)
        return np.array(rows).reshape(len(rows), len(index))

    @cached_property
    def paragraph_matches(self) -> Scores:
        return self.best_in_group(self.matches, paragraph_of)

    @cached_property
    def names(self) -> Scores:
        """Names by passages: where each name in the question, such as "CIFAR-10", stands."""
        names = filter(None, map(stems, _NAME.findall(self.question)))
        return np.array([self.index.counts(*n) > 0 for n in names], dtype=np.float32).reshape(
            -1, len(self.index)
        )

    def share(self, matches: Scores) -> Scores:
        """For each passage, how much of the question `matches` covers."""
        return self.worth @ matches / max(float(self.worth.sum()), 1)

    def best_in_group(self, scores: Scores, group: Callable[[Passage], Hashable]) -> Scores:
        """Each passage gets the best score, along the last axis, of the passages in its group."""
        numbers: dict[Hashable, int] = {}
        owners = np.array([numbers.setdefault(group(p), len(numbers)) for p in self.paper.passages])
        best = np.zeros((len(numbers), *scores.shape[:-1]), dtype=np.float32)
        np.maximum.at(best, owners, scores.T)
        spread: Scores = best[owners].T
        return spread

    def flags(self, test: Callable[[Passage], object]) -> Scores:
        return np.array([bool(test(passage)) for passage in self.paper.passages], dtype=np.float32)


def paragraph_of(passage: Passage) -> Hashable:
    if passage.element and passage.kind != "equation":
        return passage.element
    return passage.section, passage.paragraph


def passage_signals(query: Query) -> Signals:
    return _by_words(query) | _by_form(query)


def _by_words(query: Query) -> Signals:
    index, words = query.index, query.share(query.matches)
    pairs = np.zeros(len(index), dtype=np.float32)
    for counts in map(index.counts, query.stems, query.stems[1:]):
        pairs += np.minimum(counts, 1) * index.rarity(counts) / max(float(query.worth.sum()), 1)
    named = query.names if len(query.names) else np.zeros((1, len(index)), dtype=np.float32)
    return {
        "words": words,
        "word_pairs": pairs,
        "words_before": _of_the_one_before(words),
        "paragraph_words": query.share(query.paragraph_matches),
        "section_words": query.share(query.best_in_group(query.matches, lambda p: p.section)),
        "names": named.mean(axis=0),
        "paragraph_names": query.best_in_group(named, paragraph_of).mean(axis=0),
    }


def _by_form(query: Query) -> Signals:
    """What a passage looks like, whatever its subject."""
    cues, paper = search_wording().patterns, query.paper
    aside = {
        section.id
        for section in paper.sections
        if any(cues["aside_title"].search(above.title) for above in paper.section_path(section.id))
    }
    values = query.flags(lambda passage: VALUE.search(passage.text))
    return {
        "value": values * bool(cues["wants_value"].search(query.question)),
        "own_work": query.flags(lambda passage: cues["own_work"].search(passage.text)),
        "choice": query.flags(lambda passage: cues["choice"].search(passage.text)),
        "aside": query.flags(lambda passage: passage.section in aside or passage.section is None),
        "formula": query.flags(lambda passage: passage.kind in ("equation", "algorithm_line", "code_line")),
    }


def meaning_signals(query: Query, encoder: Encoder, by_words: Scores) -> Signals:
    """Only the likeliest passages are embedded, so that a long paper costs no more than a short one."""
    likely = np.argsort(-by_words, kind="stable")[:SHORTLIST]
    vectors = encoder.vectors([query.index.entries[number].searched for number in likely])
    cosines = vectors @ encoder.vector(query.question)
    meaning = np.full(len(by_words), np.quantile(cosines, 0.25), dtype=np.float32)
    meaning[likely] = cosines
    return {
        "meaning": meaning,
        "meaning_before": _of_the_one_before(meaning),
        "paragraph_meaning": query.best_in_group(meaning, paragraph_of),
    }


def _of_the_one_before(scores: Scores) -> Scores:
    """A sentence often gives the detail of what the one before it named."""
    before: NDArray[np.float32] = np.concatenate([scores[:1], scores[:-1]])
    return before
