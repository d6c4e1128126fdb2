"""A user's answers to ambiguity cards."""

from paperlens.schema.base import Record


class Decision(Record):
    card: str
    decision: str
    question: str = ""  # kept, so that the decision makes sense after its card has gone
    value: str | None = None
    setting: str | None = None
    experiment: str | None = None

    @property
    def summary(self) -> str:
        return self.decision if self.value is None else f"{self.decision} (value: {self.value})"
