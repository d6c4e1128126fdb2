"""The one place where a run is resolved to its settings."""

from collections import defaultdict
from dataclasses import dataclass, replace

from paperlens.guide.runs.plans import Offer, Plan, Standing
from paperlens.knowledge.vocabulary import Vocabulary
from paperlens.provenance.faults import sentences
from paperlens.rules.runs.finding import identity
from paperlens.schema.findings import Run, Setting
from paperlens.schema.runs import Candidate, Line
from paperlens.text.terms import words

MOST_CANDIDATES = 6
_SEVERAL = "The paper gives more than one value that may be this run's."
_UNSURE = "It is not certain that what the paper gives here is this run's value."
_TYPED = {"key", "name", "part", "value", "kind", "number", "numbers", "unit", "evidence", "note"}
Slot = tuple[str, str | None]  # a key and a part


@dataclass(frozen=True)
class Resolved:
    line: Line
    winners: list[Offer]  # the offers that gave the line its value or its gap


def resolve_run(plan: Plan, parent: list[Resolved], vocabulary: Vocabulary) -> list[Resolved]:
    """One line for each key and part. Where two values remain, the line has none, and shows both."""
    slots: dict[Slot, list[Offer]] = defaultdict(list)
    for offer in [*plan.offers, *_inherited(plan, parent)]:
        slots[offer.row.key, offer.row.part].append(offer)
    resolved = {slot: _resolve(offers, plan.run, vocabulary) for slot, offers in list(slots.items())}
    return [
        item
        for item in resolved.values()
        if _is_shown(item, slots[item.line.key, None] if item.line.part else [], vocabulary)
    ]


def _inherited(plan: Plan, parent: list[Resolved]) -> list[Offer]:
    """What the run's own text may change, though we could not read how, is not inherited."""
    own = {offer.row.key for offer in plan.offers if offer.tags and not offer.sure}
    held = {id(offer.row) for offer in plan.offers if offer.sure}
    offers = (offer for item in parent if item.line.is_read for offer in item.winners)
    return [
        replace(offer, standing=Standing.INHERITED)
        for offer in offers
        if id(offer.row) not in held and offer.row.key not in own
    ]


def _resolve(offers: list[Offer], run: Run, vocabulary: Vocabulary) -> Resolved:
    sure = [offer for offer in offers if offer.sure and _is_one_value(offer.row, vocabulary)]
    best = [offer for offer in sure if not any(_outranks(other, offer) for other in sure)]
    best = [offer for offer in best if offer.row.value] or best
    best.sort(key=lambda offer: offer.row.provenance != "paper-stated")
    others = [offer.row for offer in offers if offer not in best and offer.row.value]
    if not best:
        return Resolved(_undecided(others, _UNSURE), [])
    if not all(_agree(best[0].row, offer.row, vocabulary) for offer in best):
        return Resolved(_undecided([offer.row for offer in best], _SEVERAL), [])
    row = best[0].row
    if row.value and (rivals := [o.row for o in offers if _unsettles(o, best[0], vocabulary)]):
        return Resolved(_undecided([*rivals, row], _SEVERAL), [])
    if row.value is None:
        return Resolved(gap_line(row, others), best)
    line = Line(**{name: getattr(row, name) for name in _TYPED}, provenance="inferred")
    if row.listed:
        line.value, line.number = row.listed, None
    if best[0].standing is Standing.INHERITED:
        line.note = sentences("The paper gives it for the run that this one builds on.", line.note)
        line.evidence = [*line.evidence[:2], *run.evidence[-1:]]
    elif best[0].loose:
        line.note = sentences(f"The paper gives it for “{row.experiment or 'one experiment'}”.", line.note)
    elif row.provenance == "paper-stated" and (not row.listed or _all_stated(best)):
        line.provenance, line.basis = "paper-stated", row.basis
    return Resolved(line, best)


def gap_line(row: Setting, others: list[Setting]) -> Line:
    line = Line(key=row.key, name=row.name, part=row.part, provenance="inferred", note=row.note)
    line.candidates = candidates(others)
    if row.provenance == "missing":
        line.provenance, line.searched, line.evidence = "missing", row.searched, row.evidence
    else:
        line.candidates += [Candidate(value=None, evidence=[item]) for item in row.evidence]
        line.evidence = row.evidence
    return line


def candidates(rows: list[Setting]) -> list[Candidate]:
    distinct = {identity(row): row for row in reversed(rows)}
    return [
        Candidate(value=row.listed or row.value, experiment=row.experiment, evidence=row.evidence[:2])
        for row in list(reversed(distinct.values()))[:MOST_CANDIDATES]
    ]


def _undecided(rows: list[Setting], why: str) -> Line:
    first, found = rows[0], candidates(rows)
    evidence = [candidate.evidence[0] for candidate in found]
    return Line(
        key=first.key,
        name=first.name,
        part=first.part,
        provenance="inferred",
        note=why,
        candidates=found,
        evidence=evidence,
    )


def _is_one_value(row: Setting, vocabulary: Vocabulary) -> bool:
    """Three depths are three models, but three widths may be one model's layers."""
    kind = vocabulary.settings.get(row.key)
    if not row.numbers or not kind or not kind.standard:
        return True
    return row.kind == "list" and kind.listed


def _all_stated(members: list[Offer]) -> bool:
    stated = {offer.row.number for offer in members if offer.row.provenance == "paper-stated"}
    return stated >= set(members[0].row.numbers or ())


def _outranks(first: Offer, second: Offer) -> bool:
    if first.standing != second.standing:
        return first.standing < second.standing
    if first.loose != second.loose:
        return second.loose
    if first.tags == second.tags:
        return first.in_setup and not second.in_setup
    return first.tags > second.tags


def _unsettles(other: Offer, best: Offer, vocabulary: Vocabulary) -> bool:
    """Whether a value that lost, or is unsure, casts doubt on the best one."""
    if other.standing != best.standing or not other.row.value or other.row.role != "main":
        return False
    if _agree(other.row, best.row, vocabulary):
        return False
    if other.tags > best.tags:  # the run's own text, against what it only shares with others
        return True
    if not (best.place and other.place):
        return False
    # An exception follows its rule. A wider value that comes later has a limit that we did not read.
    follows = other.place[0] == best.place[0] and other.place > best.place and other.sure
    return follows or (other.tags == best.tags and not best.in_setup and not best.tags)


def _agree(first: Setting, second: Setting, vocabulary: Vocabulary) -> bool:
    """For values in words, "linear" agrees with "linear decay", but "Adam" does not with "AdamW"."""
    if first.kind != "name" or second.kind != "name":
        return identity(first) == identity(second)
    ours, theirs = (set(words(row.value or "")) for row in (first, second))
    options = [
        {choice.option for choice in vocabulary.find_choices(row.value or "")} for row in (first, second)
    ]
    alike = bool(options[0]) and options[0] == options[1] and first.key != "hardware"
    return alike or ours <= theirs or theirs <= ours


def _is_shown(item: Resolved, for_the_whole: list[Offer], vocabulary: Vocabulary) -> bool:
    """A method's own setting with only candidates is noise. So is a part's value that a variant replaces."""
    line = item.line
    if not item.winners:
        return line.key in vocabulary.settings or line.note == _SEVERAL
    best = item.winners[0]
    narrower = (o.row for o in for_the_whole if o.standing <= best.standing and o.tags > best.tags)
    return not any(row.role == "main" and row.number not in (None, line.number) for row in narrower)
