"""Answerers for the Gemini stand-in that know the sample paper: `paperlens.use_key(scripted_model)`."""

import json
import re
from functools import cache
from pathlib import Path

import yaml

from tests.support.gemini_protocol import parts_of

REPLIES = Path(__file__).with_name("sample_replies.yaml")
_STAGE_FIELDS = {"table_rows": "figures", "gaps": "comprehension", "lessons": "teaching", "snippets": "code"}
LIE = "777"


@cache
def sample_replies():
    return yaml.safe_load(REPLIES.read_text(encoding="utf-8"))


def request_text(body):
    return "\n".join(part.get("text", "") for part in parts_of(*body["contents"]))


def stage_of(body):
    schema = body["generationConfig"].get("responseJsonSchema")
    fields = (schema or json.loads(request_text(body).splitlines()[-1]))["properties"]
    return next(stage for field, stage in _STAGE_FIELDS.items() if field in fields)


def passage_id(body, pattern):
    """The first passage of the request in which a regular expression is found."""
    found = re.search(rf"^\[(p\d+)\] .*{pattern}", request_text(body), re.MULTILINE)
    assert found, f"the request has no passage with {pattern!r}"
    return found[1]


def good_reply(body):
    """The reply to a stage's request, as a dict that a test may spoil."""

    def filled(value, key=""):
        if isinstance(value, dict):
            return {name: filled(part, name) for name, part in value.items()}
        if isinstance(value, list):
            return [filled(item, key) for item in value]
        if key in ("cites", "passage"):
            return passage_id(body, value)
        if key == "column":
            return int(re.search(rf"(\d+) = {value} \(as in", request_text(body))[1])
        if key == "code":
            return re.sub(r"\[@(.+?)\]", lambda phrase: f"[{passage_id(body, phrase[1])}]", value)
        return value

    return filled(sample_replies()[stage_of(body)])


def scripted_model(body):
    return json.dumps(good_reply(body))


def spoiled(stage, spoil):
    """The scripted model, but `spoil(reply, body)` edits one stage's reply, or returns text in its place."""

    def answer(body):
        reply = good_reply(body)
        return (spoil(reply, body) if stage_of(body) == stage else None) or json.dumps(reply)

    return answer


def liar(body):
    """Cites the right passages, and changes every number that it says the paper states."""

    def wrong(text):
        return re.sub(r"(?<![\w.\\])\d+(?:[.,]\d+)?", LIE, text)

    def lie(value):
        if isinstance(value, list):
            return [lie(item) for item in value]
        if not isinstance(value, dict):
            return value
        item = {name: lie(part) for name, part in value.items()}
        if "cites" in item and item.get("label", "stated") == "stated":
            item |= {name: wrong(item[name]) for name in ("text", "value") if name in item}
        if "code" in item:
            item["code"] = re.sub(r"(STATED \[.*?\])(.*\n.*)", lambda m: m[1] + wrong(m[2]), item["code"])
        return item

    return json.dumps(lie(good_reply(body)))
