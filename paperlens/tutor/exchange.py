"""One message and its answer, with the steps that are the same with and without a model."""

from collections.abc import Callable
from dataclasses import dataclass

from paperlens.schema.conversation import Conversation, TutorStage
from paperlens.schema.decisions import Decision
from paperlens.schema.stages import Level
from paperlens.tutor import items, tour
from paperlens.tutor.blocks import Sheet, remark
from paperlens.tutor.lookups import concepts_named
from paperlens.tutor.study import Study
from paperlens.tutor.tour import Stop

MOST_NEW_CONCEPTS = 2  # in one answer; the rest wait until they come up again


@dataclass
class Exchange:
    study: Study
    message: str
    stage: TutorStage | None  # as given by --stage
    conversation: Conversation  # replaced as the turn changes it
    sheet: Sheet
    record_decision: Callable[[Decision], None]

    @property
    def level(self) -> Level:
        return self.conversation.level or self.study.level

    def remember(self, **changes: object) -> None:
        self.conversation = self.conversation.model_copy(update=changes)

    def move_to(self, stop: Stop) -> None:
        self.conversation = tour.moved_to(self.conversation, stop)

    def show_page(self, stop: Stop) -> None:
        """Goes to a stop and shows it as it is stored."""
        guide, page = self.study.guide, tour.page(self.study, stop)
        self.move_to(stop)
        self.sheet.found = bool(page)
        self.sheet.add(tour.title(guide, stop), *page)
        if stop.stage != "ambiguities":
            self.sheet.add(*([] if page else [remark("The guide holds nothing for this stage.")]))
            self.explain_new_concepts()
        elif page:
            self.sheet.add(remark('Answer "accept" to take the proposal, or "decide: ..." with your own.'))
        else:
            self.sheet.add(remark("No card is open."))
        self.sheet.add(tour.signpost(guide, stop))

    def show_end(self) -> None:
        left = len(self.study.guide.open_cards)
        cards = (
            f' {left} of the cards {"is" if left == 1 else "are"} still open: say "ambiguities".'
            if left
            else ""
        )
        self.sheet.add(remark(f"We have been through all five stages.{cards} Ask anything, or name a stage."))

    def decide(self, decision: Decision) -> None:
        """Records a decision. If it answered the card on the table, puts the next one."""
        self.record_decision(decision)
        self.study.reload_guide()
        self.sheet.add(remark(f"Recorded as your decision on {decision.card}: {decision.summary}"))
        if decision.setting and decision.value is None:
            command = f"paperlens resolve {self.study.folder.id} {decision.card} --value VALUE"
            self.sheet.add(
                remark(f"Free text never reaches the config. To set the value there, run `{command}`.")
            )
        if decision.card == self.conversation.card:
            following = tour.stop_after(self.study.guide, Stop("ambiguities", decision.card))
            if following is None or following.stage != "ambiguities":
                following = tour.first_stop(self.study.guide, "ambiguities")  # any that were skipped
            self.show_page(following)
        self.sheet.found = True

    def explain_new_concepts(self) -> None:
        """Adds a few words on prerequisites that this turn is the first to name."""
        text = " ".join([self.message, *(claim.text for claim in self.sheet.claims)])
        new = [c for c in concepts_named(self.study, text) if c.id not in self.conversation.explained]
        for concept in new[:MOST_NEW_CONCEPTS]:
            self.sheet.add(*items.brief_concept_blocks(concept, self.level))
            self.mark_explained(concept.id)

    def mark_explained(self, concept_id: str) -> None:
        self.remember(explained=list(dict.fromkeys([*self.conversation.explained, concept_id])))
