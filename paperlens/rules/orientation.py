"""The paper's own statement of what it does, and where to find each part of it."""

from paperlens.rules.outline import Purpose, section_name
from paperlens.rules.reading import Reading
from paperlens.schema.claims import Claim
from paperlens.schema.findings import Orientation
from paperlens.schema.paper import Element, Passage, Section

_BY_HEADINGS = "Judged from the paper's headings and captions."


def orient(reading: Reading, results_tables: list[str]) -> Orientation:
    abstract = reading.sentences("abstract") or reading.prose[:8]
    proposal = _proposal(reading, abstract)
    problem = _problem(reading, abstract, proposal)
    novelty = [passage for passage in _novelty(reading, abstract) if passage not in (*proposal, *problem)]
    return Orientation(
        problem=reading.quotes(problem),
        method=reading.quotes(proposal),
        novelty=reading.quotes(novelty),
        route=_route(reading, results_tables),
        main_figure=_main_figure(reading),
    )


def _proposal(reading: Reading, abstract: list[Passage]) -> list[Passage]:
    """The sentence that announces the work, and the next two until they turn to results."""
    for cue in ("proposal", "undertaking"):
        for pool in (abstract, reading.sentences("introduction")):
            for index, passage in enumerate(pool):
                if reading.has(passage, cue):
                    return [passage, *_until_results(reading, passage, pool[index + 1 : index + 3])]
    return abstract[:2]


def _until_results(reading: Reading, first: Passage, following: list[Passage]) -> list[Passage]:
    kept = []
    for passage in following:
        if passage.paragraph != first.paragraph or reading.has(passage, "result", "comparison", "own-code"):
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


def _novelty(reading: Reading, abstract: list[Passage]) -> list[Passage]:
    """The paper's list of its contributions, or else the results in its abstract."""
    introduction = reading.sentences("introduction")
    for index, passage in enumerate(introduction):
        if not reading.has(passage, "contribution"):
            continue
        later = [other for other in introduction[index + 1 :] if other.kind == "sentence"]
        if not passage.text.endswith((":", "follows.", "fold.", "contributions.")):
            return [passage]
        openings = [
            p for before, p in zip([passage, *later], later, strict=False) if p.paragraph != before.paragraph
        ]
        if later and later[0].paragraph == passage.paragraph:
            openings = [other for other in later if other.paragraph == passage.paragraph]
        if items := [item for item in openings if not reading.has(item, "signpost")]:
            return items[:4]
    return [passage for passage in abstract if reading.has(passage, "result")][:3]


def _main_figure(reading: Reading) -> str | None:
    def merit(figure: Element) -> int:
        caption = figure.title.lower()[:120]
        overview = bool(reading.cue("overview-figure").search(caption))
        plot = bool(reading.cue("plot").search(caption))
        early = reading.purpose(figure) in ("abstract", "introduction", "method")
        return 2 * overview - 2 * plot + early

    in_appendix = {section.id for section in reading.paper.sections if section.appendix}
    figures = [e for e in reading.paper.elements if e.kind == "figure" and e.section not in in_appendix]
    best = max(figures, key=merit, default=None)
    return best.id if best and merit(best) > 0 else None


def _route(reading: Reading, results_tables: list[str]) -> list[Claim]:
    algorithms = [element.id for element in reading.paper.elements if element.kind == "algorithm"]
    stops = [
        _stop(reading, "Read the method", _outermost(reading, "method"), algorithms[:2]),
        _stop(reading, "Take the settings from", _outermost(reading, "setup"), reading.settings_tables),
        _stop(reading, "Check your result against", [], results_tables),
        _stop(reading, "Leave for later", _outermost(reading, "related", "analysis", "proof", top=True), []),
    ]
    return [stop for stop in stops if stop]


def _outermost(reading: Reading, *purposes: Purpose, top: bool = False) -> list[Section]:
    sections = reading.sections(*purposes)
    chosen = {section.id for section in sections}
    return [s for s in sections if s.parent not in chosen and not (top and s.parent)][:6]


def _stop(reading: Reading, advice: str, sections: list[Section], element_ids: list[str]) -> Claim | None:
    elements = [reading.paper.elements_by_id[element_id] for element_id in element_ids[:6]]
    places = [f"{section_name(section)} (p. {section.page})" for section in sections]
    places += [f"{element.name} (p. {element.page})" for element in elements]
    openings = [_opening(reading, section) for section in sections]
    passages = [
        *filter(None, openings),
        *(p for element in elements for p in reading.passages_of(element)[:1]),
    ]
    return reading.inference(f"{advice}: {'; '.join(places)}.", _BY_HEADINGS, passages) if passages else None


def _opening(reading: Reading, section: Section) -> Passage | None:
    inside = {s.id for s in reading.paper.sections if section in reading.paper.section_path(s.id)}
    return next((passage for passage in reading.prose if passage.section in inside), None)
