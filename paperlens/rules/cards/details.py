"""Cards for the choices that come with a technique which the paper uses, and that it does not settle."""

import re

from paperlens.knowledge.cues import whole_words
from paperlens.knowledge.wording import Detail
from paperlens.rules.reading import Mention, Reading
from paperlens.schema.findings import Card
from paperlens.text.terms import squash


def detail_cards(reading: Reading) -> list[Card]:
    # Spellings of one name, such as "layernorm" and "layer norm", are found as one term.
    uses = {squash(alias): found for alias, found in reading.uses(reading.wording.technique_terms).items()}
    text = "\n".join(reading.lower[p.id] for p in reading.paper.passages if reading.purpose(p) != "related")
    cards = []
    for detail in reading.wording.details.values():
        mentions = [
            mention for alias in dict.fromkeys(map(squash, detail.aliases)) for mention in uses.get(alias, [])
        ]
        if (shown := _showing_use(reading, detail, mentions)) and _is_open(reading, detail, mentions, text):
            cards.append(_card(reading, detail, shown))
    return cards


def _showing_use(reading: Reading, detail: Detail, mentions: list[Mention]) -> Mention | None:
    """The best sign that the paper uses the technique: a step that it takes, or several mentions."""
    if detail.sentence_has:
        pattern = whole_words([detail.sentence_has])
        mentions = [mention for mention in mentions if pattern.search(reading.lower[mention[0].id])]
    steps = [m for m in mentions if m[0].kind in ("table_row", "algorithm_line") or reading.is_step(m[0])]
    candidates = steps or (
        mentions if len(mentions) > 2 or any(reading.purpose(m[0]) == "abstract" for m in mentions) else []
    )
    return min(candidates, key=lambda m: (m[0].kind != "sentence", reading.position[m[0].id]), default=None)


def _is_open(reading: Reading, detail: Detail, mentions: list[Mention], text: str) -> bool:
    if detail.paper_has and not whole_words([detail.paper_has]).search(text):
        return False
    if detail.settled_nearby:
        names = whole_words([re.escape(term.text.lower()) for _, term in mentions])
        naming = [
            p
            for p in reading.paper.passages
            if names.search(reading.lower[p.id]) and reading.purpose(p) != "related"
        ]
        nearby = [*naming, *filter(None, (reading.neighbour(passage, 1) for passage in naming))]
        text = "\n".join(reading.lower[passage.id] for passage in nearby)
    return not whole_words(detail.settled_by).search(text)


def _card(reading: Reading, detail: Detail, mention: Mention) -> Card:
    passage, term = mention
    return Card(
        ambiguity_id=detail.id,
        type=detail.type,
        question=detail.question,
        description=(
            f"The paper mentions “{term.text}” ({reading.where(passage)}). "
            f"PaperLens found nothing on {detail.unsaid.replace('{term}', term.text)}."
        ),
        section=reading.section_label(passage),
        implementation_impact=detail.impact,
        agent_resolution=detail.resolution,
        resolution_reasoning=detail.reasoning,
        resolution_confidence=detail.confidence,
        damage=detail.damage,
        routine=detail.damage == "minor",
        says=reading.quotes([passage]),
    )
