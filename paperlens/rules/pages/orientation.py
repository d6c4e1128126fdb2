"""The paper's own statement of what it does."""

from itertools import pairwise

from paperlens.rules.pages.components import is_plot
from paperlens.rules.pages.route import reading_route
from paperlens.rules.paper.outline import Purpose
from paperlens.rules.paper.references import elements_named
from paperlens.rules.reading import Reading
from paperlens.schema.findings import Orientation, Setting
from paperlens.schema.paper import Element, Passage


def orient(reading: Reading, settings: list[Setting], results_tables: list[str]) -> Orientation:
    abstract = _main_text(reading, "abstract") or reading.prose[:8]
    proposal = _proposal(reading, abstract)
    problem = _problem(reading, abstract, proposal)
    novelty = _contributions(reading) or _claimed_results(reading, abstract, proposal)
    return Orientation(
        problem=reading.quotes(problem),
        method=reading.quotes(proposal),
        novelty=reading.quotes(passage for passage in novelty if passage not in (*proposal, *problem)),
        route=reading_route(reading, settings, results_tables),
        main_figure=_main_figure(reading),
    )


def _main_text(reading: Reading, purpose: Purpose) -> list[Passage]:
    whole = [p for p in reading.sentences(purpose) if p.kind == "sentence" and p.text.count(" ") >= 4]
    return [passage for passage in whole if not reading.has(passage, "signpost")]


def _proposal(reading: Reading, abstract: list[Passage]) -> list[Passage]:
    """The sentence that announces the work, and the next two until they turn to results."""
    introduction = _main_text(reading, "introduction")
    for pool, cue in (
        (abstract, "proposal"),
        (abstract, "undertaking"),
        (introduction, "proposal"),
        (abstract, "ours"),
    ):
        for index, passage in enumerate(pool):
            if reading.has(passage, cue):
                return [passage, *_until_results(reading, passage, pool[index + 1 : index + 3])]
    return abstract[:2]


def _until_results(reading: Reading, first: Passage, following: list[Passage]) -> list[Passage]:
    kept = []
    for passage in following:
        says_how = passage.text.startswith(("We use", "We employ"))
        if passage.paragraph != first.paragraph or (
            not says_how and reading.has(passage, "result", "comparison", "own-code", "title-experiments")
        ):
            break
        kept.append(passage)
    return kept


def _problem(reading: Reading, abstract: list[Passage], proposal: list[Passage]) -> list[Passage]:
    start = reading.position[proposal[0].id] if proposal else 0
    lead_up = [passage for passage in abstract if reading.position[passage.id] < start]
    if lead_up:
        return lead_up[-3:]
    opening = reading.sentences("introduction")[:15]
    return [p for p in opening if reading.has(p, "problem") and not reading.has(p, "ours")][:1]


def _contributions(reading: Reading) -> list[Passage]:
    """The paper's own list of them: the opening of each item, or the one sentence that holds them all."""
    introduction = _main_text(reading, "introduction")
    for index, passage in enumerate(introduction):
        if not reading.has(passage, "contribution"):
            continue
        later = introduction[index:]
        items = [
            item
            for before, item in pairwise(later)
            if reading.has(item, "list-item")
            and (item.paragraph != before.paragraph or item.paragraph == passage.paragraph)
        ]
        announces_list = passage.text.endswith((":", "follows.", "fold.", "contributions."))
        return items[:4] if announces_list else [passage]
    return []


def _claimed_results(reading: Reading, abstract: list[Passage], proposal: list[Passage]) -> list[Passage]:
    start = abstract.index(proposal[0]) if proposal and proposal[0] in abstract else 0
    return [p for p in abstract[start:] if reading.has(p, "result") and not reading.has(p, "option")][:3]


def _main_figure(reading: Reading) -> str | None:
    """The first diagram that the method points to, or else its algorithm. A plot explains no method."""
    pointed = {name for p in reading.sentences("method") for name in elements_named(reading.paper, p)}

    def merit(figure: Element) -> int:
        caption = figure.title.lower()[:120]
        overview = bool(reading.cue("overview-figure").search(caption))
        plot = is_plot(reading, figure)
        early = reading.purpose(figure) in ("abstract", "introduction", "method")
        return 2 * overview - 3 * plot + (early or figure.id in pointed) + (figure.id in pointed)

    figures = [e for e in reading.paper.elements if e.kind == "figure" and not reading.in_appendix(e)]
    best = max(figures, key=merit, default=None)
    if best and merit(best) > 0 and not reading.cue("surely-a-plot").search(best.title.lower()):
        return best.id
    algorithms = [
        e for e in reading.paper.elements if e.kind == "algorithm" and reading.purpose(e) == "method"
    ]
    return algorithms[0].id if algorithms else None
