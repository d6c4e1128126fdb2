"""LangChain's Gemini model, with every request passing through our meter."""

import logging
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any, Self

from langchain.messages import AIMessage, ToolMessage
from langchain_core.language_models.chat_models import generate_from_stream
from langchain_core.messages import BaseMessage
from langchain_core.outputs import ChatGenerationChunk, ChatResult
from langchain_google_genai import ChatGoogleGenerativeAI
from pydantic import PrivateAttr

from paperlens.gemini.errors import CutOffError
from paperlens.gemini.faults import REQUEST_ERRORS, require_whole
from paperlens.gemini.meter import Meter
from paperlens.gemini.tokens import request_tokens
from paperlens.library.config import Config
from paperlens.schema.errors import ModelUnavailableError


class MeteredChat(ChatGoogleGenerativeAI):
    """Ends with a whole reply or a `ServiceError`, whether it is invoked, streamed or run by an agent."""

    _meter: Meter = PrivateAttr()

    @classmethod
    def connect(cls, config: Config, meter: Meter) -> Self:
        if config.api_key is None:
            raise ModelUnavailableError("no Gemini key is set", "Set GEMINI_API_KEY")
        # These libraries log what we report ourselves, in words that a user cannot act on.
        for library in ("langchain_google_genai", "google_genai"):
            logging.getLogger(library).setLevel(logging.ERROR)
        try:
            chat = cls(
                model=meter.model,
                api_key=config.api_key,
                base_url=config.gemini_base_url,
                temperature=None,
                max_retries=1,  # counts attempts; the library's own retries ignore the kind of quota
                timeout=config.gemini_timeout,
                vertexai=False,
                use_interactions_api=False,
            )
        except ValueError:
            # The library's message can show the end of the key.
            cure = "Check PAPERLENS_MODEL, GEMINI_BASE_URL and any proxy setting"
            raise ModelUnavailableError("the Gemini client could not be set up", cure) from None
        chat._meter = meter
        return chat

    def _prepare_request(self, messages: list[BaseMessage], *args: Any, **kwargs: Any) -> dict[str, Any]:
        """The library has no option for these: it always sends a count, and drops the IDs of tool calls."""
        request = super()._prepare_request(messages, *args, **kwargs)
        request["config"].candidate_count = None
        request["config"].store = False
        parts = [part for content in request["contents"] for part in content.parts or []]
        calls = (call["id"] for m in messages if isinstance(m, AIMessage) for call in m.tool_calls)
        results = (message.tool_call_id for message in messages if isinstance(message, ToolMessage))
        for part in parts:
            if part.function_call:
                part.function_call.id = next(calls, None)
            elif part.function_response:
                part.function_response.id = next(results, None)
        return request

    def _generate(self, messages: list[BaseMessage], *args: Any, **kwargs: Any) -> ChatResult:
        """Always by a stream, because proxies and CI runners drop a connection that stays silent."""
        return generate_from_stream(self._stream(messages, *args, **kwargs))

    def _stream(
        self, messages: list[BaseMessage], *args: Any, **kwargs: Any
    ) -> Iterator[ChatGenerationChunk]:
        stream = super()._stream

        def start() -> Iterator[ChatGenerationChunk]:
            # The request is only made when the first chunk is asked for, and can be retried until then.
            chunks = stream(messages, *args, **kwargs)
            return chain(list(islice(chunks, 1)), chunks)

        chunks = self._meter.send(start, request_tokens(messages))
        reply: ChatGenerationChunk | None = None
        try:
            for chunk in chunks:
                reply = chunk if reply is None else reply + chunk
                yield chunk
        except REQUEST_ERRORS:
            raise CutOffError(reply.text if reply else "") from None
        finally:
            self._meter.count(reply)
        require_whole(reply)
