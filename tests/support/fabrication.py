"""A model that has read nothing: its replies fit their schema, and all that they say is invented."""

import json
import re

from tests.support.gemini_protocol import parts_of, prompt_parts

INVENTED = "The zorblax coefficient is annealed to 0.4242 on alternate Tuesdays."
# As PydanticOutputParser's format instructions give it.
_SCHEMA_IN_PROMPT = re.compile(r"output schema.*\n```\n(.+)")
_SCALARS = {"integer": 1, "number": 1, "boolean": True, "null": None, "string": INVENTED}


def fabricate(body):
    """Calls the first tool offered, once. Then fills the schema of the request, or that in its prompt."""
    tools = [tool for group in body.get("tools", []) for tool in group.get("functionDeclarations", [])]
    if tools and not any("functionResponse" in part for part in parts_of(body["contents"][-1])):
        schema = next((value for key, value in tools[0].items() if "parameters" in key), {"type": "object"})
        return [{"functionCall": {"name": tools[0]["name"], "args": _instance(schema, schema)}}]
    schema = _reply_schema(body)
    return json.dumps(_instance(schema, schema)) if schema else INVENTED


def _reply_schema(body):
    config = body.get("generationConfig", {})
    if schema := config.get("responseJsonSchema") or config.get("responseSchema"):
        return schema
    matches = (_SCHEMA_IN_PROMPT.search(part.get("text", "")) for part in prompt_parts(body))
    return next((json.loads(match[1]) for match in matches if match), None)


def _instance(schema, root):
    """A value of the schema's type. It is null only if it must be, and a list has one item."""
    if reference := schema.get("$ref"):
        return _instance(root["$defs"][reference.rpartition("/")[2]], root)
    if values := [schema["const"]] if "const" in schema else schema.get("enum"):
        return "paper-stated" if "paper-stated" in values else values[0]
    if options := schema.get("anyOf") or schema.get("any_of"):
        return _instance(min(options, key=lambda option: option.get("type") == "null"), root)
    kind = schema.get("type", "object" if "properties" in schema else "string")
    kind = (kind[0] if isinstance(kind, list) else kind).lower()
    if kind == "object":
        return {name: _instance(field, root) for name, field in schema.get("properties", {}).items()}
    if kind == "array":
        return [_instance(schema.get("items", {}), root)]
    return _SCALARS[kind]
