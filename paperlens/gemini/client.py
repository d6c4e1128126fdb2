"""The one way to Gemini. Importing this module imports LangChain."""

import base64
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import BaseMessage, HumanMessage
from langchain_core.prompts import ChatPromptTemplate, MessagesPlaceholder

from paperlens.gemini.chat import MeteredChat
from paperlens.gemini.errors import CutOffError, EmptyReplyError
from paperlens.gemini.meter import Meter, Sleep
from paperlens.gemini.parser import Reply, ReplyParser, Shape, join_replies, response_schema
from paperlens.gemini.prompts import Prompt, load_prompt
from paperlens.library.workspace import Workspace
from paperlens.schema.progress import Reporter
from paperlens.schema.stages import Usage

# Prompts go in as variables, because a literal brace in a template would be read as a placeholder.
TEMPLATE = ChatPromptTemplate.from_messages([("system", "{system}"), MessagesPlaceholder("request")])
Block = dict[str, Any]


@dataclass(frozen=True)
class Picture:
    label: str
    png: bytes


class Gemini:
    def __init__(self, workspace: Workspace, reporter: Reporter, *, sleep: Sleep = time.sleep) -> None:
        self.workspace = workspace
        self.reporter = reporter
        self._meter = Meter(workspace, reporter, sleep)

    @property
    def usage(self) -> Usage:
        """All that this client has used so far."""
        return self._meter.usage

    @property
    def model_name(self) -> str:
        """The model that last answered, which an alias such as gemini-flash-latest does not tell."""
        return self._meter.model_name

    @cached_property
    def chat(self) -> BaseChatModel:
        """For chains and agents. Use it synchronously: only those calls are paced, retried and counted."""
        return MeteredChat.connect(self.workspace.config, self._meter)

    def prompt(self, name: str) -> Prompt:
        return load_prompt(self.workspace, name)

    def require_room(self, tokens: int) -> None:
        """Raises `OverTokenQuotaError` if a request of this size could never be sent."""
        self._meter.require_room(tokens)

    def stream(self, messages: Sequence[BaseMessage]) -> Iterator[str]:
        return (chunk.text for chunk in self.chat.stream(list(messages)) if chunk.text)

    def structured(
        self,
        prompt: str,
        variables: Mapping[str, str],
        shape: type[Shape],
        *,
        pictures: Sequence[Picture] = (),
        system: str = "system",
        essential: str | None = None,
        follow_up: str | None = None,
        max_requests: int = 2,
    ) -> Reply[Shape]:
        """A whole reply. Requests after the first retry an empty reply, or continue a cut-off one.

        A reply counts as empty if its `essential` field is. `follow_up` names a prompt to append.
        """
        instructions = self.prompt(system).render(variables)
        blocks = [self._block(prompt, variables), *_picture_blocks(pictures)]
        blocks += [self._block(follow_up, variables)] if follow_up else []
        kept: Reply[Shape] | None = None
        retry: list[Block] = []
        for left in reversed(range(max_requests)):
            try:
                kept = self._ask_on(kept, instructions, blocks + retry, shape)
                if kept.whole and essential and not getattr(kept.value, essential):
                    kept = None
                    raise EmptyReplyError(f"nothing under '{essential}'")
            except EmptyReplyError as error:
                if retry or not left:
                    raise
                self.reporter.notice(f"{error.cause}; asking once more.")
                retry = [self._block("retry", {"reason": error.reason})]
                continue
            if kept.whole:
                return kept
        raise CutOffError

    def _block(self, prompt: str, variables: Mapping[str, str]) -> Block:
        return _text(self.prompt(prompt).render(variables))

    def _ask_on(
        self, kept: Reply[Shape] | None, system: str, blocks: list[Block], shape: type[Shape]
    ) -> Reply[Shape]:
        """Asks for the reply, or for the rest of it."""
        if kept is None:
            return self._ask(system, blocks, shape)
        self.reporter.notice("Gemini's reply was cut off; asking for the rest.")
        rest = self._block("continue", {"received": kept.value.model_dump_json(exclude_defaults=True)})
        return join_replies(kept, self._ask(system, [*blocks, rest], shape))

    def _ask(self, system: str, blocks: list[Block], shape: type[Shape]) -> Reply[Shape]:
        model = self.chat.bind(
            response_mime_type="application/json", response_json_schema=response_schema(shape)
        )
        parser = ReplyParser(shape=shape)
        chain = TEMPLATE | model | parser
        try:
            reply: Reply[Shape] = chain.invoke({"system": system, "request": [HumanMessage([*blocks])]})
        except CutOffError as error:
            reply = replace(parser.parse(error.text), whole=False)
        return reply


def _text(text: str) -> Block:
    return {"type": "text", "text": text}


def _picture_blocks(pictures: Sequence[Picture]) -> Iterator[Block]:
    for picture in pictures:
        yield _text(picture.label)
        yield {"type": "image", "base64": base64.b64encode(picture.png).decode(), "mime_type": "image/png"}
