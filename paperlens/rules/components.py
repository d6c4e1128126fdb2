"""The method's parts, taken from its sections, and how they depend on each other."""

from paperlens.rules.reading import Reading, is_whole
from paperlens.rules.references import elements_named, sections_named
from paperlens.schema.findings import Component, FigureNote
from paperlens.schema.paper import Element, Passage, Section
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
    """The sentences in which the section says what it proposes or does, or else its opening."""
    whole = [passage for passage in sentences if is_whole(passage) and not reading.has(passage, "signpost")]

    def merit(passage: Passage) -> int:
        return (
            3 * reading.has(passage, "proposal", "key-idea")
            + 2 * reading.is_step(passage)
            + 2 * (passage is whole[0])
            + reading.has(passage, "model-part")
            - 2 * reading.has(passage, "commentary", "others", "option", "speculation", "problem")
        )

    best = sorted(whole, key=merit, reverse=True)[:QUOTES_EACH]
    return reading.in_order([passage for passage in best if merit(passage) > 0] or best[:1])


def _elements(reading: Reading, section: Section, sentences: list[Passage]) -> list[str]:
    named = {element for passage in sentences for element in elements_named(reading.paper, passage)}

    def belongs(element: Element) -> bool:
        if element.kind == "equation":
            return bool(element.label) and element.section == section.id
        if element.kind == "figure":  # a plot, or one far away, is a result that the section previews
            is_plot = reading.cue("plot").search(element.title.lower()[:120])
            return element.id in named and not is_plot and element.page <= section.page + 2
        if element.kind == "table":
            layout = reading.cue("layout-table")
            is_about_layout = layout.search(section.title.lower()) and not reading.in_appendix(element)
            return bool(
                layout.search(element.title.lower()[:30]) and (element.id in named or is_about_layout)
            )
        return element.id in named or element.section == section.id

    return [element.id for element in reading.paper.elements if belongs(element)]


def _dependencies(
    reading: Reading, sections: list[Section], texts: dict[str, list[Passage]]
) -> dict[str, list[str]]:
    """A section needs its subsections, and earlier ones that it cites or names. So there is no cycle."""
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
