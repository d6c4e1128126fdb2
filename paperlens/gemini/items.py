"""Converts the kinds of item that more than one stage returns."""

from collections.abc import Iterable

from paperlens.gemini.replies import CardItem, TopicItem
from paperlens.gemini.runs import run_ids
from paperlens.gemini.statements import Statement, item_id, prose, to_claims
from paperlens.gemini.tables import setting_key
from paperlens.schema.claims import Claim, Topic
from paperlens.schema.findings import Card
from paperlens.schema.paper import Paper


def to_topics(paper: Paper, items: Iterable[TopicItem]) -> list[Topic]:
    return [
        Topic(
            title=item.title,
            claims=to_claims(paper, item.points),
            elements=known_elements(paper, item.elements),
            experiment=item.experiment or None,
            runs=run_ids(item.runs),
        )
        for item in items
        if item.points
    ]


def known_elements(paper: Paper, names: Iterable[str]) -> list[str]:
    return [name for name in dict.fromkeys(names) if name in paper.elements_by_id]


def to_cards(paper: Paper, items: Iterable[CardItem], ids_in_use: Iterable[str]) -> list[Card]:
    """An ID in use keeps its exact spelling. Two cards never share an ID, or one would replace the other."""
    spellings = {item_id(card_id): card_id for card_id in ids_in_use}
    cards: dict[str, Card] = {}
    for item in items:
        card_id = (
            item.id if item.id in spellings.values() else spellings.get(item_id(item.id), item_id(item.id))
        )
        if not card_id or card_id in cards:
            card_id = item_id(f"{card_id} {item.experiment or item.question}")
        if card_id:
            cards.setdefault(card_id, _card(paper, item, card_id))
    return list(cards.values())


def _card(paper: Paper, item: CardItem, card_id: str) -> Card:
    says = to_claims(
        paper, (Statement(text=fact.text, label="stated", cites=fact.cites) for fact in item.says)
    )
    return Card(
        ambiguity_id=card_id,
        type=item.type,
        question=prose(item.question),
        description=prose(item.description),
        section=_section(paper, says),
        implementation_impact=prose(item.impact),
        agent_resolution=prose(item.resolution),
        resolution_reasoning=prose(item.why),
        resolution_confidence=item.confidence,
        resolution_label=item.label,
        damage=item.damage,
        symptom=prose(item.symptom),
        test=prose(item.test),
        says=says,
        setting=setting_key(item.setting) or None,
        experiment=item.experiment or None,
        runs=run_ids(item.runs),
        proposed_value=item.value if item.setting and item.value else None,
    )


def _section(paper: Paper, says: list[Claim]) -> str | None:
    """Where the card's first passage stands, so that the model need not be trusted for it."""
    for evidence in (evidence for claim in says for evidence in claim.evidence if evidence.quote):
        if path := paper.section_path(paper.passages_by_id[evidence.passage].section):
            return next((section.label for section in reversed(path) if section.label), path[-1].title)
    return None
