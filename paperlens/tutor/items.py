"""One stored thing as blocks: a setting, a card, an equation, a symbol, a concept, a figure."""

from collections.abc import Collection, Iterable, Sequence
from itertools import groupby

from paperlens.schema.claims import Claim, Topic
from paperlens.schema.conversation import Block
from paperlens.schema.findings import Card, CitedWork, Component, Prerequisite, Run, Setting, Snippet, Symbol
from paperlens.schema.guide import Guide
from paperlens.schema.paper import Element
from paperlens.schema.runs import Line
from paperlens.schema.stages import Level
from paperlens.tutor.blocks import background, heading, remark, said, titled
from paperlens.tutor.study import Study

MOST_NAMED = 3  # runs


def setting_blocks(row: Setting) -> list[Block]:
    """The row under the label that the gate gave it."""
    qualifiers = ", ".join(filter(None, (row.experiment, row.role if row.role != "main" else None)))
    name = f"{row.name} ({qualifiers})" if qualifiers else row.name
    claims = []
    if row.value is not None or row.provenance == "missing":
        searched = f"Searched for: {', '.join(row.searched)}." if row.searched else ""
        unsure = f"“{row.evidence[0].quote}”" if row.evidence and row.provenance != "paper-stated" else ""
        claims.append(
            Claim(
                text=f"{name}: {'not found' if row.value is None else row.value}",
                provenance=row.provenance,
                basis=row.basis,
                evidence=row.evidence,
                reasoning=" ".join(filter(None, (row.note, unsure, searched))),
            )
        )
    if row.user_value:
        return [*said(claims), remark(f"Your decision for {name}: {row.user_value}")]
    if row.suggested:
        claims.append(
            Claim(text=f"Our default: {row.suggested}", provenance="assumed", reasoning=row.suggested_reason)
        )
    return said(claims)


def run_blocks(guide: Guide, keys: Collection[str], runs: Sequence[Run]) -> list[list[Block]]:
    """Each distinct line that these runs have for these settings, with the runs that it is for."""
    groups: dict[str, tuple[Line, list[Run]]] = {}
    for run in runs:
        for line in (line for line in guide.configs[run.id] if line.key in keys):
            groups.setdefault(line.model_dump_json(), (line, []))[1].append(run)
    return [
        _line_blocks(line, [] if len(held) == len(guide.runs) else held)
        + [remark(f"The authors' code has {code.value}, at {code.place}.") for code in line.in_code]
        for line, held in groups.values()
    ]


def _line_blocks(line: Line, runs: list[Run]) -> list[Block]:
    more = f"; and {len(runs) - MOST_NAMED} more runs" if len(runs) > MOST_NAMED else ""
    scope = ", ".join(filter(None, [line.part, "; ".join(run.name for run in runs[:MOST_NAMED]) + more]))
    name = f"{line.name} ({scope})" if scope else line.name
    if line.user_value or line.dropped:
        return [remark(f"Your decision for {name}: {line.user_value or 'left out'}")]
    if line.from_code:
        return said([Claim(text=f"{name}: not found in the paper", provenance="missing")])
    if line.provenance in ("missing", "assumed"):
        searched = f"Searched for: {', '.join(line.searched)}." if line.searched else line.note
        default = [Claim(text=f"Our default: {line.value}", provenance="assumed", reasoning=line.note)]
        gap = Claim(text=f"{name}: not found", provenance="missing", reasoning=searched)
        return said([gap, *(default if line.value else [])])
    seen = " or ".join(item.value for item in line.candidates if item.value)
    quotes = [] if line.provenance == "paper-stated" else [f"“{item.quote}”" for item in line.evidence[:2]]
    claim = Claim(
        text=f"{name}: {line.value or (f'perhaps {seen}' if seen else 'not read')}",
        provenance=line.provenance,
        basis=line.basis,
        evidence=line.evidence,
        reasoning=" ".join(filter(None, [line.note, *quotes])),
    )
    return said([claim])


