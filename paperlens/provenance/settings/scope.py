"""Whether a value belongs to the experiment that its row names."""

import re
from dataclasses import replace

from paperlens.provenance.analysis.analyser import Analyser, Analysis, clauses_of
from paperlens.provenance.analysis.spots import Spot
from paperlens.provenance.analysis.tokens import Token
from paperlens.provenance.claims.presence import (
    check_sides,
    has_name,
    has_namesake,
    is_other_variant,
    says_name,
)
from paperlens.provenance.evidence.headings import better_row, column_fit, fit
from paperlens.provenance.settings.ownership import Owner
from paperlens.provenance.verdict import Doubt, Failure, Verdict
from paperlens.schema.paper import Cell
from paperlens.text.experiments import experiment_words

MIN_WORDS = 0.5  # of an experiment's name
_QUALIFIES = re.compile(r"\b(?:for|on|in|during) (?:the )?(?:[A-Z][\w-]* )?$")
_NAMES_ITS_RUN = re.compile(r" (?:for|on) (?:the )?[A-Z]")
_LOOKS_AHEAD = re.compile(r"(?:(?:and|but|while|whereas) )?(?:for|on|in|when|during)\b", re.IGNORECASE)


def check_scope(owner: Owner, spot: Spot, analyser: Analyser, *, main: bool) -> Verdict:
    if not owner.experiment.tokens:
        if main and spot.cell and _other_cells(owner, spot):
            return Doubt("The cited row gives other values too, so this one is not for every experiment.")
        if main and _is_one_of_several(owner, spot):
            return Doubt("The cited text gives other values too, so this one is not for every experiment.")
        return None
    owner = replace(owner, cited=owner.cited.seen_from(spot.source))
    if spot.cell:
        failure = _check_headings(owner, spot, spot.cell, analyser) or _check_inside_cell(owner, spot)
    else:
        failure = _check_clause(owner, spot)
    return failure or _check_variant(owner, spot) or _check_named(owner, analyser)


def _is_one_of_several(owner: Owner, spot: Spot) -> bool:
    """As in "2 for A and 4 for B"."""
    named = not spot.cell and spot.token.number and _NAMES_ITS_RUN.match(spot.analysis.text, spot.token.end)
    return bool(named) and any(owner.also_owns(rival, spot) for rival in spot.rivals())


def _other_cells(owner: Owner, spot: Spot) -> list[Cell]:
    """The row's cells that give the same setting another value."""
    others = (
        replace(spot, token=token)
        for token in spot.analysis.tokens
        if token.slot
        and token.slot[0] == 1
        and spot.cell
        and spot.analysis.cells[token.slot[1]].text != spot.cell.text
    )
    return [other.cell for other in others if other.cell and owner.owns(other)]


def _check_headings(owner: Owner, spot: Spot, cell: Cell, analyser: Analyser) -> Verdict:
    words = experiment_words(owner.scope)
    headings = [*(spot.source.row.headings if spot.source.row else ()), *(t for c in cell.columns for t in c)]
    naming = [heading for heading in headings if owner.naming(analyser.text(heading))]
    # A heading such as "Net-2 depth" names both the setting and the experiment.
    skipped = [heading for heading in naming if fit(heading, words)[1] < 2]
    if other_row := better_row(spot.source, words, skipped):
        return Failure(f"“{other_row}” heads another row of the cited table.")
    others, own = _other_cells(owner, spot), column_fit(cell, words, skipped)
    if better := next((other for other in others if column_fit(other, words, skipped) > own), None):
        return Failure(f"For this experiment the cited row gives {better.text}.")
    by_column = any(title in naming for column in cell.columns for title in column)
    if not own[1] and not by_column and any(other.columns != cell.columns for other in others):
        return Doubt(
            "The cited row gives several values, and the experiment does not name this one's column."
        )
    return None


def _check_inside_cell(owner: Owner, spot: Spot) -> Verdict:
    """A cell may hold one value for each variant: "2/4" under "Net-B/L", or "2 (near), 4 (far)"."""
    inside = [token for token in spot.analysis.tokens if token.slot == spot.token.slot]
    values = [token for token in inside if token.number]
    variants = [token for token in spot.analysis.tokens if token.variant_of and spot.nearness([token])]
    if len(values) < 2 or spot.token not in values:
        return None
    if len(variants) == len(values):
        owned = [[variant] for variant in variants]
    else:
        ends = [*(value.start for value in values[1:]), len(spot.analysis.text)]
        owned = [
            [t for t in inside if value.end <= t.start < end] for value, end in zip(values, ends, strict=True)
        ]
    named = [any(map(owner.experiment.saying, tokens)) for tokens in owned]
    by_variant = len(variants) == len(values) and any(token.variant_of for token in owner.experiment.tokens)
    if not named[values.index(spot.token)] and (any(named) or by_variant):
        return Failure("The cited cell gives this value for another experiment.")
    return None


