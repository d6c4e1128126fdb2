"""Second readers for the Gemini stand-in."""

import json
import re
from dataclasses import dataclass

from tests.support.gemini_protocol import parts_of

_ITEM = re.compile(r"^## Item (\d+)\nStatement: (.*)\n((?:(?:Under|Passage): .*\n?)+)", re.MULTILINE)
_ROW = re.compile(r"(?:For .*?|In the paper's experiments generally): (.*) is (.*?)\.(?: It is .*)?")


@dataclass(frozen=True)
class Item:
    number: int
    statement: str
    passages: str

    @property
    def overlap(self):
        return len(set(_words(self.statement)) & set(_words(self.passages)))


def _words(text):
    return re.findall(r"[^\W_]+", text.lower())


def items_of(body):
    text = "\n".join(part.get("text", "") for part in parts_of(*body["contents"]))
    return [
        Item(int(number), statement, " ".join(re.findall(r"^Passage: (.*)", rest, re.MULTILINE)))
        for number, statement, rest in _ITEM.findall(text)
    ]


def verdicts(findings):
    """A reply from {item: finding}."""
    said = [
        {"item": item.number, "finding": found, "reason": "So it reads."} for item, found in findings.items()
    ]
    return json.dumps({"verdicts": said})


def always(finding):
    return lambda body: verdicts(dict.fromkeys(items_of(body), finding))


def faithful_findings(body, written):
    """It cannot read, but it knows what the writer wrote: whatever else it is shown was planted."""
    items, text = items_of(body), " ".join(_words(" ".join(written).replace("\\n", " ")))
    rows = re.findall(r'"name": "([^"]*)", "value": "([^"]*)"', " ".join(written))

    def is_true(item):
        if row := _ROW.fullmatch(item.statement):
            known = any(value == row[2] and _words(name)[0] in _words(row[1]) for name, value in rows)
        else:
            known = " ".join(_words(item.statement)) in text
        rivals = [other for other in items if other.statement == item.statement]
        return item.statement == item.passages or (known and item.overlap == max(r.overlap for r in rivals))

    return {item: "supported" if is_true(item) else "unsupported" for item in items}
