"""Joins and ranks the readers' ambiguity cards, and keeps them true to the merged grid."""

from typing import get_args

from paperlens.guide.gaps import ClosedGap
from paperlens.guide.grid import Disagreement, Grid, disagreement_card_id
from paperlens.provenance.verdict import sentences
from paperlens.schema.claims import Claim
from paperlens.schema.findings import Card, Damage, Setting
from paperlens.text.experiments import experiment_words, overlap

_GAP_TYPES = ("missing_hyperparameter", "missing_training_detail", "underspecified_architecture")


def merge_cards(rules: list[Card], model: list[Card], grid: Grid) -> list[Card]:
    """Worst first. Among equals the model's cards lead, and each reader's own order holds."""
    cards: dict[str, Card] = {}
    for card in model:
        cards[card.ambiguity_id.casefold()] = _told_of_found_value(card, grid)
    for card in [*_disagreement_cards(grid.disagreements), *rules]:
        key = card.ambiguity_id.casefold()
        if key in cards:
            cards[key] = _filled_in(cards[key], card)
        elif not _closed_gap(card, grid, by_model=False):
            # A rule only spots a likely place. One that the model passed over is folded, not dropped.
            routine = card.routine or (bool(model) and card.type != "contradiction")
            cards[key] = _following_gap(card, grid).model_copy(update={"routine": routine})
    return sorted(cards.values(), key=lambda card: (card.routine, get_args(Damage).index(card.damage)))


def link_rows(rows: list[Setting], cards: list[Card]) -> list[Setting]:
    """Points each row at a card that exists, or at none."""
    ids = {card.ambiguity_id.casefold(): card.ambiguity_id for card in cards}

    def card_of(row: Setting) -> str | None:
        if linked := ids.get((row.card or "").casefold()):
            return linked
        about = (
            card for card in cards if card.setting == row.key and overlap(card.experiment, row.experiment)
        )
        return next((card.ambiguity_id for card in about), None) if row.provenance == "missing" else None

    def linked(row: Setting) -> Setting:
        row = row.model_copy(update={"card": card_of(row)})
        card = next((card for card in cards if card.ambiguity_id == row.card), None)
        if row.provenance != "missing" or not card or card.proposed_value in (None, row.suggested):
            return row
        if card.setting != row.key or experiment_words(card.experiment) != experiment_words(row.experiment):
            return row
        # Accepting the card sets its value, so the row may not suggest another.
        reason = card.resolution_reasoning or card.agent_resolution
        return row.model_copy(update={"suggested": card.proposed_value, "suggested_reason": reason})

    return [linked(row) for row in rows]


def _following_gap(card: Card, grid: Grid) -> Card:
    """A card of the rules, told again for the gap that is left after the model's reading."""
    gaps = [row for row in grid.rows if row.provenance == "missing" and row.key == card.setting]
    if card.type not in _GAP_TYPES or not gaps:
        return card
    gap, update = gaps[0], dict[str, object]()
    if gap.suggested and gap.suggested != card.proposed_value:
        update["agent_resolution"] = f"Suggested: {gap.suggested}."
        update |= {"proposed_value": gap.suggested, "resolution_reasoning": gap.suggested_reason}
    if any(item.gap.key == gap.key and not item.by_model for item in grid.closed):
        scope = "; ".join(row.experiment for row in gaps if row.experiment) or "some runs"
        update["question"] = f"{gap.name} for {scope}: what should you use?"
        update["description"] = f"“{gap.name}” was found for other experiments, but not for {scope}."
        update["experiment"] = gap.experiment if len(gaps) == 1 else None
    return card.model_copy(update=update)


def _filled_in(lead: Card, other: Card) -> Card:
    update: dict[str, object] = {"ambiguity_id": other.ambiguity_id}
    if not any(claim.provenance != "unverified" for claim in lead.says):
        update["says"] = [*other.says, *lead.says]
    # The resolution, its value and its reasons belong together, so they never mix between readers.
    update |= {name: getattr(lead, name) or getattr(other, name) for name in ("section", "setting")}
    return lead.model_copy(update=update)


def _closed_gap(card: Card, grid: Grid, *, by_model: bool) -> ClosedGap | None:
    """The gap that a card asks about, if a value was found for it and no like gap is left."""
    if card.type not in _GAP_TYPES:
        return None

    def asks_about(gap: Setting) -> bool:
        named = (gap.card or "").casefold() == card.ambiguity_id.casefold()
        return named or (gap.key == card.setting and overlap(gap.experiment, card.experiment))

    if any(row.provenance == "missing" and asks_about(row) for row in grid.rows):
        return None
    return next((item for item in grid.closed if item.by_model == by_model and asks_about(item.gap)), None)


def _told_of_found_value(card: Card, grid: Grid) -> Card:
    closed = _closed_gap(card, grid, by_model=True)
    if closed is None:
        return card
    row = closed.found
    warning = f"A value was found, though ({row.name}: {row.value}{_scope(row)}). Check whether it applies."
    return card.model_copy(
        update={"description": sentences(card.description, warning), "says": [*card.says, *_quotes(row)]}
    )


def _disagreement_cards(disagreements: list[Disagreement]) -> list[Card]:
    by_key: dict[str, list[Disagreement]] = {}
    for dispute in disagreements:
        by_key.setdefault(dispute.model.key, []).append(dispute)
    return [_disagreement_card(disputes) for disputes in by_key.values()]


def _disagreement_card(disputes: list[Disagreement]) -> Card:
    model, rules = disputes[0].model, disputes[0].rules
    best = rules if (rules.provenance, model.provenance) == ("paper-stated", "inferred") else model
    readings = [
        f"The model read {d.model.value} and the rules read {d.rules.value}{_scope(d.model)}."
        for d in disputes
    ]
    return Card(
        ambiguity_id=disagreement_card_id(model.key),
        type="contradiction",
        question=f"{model.name}: {model.value} or {rules.value}{_scope(model)}?",
        description=sentences(f"The two readers disagree on “{model.name}”.", *readings),
        section=best.evidence[0].place.removeprefix("§") or None,
        implementation_impact="One value may belong to another run or phase, and would not give this result.",
        agent_resolution=f"Read both quotes; until then use {best.value}.",
        resolution_reasoning=(
            "The model read the value in the context of the whole paper."
            if best is model
            else "Only this value passed the check against its passage."
        ),
        says=[*_quotes(model), *(quote for quote in _quotes(rules) if quote not in _quotes(model))],
        setting=model.key,
        experiment=model.experiment,
        proposed_value=best.value,
    )


def _scope(row: Setting) -> str:
    return f" for {row.experiment}" if row.experiment else ""


def _quotes(row: Setting) -> list[Claim]:
    return [Claim(text=e.quote, provenance="claimed", evidence=[e], verbatim=True) for e in row.evidence[:1]]
