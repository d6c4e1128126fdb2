"""Carries a user's decisions to the cards and the grid. They are shown as the user's, never the paper's."""

from dataclasses import dataclass

from paperlens.schema.decisions import Decision
from paperlens.schema.findings import Card, Setting
from paperlens.text.experiments import covers, experiment_words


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
        return card.model_copy(update={"user_resolution": resolution, "user_value": value})

    return [answered(card) for card in cards]


def decide_rows(rows: list[Setting], decided: list[Decided]) -> list[Setting]:
    rows = [row.model_copy(update={"user_value": None}) for row in rows]
    # A decision for one experiment is applied last, so that it wins over one for all of them.
    for item in sorted(decided, key=lambda item: len(experiment_words(item.experiment))):
        if item.decision.value is not None and item.setting:
            rows = _with_value(rows, item, item.setting)
    return rows


def _with_value(rows: list[Setting], item: Decided, key: str) -> list[Setting]:
    same_key = [row for row in rows if row.key.casefold() == key.casefold()]
    reached = [row for row in same_key if _reaches(item, row)]
    card = item.card_id if item.card else None
    rows = [
        row.model_copy(update={"user_value": item.decision.value, "card": card or row.card})
        if any(row is target for target in reached)
        else row
        for row in rows
    ]
    scope = experiment_words(item.experiment)
    if any(not scope or experiment_words(row.experiment) == scope for row in reached):
        return rows
    added = Setting(
        key=same_key[0].key if same_key else key,
        name=same_key[0].name if same_key else key.replace("_", " ").capitalize(),
        experiment=item.experiment,
        provenance="assumed",
        note="Your decision.",
        card=card,
        user_value=item.decision.value,
    )
    return [*rows, added]


def _reaches(item: Decided, row: Setting) -> bool:
    if row.role != "main" or row.provenance == "unverified" or not covers(item.experiment, row.experiment):
        return False
    # Filling a gap must not overwrite what the paper states for some other experiment.
    fills_gap = item.card is None or item.card.type.startswith("missing")
    narrower = experiment_words(row.experiment) != experiment_words(item.experiment)
    return not (fills_gap and narrower and row.provenance == "paper-stated")
