"""Finds the stored things that a few words name."""

import re

from paperlens.retrieval.words import stems
from paperlens.schema.findings import Card, CitedWork, Prerequisite, Setting, Snippet, Symbol
from paperlens.schema.paper import Element, Section
from paperlens.text.terms import TermFinder, plain_symbol, squash
from paperlens.tutor.study import Study

_LABEL = r"((?:[A-Z]\.?)?\d+(?:\.\d+)*|[IVX]+\b|[A-Z]\b)"
_ELEMENT = re.compile(
    rf"\b(?i:(eq|equation|formula|fig|figure|tab|table|alg|algorithm|listing))[-.\s(]*{_LABEL}"
)
_SECTION = re.compile(rf"(?:§|\b(?i:sec|section|appendix)\b)[.\s]*{_LABEL}")
_KINDS = {
    "eq": "equation",
    "fo": "equation",
    "fi": "figure",
    "ta": "table",
    "al": "algorithm",
    "li": "listing",
}


def element_reference(text: str) -> tuple[str, str] | None:
    """The kind and label in "Eq. (3)" or "figure 2", whether or not the paper has it."""
    match = _ELEMENT.search(text)
    return (_KINDS[match[1][:2].lower()], match[2]) if match else None


def element_named(study: Study, text: str) -> Element | None:
    reference = element_reference(text)
    labelled = (element for element in study.paper.elements if (element.kind, element.label) == reference)
    return study.paper.elements_by_id.get(text.strip()) or next(labelled, None)


def section_reference(text: str) -> str | None:
    return match[1] if (match := _SECTION.search(text)) else None


def section_named(study: Study, text: str) -> Section | None:
    label = section_reference(text) or text.strip()
    sections = study.paper.sections
    return next((s for s in sections if s.label == label or squash(s.title) == (squash(text) or None)), None)


def symbols_named(study: Study, text: str, equation: Element | None = None) -> list[Symbol]:
    """Each meaning of the symbol that `text` is, or one entry with no meaning."""
    wanted = plain_symbol(text)
    notes = [note for note in study.guide.equations if equation is None or note.element == equation.id]
    symbols = [symbol for note in notes for symbol in note.symbols if plain_symbol(symbol.symbol) == wanted]
    defined = {symbol.meaning.text: symbol for symbol in symbols if symbol.meaning}
    return list(defined.values()) or symbols[:1]


def has_symbol(row: Setting, symbol: str) -> bool:
    """Whether the row's name holds the symbol, as "Adam β2" does."""
    return plain_symbol(symbol) in map(plain_symbol, row.name.split())


def symbol_cards(study: Study, symbol: Symbol) -> list[Card]:
    wanted = plain_symbol(symbol.symbol)
    cards = (card for card in study.guide.cards if card.type == "undefined_notation")
    return [card for card in cards if wanted in map(plain_symbol, re.split(r"[\s?,`“”]+", card.question))]


def concepts_named(study: Study, text: str) -> list[Prerequisite]:
    """The prerequisites that `text` names: the guide's entry where it has one, else the built-in one."""
    in_guide = {concept.id: concept for concept in study.guide.prerequisites}
    own = TermFinder({concept.id: [concept.name] for concept in in_guide.values()}).ids(text)
    built_in = [
        in_guide.get(c.id) or c.as_prerequisite() for c in study.knowledge.background.concepts_in(text)
    ]
    return list({concept.id: concept for concept in (*built_in, *map(in_guide.__getitem__, own))}.values())


def concept_called(study: Study, name: str) -> Prerequisite | None:
    """The prerequisite of which `name` is the whole name, ID or alias."""
    wanted = stems(name)
    in_guide = {concept.id: concept for concept in study.guide.prerequisites}
    for concept in in_guide.values() if wanted else []:
        if wanted in (stems(concept.name), stems(concept.id)):
            return concept
    for entry in study.knowledge.background.concepts.values() if wanted else []:
        if any(wanted == stems(alias) for alias in (entry.name, *entry.aliases)):
            return in_guide.get(entry.id) or entry.as_prerequisite()
    return None


def cited_works_named(study: Study, text: str) -> list[CitedWork]:
    """Cited works that the guide explains, else built-in landmarks."""
    known = [work for work in study.guide.cited_works if work.idea]
    cited = [
        w
        for w in known
        if squash(w.label) == squash(text) or _covers(f"{w.title} {w.label} {w.landmark}", text)
    ]
    return cited or [
        CitedWork(title=work.title, label="", idea=work.idea, how_to_implement=work.how_to_implement)
        for work in study.knowledge.background.landmarks.values()
        if _covers(f"{work.id} {work.title} {work.first_author} et al {work.year}", text)
    ]


def snippets_named(study: Study, text: str) -> list[Snippet]:
    return [snippet for snippet in study.guide.snippets if _covers(f"{snippet.id} {snippet.title}", text)]


def cards_named(study: Study, text: str) -> list[Card]:
    return [c for c in study.guide.cards if _covers(f"{c.ambiguity_id} {c.question} {c.description}", text)]


def settings_named(study: Study, text: str) -> list[Setting]:
    keys = {term.id for term in study.knowledge.vocabulary.find_settings(text)}
    return [row for row in study.guide.settings if row.key in keys or _covers(f"{row.key} {row.name}", text)]


def _covers(whole: str, text: str) -> bool:
    wanted = set(stems(text))
    return bool(wanted) and wanted <= set(stems(whole))
