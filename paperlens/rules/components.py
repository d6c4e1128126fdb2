"""The method's parts, taken from its sections, and how they depend on each other."""

from paperlens.rules.reading import Reading
from paperlens.rules.references import elements_named, sections_named
from paperlens.schema.findings import Component, FigureNote
from paperlens.schema.paper import Passage, Section
from paperlens.text.terms import TermFinder, words

MOST_COMPONENTS = 14
QUOTES_EACH = 3


def components(reading: Reading) -> list[Component]:
    sections = sorted(reading.sections("method"), key=lambda section: section.level)[:MOST_COMPONENTS]
    sections = [section for section in reading.paper.sections if section in sections]
    ids = _ids(sections)
    texts = {s.id: [p for p in reading.prose if p.section == s.id and p.kind == "sentence"] for s in sections}
    needs = _dependencies(reading, sections, texts)
    return [
        Component(
            id=ids[section.id],
            name=section.title,
            depends_on=[ids[other] for other in needs[section.id]],
            claims=reading.quotes(_description(reading, texts[section.id])),
            elements=_elements(reading, section, texts[section.id]),
        )
        for section in sections
    ]


def figure_notes(reading: Reading, shown: list[str]) -> list[FigureNote]:
    """Each figure and algorithm that the guide shows, with the first sentence that points to it."""
    pointing: dict[str, Passage] = {}
    for passage in reading.sentences("method") + reading.sentences("introduction", "setup"):
        for element in elements_named(reading.paper, passage):
            pointing.setdefault(element, passage)
    return [
        FigureNote(element=e.id, claims=reading.quotes([pointing[e.id]] if e.id in pointing else []))
        for e in reading.paper.elements
        if e.kind in ("algorithm", "listing") or (e.kind == "figure" and e.id in shown)
    ]


def slug(text: str, most_words: int = 5) -> str:
    return "-".join([word for word in words(text) if word.isascii()][:most_words])


def _ids(sections: list[Section]) -> dict[str, str]:
    ids: dict[str, str] = {}
    for number, section in enumerate(sections, 1):
        name = slug(section.title) or "part"
        ids[section.id] = f"{name}-{number}" if name in ids.values() else name
    return ids


def _description(reading: Reading, sentences: list[Passage]) -> list[Passage]:
    """The section's opening, and the sentences in which it says what it proposes or does."""
    whole = [
        p
        for p in sentences
        if p.text.endswith(".") and p.text[0].isupper() and not reading.has(p, "signpost")
    ]
    own = {passage.id for passage in reading.own}

    def merit(passage: Passage) -> int:
        opens = passage is whole[0]
        return (
            3 * reading.has(passage, "proposal")
            + 2 * reading.is_step(passage)
            + 2 * opens
            + (passage.id in own)
        )

    return reading.in_order(sorted(whole, key=merit, reverse=True)[:QUOTES_EACH])


def _elements(reading: Reading, section: Section, sentences: list[Passage]) -> list[str]:
    paper = reading.paper
    named = {element for passage in sentences for element in elements_named(paper, passage)}
    return [
        element.id
        for element in paper.elements
        if (element.kind == "equation" and element.label and element.section == section.id)
        or (
            element.kind in ("algorithm", "listing")
            and (element.id in named or element.section == section.id)
        )
        or (
            element.kind == "figure"
            and element.id in named
            and not reading.cue("plot").search(element.title.lower()[:120])
        )
    ]


def _dependencies(
    reading: Reading, sections: list[Section], texts: dict[str, list[Passage]]
) -> dict[str, list[str]]:
    """A section depends on its subsections, and on earlier ones that it cites or names. So there is no cycle."""
    paper = reading.paper
    titles = TermFinder({section.id: [section.title] for section in sections if " " in section.title})
    needs = {}
    for index, section in enumerate(sections):
        earlier = [other.id for other in sections[:index] if other not in paper.section_path(section.id)]
        named: set[str | None] = set()
        for passage in texts[section.id]:
            elements = [paper.elements_by_id[element] for element in elements_named(paper, passage)]
            named.update(element.section for element in elements if element.kind in ("equation", "algorithm"))
            named.update(sections_named(paper, passage), titles.ids(passage.text))
        children = [other.id for other in sections if other.parent == section.id]
        needs[section.id] = [*(other for other in earlier if other in named), *children]
    return needs
