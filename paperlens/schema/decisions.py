"""A user's answers to ambiguity cards, and their own values for settings."""

from typing import Literal

from pydantic import field_validator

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
    by: Literal["resolve", "set"] = "resolve"  # `set` replaces what the paper states; a gap's card does not
    drop: bool = False

    @field_validator("*", mode="before")
    @classmethod
    def _storable(cls, value: object) -> object:
        """A stray byte in an argument arrives as half a character, which no file can hold."""
        return value.encode(errors="replace").decode() if isinstance(value, str) else value

    @property
    def reason(self) -> str:
        """The user's own words, as against those that stand in for them."""
        return "" if self.decision in (f"Use {self.value}", f"Leave out {self.setting}") else self.decision

    @property
    def summary(self) -> str:
        return self.decision if self.value is None else f"{self.decision} (value: {self.value})"


def own_value(
    key: str, value: str | None, why: str = "", run: str | None = None, run_name: str | None = None
) -> Decision:
    """A value that needs no card, for one run or for all. With no value, the setting is dropped."""
    return Decision(
        card=f"set {key} for {run}" if run else f"set {key}",
        decision=why.strip() or (f"Use {value}" if value else f"Leave out {key}"),
        value=value,
        setting=key,
        experiment=run_name,
        run=run,
        by="set",
        drop=value is None,
    )


def decide(card: Card, text: str, value: str | None = None) -> Decision:
    """The user's own answer. Only `value` reaches the config: free text is never parsed."""
    if value is not None and card.choices and value not in card.choices:
        raise InputError(
            f"'{value}' is not a run of the cited paper", f"Choose one of: {', '.join(card.choices)}"
        )
    if value is not None and card.setting is None and not card.choices:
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
