"""What a check by code can find wrong."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Failure:
    """The passages do not say this: the claim is unverified."""

    reason: str


@dataclass(frozen=True)
class Doubt:
    """The passages seem to say this, but they may have been misread: the claim is inferred."""

    reason: str


Veto = Failure | Doubt | None


def sentences(*parts: str | None) -> str:
    """Joins reasons. One that is there already is not repeated, so checking twice changes nothing."""
    joined = ""
    for part in (part.strip() for part in parts if part):
        if part not in joined:
            stop = "" if not joined or joined.endswith((".", "!", "?", "”", '"')) else "."
            joined = f"{joined}{stop} {part}".strip()
    return joined
