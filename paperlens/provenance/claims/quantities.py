"""Whether a number keeps the part that it plays in its passages: its unit, a start, a bound, a trial."""

import re
from dataclasses import replace

from paperlens.provenance.analysis.analyser import Analyser, Analysis
from paperlens.provenance.analysis.spots import Spot
from paperlens.provenance.analysis.surroundings import Cited
from paperlens.provenance.claims.holders import check_holders, check_lead, check_tags
from paperlens.provenance.verdict import Doubt, Failure
from paperlens.text.stems import stem

MIN_TRIALS = 3  # values in a list that was searched
_DURATIONS = {"unit-epochs", "unit-steps"}
_PREPOSITION = re.compile(
    r"(?:\b(set|sets|setting|equals?|initiali[sz]\w+|up|fixed|start\w*|compared)\b[^,;\d]*)?"
    r"\b(from|to|by|than) (?:the \w+ |about |only )?$"
)
_BOUND = re.compile(r"\b(?:(at least|(?:more|greater) than)|at most|(?:less|fewer) than(?: or equal to)?) $")
_WORD = re.compile(r"(?:[Ff]ine-)?[^\W_]+|[<>≤≥≪≫]")  # fine-tuning is no tuning
_COUNTED = re.compile(r"\bnumber of (\w+)")
_MOMENT = re.compile(r"\b(?:after|every) $", re.IGNORECASE)
_RANGE = re.compile(r"\bbetween (?:\S+ and )?$")
_FORMER = re.compile(r"\b(?:from|of|than) the (?:original|previous|usual|former) $")


def check_quantities(claim: Analysis, cited: Cited, analyser: Analyser) -> Failure | Doubt | None:
    for own, said in _with_places(claim, cited):
        verdict = (
            _check_unit(own, said, analyser)
            or _check_preposition(own, said)
            or _check_bound(own, said, analyser)
            or _check_warmup(own, said, cited, analyser)
            or check_holders(own, said, cited)
            or _doubt_trial(own, said, analyser)
            or _doubt_start(own, said, analyser)
            or _doubt_part(own, said, analyser)
        )
        if verdict:
            return verdict
    return check_tags(claim, cited)


def check_units(value: Analysis, cited: Cited, analyser: Analyser) -> Failure | None:
    faults = (_check_unit(own, said, analyser) for own, said in _with_places(value, cited))
    return next(filter(None, faults), None)


def check_choice(named: Analysis, spot: Spot, analyser: Analyser) -> Failure | Doubt | None:
    """Whether the value in a row's "NAME of VALUE" is the one in use, and not one tried or given up."""
    if _FORMER.search(_lead(spot)):
        return Doubt(f"The cited text gives {spot.token.text} as an earlier value.")
    token = next((token for token in named.tokens if token.number and spot.token.says(token)), None)
    if not token or spot.analysis.cells:
        return None
    own = Spot(spot.source, named, token)
    return (
        check_lead(own, [spot]) or _doubt_trial(own, [spot], analyser) or _doubt_part(own, [spot], analyser)
    )


def doubt_phase(name: Analysis, value: Analysis, spot: Spot, analyser: Analyser) -> Doubt | None:
    """The "linear" of "a linear warmup" is not the schedule of the whole run."""
    of_warmup = not spot.token.number and any(t.key in analyser.stems("warming") for t in spot.unit[:1])
    shared = re.match(r" ?[\w-]+ (?:and|&) decay", spot.analysis.text[spot.token.end :])
    if of_warmup and not shared and not any(_has_word(text, "warming", analyser) for text in (name, value)):
        return Doubt(f"The cited text says “{spot.token.text}” of the warmup.")
    return None


def _with_places(claim: Analysis, cited: Cited) -> list[tuple[Spot, list[Spot]]]:
    """Each number of a claim that only prose gives, with its places there."""
    found = []
    for token in claim.tokens:
        if token.number and token.text.lower() != "one":
            pairs = zip(cited.sources, cited.passages, strict=True)
            said = [
                Spot(source, analysis, own) for source, analysis in pairs for own in analysis.saying(token)
            ]
            if said and not any(spot.analysis.cells for spot in said):
                found.append((Spot(cited.sources[0], claim, token), said))
    return found


def _lead(spot: Spot) -> str:
    return spot.analysis.text[max(0, spot.token.start - 60) : spot.token.start]


def _has_word(analysis: Analysis, name: str, analyser: Analyser) -> bool:
    return any(stem(word) in analyser.stems(name) for word in _WORD.findall(analysis.text))


def _units(spot: Spot, analyser: Analyser) -> list[str]:
    names = [name for name in analyser.checking.lists if name.startswith("unit-")]
    words = list(spot.unit) if spot.listed[-1] is spot.token else []
    if spot.analysis.text.startswith("% of ", spot.token.end - 1):
        first = next((t for t in spot.analysis.tokens if t.start > spot.token.end), None)
        words = [first, *replace(spot, token=first).unit] if first else []
    if not words and not spot.label and len(counted := _COUNTED.findall(spot.analysis.text)) == 1:
        return [name for name in names if stem(counted[0]) in analyser.stems(name)]
    if words:  # "8 layers, or heads"
        words += [t for t in spot.analysis.tokens if spot.analysis.text[words[-1].end : t.start] == ", or "]
    return [name for token in words for name in names if token.key in analyser.stems(name)]


