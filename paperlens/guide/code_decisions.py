"""Says in the code what the user decided, and marks the code that was written before."""

import re

from paperlens.guide.decisions import Decided
from paperlens.knowledge.load import Knowledge
from paperlens.provenance.code.comments import comment_text
from paperlens.provenance.code.constants import setting_keys
from paperlens.provenance.code.contract import IMPORTS, TOYS, fields_read, trains_from_config
from paperlens.schema.base import replace_parts
from paperlens.schema.decisions import Decision
from paperlens.schema.findings import Card, CodeLine, Snippet
from paperlens.schema.runs import field_name
from paperlens.text.terms import squash

FRAME = (IMPORTS, *TOYS)
NOT_APPLIED = "The code does not follow this yet: build with --refresh code."
UNDONE = "You have withdrawn this decision, but the code still follows it: build with --refresh code."


def decide_code(
    snippets: list[Snippet],
    decided: list[Decided],
    sent: dict[str, str],
    cards: list[Card],
    knowledge: Knowledge,
) -> list[Snippet]:
    """`sent` holds the decisions that the model was told of when it wrote the code."""
    snippets = replace_parts(snippets, CodeLine, lambda line: line.model_copy(update={"comment": ""}))
    told = {card.casefold(): summary for card, summary in sent.items()}
    remarks: list[list[CodeLine]] = [[] for _ in snippets]
    outdated: list[list[str]] = [[] for _ in snippets]
    withdrawn = _withdrawn(decided, sent, cards)
    for item in [*decided, *withdrawn]:
        if _reaches_by_config(item, snippets):
            continue
        applied = item not in withdrawn and told.get(item.card_id.casefold()) == item.decision.summary
        for position in _concerned(snippets, item, knowledge):
            stale = snippets[position].origin == "model" and not applied
            warning = UNDONE if item in withdrawn else NOT_APPLIED if stale else ""
            remarks[position].append(_remark(item, warning))
            outdated[position] += [item.card_id] if stale else []
    return [
        snippet.model_copy(update={"lines": [*lines, *snippet.lines], "outdated_by": card_ids})
        for snippet, lines, card_ids in zip(snippets, remarks, outdated, strict=True)
    ]


def _reaches_by_config(item: Decided, snippets: list[Snippet]) -> bool:
    if item.decision.card.startswith("set "):
        return trains_from_config(snippets)
    has_value = item.decision.value is not None or "(value: " in item.decision.decision  # as it was sent
    return has_value and field_name(item.setting or "") in fields_read(snippets)


def _withdrawn(decided: list[Decided], sent: dict[str, str], cards: list[Card]) -> list[Decided]:
    standing = {item.card_id.casefold() for item in decided}
    by_id = {card.ambiguity_id.casefold(): card for card in cards}
    return [
        Decided(Decision(card=card, decision=summary), by_id.get(card.casefold()))
        for card, summary in sent.items()
        if card.casefold() not in standing
    ]


def _remark(item: Decided, warning: str) -> CodeLine:
    said = f"# YOUR DECISION ({comment_text(item.card_id)}): {comment_text(item.decision.summary)}"
    return CodeLine(code="", comment=f"{said} [{warning}]" if warning else said)


def _concerned(snippets: list[Snippet], item: Decided, knowledge: Knowledge) -> list[int]:
    """The snippets that a decision bears on; the first one, if it cannot be placed."""
    parts = [n for n, snippet in enumerate(snippets) if snippet.id not in FRAME] or list(range(len(snippets)))
    return [n for n in parts if _bears_on(item, snippets[n], knowledge)] or parts[:1]


def _bears_on(item: Decided, snippet: Snippet, knowledge: Knowledge) -> bool:
    notes = [line.note for line in snippet.lines if line.note]
    text = " ".join([*(line.code for line in snippet.lines), *(f"{n.text} {n.reasoning}" for n in notes)])
    subject = item.card_id.casefold().partition("-")[2]
    if item.card_id.casefold() in text.casefold() or f"-{snippet.id.casefold()}-" in f"-{subject}-":
        return True
    names = set(re.findall(r"[^\W\d]\w*", " ".join(line.code for line in snippet.lines)))
    if squash(subject) in map(squash, names):
        return True
    if item.setting and any(item.setting in (name, *setting_keys(name, knowledge)) for name in names):
        return True
    asked = {e.passage for claim in (item.card.says if item.card else []) for e in claim.evidence}
    return any(e.passage in asked for note in notes for e in note.evidence)
