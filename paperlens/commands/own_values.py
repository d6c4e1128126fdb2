"""Records a user's own value for any setting, with or without a card."""

from paperlens.guide.current import current_guide
from paperlens.guide.runs.choosing import choose_run
from paperlens.guide.runs.typed import check_value, typed_key
from paperlens.knowledge.load import load_knowledge
from paperlens.library.folder import PaperFolder
from paperlens.schema.decisions import Decision, decide, own_value
from paperlens.schema.errors import InputError
from paperlens.schema.findings import Card
from paperlens.schema.runs import Line


class OwnValues:
    """Makes decisions whose run, key and value have been checked against the paper's guide."""

    def __init__(self, folder: PaperFolder) -> None:
        self.guide = current_guide(folder)
        self._folder = folder
        self._vocabulary = load_knowledge(folder.workspace.knowledge_folder).vocabulary
        self._lines = [line for config in self.guide.configs.values() for line in config]

    def on_card(self, card: Card, text: str, value: str | None) -> Decision:
        if card.setting and value not in (None, card.proposed_value):
            check_value(card.setting, value or "", self._lines, self._vocabulary)
        return decide(card, text, value)

    def of_setting(self, key: str, value: str | None, why: str, run: str | None) -> Decision:
        """With no value, the setting is dropped."""
        decision = self._addressed(key, value, why, run)
        key = decision.setting or key
        if value is not None:
            check_value(key, value, self._lines, self._vocabulary)
        elif not self.lines_of(decision):
            raise InputError(f"the config has no {key} to drop", "Run `paperlens export` to see its keys")
        if (earlier := self._stored(decision)) and earlier.reason and not why:
            decision.decision = earlier.reason
        return decision

    def undo(self, key: str, run: str | None) -> Decision:
        own = [made for made in self._folder.decisions() if made.by == "set"]
        # As stored, first: its run may have gone.
        found = next((made for made in own if (made.setting, made.run) == (key, run)), None)
        found = found or self._stored(self._addressed(key, None, "", run))
        if found is None:
            listed = "; ".join(made.card.removeprefix("set ") for made in own)
            cure = (
                f"You have set: {listed}" if own else "A card's value is undone by `paperlens resolve --undo`"
            )
            raise InputError(f"you have not set {key} for {run or 'all runs'}", cure)
        self._folder.undo_decision(found.card)
        return found

    def lines_of(self, decision: Decision) -> list[Line]:
        """The lines that it replaces."""
        lines = self.guide.configs[decision.run] if decision.run else self._lines
        return [line for line in lines if line.config_key == decision.setting]

    def _addressed(self, key: str, value: str | None, why: str, wanted: str | None) -> Decision:
        key = typed_key(key, self._lines, self._vocabulary)
        run = choose_run(self.guide, wanted) if wanted is not None else None
        return own_value(key, value, why, *((run.id, run.name) if run else ()))

    def _stored(self, decision: Decision) -> Decision | None:
        return next((made for made in self._folder.decisions() if made.card == decision.card), None)