def card_blocks(card: Card) -> list[Block]:
    evidence = [item for claim in card.says if claim.provenance != "unverified" for item in claim.evidence]
    proposal = Claim(
        text=f"Proposed ({card.resolution_confidence} confidence): {card.agent_resolution}",
        provenance=card.resolution_label if evidence else "assumed",
        evidence=evidence if card.resolution_label == "inferred" else [],
        reasoning=card.resolution_reasoning,
    )
    details = {"Symptom": card.symptom, "Test": card.test, "Your decision": card.user_resolution}
    return [
        heading(f"Card {card.ambiguity_id}: {card.question}"),
        remark(f"Our reading: {card.description}"),
        *said(card.says),
        remark(f"Why it matters: {card.implementation_impact}"),
        Block(claim=proposal),
        *(remark(f"{name}: {text}") for name, text in details.items() if text),
    ]


def card_pointer(study: Study, card: Card) -> list[Block]:
    if card.user_resolution is not None:
        return [remark(f"Your decision on the card {card.ambiguity_id}: {card.user_resolution}")]
    command = f"paperlens ask {study.folder.id} {card.ambiguity_id}"
    return [remark(f"The card {card.ambiguity_id} asks: {card.question} To see it, run `{command}`.")]


def component_blocks(study: Study, component: Component) -> list[Block]:
    names = {other.id: other.name for other in study.guide.components}
    below = ", ".join(names.get(other, other) for other in component.depends_on)
    return [
        heading(component.name),
        *said(component.claims),
        *([remark(f"In the guide's graph (inferred), it builds on: {below}.")] if below else []),
        *see_also(study, component.elements),
    ]


def topic_blocks(study: Study, topics: Iterable[Topic]) -> list[Block]:
    return [
        block
        for topic in topics
        for block in titled(topic.title, [*said(topic.claims), *see_also(study, topic.elements)])
    ]


def see_also(study: Study, element_ids: Iterable[str]) -> list[Block]:
    elements = filter(None, map(study.paper.elements_by_id.get, element_ids))
    listed = ", ".join(dict.fromkeys(f"{element.name} (p. {element.page})" for element in elements))
    return [remark(f"See {listed}.")] if listed else []


def element_blocks(study: Study, element: Element, *, quoted: bool = True) -> list[Block]:
    """An equation, figure, table or algorithm: its own text, and what the guide says of it."""
    blocks = [heading(f"{element.name}, p. {element.page}")]
    blocks += said(map(study.quote, element.passages if quoted else []))
    for figure in (note for note in study.guide.figures if note.element == element.id):
        blocks += said(claim for claim in figure.claims if not _repeats(claim, element))
    for note in (note for note in study.guide.equations if note.element == element.id):
        readings = {"As printed": note.latex, "To implement": note.implement_latex}
        blocks += [
            remark(f"{name}, in the model's reading (inferred): ${form}$")
            for name, form in readings.items()
            if form
        ]
        blocks += said([*note.before, *note.after])
        blocks += symbol_blocks(note.symbols)
    return blocks


def _repeats(claim: Claim, element: Element) -> bool:
    return claim.verbatim and all(evidence.passage in element.passages for evidence in claim.evidence)


def symbol_blocks(symbols: Iterable[Symbol]) -> list[Block]:
    """Symbols that one sentence defines stand together above it."""
    blocks = []
    for claim, group in groupby(symbols, lambda symbol: symbol.meaning):
        names = ", ".join(f"{s.symbol} (inferred shape: {s.shape})" if s.shape else s.symbol for s in group)
        meaning = said([claim] if claim else [])
        blocks += (
            [remark(f"Symbol {names}:"), *meaning]
            if meaning
            else [remark(f"Symbol {names}: no definition found.")]
        )
    return blocks


def concept_blocks(concept: Prerequisite, level: Level) -> list[Block]:
    depth = (level == "student" and concept.first_principles) or concept.explanation
    texts = [f"{concept.problem_before} {concept.what_it_does}", depth, *concept.pitfalls]
    return [
        heading(f"Background: {concept.name}"),
        *said(background(text) for text in texts if text.strip()),
        *said(concept.why_here),
    ]


def brief_concept_blocks(concept: Prerequisite, level: Level) -> list[Block]:
    text = (level == "student" and concept.first_principles) or concept.what_it_does
    return titled(f"Background: {concept.name}", said([background(text)] if text else []))


def cited_work_blocks(work: CitedWork) -> list[Block]:
    texts = filter(None, (work.idea, work.how_to_implement))
    return [heading(f"Cited work: {work.title}"), *said(map(background, texts)), *said(work.cited_in)]


def snippet_blocks(snippet: Snippet) -> list[Block]:
    return [heading(snippet.title), *said(snippet.why), Block(snippet=snippet)]
