"""The tutor as a graph: a router, a node for each stage, and one for free questions."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NotRequired, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph

from paperlens.gemini.client import Gemini
from paperlens.schema.conversation import TUTOR_STAGES
from paperlens.tutor import tour
from paperlens.tutor.exchange import Exchange
from paperlens.tutor.model.teacher import Teacher
from paperlens.tutor.route import Move, route

ROUTER, QUESTION = "router", "question"
EARLY_STAGES = (None, "orientation", "architecture")


class State(TypedDict):
    """The conversation itself is kept in the library's JSON, so the graph needs no checkpointer."""

    message: str
    move: NotRequired[Move]
    done: bool


@dataclass
class Tutor:
    exchange: Exchange
    client: Gemini
    before_sending: Callable[[], None]  # called only if the turn needs the model

    def run(self) -> None:
        self.graph().invoke({"message": self.exchange.message, "done": False})

    def graph(self) -> CompiledStateGraph[State, None, State, State]:
        graph = StateGraph(State)
        graph.add_node(ROUTER, self._router)
        graph.add_node(QUESTION, self._question)
        for stage in TUTOR_STAGES:
            graph.add_node(stage, self._ambiguities if stage == "ambiguities" else self._stage)
            graph.add_edge(stage, END)
        graph.add_edge(START, ROUTER)
        graph.add_conditional_edges(ROUTER, _destination, [*TUTOR_STAGES, QUESTION, END])
        graph.add_conditional_edges(QUESTION, _destination, [*TUTOR_STAGES, END])
        return graph.compile()

    @cached_property
    def _teacher(self) -> Teacher:
        self.before_sending()
        return Teacher(self.exchange, self.client)

    def _router(self, state: State) -> dict[str, object]:
        exchange = self.exchange
        move = route(state["message"], exchange.stage, exchange.conversation, exchange.study.guide)
        if move.kind == "end":
            exchange.show_end()
        return {"move": move, "done": move.kind == "end"}

    def _stage(self, state: State) -> dict[str, object]:
        move = state["move"]
        assert move.stop is not None
        if move.kind == "question":
            self._answer_within(move.stop)
        elif self._teacher.directives:  # the answering request chose this stop: no second one teaches it
            self.exchange.show_page(move.stop)
        else:
            self._teach(move.stop)
        return {"done": True}

    def _ambiguities(self, state: State) -> dict[str, object]:
        """Putting a card and recording a decision need no request."""
        move = state["move"]
        if move.decision:
            self.exchange.decide(move.decision)
        elif move.stop and move.kind == "question":
            self._answer_within(move.stop)
        elif move.stop:
            self.exchange.show_page(move.stop)
        if move.kind != "question":
            self.exchange.remember(pending=None)  # the card is now the one question on the table
        return {"done": True}

    def _question(self, state: State) -> dict[str, object]:
        exchange = self.exchange
        self._teacher.answer(self._task("question"))
        if stage := self._teacher.named_stage():
            exchange.remember(pending=None)
            return {"move": Move("visit", tour.first_stop(exchange.study.guide, stage))}
        # In a later stage, a question about a component is an aside, and "next" goes on from where we were.
        if (component := self._teacher.named_component()) and exchange.conversation.stage in EARLY_STAGES:
            exchange.move_to(tour.Stop("architecture", component))
        self._close()
        return {"done": True}

    def _answer_within(self, stop: tour.Stop) -> None:
        self.exchange.move_to(stop)
        self._teacher.answer(self._task("question"))
        if self._teacher.named_stage() and not self._teacher.written:  # --stage has the last word
            self.exchange.show_page(tour.first_stop(self.exchange.study.guide, stop.stage))
        else:
            self._close()

    def _teach(self, stop: tour.Stop) -> None:
        exchange = self.exchange
        exchange.move_to(stop)
        exchange.sheet.add(tour.title(exchange.study.guide, stop))
        self._teacher.answer(self._task(stop.stage, stop.subject))
        if not self._teacher.written:
            exchange.sheet.add(*tour.page(exchange.study, stop))
            exchange.sheet.found = bool(exchange.sheet.evidence)
        self._close()
        exchange.sheet.add(tour.signpost(exchange.study.guide, stop))

    def _close(self) -> None:
        self.exchange.explain_new_concepts()
        self._teacher.put_question()

    def _task(self, name: str, subject: str | None = None) -> str:
        return self.client.prompt(f"tutor-{name}").render({"subject": subject or "the method as a whole"})


def _destination(state: State) -> str:
    if state["done"]:
        return END
    move = state["move"]
    if move.kind == "decide":
        return "ambiguities"
    return move.stop.stage if move.stop else QUESTION
