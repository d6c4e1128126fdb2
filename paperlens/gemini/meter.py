"""Paces, retries and counts the requests of one client."""

import time
from collections.abc import Callable
from typing import TypeVar

from langchain_core.outputs import ChatGeneration

from paperlens.gemini.errors import OverTokenQuotaError
from paperlens.gemini.faults import REQUEST_ERRORS, Fault, diagnose
from paperlens.library.pacing import wait_for_gemini
from paperlens.library.workspace import Workspace
from paperlens.schema.checks import Usage
from paperlens.schema.errors import ModelUnavailableError
from paperlens.schema.progress import Reporter

FIRST_BACKOFF_SECONDS = 2.0
Result = TypeVar("Result")
Sleep = Callable[[float], None]


class Meter:
    def __init__(
        self, workspace: Workspace, reporter: Reporter, model: str, sleep: Sleep = time.sleep
    ) -> None:
        self.usage = Usage()
        self.model = model
        self.model_name = model  # as the last reply gave it
        self.retries = True
        self._workspace = workspace
        self._reporter = reporter
        self._sleep = sleep
        self._unavailable: ModelUnavailableError | None = None

    def require_room(self, tokens: int) -> None:
        quota = self._workspace.config.tokens_per_minute
        if tokens > quota:
            raise OverTokenQuotaError(tokens, quota)

    def send(self, request: Callable[[], Result], tokens: int) -> Result:
        if self._unavailable:
            raise self._unavailable
        self.require_room(tokens)
        attempt = 1
        while True:
            wait_for_gemini(self._workspace, tokens)
            try:
                return request()
            except REQUEST_ERRORS as error:
                fault = self.diagnose(error)
            # Outside the handler, so that no traceback carries the library's error, which may hold the key.
            self._wait_or_raise(fault, attempt)
            attempt += 1

    def diagnose(self, error: Exception) -> Fault:
        config = self._workspace.config
        return diagnose(error, self.model, config)

    def count(self, reply: ChatGeneration | None) -> None:
        """Records an answered request, whether or not the answer is of use."""
        tokens = (getattr(reply.message, "usage_metadata", None) if reply else None) or {}
        self.usage = Usage(
            requests=self.usage.requests + 1,
            input_tokens=self.usage.input_tokens + tokens.get("input_tokens", 0),
            output_tokens=self.usage.output_tokens + tokens.get("output_tokens", 0),
        )
        if reply and reply.generation_info:
            self.model_name = reply.generation_info.get("model_name") or self.model_name

    def _wait_or_raise(self, fault: Fault, attempt: int) -> None:
        if attempt >= fault.attempts or not self.retries:
            if isinstance(fault.error, ModelUnavailableError):
                self._unavailable = fault.error
            raise fault.error
        seconds = FIRST_BACKOFF_SECONDS * 3 ** (attempt - 1) if fault.wait is None else fault.wait
        self._reporter.notice(f"{fault.error.cause}; trying again in {seconds:.0f} s.")
        self._sleep(seconds)