def _check_clause(owner: Owner, spot: Spot) -> Verdict:
    """In "2 for A and 4 for B", the words for B are in the stretch of the other value."""
    rivals = [rival for rival in spot.rivals() if spot.token.number and owner.also_owns(rival, spot)]
    said = [found for token in owner.experiment.tokens if (found := spot.analysis.saying(token))]
    stretches = _stretches(spot.analysis, [spot, *rivals])

    def named(value: Spot) -> set[int]:
        """Which of the experiment's words stand with the value."""
        if value.token.slot and any(token.slot for found in said for token in found):
            return {n for n, found in enumerate(said) if any(token in value.label for token in found)}
        here = stretches[value.token]
        return {n for n, found in enumerate(said) if any(stretches[token] == here for token in found)}

    opening = min([spot, *rivals], key=lambda value: value.token.start)
    for rival in rivals:
        # Words before the first value may speak for the whole sentence, unless this value has its own.
        shared = rival is opening and not spot.token.slot and not _is_qualified(spot, stretches, owner)
        if named(rival) > named(spot) and not shared:
            return Failure(f"For this experiment the cited text gives {rival.token.text}.")
    return None


def _stretches(analysis: Analysis, values: list[Spot]) -> dict[Token, int]:
    """Cuts a sentence into one stretch for each clause that holds one of the values."""
    starts: list[int] = []
    waiting: int | None = 0
    for clause in clauses_of(analysis.text):
        if any(clause.start <= value.token.start < clause.end for value in values):
            starts.append(clause.start if waiting is None else waiting)
            waiting = None
        elif waiting is None and (_LOOKS_AHEAD.match(clause.text) or analysis.text[clause.start - 2] == ";"):
            waiting = clause.start
    return {token: sum(start <= token.start for start in starts) for token in analysis.tokens}


def _is_qualified(spot: Spot, stretches: dict[Token, int], owner: Owner) -> bool:
    """Whether the value's own stretch names an experiment, and not the row's."""
    text, naming = spot.analysis.text, owner.naming(spot.analysis)
    return any(
        stretches[token] == stretches[spot.token]
        and token not in naming
        and not owner.experiment.saying(token)
        and (token.kind == "name" or _QUALIFIES.search(text, 0, token.start))
        for token in spot.analysis.tokens
    )


def _check_variant(owner: Owner, spot: Spot) -> Verdict:
    """The nearest text that names a variant decides: "large" in the passage beats "base" in a heading."""
    cited = owner.cited
    for token in owner.experiment.tokens:
        if is_other_variant(token, [spot.analysis]):
            return Failure(f"The cited text speaks of another variant than “{token.text}”.")
        if any(passage.saying(token) for passage in cited.passages) or _is_phase_of_section(token, owner):
            continue
        phrases = [phrase for phrase in owner.experiment.phrases if token in phrase.tokens]
        own = [phrase for phrase in owner.experiment.phrases if any(map(spot.analysis.saying, phrase.tokens))]
        alone = Analysis(owner.experiment.text, [token], [*phrases, *own])
        for analysis in (spot.analysis, *cited.headings):
            if analysis.saying(token):
                break
            if has_namesake(token, [analysis]) or check_sides(alone, [analysis]):
                return Failure(f"The cited text speaks of another experiment than “{token.text}”.")
    return None


def _is_phase_of_section(token: Token, owner: Owner) -> bool:
    """A sentence about fine-tuning often mentions the pre-trained model."""
    phase = any(term.startswith("side:phase") for term in token.terms)
    return phase and any(analysis.saying(token) for analysis in owner.cited.around)


def _check_named(owner: Owner, analyser: Analyser) -> Verdict:
    cited, tokens = owner.cited, owner.experiment.tokens
    absent = [token for token in tokens if token.kind != "word" and not has_name(token, cited, analyser)]
    analyses = (*cited.passages, *cited.around)
    unsaid = [
        t for t in tokens if t.kind == "word" and not any(says_name(analysis, t) for analysis in analyses)
    ]
    if absent or len(unsaid) > (1 - MIN_WORDS) * len(tokens):
        name = [*absent, *unsaid][0].text
        return Doubt(f"The cited text and its headings do not name “{name}”, so the experiment is a guess.")
    return None
