"""Weighs the signals into a chance for each passage, and picks the excerpts to quote."""

from collections.abc import Iterator, Mapping
from functools import cache

import numpy as np
from pydantic import TypeAdapter

from paperlens.knowledge.files import read_yaml
from paperlens.retrieval.index import Scores
from paperlens.retrieval.signals import Signals
from paperlens.retrieval.wording import DATA
from paperlens.schema.paper import Paper, Passage

MOST_PASSAGES = 3  # in one excerpt: as many as one claim may cite
MOST_CHARACTERS = 600
_CENTRES = 12  # the passages around which an excerpt is looked for
_CAUTION = 0.65  # fitted weights are surer of themselves than an unseen paper warrants
_NEGLIGIBLE = 0.002  # an excerpt with less chance than this is left out
_WORTH_QUOTING = 0.02  # a neighbour with less than this share of an excerpt's chance only lengthens it


def chances(signals: Signals, weights: Mapping[str, float] | None = None) -> Scores:
    """For each passage, how likely it is to be the answer, given that one is."""
    weights = weights or _weights()["with_meaning" if "meaning" in signals else "words_only"]
    scores = np.sum([weights[name] * values for name, values in signals.items()], axis=0)
    odds: Scores = np.exp(_CAUTION * (scores - scores.max()))
    shares: Scores = odds / odds.sum()
    return shares


def best_excerpts(paper: Paper, chance: Scores, count: int) -> list[list[Passage]]:
    """Runs of sentences from one section and page, best first. No two share a passage."""
    left = chance.astype(np.float64)
    excerpts: list[list[Passage]] = []
    for number, passage in enumerate(paper.passages[:-1]):
        if passage.text.endswith(":"):  # it is worth little without what it announces
            left[number + 1] = max(left[number + 1], chance[number] / 2)
    while len(excerpts) < count and left.max() > (_NEGLIGIBLE if excerpts else 0):
        centres = np.argsort(-left, kind="stable")[:_CENTRES].tolist()
        runs = [run for centre in centres for run in _runs(paper, centre) if left[run].min() > 0]
        best = max(runs, key=lambda run: left[run].sum() * (1 - _WORTH_QUOTING * (run.stop - run.start)))
        excerpts.append(paper.passages[best])
        left[best] = 0
    return excerpts


def _runs(paper: Paper, centre: int) -> Iterator[slice]:
    yield slice(centre, centre + 1)
    for size in range(2, MOST_PASSAGES + 1):
        for start in range(max(centre - size + 1, 0), min(centre, len(paper.passages) - size) + 1):
            if _read_as_one(paper.passages[start : start + size]):
                yield slice(start, start + size)


def _read_as_one(passages: list[Passage]) -> bool:
    places = {
        (p.section, p.page, p.kind == "footnote", None if p.kind == "equation" else p.element)
        for p in passages
    }
    together = len(places) == 1
    return together and sum(len(passage.text) + 1 for passage in passages) <= MOST_CHARACTERS


@cache
def _weights() -> dict[str, dict[str, float]]:
    return TypeAdapter(dict[str, dict[str, float]]).validate_python(read_yaml(DATA / "ranking.yaml"))
