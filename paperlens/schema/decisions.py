"""A user's answers to ambiguity cards."""

from typing import Literal

from paperlens.schema.base import Record
from paperlens.schema.errors import InputError
from paperlens.schema.findings import Card


class Decision(Record):
    card: str
    decision: str
    question: str = ""  # kept, so that the decision makes sense after its card has gone
    value: str | None = None
    setting: str | None = None
    experiment: str | None = None  # the name of its run, by which that is found if its ID changes
    run: str | None = None
    part: str | None = None
    by: Literal["resolve", "set"] = "resolve"  # `set` replaces what the paper states; a gap's card does not
    drop: bool = False

    @property
    def summary(self) -> str:
        return self.decision if self.value is None else f"{self.decision} (value: {self.value})"


def decide(card: Card, text: str, value: str | None = None) -> Decision:
    """The user's own answer. Only `value` reaches the config: free text is never parsed."""
    if value is not None and card.setting is None:
        raise InputError(f"the card {card.ambiguity_id} has no setting to give a value", "Leave out --value")
    return Decision(
        card=card.ambiguity_id,
        decision=text.strip() or f"Use {value}",
        question=card.question,
        value=value,
        setting=card.setting,
        experiment=card.experiment,
    )


def accept(card: Card) -> Decision:
    """The card's proposed resolution, as the user's."""
    return decide(card, card.agent_resolution, card.proposed_value if card.setting else None)
