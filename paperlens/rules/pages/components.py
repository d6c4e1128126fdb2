"""The method's parts, taken from its sections, and how they depend on each other."""

from collections import defaultdict

from paperlens.rules.paper.references import elements_named, sections_named
from paperlens.rules.reading import Reading, is_whole
from paperlens.schema.findings import Component, FigureNote
from paperlens.schema.paper import Element, Passage, Section
from paperlens.text.slugs import first_words
from paperlens.text.terms import TermFinder

MOST_COMPONENTS = 14
QUOTES_EACH = 3
FEWEST_PARAGRAPH_PARTS = 3


def components(reading: Reading) -> list[Component]:
    named = [section for section in reading.sections("method") if "=" not in section.title]
    firsts = {(section.parent, section.title): section for section in reversed(named)}  # slides repeat titles
    sections = sorted((s for s in named if s in firsts.values()), key=lambda s: s.level)[:MOST_COMPONENTS]
    sections = [section for section in reading.paper.sections if section in sections]
    ids = _ids(sections)
    texts = {s.id: [p for p in reading.prose if p.section == s.id and p.kind == "sentence"] for s in sections}
    needs = _dependencies(reading, sections, texts)
    found: list[Component] = []
    for section in sections:
        room = MOST_COMPONENTS - len(sections) - sum(part.id not in ids.values() for part in found)
        parts = _paragraph_parts(reading, texts[section.id], {*ids.values(), *(p.id for p in found)})
        parts = parts if FEWEST_PARAGRAPH_PARTS <= len(parts) <= room else []
        quoted = {claim.text for part in parts for claim in part.claims}
        rest = [p for p in texts[section.id] if not (parts and p.run_in) and p.text not in quoted]
        whole = Component(
            id=ids[section.id],
            name=section.title,
            depends_on=[*(ids[other] for other in needs[section.id]), *(part.id for part in parts)],
            claims=reading.quotes(_description(reading, rest)),
            elements=_elements(reading, section, texts[section.id]),
        )
        found += [whole, *parts]
    return [*found, *_variants(reading, {part.id for part in found})]


def is_plot(reading: Reading, figure: Element) -> bool:
    caption = figure.title.lower()
    return bool(reading.cue("plot").search(caption[:120]) or reading.cue("surely-a-plot").search(caption))


def _paragraph_parts(reading: Reading, sentences: list[Passage], taken: set[str]) -> list[Component]:
    """The layers of a section that gives each a paragraph with a bold opening."""
    groups = defaultdict(list)
    for passage in sentences:
        if passage.run_in and first_words(passage.run_in) not in ("", *taken):
            groups[first_words(passage.run_in)].append(passage)
    return [
        Component(id=name, name=group[0].run_in or "", claims=reading.quotes(_description(reading, group)))
        for name, group in groups.items()
        if any(reading.is_step(passage) for passage in group)
    ]


def _variants(reading: Reading, taken: set[str]) -> list[Component]:
    """Architectures that the paper describes only among its experiments."""
    said = [
        p
        for p in reading.sentences("experiments", "setup")
        if reading.describes_method(p)
        and not reading.cue("title-generic").fullmatch((p.run_in or "").lower())
    ]
    variants = []
    for part in _paragraph_parts(reading, said, taken)[:2]:
        named = {name for p in said if p.run_in == part.name for name in elements_named(reading.paper, p)}
        figures = [e for e in reading.paper.elements if e.id in named and e.kind == "figure"]
        diagrams = [figure.id for figure in figures if not is_plot(reading, figure)]
        variants.append(part.model_copy(update={"elements": diagrams}))
    return variants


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


def _ids(sections: list[Section]) -> dict[str, str]:
    ids: dict[str, str] = {}
    for number, section in enumerate(sections, 1):
        name = first_words(section.title) or "part"
        ids[section.id] = f"{name}-{number}" if name in ids.values() else name
    return ids


def _description(reading: Reading, sentences: list[Passage]) -> list[Passage]:
    """The sentences in which the section says what it proposes or does, or else its opening."""
    whole = [
        passage
        for passage in sentences
        if (is_whole(passage) or reading.leads_a_list(passage)) and not reading.has(passage, "signpost")
    ]

    def merit(passage: Passage) -> int:
        return (
            3 * reading.has(passage, "proposal", "key-idea")
            + 2 * reading.is_step(passage)
            + (passage is whole[0])
            + reading.has(passage, "ours")
            + reading.has(passage, "model-part")
            - 2 * reading.has(passage, "refers-back", "trial")
            - 2 * reading.has(passage, "commentary", "other-work", "option", "speculation", "problem")
        )

    best = sorted(whole, key=merit, reverse=True)[:QUOTES_EACH]
    return reading.in_order([passage for passage in best if merit(passage) > 1] or best[:1])


def _elements(reading: Reading, section: Section, sentences: list[Passage]) -> list[str]:
    named = {element for passage in sentences for element in elements_named(reading.paper, passage)}

    def belongs(element: Element) -> bool:
        if element.kind == "equation":
            return bool(element.label) and element.section == section.id
        if element.kind == "figure":  # a plot, or one far away, is a result that the section previews
            return element.id in named and not is_plot(reading, element) and element.page <= section.page + 2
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
