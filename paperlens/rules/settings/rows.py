"""Turns hits into the grid's rows: each value once, with what matters most first."""

import re

from paperlens.knowledge.vocabulary import Vocabulary
from paperlens.rules.settings.hits import Hit
from paperlens.schema.claims import cite
from paperlens.schema.findings import Setting
from paperlens.schema.paper import Paper
from paperlens.text.terms import squash, words
from paperlens.text.values import NOT_USED

_ROLES = ("main", "search", "ablation", "baseline")


def worth_showing(hits: list[Hit], vocabulary: Vocabulary) -> list[Hit]:
    """An unsure hit in prose is kept only as a candidate for one of the method's standard settings."""
    precise = {
        hit.key for hit in hits if not hit.doubt and hit.role == "main" and not _is_vague(hit, vocabulary)
    }

    def is_noise(hit: Hit) -> bool:
        in_recipe = hit.passage.kind == "table_row" and hit.role == "main"
        if not hit.doubt or hit.value == NOT_USED or hit.doubt == hit.passage.doubt or in_recipe:
            return False
        setting = vocabulary.settings.get(hit.key)
        return hit.role != "main" or not (setting and setting.standard)

    return [
        hit for hit in hits if not is_noise(hit) and not (hit.key in precise and _is_vague(hit, vocabulary))
    ]


def make_rows(paper: Paper, hits: list[Hit], vocabulary: Vocabulary) -> list[Setting]:
    ranks = {key: rank for rank, key in enumerate(vocabulary.settings)}
    rows: dict[object, Setting] = {}
    spellings: dict[frozenset[str], str] = {}
    for hit in sorted(
        hits, key=lambda hit: (_ROLES.index(hit.role), ranks.get(hit.key, len(ranks)), bool(hit.doubt))
    ):
        parts = [name for name in hit.experiment if vocabulary.cue("whole_part").fullmatch(name)]
        experiment = _experiment([name for name in hit.experiment if name not in parts])
        if experiment:  # "B, A" is the experiment that an earlier row called "A, B"
            experiment = spellings.setdefault(frozenset(experiment.casefold().split(", ")), experiment)
        identity = (hit.key, hit.role, _value(hit), squash(experiment or ""), *parts, hit.passage.id)
        if identity not in rows:
            rows[identity] = _row(paper, hit, experiment, parts[-1].lower() if parts else None)
    return list(rows.values())


def _is_vague(hit: Hit, vocabulary: Vocabulary) -> bool:
    return bool(hit.option) and hit.option in vocabulary.settings[hit.key].vague


def _value(hit: Hit) -> object:
    if hit.option:  # "V100" and "Tesla V100" are one GPU, and "A100" is another
        return hit.option, tuple(re.findall(r"[A-Z]?\d+", hit.value))
    return squash(hit.value) if hit.number is None else f"{hit.number:.9g}"


def _experiment(pieces: list[str]) -> str | None:
    """The pieces, without any that another one repeats."""
    kept: list[str] = []
    for piece in filter(None, pieces):
        if not any(_repeats(piece, other) for other in kept):
            kept = [other for other in kept if not _repeats(other, piece)] + [piece]
    return ", ".join(kept) or None


def _repeats(piece: str, other: str) -> bool:
    return set(words(piece)) <= set(words(other)) or squash(piece) in map(squash, [other, *other.split()])


def _row(paper: Paper, hit: Hit, experiment: str | None, part: str | None) -> Setting:
    return Setting(
        key=hit.key,
        name=hit.name,
        experiment=experiment,
        part=part,
        listed=hit.listed,
        unsure=bool(hit.doubt) and hit.value != NOT_USED,
        role=hit.role,
        value=hit.value,
        number=hit.number,
        provenance="inferred" if hit.doubt else "claimed",
        evidence=cite(paper, [hit.passage.id, *hit.support][:3]),
        note=hit.doubt or hit.note,
    )
