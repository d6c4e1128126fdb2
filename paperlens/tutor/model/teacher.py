"""Puts one message to the model, with the paper, the guide and the tools, and shows the reply as it comes."""

from dataclasses import dataclass, field
from typing import cast, get_args

from langchain_core.messages import (
    AIMessageChunk,
    BaseMessage,
    HumanMessage,
    SystemMessage,
    ToolCall,
    ToolMessage,
)
from langchain_core.tools import BaseTool

from paperlens.gemini.client import Gemini
from paperlens.gemini.errors import BlockedError, CutOffError, EmptyReplyError
from paperlens.gemini.paper_text import as_data, numbered_paper
from paperlens.schema.claims import cite
from paperlens.schema.conversation import TUTOR_STAGES, Block, TutorStage
from paperlens.schema.stages import Level
from paperlens.tutor import lookups, memory
from paperlens.tutor.blocks import remark, said
from paperlens.tutor.exchange import Exchange
from paperlens.tutor.model.maker import Budget, Maker
from paperlens.tutor.model.notation import guide_notes, history_notes
from paperlens.tutor.model.reply import ReplyReader, passage_ids
from paperlens.tutor.model.tools import Toolbox

MOST_LEAD_PASSAGES = 3


@dataclass
class Teacher:
    exchange: Exchange
    client: Gemini
    budget: Budget = field(default_factory=Budget)
    directives: dict[str, str] = field(default_factory=dict)
    written: int = 0  # blocks of the model's own

    def answer(self, task: str) -> None:
        """`task` says what this turn is for. The conversation takes up what the reply says about it."""
        tools = Toolbox(self.exchange, Maker(self.exchange.study, self.client, self.budget)).tools()
        messages: list[BaseMessage] = [
            SystemMessage(self._standing_text()),
            HumanMessage(self._turn_text(task)),
        ]
        while (reply := self._request(messages, tools)).tool_calls and self.budget.left:
            messages += [reply, *(_run(call, tools) for call in reply.tool_calls)]
        if not (self.written or self.named_stage() or self.directives.keys() & {"found", "ask"}):
            raise EmptyReplyError("no answer in three requests" if reply.tool_calls else "no statement")
        self.exchange.sheet.reader = self.client.model_name
        self._settle_evidence()
        self._take_notes()

    def put_question(self) -> None:
        """The tutor's one clarifying question, if it has one. It lasts until the next answer."""
        question = self.directives.get("ask", "")
        first = question[: question.index("?") + 1] if "?" in question else None
        self.exchange.remember(pending=first)
        if first:
            self.exchange.sheet.add(remark(f"A question for you: {first}"))

    def named_stage(self) -> TutorStage | None:
        """The stage that the message asked to move to, as the model reads it."""
        named = next(
            (stage for stage in TUTOR_STAGES if stage == self.directives.get("stage", "").lower()), None
        )
        return None if self.written and named == self.exchange.conversation.stage else named

    def named_component(self) -> str | None:
        components = (component.id for component in self.exchange.study.guide.components)
        return next((name for name in components if name == self.directives.get("component")), None)

    def _request(self, messages: list[BaseMessage], tools: list[BaseTool]) -> AIMessageChunk:
        self.budget.left -= 1
        model = self.client.chat.bind_tools(tools, tool_choice=None if self.budget.left else "none")
        reader = ReplyReader(self.exchange.study, self._write, self.directives)
        reply = AIMessageChunk(content="")
        try:
            for chunk in model.stream(messages):
                reply = cast(AIMessageChunk, reply + chunk)  # the sum keeps the signatures of tool calls
                reader.feed(chunk.text)
        except EmptyReplyError as error:
            if not self.budget.left or self.written:
                raise
            self.client.reporter.notice(f"{error.cause}; asking once more.")
            return self._request(messages, tools)
        if not reply.tool_calls:  # an unfinished line before a tool call is only "Let me look"
            reader.finish()
        return reply

    def _write(self, block: Block) -> None:
        self.written += 1
        self.exchange.sheet.add(block)

    def _standing_text(self) -> str:
        """The same from turn to turn, with the paper first, so that Gemini can cache it."""
        study = self.exchange.study
        variables = {
            "paper": numbered_paper(study.paper),
            "guide": guide_notes(study),
            "format": self.client.prompt("tutor-format").render({}),
        }
        return self.client.prompt("tutor").render(variables)

    def _turn_text(self, task: str) -> str:
        conversation = self.exchange.conversation
        old = memory.turns_to_summarise(conversation)
        last = str(conversation.summarised + len(old))
        variables = {
            "history": history_notes(conversation),
            "stage": conversation.stage or "none yet",
            "subject": conversation.card or conversation.component or "none",
            "level": self.exchange.level,
            "pending": as_data(conversation.pending or "none"),
            "explained": ", ".join(conversation.explained) or "none",
            "task": task,
            "summary": self.client.prompt("tutor-summary").render({"last": last}) if old else "",
            "message": self.exchange.message,
        }
        return self.client.prompt("tutor-turn").render(variables)

    def _settle_evidence(self) -> None:
        """The paper has answered only if there is a real passage to show for it."""
        study, sheet = self.exchange.study, self.exchange.sheet
        verdict = self.directives.get("found")
        named = cite(study.paper, passage_ids(verdict or ""))
        lead = [evidence for evidence in named if evidence.quote][:MOST_LEAD_PASSAGES]
        sound = any(claim.provenance in ("paper-stated", "inferred") for claim in sheet.claims)
        sheet.lead = lead
        silent = verdict is not None and verdict.lower().startswith("no")
        sheet.found = not silent and (bool(lead) or sound)
        if silent and (self.written or not self.named_stage()):
            sheet.add(remark("The model found no answer to this in the paper."))
        elif lead and not sound:
            sheet.add(
                remark("No statement above is backed by the paper. The model pointed to these passages:")
            )
            sheet.add(*said(study.quote(evidence.passage) for evidence in lead))
        elif self.written and not sound:
            sheet.add(remark("No statement above is backed by the paper."))

    def _take_notes(self) -> None:
        exchange = self.exchange
        if (level := self.directives.get("level", "").lower()) in get_args(Level):
            exchange.remember(level=level)
        for concept in lookups.concepts_named(exchange.study, self.directives.get("explained", "")):
            exchange.mark_explained(concept.id)
        old = memory.turns_to_summarise(exchange.conversation)
        if old and (summary := self.directives.get("summary")):  # an empty summary never replaces the turns
            exchange.remember(summary=summary, summarised=exchange.conversation.summarised + len(old))


def _run(call: ToolCall, tools: list[BaseTool]) -> ToolMessage:
    tool = next((tool for tool in tools if tool.name == call["name"]), None)
    try:
        result = tool.invoke(call["args"]) if tool else "There is no such tool."
    except (BlockedError, CutOffError, EmptyReplyError) as error:
        result = f"The tool failed: {error.cause}. Answer without it."
    return ToolMessage(f"<notes>\n{result}\n</notes>", tool_call_id=call["id"], name=call["name"])
