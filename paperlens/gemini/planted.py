"""Items whose truth is known, which measure a checker: errors made by program, and plain quotations."""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle

from paperlens.knowledge.checking import Checking
from paperlens.schema.checks import Question, Shown
from paperlens.schema.paper import Paper
from paperlens.text.cross_references import without_references
from paperlens.text.numbers import find_numbers
from paperlens.text.terms import words

PLANTED, QUOTATIONS = 24, 5
_SENTENCE_LENGTH = range(50, 260)
_MOST_SHARED = 0.2  # of a statement's longer words, for other passages not to support it by chance
_FURTHER_ROUNDS = 4  # in a very short paper, a sentence is spoiled in several ways
_VERB = re.compile(r"\b(?:is|are|was|were|does|do)(?P<denial> not)?(?= [a-z]{2,})(?! (?:only|also))")


def plain_quotations(papers: Sequence[Paper]) -> list[Question]:
    """Sentences of the papers, each as a statement about itself."""
    passages = [(paper, passage) for paper in papers for passage in paper.passages if not passage.doubt]
    whole = [(paper, p) for paper, p in passages if p.kind == "sentence" and p.text.endswith(".")]
    fitting = [(paper, p) for paper, p in whole if len(p.text) in _SENTENCE_LENGTH and p.text[0].isupper()]
    return [
        Question(text=passage.text, passages=[Shown(quote=passage.text, headings=paper.headings(passage))])
        for paper, passage in fitting or passages
    ]


@dataclass(frozen=True)
class Planted:
    error: Question
    source: Question


@dataclass(frozen=True)
class Planter:
    checking: Checking
    chance: random.Random

    def errors(self, own: list[Question], quotations: list[Question]) -> list[Planted]:
        """From the paper's own items, and from its sentences where those are too few."""
        real = {question.key for question in own}
        planted: dict[str, Planted] = {}
        for sources in (own, quotations, *[own + quotations] * _FURTHER_ROUNDS):
            for item in self._spoiled(sources, [*own, *quotations]):
                if len(planted) == PLANTED:
                    break
                if item.error.key not in real:
                    planted[item.error.key] = item
        return list(planted.values())

    def _spoiled(self, sources: list[Question], everything: list[Question]) -> Iterator[Planted]:
        """Each kind of error in turn, and each source once."""
        kinds: list[Callable[[Question], Question | None]] = [
            *(self._borrowed_number, self._opposite_word, _denied, self._borrowed_number),
            *(self._opposite_word, lambda source: self._misplaced(source, everything)),
        ]
        left, failures = self.chance.sample(sources, len(sources)), 0
        for spoil in cycle(kinds):
            source, error = next(((s, e) for s in left if (e := spoil(s))), (None, None))
            failures = 0 if error else failures + 1
            if failures == len(kinds):
                return
            if source and error:
                left.remove(source)
                yield Planted(error, source)

    def _borrowed_number(self, source: Question) -> Question | None:
        """Another number of the same passages, so that looking for it there does not show the error."""
        said = [number for number in find_numbers(without_references(source.text)) if not number.spelled]
        printed = find_numbers(without_references(_quoted(source)))
        spare = [n for n in printed if not n.spelled and all(n.value != own.value for own in said)]
        if not said or not spare:
            return None
        old, new = said[-1], self.chance.choice(spare)
        return _reworded(source, old.start, old.end, new.text)

    def _opposite_word(self, source: Question) -> Question | None:
        quoted = set(words(_quoted(source)))
        for word in re.finditer(r"(?<![\w\\{-])[a-z]+(?![\w-])", source.text):
            for contrast in self.checking.contrasts.values():
                sides = [side.split() for side in contrast.sides]
                others = [side[0] for side in sides if word[0] not in side and quoted.isdisjoint(side)]
                if others and any(word[0] in side and not quoted.isdisjoint(side) for side in sides):
                    return _reworded(source, *word.span(), self.chance.choice(others))
        return None

    def _misplaced(self, source: Question, everything: list[Question]) -> Question | None:
        said = {word for word in words(source.text) if len(word) > 4}
        for other in self.chance.sample(everything, min(len(everything), PLANTED)):
            if len(said.intersection(words(_quoted(other)))) < _MOST_SHARED * len(said):
                return Question(text=source.text, passages=other.passages)
        return None


def _denied(source: Question) -> Question | None:
    """Never a row of the grid, which has a colon: no real one is worded with "not"."""
    verb = None if ": " in source.text else _VERB.search(source.text)
    if verb is None:
        return None
    return _reworded(
        source, *verb.span(), verb[0].removesuffix(" not") if verb["denial"] else f"{verb[0]} not"
    )


def _reworded(source: Question, start: int, end: int, new: str) -> Question:
    return Question(text=source.text[:start] + new + source.text[end:], passages=source.passages)


def _quoted(question: Question) -> str:
    return " ".join(passage.quote for passage in question.passages)