def _check_unit(own: Spot, said: list[Spot], analyser: Analyser) -> Failure | None:
    """Fails "64 layers" where the passages have "64 units"."""
    claimed, printed = _units(own, analyser), [_units(spot, analyser) for spot in said]
    if claimed and all(units and units[0] not in claimed and claimed[0] not in units for units in printed):
        counted, other = (units[0].removeprefix("unit-") for units in (claimed, printed[0]))
        return Failure(f"In the cited text {own.token.text} counts {other}, not {counted}.")
    return None


def _preposition(spot: Spot) -> str:
    """Nothing in "set to 4" or "starts from 4", which only give a value."""
    match = _PREPOSITION.search(_lead(spot))
    return match[2] if match and not match[1] else ""


def _check_preposition(own: Spot, said: list[Spot]) -> Failure | None:
    """Fails "raised to 4" where the passages have "from 4" or "by 4"."""
    claimed, printed = _preposition(own), [_preposition(spot) for spot in said]
    if claimed and all(printed) and claimed not in printed:
        return Failure(f"The cited text says “{printed[0]} {said[0].token.text}”, not “{claimed}”.")
    return None


def _check_bound(own: Spot, said: list[Spot], analyser: Analyser) -> Failure | None:
    bound = _BOUND.search(_lead(own))
    if not bound:
        return None
    printed = [_BOUND.search(_lead(spot)) for spot in said]
    turned = all(other and bool(other[1]) != bool(bound[1]) for other in printed)
    if turned or not any(_has_word(spot.analysis, "bounding", analyser) for spot in said):
        return Failure(f"The cited text does not say “{bound[0]}{own.token.text}”.")
    return None


def _is_warmup(spot: Spot, analyser: Analyser) -> bool:
    """Whether it is a length of time, and the warmup is named in its own phrase."""
    if not _DURATIONS.intersection(_units(spot, analyser)):
        return False
    words = list(spot.unit)
    for token in reversed(spot.analysis.tokens[: spot.analysis.tokens.index(spot.token)]):
        if token.number or token.clause != spot.token.clause:
            break
        words.append(token)
    return any(token.key in analyser.stems("warming") for token in words)


def _check_warmup(own: Spot, said: list[Spot], cited: Cited, analyser: Analyser) -> Failure | None:
    """A warmup's length is the number most often taken for the run's, and the other way round."""
    if all(_is_warmup(spot, analyser) for spot in said) and not _has_word(own.analysis, "warming", analyser):
        return Failure(f"The cited text gives {own.token.text} for the warmup.")
    if _is_warmup(own, analyser) and not any(_has_word(spot.analysis, "warming", analyser) for spot in said):
        numbers = (Spot(own.source, p, token) for p in cited.passages for token in p.tokens if token.number)
        if other := next((spot for spot in numbers if _is_warmup(spot, analyser)), None):
            return Failure(f"The cited text gives {other.token.text} for the warmup, not {own.token.text}.")
    return None


def _doubt_start(own: Spot, said: list[Spot], analyser: Analyser) -> Doubt | None:
    """Of "from 60% to 70%", the first alone is not the result."""
    started = own.token.text.endswith("%") and all(_preposition(spot) == "from" for spot in said)
    if started and not own.rivals() and not _has_word(own.analysis, "starting", analyser):
        return Doubt(f"The cited text gives {own.token.text} as the figure before a change.")
    return None


def _doubt_part(own: Spot, said: list[Spot], analyser: Analyser) -> Doubt | None:
    """A difference, a moment in the run or one end of a range, given as a plain value."""

    def part(spot: Spot) -> str:
        if any(token.text.lower() in analyser.checking.lists["differing"] for token in spot.unit[:1]):
            return "" if _has_word(own.analysis, "differing", analyser) else "a difference"
        if _MOMENT.search(_lead(spot)) and _DURATIONS.intersection(_units(spot, analyser)):
            timed = _has_word(own.analysis, "timing", analyser) or _has_word(
                spot.analysis, "ending", analyser
            )
            return "" if timed else "a moment in the run"
        alone = not any(own.analysis.saying(rival) for rival in spot.listed if rival is not spot.token)
        if _RANGE.search(_lead(spot)) and len(spot.listed) > 1 and alone:
            return "" if _has_word(own.analysis, "bounding", analyser) else "one end of a range"
        return ""

    parts = [part(spot) for spot in said]
    return Doubt(f"The cited text gives {own.token.text} as {parts[0]}.") if all(parts) else None


def _doubt_trial(own: Spot, said: list[Spot], analyser: Analyser) -> Doubt | None:
    def is_picked_out(spot: Spot) -> bool:
        others = [token for token in spot.listed if token.key != spot.token.key]
        return (
            len(others) + 1 >= MIN_TRIALS
            and not spot.token.slot
            and not any(own.analysis.saying(token) for token in others)
            and _has_word(spot.analysis, "searching", analyser)
        )

    if all(map(is_picked_out, said)) and not _has_word(own.analysis, "searching", analyser):
        return Doubt(f"The cited text gives {own.token.text} only as one of several values that were tried.")
    return None
