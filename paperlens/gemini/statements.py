"""A model's labelled statement, and how it becomes a claim for the gate."""

import re
from collections.abc import Iterable
from typing import Literal

from pydantic import BaseModel, ConfigDict

from paperlens.schema.claims import Claim, Evidence, Provenance, cite
from paperlens.schema.paper import Paper
from paperlens.text.slugs import slug

Label = Literal["stated", "inferred", "assumed"]
PROVENANCE: dict[str, Provenance] = {"stated": "claimed", "inferred": "inferred", "assumed": "assumed"}
_PASSAGE_ID = re.compile(r"\bp\d+\b")
_MARKER = re.compile(r"\s*\[p\d+(?:\s*[,;]\s*p\d+)*\]")


class Item(BaseModel):
    """A part of a reply. Unknown keys are ignored, and a number may stand for its text."""

    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True, defer_build=True)


def always_asked(*names: str) -> ConfigDict:
    """Gemini tends to skip optional fields. These are required of it, yet an item without them is kept."""
    return ConfigDict(json_schema_extra={"required": list(names)})


class Statement(Item):
    model_config = always_asked("text", "label", "cites", "why")

    text: str
    label: Label
    cites: list[str] = []
    why: str = ""
    otherwise: str = ""


def to_claim(paper: Paper, statement: Statement) -> Claim:
    return Claim(
        text=prose(statement.text),
        provenance=PROVENANCE[statement.label],
        evidence=evidence(paper, [*statement.cites, *_MARKER.findall(statement.text)]),
        reasoning=prose(statement.why),
        alternative=prose(statement.otherwise),
    )


def to_claims(paper: Paper, statements: Iterable[Statement]) -> list[Claim]:
    return [to_claim(paper, statement) for statement in statements if statement.text]


def evidence(paper: Paper, cites: Iterable[str]) -> list[Evidence]:
    """Reads "[p3]" and "p3, p4" too. Anything else is kept, so that the gate fails it."""
    return cite(paper, (name for given in cites for name in _PASSAGE_ID.findall(given) or [given]))


def prose(text: str) -> str:
    """Passage IDs change with the parser and mean nothing to a reader."""
    return _MARKER.sub("", text).strip()


def item_id(text: str) -> str:
    return slug(text, 60)
