"""Joins and ranks the readers' ambiguity cards, and ties the settings to them."""

from collections import defaultdict
from typing import get_args

from paperlens.knowledge.vocabulary import Vocabulary
from paperlens.provenance.settings.values import type_line
from paperlens.schema.findings import Card, Damage, Setting
from paperlens.schema.runs import Line

_GAP_TYPES = ("missing_hyperparameter", "missing_training_detail", "underspecified_architecture")


def merge_cards(rules: list[Card], model: list[Card], configs: dict[str, list[Line]]) -> list[Card]:
    """Worst first. Among equals the model's cards lead, and each reader's own order holds."""
    open_lines: dict[str, list[Line]] = defaultdict(list)
    for line in (line for lines in configs.values() for line in lines if not line.is_read):
        open_lines[line.key].append(line)
    cards = {card.ambiguity_id.casefold(): card for card in model}
    for card in rules:
        key, is_gap = card.ambiguity_id.casefold(), card.type in _GAP_TYPES and card.setting
        if key in cards:
            cards[key] = _filled_in(cards[key], card)
        elif not is_gap or card.setting in open_lines:
            # A rule only spots a likely place. One that the model passed over is folded, not dropped.
            passed_over = bool(model) and card.type != "contradiction"
            card = _following(card, open_lines[card.setting or ""]) if is_gap else card
            cards[key] = card.model_copy(
                update={"routine": card.routine or passed_over, "passed_over": passed_over}
            )
    return sorted(cards.values(), key=lambda card: (card.routine, get_args(Damage).index(card.damage)))


def link_lines(configs: dict[str, list[Line]], cards: list[Card], vocabulary: Vocabulary) -> None:
    """Accepting a card sets its value, so a line may not suggest another."""
    for run_id, lines in configs.items():
        about = {c.setting: c for c in reversed(cards) if c.setting and (not c.runs or run_id in c.runs)}
        for line in (line for line in lines if line.key in about):
            card = about[line.key]
            if not line.is_read or card.type not in _GAP_TYPES:
                line.card = card.ambiguity_id
            if line.provenance == "assumed" and card.proposed_value not in (None, line.value):
                type_line(line, card.proposed_value or "", vocabulary.settings.get(line.key))
                line.note = card.resolution_reasoning or card.agent_resolution


def link_rows(rows: list[Setting], configs: dict[str, list[Line]]) -> list[Setting]:
    """A gap shows the card and the default that its runs have, and goes if no run has that gap."""
    lines = [(run_id, line) for run_id, config in configs.items() for line in config if not line.is_read]
    linked = []
    for row in rows:
        own = (line for run_id, line in lines if line.key == row.key and (not row.runs or run_id in row.runs))
        if row.value is not None or row.provenance == "unverified":
            linked.append(row)
        elif line := next(own, None):
            default = {"suggested": line.value, "suggested_reason": line.note if line.value else ""}
            changed = row.provenance == "missing" and line.value != row.suggested
            linked.append(row.model_copy(update={"card": line.card} | (default if changed else {})))
    return linked


def _following(card: Card, lines: list[Line]) -> Card:
    """A stock default gives way to the model's reading, which may differ from run to run."""
    suggesting = {line.value: line for line in lines if line.value}
    if len(suggesting) > 1:
        advice = "Keep the suggestion in each run's config."
        return card.model_copy(
            update={"agent_resolution": advice, "proposed_value": None, "resolution_reasoning": ""}
        )
    line = next(iter(suggesting.values()), lines[0])
    if card.proposed_value in (None, line.value):
        return card
    advice = f"Suggested: {line.value}." if line.value else "Follow the recipe on the Training page."
    return card.model_copy(
        update={"agent_resolution": advice, "proposed_value": line.value, "resolution_reasoning": line.note}
    )


def _filled_in(lead: Card, other: Card) -> Card:
    update: dict[str, object] = {"ambiguity_id": other.ambiguity_id}
    if not any(claim.provenance != "unverified" for claim in lead.says):
        update["says"] = [*other.says, *lead.says]
    # The resolution, its value and its reasons belong together, so they never mix between readers.
    update |= {name: getattr(lead, name) or getattr(other, name) for name in ("section", "setting")}
    return lead.model_copy(update=update)
