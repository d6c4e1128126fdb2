"""Answers a question that does no more than name something: "what is α?", "explain Eq. (3)"."""

import re
from itertools import islice

from paperlens.retrieval.wording import search_wording
from paperlens.retrieval.words import stems
from paperlens.schema.conversation import Block
from paperlens.schema.findings import Prerequisite
from paperlens.text.terms import squash
from paperlens.tutor import items, lookups
from paperlens.tutor.blocks import heading, remark, said
from paperlens.tutor.exchange import Exchange
from paperlens.tutor.study import Study
from paperlens.tutor.wording import wording

MOST_QUOTES = 12  # of a section or a long table
MOST_MEANINGS = 3


def answer_named(exchange: Exchange) -> bool:
    """Whether the message was of this kind, and has been answered."""
    study, sheet = exchange.study, exchange.sheet
    subject = _subject(exchange.message)
    blocks = _element(study, subject) or _section(study, subject) or _symbol(study, subject)
    if not blocks:
        blocks = _acronym(study, subject)
        if _is_a_name(subject) and (concept := lookups.concept_called(study, subject)):
            if _asks_for_a_value(study, subject):
                return False
            blocks += items.concept_blocks(concept, exchange.level)
            blocks += [] if concept.why_here else _first_mention(study, concept)
            exchange.mark_explained(concept.id)
    sheet.add(*blocks)
    sheet.found = bool(sheet.evidence)
    return bool(blocks)


def _subject(message: str) -> str:
    """The message without the words that ask what something is."""
    text = " ".join(message.replace("’", "'").split()).strip("?.! ")
    leads = "|".join(map(re.escape, wording().definition_leads))
    tails = "|".join(map(re.escape, sorted(wording().definition_tails)))
    text = re.sub(rf"(?i)^(?:(?:{leads})\s+)+", "", text)
    return re.sub(rf"(?i)(?:\s+(?:{tails}))+$", "", text)


def _first_mention(study: Study, concept: Prerequisite) -> list[Block]:
    """The guide gives a sentence only for the concepts that matter most to the paper."""
    terms = study.knowledge.background.concept_terms
    naming = (passage for passage in study.paper.passages if concept.id in terms.ids(passage.text))
    return said(study.quote(passage.id) for passage in islice(naming, 1))


def _is_a_name(subject: str) -> bool:
    """A name has no verb or question word, as "how is dropout used" has."""
    return not (set(subject.lower().split()) & search_wording().stop_words) - {"a", "an", "the", "of", "and"}


def _asks_for_a_value(study: Study, subject: str) -> bool:
    """With "the", as in "what is the weight decay?", the paper's value is wanted, and not the idea."""
    return subject.lower().startswith("the ") and bool(study.knowledge.vocabulary.find_settings(subject))


def _element(study: Study, subject: str) -> list[Block]:
    reference = lookups.element_reference(subject)
    # One more word is a verb, as in "what does Eq. (1) compute?". In a table it picks a row.
    if reference is None or len(stems(subject)) > len(stems(" ".join(reference))) + (reference[0] != "table"):
        return []
    element = lookups.element_named(study, subject)
    if element is None:
        return [remark(f"We found no {' '.join(reference)} in this paper.")]
    shown = element.model_copy(update={"passages": element.passages[:MOST_QUOTES]})
    return [*items.element_blocks(study, shown), *_more(len(element.passages), element.page)]


def _section(study: Study, subject: str) -> list[Block]:
    label = lookups.section_reference(subject)
    if label is None or len(stems(subject)) > len(stems(f"section {label}")):
        return []
    paper, section = study.paper, lookups.section_named(study, subject)
    if section is None:
        return [remark(f"We found no section {label} in this paper.")]
    ids = [p.id for p in paper.passages if p.kind == "sentence" and section in paper.section_path(p.section)]
    quotes = said(map(study.quote, ids[:MOST_QUOTES]))
    return [heading(f"§{label} {section.title}"), *quotes, *_more(len(ids), section.page)]


def _more(count: int, page: int) -> list[Block]:
    left = count - MOST_QUOTES
    return [remark(f"It goes on for {left} more passages; it starts on p. {page}.")] if left > 0 else []


def _symbol(study: Study, subject: str) -> list[Block]:
    """A symbol's meanings. It may be tied to one equation: "σ in Eq. (2)"."""
    name, _, place = re.sub(r"(?i)^(?:the\s+)?(?:symbol\s+|variable\s+)?", "", subject).partition(" in ")
    element = lookups.element_named(study, place)
    if (place and not element) or not name:
        return []
    symbols = lookups.symbols_named(study, _subject(name), element)[:MOST_MEANINGS]
    blocks = items.symbol_blocks(symbols)
    rows = [row for row in study.guide.settings if lookups.has_symbol(row, name)] if symbols else []
    blocks += [block for row in rows[:MOST_MEANINGS] for block in items.setting_blocks(row)]
    if symbols and symbols[0].meaning is None:
        cards = lookups.symbol_cards(study, symbols[0])
        blocks += [block for card in cards for block in items.card_pointer(study, card)]
    return blocks


def _acronym(study: Study, subject: str) -> list[Block]:
    wanted = squash(re.sub(r"(?i)^(?:the|an?)\s+", "", subject))
    acronyms = [acronym for acronym in study.guide.acronyms if squash(acronym.short) == wanted]
    return said(study.quote(evidence.passage) for acronym in acronyms for evidence in acronym.evidence)
