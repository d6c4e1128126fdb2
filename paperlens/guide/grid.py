"""Joins the two readers' grids, and says where they disagree."""

from collections import defaultdict
from dataclasses import dataclass

from paperlens.guide.gaps import ClosedGap, hints_as_gaps, is_hint, merge_gaps
from paperlens.guide.naming import without_summaries
from paperlens.provenance.verdict import sentences
from paperlens.schema.findings import Setting
from paperlens.text.experiments import covers, experiment_words, same_value, words_cover
from paperlens.text.terms import squash, words

_STRENGTH = {"paper-stated": 0, "inferred": 1, "unverified": 2}
_ROLE_ORDER = {"main": 0, "search": 1, "ablation": 2, "baseline": 3}


@dataclass(frozen=True)
class Disagreement:
    model: Setting
    rules: Setting


@dataclass(frozen=True)
class Grid:
    rows: list[Setting]
    disagreements: list[Disagreement]
    closed: list[ClosedGap]


def merge_grids(rules: list[Setting], model: list[Setting], standard_keys: frozenset[str]) -> Grid:
    rules, model = hints_as_gaps(rules, model)
    ours, theirs = _found(rules), _without_repeats(_found(model))
    disagreements = _disagreements(ours, theirs)
    gaps, closed = merge_gaps(rules, model)
    rows = [_annotated(row, disagreements, closed) for row in theirs]
    index = _Twins(theirs, standard_keys)
    repeats = _Twins([row for row in _found(model) if row.provenance == "paper-stated"], standard_keys)
    for row in ours:
        twins = index.of(row)
        if any(_strength(theirs[twin]) <= _strength(row) for twin in twins):
            for twin in twins:
                rows[twin] = _with_role_noted(rows[twin], row, [theirs[other] for other in twins])
        elif not repeats.of(row) and not _is_settled(row, theirs):
            rows.append(_annotated(row, disagreements, closed))
    rows = without_summaries(_without_outranked(rows)) if model else rows
    return Grid(_ordered([*rows, *gaps], rules) if model else [*rows, *gaps], disagreements, closed)


def _found(rows: list[Setting]) -> list[Setting]:
    return [row for row in rows if row.provenance != "missing"]


def _strength(row: Setting) -> int:
    return _STRENGTH.get(row.provenance, len(_STRENGTH))


def _identity(row: Setting) -> tuple[object, ...]:
    value = squash(row.value or "") if row.number is None else f"{row.number:.9g}"
    return (row.key, row.role, experiment_words(row.experiment), value)


def _without_repeats(rows: list[Setting]) -> list[Setting]:
    best: dict[tuple[object, ...], Setting] = {}
    for row in rows:
        if _strength(row) < _strength(best.setdefault(_identity(row), row)):
            best[_identity(row)] = row
    return list(best.values())


def _without_outranked(rows: list[Setting]) -> list[Setting]:
    green = {_identity(row) for row in rows if row.provenance == "paper-stated"}
    return [row for row in rows if row.provenance == "paper-stated" or _identity(row) not in green]


class _Twins:
    """Finds the model's rows that say what a row of the rules says."""

    def __init__(self, rows: list[Setting], standard_keys: frozenset[str]) -> None:
        self._rows, self._standard = rows, standard_keys
        self._by_value: dict[object, list[int]] = defaultdict(list)
        for position, row in enumerate(rows):
            self._by_value[_identity(row)[-1] if row.number is not None else row.key].append(position)

    def of(self, row: Setting) -> list[int]:
        candidates = self._by_value.get(_identity(row)[-1] if row.number is not None else row.key, [])
        return [position for position in candidates if self._alike(row, self._rows[position])]

    def _alike(self, ours: Setting, theirs: Setting) -> bool:
        if not _agree(ours, theirs):
            return False
        if {e.passage for e in ours.evidence[:1]} & {e.passage for e in theirs.evidence}:
            return self._same_setting(ours, theirs) and _may_be_one_experiment(ours, theirs)
        return (ours.key, ours.role) == (theirs.key, theirs.role) and covers(
            theirs.experiment, ours.experiment
        )

    def _same_setting(self, ours: Setting, theirs: Setting) -> bool:
        if ours.key in self._standard:
            return ours.key == theirs.key
        # Each reader makes up its own key for a method's own setting.
        return bool(set(words(f"{ours.key} {ours.name}")) & set(words(f"{theirs.key} {theirs.name}")))


