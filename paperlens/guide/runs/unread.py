"""The numbers in a run's set-up that no row took, so that nothing is skipped in silence."""

from collections import defaultdict

from paperlens.guide.runs.plans import Plan
from paperlens.rules.runs.places import Places
from paperlens.rules.runs.scopes import TIMING
from paperlens.schema.claims import cite
from paperlens.schema.paper import Passage
from paperlens.schema.runs import Line, Unread
from paperlens.text.numbers import find_numbers


def unread_numbers(plans: list[Plan], configs: dict[str, list[Line]], places: Places) -> list[Unread]:
    reading = places.reading
    by_id = reading.paper.passages_by_id
    taken: dict[str, set[float]] = defaultdict(set)  # by passage
    homes: dict[object, set[str]] = defaultdict(set)  # the runs that a paragraph or a table gives a value to
    for run_id, lines in configs.items():
        for line in (line for line in lines if line.is_read):
            passage = by_id[line.evidence[0].passage]
            taken[passage.id].update(number.value for number in find_numbers(line.value or ""))
            homes[_home(passage)].add(run_id)
    unread = []
    for passage in reading.paper.passages:
        runs = homes[_home(passage)] | _set_up_by(passage, plans, places)
        if not runs or (passage.kind == "table_row" and passage.id in taken):
            continue
        printed = (n for n in find_numbers(passage.text) if n.text.lower() != "one")
        if numbers := list(
            dict.fromkeys(n.text for n in printed if n.value not in taken.get(passage.id, ()))
        ):
            [evidence] = cite(reading.paper, [passage.id])
            unread.append(Unread(numbers=numbers, evidence=evidence, runs=sorted(runs)))
    return unread


def _home(passage: Passage) -> object:
    return passage.element or (passage.kind, passage.paragraph)


def _set_up_by(passage: Passage, plans: list[Plan], places: Places) -> set[str]:
    """The runs whose set-up the passage is part of. One that fits no run could be any run's."""
    reading = places.reading
    if passage.element:
        told = passage.element in reading.settings_tables
    else:
        names = reading.knowledge.vocabulary.find_settings
        own = reading.purpose(passage) in ("method", "experiments", "appendix")
        told = reading.is_setup(passage) or (own and reading.is_step(passage) and bool(names(passage.text)))
    scopes = places.around(passage) if told else []
    if not any(TIMING not in scope.tags for scope in scopes):
        return set()
    return {plan.run.id for plan in plans if plan.fits(scopes)} or {plan.run.id for plan in plans}
