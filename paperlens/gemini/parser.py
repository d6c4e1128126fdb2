"""Turns a reply's text into a Pydantic model, losing only the items that are malformed."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from langchain_core.output_parsers import BaseOutputParser
from pydantic import BaseModel, ValidationError

from paperlens.gemini.errors import EmptyReplyError
from paperlens.gemini.json_text import read_object

Shape = TypeVar("Shape", bound=BaseModel)
# Gemini documents no support for these keywords, or has no use for them.
_UNSENT = {"$defs", "default", "title", "pattern", "minLength", "maxLength"}


@dataclass(frozen=True)
class Reply(Generic[Shape]):
    value: Shape
    dropped: int = 0  # malformed items
    whole: bool = True


class ReplyParser(BaseOutputParser[Any]):
    """Unlike LangChain's own JSON parsers, it never closes a cut-off reply and calls it whole."""

    shape: type[BaseModel]

    def parse(self, text: str) -> Reply[Any]:
        reading = read_object(text, self.shape.model_fields)
        if not reading.fields.keys() & self.shape.model_fields.keys():
            raise EmptyReplyError("not the JSON that was asked for")
        dropped = reading.skipped
        while True:
            try:
                return Reply(self.shape.model_validate(reading.fields), dropped, reading.whole)
            except ValidationError as error:
                if not _drop(reading.fields, error.errors()[0]["loc"]):
                    raise EmptyReplyError("not the JSON that was asked for") from None
                dropped += 1


def _drop(fields: dict[str, Any], location: tuple[int | str, ...]) -> bool:
    """Removes the innermost list item around an error, or failing that the top-level field."""
    holder: Any = fields
    culprit: tuple[Any, int | str] | None = None
    for step in location:
        if not (step in holder if isinstance(holder, dict) else isinstance(step, int)):
            break
        if isinstance(step, int) or culprit is None:
            culprit = holder, step
        holder = holder[step]
    if culprit:
        del culprit[0][culprit[1]]
    return culprit is not None


def response_schema(shape: type[BaseModel]) -> dict[str, Any]:
    """The JSON Schema of a non-recursive model, without references. Each top-level field is required."""
    schema = shape.model_json_schema()

    def plain(node: Any) -> Any:
        if isinstance(node, list):
            return [plain(item) for item in node]
        if not isinstance(node, dict):
            return node
        if "$ref" in node:
            return plain(schema["$defs"][node["$ref"].rpartition("/")[2]])
        return {
            key: {name: plain(part) for name, part in value.items()} if key == "properties" else plain(value)
            for key, value in node.items()
            if key not in _UNSENT
        }

    return {**plain(schema), "required": list(shape.model_fields)}


def join_replies(first: Reply[Shape], rest: Reply[Shape]) -> Reply[Shape]:
    """A cut-off reply followed by its continuation. Items that the model repeated count once."""
    joined = {}
    for name, kept in first.value:
        more = getattr(rest.value, name)
        if isinstance(kept, list):
            joined[name] = kept + [item for item in more if item not in kept]
        else:
            joined[name] = kept if name in first.value.model_fields_set else more
    return Reply(first.value.model_copy(update=joined), first.dropped + rest.dropped, rest.whole)
