"""Decides what a failed request or an unfinished reply means."""

import re
from dataclasses import dataclass
from typing import Any

import httpx2
from langchain_core import exceptions as langchain
from langchain_core.outputs import ChatGeneration
from langchain_google_genai.chat_models import ChatGoogleGenerativeAIError

from paperlens.gemini.errors import TRY_AGAIN, BadRequestError, BlockedError, CutOffError, EmptyReplyError
from paperlens.library.config import Config
from paperlens.schema.errors import ModelUnavailableError, ServiceError

NETWORK_ERRORS = (httpx2.HTTPError, httpx2.InvalidURL)
# The SDK raises ValueError when a proxy or a portal answers with something that is not Gemini's JSON.
REQUEST_ERRORS = (langchain.ModelError, ChatGoogleGenerativeAIError, *NETWORK_ERRORS, ValueError)
FILTERED = {"SAFETY", "PROHIBITED_CONTENT", "BLOCKLIST", "SPII", "IMAGE_SAFETY"}
TIMEOUT_CODES = (408, 504)  # our timeout is also sent to the server, which may give up first
QUOTA_WINDOW_SECONDS = 60.0
OVERLOAD_WAIT_SECONDS = 30.0
MAX_DETAIL_CHARS = 200
_FINAL = re.compile(
    r"(?i)credits? (?:is|are) depleted|location is not supported|not available in your country"
)


@dataclass(frozen=True)
class Fault:
    error: ServiceError  # what to raise when no attempt is left
    attempts: int = 1
    wait: float | None = None  # None: back off


def diagnose(error: Exception, model: str, config: Config) -> Fault:
    body = _error_body(error)
    said = _googles_words(body, config)
    if body.get("code") == 402 or _FINAL.search(said):
        cure = "No wait cures this. See to it in Google AI Studio, or go on with --no-model"
        return Fault(ModelUnavailableError(f"Gemini refused the request: {said}", cure))
    if isinstance(error, langchain.ModelRateLimitError):
        return _quota_fault(body, model, config)
    if isinstance(error, httpx2.TimeoutException) or body.get("code") in TIMEOUT_CODES:
        # A request that timed out may still have spent quota, so it gets one more try only.
        return Fault(ServiceError("Gemini did not answer in time", TRY_AGAIN), attempts=2)
    if isinstance(error, NETWORK_ERRORS):
        cure = "Check the network and GEMINI_BASE_URL, then run the same command again"
        return Fault(ServiceError("Gemini could not be reached", cure), attempts=3)
    if isinstance(error, langchain.ModelAPIError):
        cause = f"Gemini is unavailable (HTTP {getattr(error, 'code', 500)})"
        # These count against the day's quota, so there is one more try, and then no paper asks again.
        wait = _delay(body) or OVERLOAD_WAIT_SECONDS
        return Fault(ModelUnavailableError(cause, f"{TRY_AGAIN} later"), attempts=2, wait=wait)
    setting = "PAPERLENS_MODEL" if model == config.model else "PAPERLENS_CHECK_MODEL"
    return Fault(_refusal(error, body, said, model, setting))


def require_whole(reply: ChatGeneration | None) -> None:
    """Raises for the failures that arrive as HTTP 200."""
    if reply is None:
        raise EmptyReplyError("no text")
    facts = {**reply.message.response_metadata, **(reply.generation_info or {})}
    reason = facts.get("finish_reason")
    if blocked := (facts.get("prompt_feedback") or {}).get("block_reason"):
        raise BlockedError(getattr(blocked, "name", str(blocked)))
    if reason in FILTERED:
        raise BlockedError(reason)
    if not reply.text.strip() and not getattr(reply.message, "tool_calls", None):
        raise EmptyReplyError("no text" if reason in (None, "STOP") else reason)
    if reason != "STOP":
        raise CutOffError(reply.text)


def _refusal(error: Exception, body: dict[str, Any], said: str, model: str, setting: str) -> ServiceError:
    if isinstance(error, langchain.ModelAuthenticationError) or any(
        "API_KEY" in str(detail.get("reason")) for detail in _details(body)
    ):
        return ModelUnavailableError("Gemini refused the API key", "Check GEMINI_API_KEY")
    if isinstance(error, langchain.ModelPermissionDeniedError):
        return ModelUnavailableError(f"Gemini denied access: {said}", "Check GEMINI_API_KEY and its project")
    if isinstance(error, langchain.ModelNotFoundError):
        return ModelUnavailableError(
            f"Gemini has no model named {model}", f"Check {setting} and GEMINI_BASE_URL"
        )
    if isinstance(error, langchain.ContextOverflowError):
        return ServiceError(f"the paper is too long for {model}", "Go on with --no-model")
    if not body:
        return ServiceError(
            "the answer did not come from Gemini's API", "Check GEMINI_BASE_URL and any proxy"
        )
    return (BadRequestError if body.get("code") == 400 else ServiceError)(
        f"Gemini refused the request (HTTP {body.get('code')}: {said})",
        f"Try another model with {setting}, or go on with --no-model",
    )


def _quota_fault(body: dict[str, Any], model: str, config: Config) -> Fault:
    quotas = " ".join(
        str(v.get("quotaId")) for detail in _details(body) for v in detail.get("violations", [])
    )
    if re.search(r"limit: 0\b", str(body.get("message"))):
        cure = "Choose another model with PAPERLENS_MODEL"
        return Fault(ModelUnavailableError(f"this key has no quota for {model}", cure))
    # A per-day refusal can carry a delay of seconds, so the quota's name decides.
    if "PerDay" in quotas:
        smaller = f", or now with PAPERLENS_MODEL={config.check_model}, which has a quota of its own"
        cure = f"{TRY_AGAIN} after midnight Pacific time{smaller if model != config.check_model else ''}"
        return Fault(ModelUnavailableError("Gemini's daily quota is used up", cure))
    error = ServiceError(
        "Gemini's per-minute quota is used up",
        "Lower GEMINI_REQUESTS_PER_MINUTE or GEMINI_TOKENS_PER_MINUTE, then run the same command again",
    )
    return Fault(error, attempts=4, wait=_delay(body) or QUOTA_WINDOW_SECONDS)


def _delay(body: dict[str, Any]) -> float | None:
    delays = (re.match(r"\d+(\.\d+)?", str(detail.get("retryDelay"))) for detail in _details(body))
    return next((min(float(delay[0]), 2 * QUOTA_WINDOW_SECONDS) for delay in delays if delay), None)


def _googles_words(body: dict[str, Any], config: Config) -> str:
    """The key goes before the text is shortened, or a part of it could stay."""
    key = config.api_key.get_secret_value() if config.api_key else "[key]"
    return " ".join(str(body.get("message", "")).replace(key, "[key]").split())[:MAX_DETAIL_CHARS].rstrip(".")


def _error_body(error: Exception) -> dict[str, Any]:
    reply = getattr(error.__cause__, "details", None)
    body = reply.get("error") if isinstance(reply, dict) else None
    return body if isinstance(body, dict) else {}


def _details(body: dict[str, Any]) -> list[dict[str, Any]]:
    return [detail for detail in body.get("details") or [] if isinstance(detail, dict)]
