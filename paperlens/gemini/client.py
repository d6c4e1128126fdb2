"""The one way to Gemini. Importing this module imports LangChain."""

import base64
import json
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from langchain.chat_models import BaseChatModel
from langchain.messages import HumanMessage
from langchain_core.prompts import ChatPromptTemplate, MessagesPlaceholder

from paperlens.gemini.chat import MeteredChat
from paperlens.gemini.errors import BadRequestError, CutOffError, EmptyReplyError
from paperlens.gemini.meter import Meter, Sleep
from paperlens.gemini.parser import Reply, ReplyParser, Shape, join_replies, response_schema
from paperlens.gemini.prompts import Prompt, load_prompt
from paperlens.library.fingerprints import digest
from paperlens.library.journal import Journal, Received
from paperlens.library.workspace import Workspace
from paperlens.schema.checks import Usage
from paperlens.schema.progress import Reporter

# Prompts go in as variables, because a literal brace in a template would be read as a placeholder.
TEMPLATE = ChatPromptTemplate.from_messages([("system", "{system}"), MessagesPlaceholder("request")])
Block = dict[str, Any]


@dataclass(frozen=True)
class Picture:
    label: str
    png: bytes


class Gemini:
    def __init__(
        self,
        workspace: Workspace,
        reporter: Reporter,
        *,
        model: str | None = None,
        journal: Journal | None = None,
        sleep: Sleep = time.sleep,
    ) -> None:
        self.workspace = workspace
        self.reporter = reporter
        self.journal = journal
        self._meter = Meter(workspace, reporter, model or workspace.config.model, sleep)
        self._recalled = Usage()

    @property
    def usage(self) -> Usage:
        """All that this client has used so far."""
        return self._meter.usage

    @property
    def cost(self) -> Usage:
        """`usage`, and what an interrupted command paid for the replies that this client recalled."""
        return self.usage.plus(self._recalled)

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

    def probe(self, shape: type[Shape]) -> None:
        """One request with this schema, which is never retried."""
        self._meter.retries = False
        options = {"response_mime_type": "application/json", "response_json_schema": response_schema(shape)}
        self.chat.bind(**options).invoke([HumanMessage(self.prompt("probe").text)])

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
        try:
            return self._whole_reply(instructions, blocks, shape, essential, max_requests)
        except (EmptyReplyError, CutOffError):
            if self.journal:  # or the same useless replies would be recalled for ever
                self.journal.forget()
            raise

    def _whole_reply(
        self,
        instructions: str,
        blocks: list[Block],
        shape: type[Shape],
        essential: str | None,
        max_requests: int,
    ) -> Reply[Shape]:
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
        schema = response_schema(shape)
        request = digest(self._meter.model, system, json.dumps([blocks, schema]))
        received = self.journal.recall(request) if self.journal else None
        if received is None:
            received = self._receive(system, blocks, schema)
            if self.journal:
                self.journal.keep(request, received)
        else:
            self._recalled = self._recalled.plus(received.usage)
        self._meter.model_name = received.model
        reply: Reply[Shape] = ReplyParser(shape=shape).parse(received.text)
        return replace(reply, whole=reply.whole and received.whole)

    def _receive(self, system: str, blocks: list[Block], schema: dict[str, Any] | None) -> Received:
        options = {"response_json_schema": schema} if schema else {}
        chain = TEMPLATE | self.chat.bind(response_mime_type="application/json", **options)
        before = self.usage
        try:
            text, whole = (
                str(chain.invoke({"system": system, "request": [HumanMessage([*blocks])]}).text),
                True,
            )
        except CutOffError as error:
            text, whole = error.text, False
        except BadRequestError:
            if schema is None:
                raise
            self.reporter.notice(
                "Gemini refused the request; asking once more, with the schema in the prompt."
            )
            return self._receive(
                system, [*blocks, self._block("schema", {"schema": json.dumps(schema)})], None
            )
        return Received(model=self.model_name, text=text, whole=whole, usage=self.usage.since(before))


def _text(text: str) -> Block:
    return {"type": "text", "text": text}


def _picture_blocks(pictures: Sequence[Picture]) -> Iterator[Block]:
    for picture in pictures:
        yield _text(picture.label)
        yield {"type": "image", "base64": base64.b64encode(picture.png).decode(), "mime_type": "image/png"}
