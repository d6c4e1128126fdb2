"""Decides what a failed request or an unfinished reply means."""

import re
from dataclasses import dataclass
from typing import Any

import httpx2
from langchain_core import exceptions as langchain
from langchain_core.outputs import ChatGeneration
from langchain_google_genai.chat_models import ChatGoogleGenerativeAIError

from paperlens.gemini.errors import TRY_AGAIN, BlockedError, CutOffError, EmptyReplyError
from paperlens.schema.errors import ModelUnavailableError, ServiceError

NETWORK_ERRORS = (httpx2.HTTPError, httpx2.InvalidURL)
# The SDK raises ValueError when a proxy or a portal answers with something that is not Gemini's JSON.
REQUEST_ERRORS = (langchain.ModelError, ChatGoogleGenerativeAIError, *NETWORK_ERRORS, ValueError)
FILTERED = {"SAFETY", "PROHIBITED_CONTENT", "BLOCKLIST", "SPII", "IMAGE_SAFETY"}
TIMEOUT_CODES = (408, 504)  # our timeout is also sent to the server, which may give up first
QUOTA_WINDOW_SECONDS = 60.0
MAX_DETAIL_CHARS = 200


@dataclass(frozen=True)
class Fault:
    error: ServiceError  # what to raise when no attempt is left
    attempts: int = 1
    wait: float | None = None  # None: back off


def diagnose(error: Exception, model: str, key: str) -> Fault:
    body = _error_body(error)
    if isinstance(error, langchain.ModelRateLimitError):
        return _quota_fault(body, model)
    if isinstance(error, httpx2.TimeoutException) or body.get("code") in TIMEOUT_CODES:
        # A request that timed out may still have spent quota, so it gets one more try only.
        return Fault(ServiceError("Gemini did not answer in time", TRY_AGAIN), attempts=2)
    if isinstance(error, NETWORK_ERRORS):
        cure = "Check the network and GEMINI_BASE_URL, then run the same command again"
        return Fault(ServiceError("Gemini could not be reached", cure), attempts=3)
    if isinstance(error, langchain.ModelAPIError):
        cause = f"Gemini is unavailable (HTTP {getattr(error, 'code', 500)})"
        return Fault(ServiceError(cause, f"{TRY_AGAIN} in a few minutes"), attempts=4)
    return Fault(_refusal(error, body, model, key))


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


def _refusal(error: Exception, body: dict[str, Any], model: str, key: str) -> ServiceError:
    denied = (langchain.ModelAuthenticationError, langchain.ModelPermissionDeniedError)
    if isinstance(error, denied) or any("API_KEY" in str(d.get("reason")) for d in _details(body)):
        return ModelUnavailableError("Gemini refused the API key", "Check GEMINI_API_KEY")
    if isinstance(error, langchain.ModelNotFoundError):
        return ModelUnavailableError(
            f"Gemini has no model named {model}", "Check PAPERLENS_MODEL and GEMINI_BASE_URL"
        )
    if isinstance(error, langchain.ContextOverflowError):
        return ServiceError(f"the paper is too long for {model}", "Go on with --no-model")
    if not body:
        return ServiceError(
            "the answer did not come from Gemini's API", "Check GEMINI_BASE_URL and any proxy"
        )
    # The key goes before the text is shortened, or a part of it could stay.
    detail = " ".join(str(body.get("message", "")).replace(key, "[key]").split())[:MAX_DETAIL_CHARS]
    return ServiceError(
        f"Gemini refused the request (HTTP {body.get('code')}: {detail.rstrip('.')})",
        "Try another model with PAPERLENS_MODEL, or go on with --no-model",
    )


def _quota_fault(body: dict[str, Any], model: str) -> Fault:
    details = _details(body)
    quotas = " ".join(str(v.get("quotaId")) for detail in details for v in detail.get("violations", []))
    if re.search(r"limit: 0\b", str(body.get("message"))):
        cure = "Choose another model with PAPERLENS_MODEL"
        return Fault(ModelUnavailableError(f"this key has no quota for {model}", cure))
    # A per-day refusal can carry a delay of seconds, so the quota's name decides.
    if "PerDay" in quotas:
        cure = f"{TRY_AGAIN} after midnight Pacific time"
        return Fault(ModelUnavailableError("Gemini's daily quota is used up", cure))
    delays = [re.match(r"\d+(\.\d+)?", str(detail.get("retryDelay"))) for detail in details]
    wait = next((float(delay[0]) for delay in delays if delay), QUOTA_WINDOW_SECONDS)
    error = ServiceError(
        "Gemini's per-minute quota is used up",
        "Lower GEMINI_REQUESTS_PER_MINUTE or GEMINI_TOKENS_PER_MINUTE, then run the same command again",
    )
    return Fault(error, attempts=4, wait=min(wait, 2 * QUOTA_WINDOW_SECONDS))


def _error_body(error: Exception) -> dict[str, Any]:
    reply = getattr(error.__cause__, "details", None)
    body = reply.get("error") if isinstance(reply, dict) else None
    return body if isinstance(body, dict) else {}


def _details(body: dict[str, Any]) -> list[dict[str, Any]]:
    return [detail for detail in body.get("details") or [] if isinstance(detail, dict)]