def _agree(first: Setting, second: Setting) -> bool:
    """For values in words, "linear" agrees with "linear decay", but "Adam" does not with "AdamW"."""
    if first.number is not None or second.number is not None:
        return same_value(first, second)
    ours, theirs = set(words(first.value or "")), set(words(second.value or ""))
    return ours <= theirs or theirs <= ours


def _may_be_one_experiment(ours: Setting, theirs: Setting) -> bool:
    """A sentence gives a value once, whatever each reader calls its experiment. A table row may repeat it."""
    if not ours.evidence[0].place.startswith("Table"):
        return True
    # Only the row's own words tell its cells apart; the rest of a name comes from the caption.
    printed = experiment_words(ours.evidence[0].quote)
    first, second = (experiment_words(row.experiment) & printed for row in (ours, theirs))
    return words_cover(first, second) or words_cover(second, first)


def _is_settled(unsure: Setting, model: list[Setting]) -> bool:
    """Whether the model read the value from the sentence that the rules could only point at."""
    if not is_hint(unsure):
        return False
    cited = {evidence.passage for evidence in unsure.evidence}
    same_key = (row for row in model if row.key == unsure.key and row.provenance == "paper-stated")
    return any(evidence.passage in cited for row in same_key for evidence in row.evidence)


def _with_role_noted(kept: Setting, dropped: Setting, twins: list[Setting]) -> Setting:
    if dropped.provenance != "paper-stated" or any(twin.role == dropped.role for twin in twins):
        return kept
    note = f"The readers differ on its role: {kept.role} for the model, {dropped.role} for the rules."
    return kept.model_copy(update={"note": sentences(kept.note, note)})


def _disagreements(rules: list[Setting], model: list[Setting]) -> list[Disagreement]:
    """The settings to which the readers give wholly different values for one experiment."""
    ours, theirs = _main_values([row for row in rules if not is_hint(row)]), _main_values(model)
    return [
        Disagreement(rows[0], ours[subject][0])
        for subject, rows in theirs.items()
        if subject in ours
        and (rows[0].number is None) == (ours[subject][0].number is None)
        and not any(_agree(row, other) for row in rows for other in ours[subject])
        # A value that the model gives under another name for the experiment is not in dispute.
        and not any(_cites_alike(ours[subject][0], row) for row in model)
    ]


def _cites_alike(ours: Setting, theirs: Setting) -> bool:
    shared = {e.passage for e in ours.evidence} & {e.passage for e in theirs.evidence}
    same = ours.key == theirs.key and theirs.provenance == "paper-stated" and _agree(ours, theirs)
    return same and bool(shared) and _may_be_one_experiment(ours, theirs)


def _main_values(rows: list[Setting]) -> dict[tuple[str, frozenset[str]], list[Setting]]:
    groups: dict[tuple[str, frozenset[str]], list[Setting]] = defaultdict(list)
    for row in rows:
        if row.role == "main" and row.provenance in ("paper-stated", "inferred"):
            groups[row.key, experiment_words(row.experiment)].append(row)
    return groups


def disagreement_card_id(key: str) -> str:
    return f"setting-{key}-disagreement"


def _annotated(row: Setting, disagreements: list[Disagreement], closed: list[ClosedGap]) -> Setting:
    notes, card = [row.note], row.card
    for dispute in disagreements:
        if row is dispute.model or row is dispute.rules:
            other, reader = (dispute.rules, "rules") if row is dispute.model else (dispute.model, "model")
            notes.append(f"The readers disagree: the {reader} read {other.value}.")
            card = disagreement_card_id(row.key)
    for gap in (item.gap for item in closed if item.found is row and item.by_model):
        scope = f" for {gap.experiment}" if gap.experiment else ""
        default = f", and would assume {gap.suggested}" if gap.suggested else ""
        notes.append(f"The model found no value{scope}{default}. Check that the quote applies to your run.")
    return row.model_copy(update={"note": sentences(*notes), "card": card})


def _ordered(rows: list[Setting], rules: list[Setting]) -> list[Setting]:
    """The method's values, then others', gaps and failed rows; the rules rank the keys that they know."""
    keys = {key: rank for rank, key in enumerate(dict.fromkeys(row.key for row in [*_found(rules), *rows]))}
    tier = {"missing": 1, "unverified": 2}
    return sorted(rows, key=lambda row: (tier.get(row.provenance, 0), _ROLE_ORDER[row.role], keys[row.key]))
