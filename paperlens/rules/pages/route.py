"""Where in the paper an implementer finds the method, the settings and the results."""

from collections import Counter

from paperlens.rules.paper.outline import Purpose, section_name
from paperlens.rules.reading import Reading
from paperlens.schema.claims import Claim
from paperlens.schema.findings import Setting
from paperlens.schema.paper import Passage, Section

_BY_HEADINGS = "Judged from the paper's headings and captions, and from where its settings were found."


def reading_route(reading: Reading, settings: list[Setting], results_tables: list[str]) -> list[Claim]:
    algorithms = [element.id for element in reading.paper.elements if element.kind == "algorithm"]
    asides = [
        section for section in _outermost(reading, "related", "analysis", "proof") if not section.parent
    ]
    stops = [
        _stop(reading, "Read the method in", _outermost(reading, "method"), algorithms[:2]),
        _stop(
            reading, "Take the settings from", _settings_sections(reading, settings), reading.settings_tables
        ),
        _stop(reading, "Check your result against", [], results_tables),
        _stop(reading, "Leave for later", asides, []),
    ]
    return [stop for stop in stops if stop]


def _settings_sections(reading: Reading, settings: list[Setting]) -> list[Section]:
    """The sections whose sentences give the most settings."""
    cited = {
        (row.key, row.evidence[0].passage)
        for row in settings
        if row.role == "main" and row.value and row.evidence
    }
    passages = [reading.paper.passages_by_id[passage_id] for _, passage_id in cited]
    counts = Counter(
        passage.section
        for passage in passages
        if passage.kind == "sentence" and reading.purpose(passage) not in ("abstract", "introduction")
    )
    fullest = sorted(reading.paper.sections, key=lambda section: -counts[section.id])[:3]
    return [section for section in reading.paper.sections if section in fullest and counts[section.id] > 1]


def _outermost(reading: Reading, *purposes: Purpose) -> list[Section]:
    sections = reading.sections(*purposes)
    chosen = {section.id for section in sections}
    firsts: dict[str, Section] = {}  # slides repeat their titles
    for section in sections:
        if section.parent not in chosen:
            firsts.setdefault(section_name(section), section)
    return list(firsts.values())[:6]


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
