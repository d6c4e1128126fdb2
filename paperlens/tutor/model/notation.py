"""Writes stored things for the model, with the same markers that it is asked to use."""

from collections.abc import Iterable, Iterator

from paperlens.gemini.paper_text import as_data
from paperlens.schema.claims import Claim
from paperlens.schema.conversation import Block, Conversation, Turn
from paperlens.schema.findings import Snippet
from paperlens.tutor import items, memory, tour
from paperlens.tutor.blocks import BACKGROUND, heading, remark, titled
from paperlens.tutor.study import Study

MOST_ANSWER_CHARACTERS = 3000  # of each earlier answer


def notes(blocks: Iterable[Block]) -> str:
    return as_data("\n".join(map(_line, blocks)))


def guide_notes(study: Study) -> str:
    return notes(_guide_blocks(study))


def history_notes(conversation: Conversation) -> str:
    lines = [f"Summary of the first turns: {conversation.summary}"] if conversation.summary else []
    numbered = list(enumerate(conversation.turns, 1))[conversation.summarised :]
    for number, turn in numbered:
        lines.append(f"Turn {number}. User: {turn.question}")
        if len(conversation.turns) - number < memory.MOST_TURNS:
            lines.append(f"Tutor: {_shortened(turn)}")
    return as_data("\n".join(lines)) or "This is the first message."


def _shortened(turn: Turn) -> str:
    """The answer without its quotes, which the paper holds."""
    lines = (line for line in turn.answer.answer.splitlines() if line and not line.startswith("  >"))
    return "\n".join(lines)[:MOST_ANSWER_CHARACTERS]


def _guide_blocks(study: Study) -> Iterator[Block]:
    guide = study.guide
    yield from tour.page(study, tour.Stop("orientation"))
    for component in guide.components:
        yield remark(f"\nComponent ID: {component.id}")
        yield from items.component_blocks(study, component)
    noted = {note.element for note in guide.equations} | {note.element for note in guide.figures}
    for element in study.paper.elements:
        if element.id in noted:
            yield from items.element_blocks(study, element, quoted=False)
    yield from items.topic_blocks(study, [*guide.instructions, *guide.recipe, *guide.targets])
    for snippet in guide.snippets:
        yield from items.snippet_blocks(snippet)
    keys = {line.key for config in guide.configs.values() for line in config}
    yield remark(f"The runs, the main one first: {'; '.join(run.name for run in guide.runs)}")
    yield from titled(
        "Settings", [block for line in items.run_blocks(guide, keys, guide.runs) for block in line]
    )
    for card in guide.cards:
        yield from items.card_blocks(card)
    yield heading("Prerequisites that are stored")
    yield remark(", ".join(concept.name for concept in guide.prerequisites))


def _line(block: Block) -> str:
    if block.claim:
        return _marked(block.claim)
    if block.snippet:
        return _code(block.snippet)
    return f"\n## {block.text}" if block.heading else block.text


def _marked(claim: Claim) -> str:
    ids = " ".join(evidence.passage for evidence in claim.evidence if evidence.quote)
    if claim.verbatim:
        return f"(see {ids})"
    if claim.reasoning == BACKGROUND:
        return f"{claim.text} [background]"
    if claim.basis or claim.awaits_check:
        return f"{claim.text} [stated {ids}]"
    label = claim.provenance
    parts = filter(None, (f"{label} {ids}".strip(), claim.reasoning, claim.alternative))
    return f"{claim.text} [{' | '.join(parts)}]"


def _code(snippet: Snippet) -> str:
    lines = []
    for line in snippet.lines:
        indent = line.code[: len(line.code) - len(line.code.lstrip())]
        if line.note:
            lines.append(f"{indent}# {_marked(line.note.model_copy(update={'verbatim': False}))}")
        lines.append(line.code or ("" if line.note else line.comment))
    return "\n".join(["```python", *lines, "```"])
