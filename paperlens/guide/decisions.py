"""Carries a user's decisions to the cards. They are shown as the user's, never the paper's."""

from dataclasses import dataclass

from paperlens.schema.decisions import Decision
from paperlens.schema.findings import Card


@dataclass(frozen=True)
class Decided:
    decision: Decision
    card: Card | None  # None: its card has gone

    @property
    def card_id(self) -> str:
        return self.card.ambiguity_id if self.card else self.decision.card

    @property
    def setting(self) -> str | None:
        key = self.decision.setting or (self.card.setting if self.card else None)
        return key.strip() if key else None

    @property
    def experiment(self) -> str | None:
        # A decision that names its setting keeps its own scope, even if the card's has since changed.
        if self.decision.experiment or self.decision.setting or not self.card:
            return self.decision.experiment
        return self.card.experiment


def match_decisions(decisions: list[Decision], cards: list[Card]) -> list[Decided]:
    """Each card's last decision."""
    by_id = {card.ambiguity_id.casefold(): card for card in cards}
    latest = {decision.card.strip().casefold(): decision for decision in decisions}
    return [Decided(decision, by_id.get(key)) for key, decision in latest.items()]


def decide_cards(cards: list[Card], decided: list[Decided]) -> list[Card]:
    answers = {item.card_id: item.decision for item in decided if item.card}

    def answered(card: Card) -> Card:
        answer = answers.get(card.ambiguity_id)
        resolution, value = (answer.decision, answer.value) if answer else (None, None)
        return card.model_copy(
            update={
                "user_resolution": resolution,
                "user_value": value,
                "passed_over": card.passed_over and not answer,
            }
        )

    return [answered(card) for card in cards]
