"""The requests that Gemini refuses, and the shape of its replies and faults."""

import json
import re

_MODEL = "gemini-3.8-flash"
_SIGNATURE = "c3RhbmQtaW4h"
_TOKENS_PER_PICTURE = 1120
_STOPS = {"recitation": "RECITATION", "safety": "SAFETY", "malformed": "MALFORMED_FUNCTION_CALL"}
_FINAL = {
    "no-credit": (429, "Your prepayment credits are depleted."),
    "unpaid": (402, "Your prepayment credits are depleted."),
    "region": (400, "User location is not supported for the API use."),
    "denied": (403, "Your project has been denied access."),
    "schema": (400, "The specified schema produces a constraint that has too many states for serving."),
}
FAULTS = ["429-minute", "429-day", "503", "bad-key", "blocked", "max-tokens", "ok", *_STOPS, *_FINAL]
_STATUS = {
    400: "INVALID_ARGUMENT",
    402: "PAYMENT_REQUIRED",
    403: "PERMISSION_DENIED",
    404: "NOT_FOUND",
    429: "RESOURCE_EXHAUSTED",
    500: "INTERNAL",
    503: "UNAVAILABLE",
}


class Refusal(Exception):
    """An error reply. Each keyword names one of Google's types of detail."""

    def __init__(self, code, message, **details):
        typed = [{"@type": f"type.googleapis.com/google.rpc.{name}", **own} for name, own in details.items()]
        self.error = {"code": code, "message": message, "status": _STATUS[code], "details": typed}


def parts_of(*contents):
    return [part for content in contents for part in content.get("parts", [])]


def prompt_parts(body):
    return parts_of(body.get("systemInstruction", {}), *body["contents"])


def validate(path, body):
    if not re.match(r"/v1(beta)?/models/.+:(generateContent|streamGenerateContent\?alt=sse)", path):
        raise Refusal(404, f"Not served by the stand-in: {path}")
    if path.startswith("/v1/") and "-latest:" in path:
        raise Refusal(404, "The model is not found for API version v1.")
    if not body.get("contents") or not all(parts_of(content) for content in body["contents"]):
        raise Refusal(400, "* GenerateContentRequest.contents: contents is not specified")
    if body["contents"][-1].get("role") == "model":
        raise Refusal(400, "Requests ending with a model turn are not supported.")
    if "minimal" in str(body.get("generationConfig", {}).get("thinkingConfig")).lower():
        raise Refusal(400, "Thinking level MINIMAL is not supported for this model.")
    if "candidateCount" in body.get("generationConfig", {}):
        raise Refusal(400, "candidateCount is not supported for this model.")
    _check_signatures(body["contents"])


def _check_signatures(contents):
    """Only the function calls of the current turn must come back signed."""
    for content in reversed(contents):
        calls = [part for part in parts_of(content) if "functionCall" in part]
        if calls and not calls[0].get("thoughtSignature"):
            raise Refusal(400, "Function call is missing a thought_signature.")
        if content.get("role") != "model" and "functionResponse" not in parts_of(content)[0]:
            return


def _results_have_ids(body):
    """Without them, Gemini mostly answers with nothing."""
    parts = parts_of(*body["contents"])
    calls = [part["functionCall"].get("id") for part in parts if "functionCall" in part]
    return all(calls) and calls == [p["functionResponse"].get("id") for p in parts if "functionResponse" in p]


def respond(body, fault, answer, stream):
    """The chunks of the reply, of which there is one unless it is streamed."""
    _refuse(fault)
    tokens = sum(
        _TOKENS_PER_PICTURE if "inlineData" in part else len(json.dumps(part)) // 4
        for part in prompt_parts(body)
    )
    usage = {"promptTokenCount": tokens, "totalTokenCount": tokens}
    common = {"modelVersion": _MODEL, "usageMetadata": usage}
    if fault == "blocked":
        return [{**common, "promptFeedback": {"blockReason": "PROHIBITED_CONTENT"}}]
    if fault in _STOPS:
        return [{**common, "candidates": [{"finishReason": _STOPS[fault], "index": 0}]}]
    parts = _signed_parts(answer(body) if _results_have_ids(body) else "", stream, cut=fault == "max-tokens")
    usage["candidatesTokenCount"] = sum(len(part.get("text", "")) for part in parts) // 4 + 1
    usage["totalTokenCount"] += usage["candidatesTokenCount"]
    groups = [[part] for part in parts] if stream else [parts]
    candidates = [{"content": {"role": "model", "parts": group}, "index": 0} for group in groups]
    candidates[-1]["finishReason"] = "MAX_TOKENS" if fault == "max-tokens" else "STOP"
    return [{**common, "candidates": [candidate]} for candidate in candidates]


def _refuse(fault):
    if fault not in FAULTS:
        raise ValueError(f"unknown fault {fault!r}")
    if fault.startswith("429-"):
        quota = f"GenerateRequestsPer{fault.removeprefix('429-').title()}PerProjectPerModel-FreeTier"
        failure = {"violations": [{"quotaId": quota, "quotaDimensions": {"model": _MODEL}}]}
        message = "You exceeded your current quota. Please retry in 2.0s."
        raise Refusal(429, message, QuotaFailure=failure, RetryInfo={"retryDelay": "2s"})
    if fault == "503":
        raise Refusal(
            503, "This model is currently experiencing high demand.", RetryInfo={"retryDelay": "1s"}
        )
    if fault in _FINAL:
        raise Refusal(*_FINAL[fault])
    if fault == "bad-key":
        raise Refusal(400, "API key not valid.", ErrorInfo={"reason": "API_KEY_INVALID"})


def _signed_parts(reply, stream, cut):
    if isinstance(reply, str):
        text = reply[: len(reply) * 3 // 4] if cut else reply
        pieces = [*re.findall(r".{1,40}", text, re.DOTALL), ""] if stream else [text]
        reply = [{"text": piece} for piece in pieces]
    parts = [dict(part) for part in reply] or [{"text": ""}]
    for number, part in enumerate(part for part in parts if "functionCall" in part):
        part["functionCall"] = {"id": f"call-{part['functionCall']['name']}-{number}", **part["functionCall"]}
    signed = next((part for part in parts if "functionCall" in part), parts[-1])
    signed["thoughtSignature"] = _SIGNATURE
    return parts
