"""The ways in which a request can end without a whole answer."""

from paperlens.schema.errors import ServiceError

TRY_AGAIN = "Run the same command again"


class OverTokenQuotaError(ServiceError):
    """The request is larger than a whole minute's quota, so it was not sent."""

    def __init__(self, tokens: int, quota: int) -> None:
        super().__init__(
            f"this paper needs about {tokens:,} tokens a request and GEMINI_TOKENS_PER_MINUTE is {quota:,}, "
            "so it was not sent",
            "Raise GEMINI_TOKENS_PER_MINUTE if your Gemini plan allows more",
        )


class BadRequestError(ServiceError):
    """HTTP 400 with no cause that we know. A schema that is too intricate is one, and is not always named."""


class BlockedError(ServiceError):
    """A content filter refused the prompt or the reply. Asking again would only spend quota."""

    def __init__(self, reason: str) -> None:
        super().__init__(
            f"Gemini's content filter refused the request ({reason})",
            "Try another model with PAPERLENS_MODEL, or go on with --no-model",
        )


class EmptyReplyError(ServiceError):
    """The request was answered with nothing usable. A second try often works."""

    def __init__(self, reason: str) -> None:
        super().__init__(
            f"Gemini's reply held nothing usable ({reason})",
            f"{TRY_AGAIN}, or try another model with PAPERLENS_MODEL",
        )
        self.reason = reason


class CutOffError(ServiceError):
    """The reply stopped before its end. `text` is what arrived."""

    def __init__(self, text: str = "") -> None:
        super().__init__("Gemini's reply was cut off before its end", TRY_AGAIN)
        self.text = text
