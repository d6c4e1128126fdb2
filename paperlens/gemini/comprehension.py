"""The comprehension stage: one reading of the full text."""

from paperlens.gemini import notes
from paperlens.gemini.items import known_elements, to_cards, to_topics
from paperlens.gemini.replies import ComponentItem, ComprehensionReply, GapItem, PrerequisiteItem, SettingItem
from paperlens.gemini.run import StageRun
from paperlens.gemini.runs import scoping, to_runs
from paperlens.gemini.statements import evidence, item_id, prose, to_claims
from paperlens.gemini.tables import setting_key
from paperlens.knowledge.background import Background
from paperlens.schema.findings import (
    Acronym,
    Component,
    Findings,
    Objection,
    Orientation,
    Prerequisite,
    Run,
    Setting,
)
from paperlens.schema.paper import Paper


def comprehend(run: StageRun) -> Findings:
    inputs = run.inputs
    paper, guide = inputs.paper, inputs.guide
    reply = run.ask(
        ComprehensionReply,
        {
            "figures": notes.figures(guide),
            "equations": notes.equations(guide),
            "grid": notes.grid(guide),
            "landmarks": notes.landmarks(guide),
            "card_ids": notes.card_ids(guide, inputs.card_ids, inputs.decisions),
            "run_ids": notes.run_ids(inputs.runs_in_use),
            "keys": notes.setting_keys(inputs.knowledge),
            "concepts": ", ".join(inputs.knowledge.background.concepts),
            "component_names": run.client.prompt("component-names").text,
        },
        essential="method",
    )
    runs = to_runs(paper, reply.runs)
    settings = [_setting(paper, item, runs) for item in reply.settings if item.value]
    gaps = [_gap(item, runs) for item in reply.gaps]
    return Findings(
        orientation=Orientation(
            task=to_claims(paper, reply.task),
            problem=to_claims(paper, reply.problem),
            method=to_claims(paper, reply.method),
            novelty=to_claims(paper, reply.novelty),
        ),
        components=[_component(paper, item) for item in reply.components if item_id(item.id)],
        runs=runs,
        settings=[row for row in (*settings, *gaps) if row.key],
        objections=[
            Objection(
                key=setting_key(item.key),
                value=item.value,
                evidence=evidence(paper, item.cites),
                reason=prose(item.why),
            )
            for item in reply.misreadings
        ],
        cards=to_cards(paper, reply.cards, [*inputs.card_ids, *(card.ambiguity_id for card in guide.cards)]),
        recipe=to_topics(paper, reply.recipe),
        prerequisites=_prerequisites(paper, reply.prerequisites, inputs.knowledge.background),
        acronyms=[
            Acronym(short=item.short, long=item.long, evidence=evidence(paper, item.cites))
            for item in reply.acronyms
            if item.short and item.long
        ],
    )


def _component(paper: Paper, item: ComponentItem) -> Component:
    return Component(
        id=item_id(item.id),
        name=item.name,
        depends_on=[item_id(name) for name in item.depends_on],
        elements=known_elements(paper, item.elements),
    )


def _setting(paper: Paper, item: SettingItem, runs: list[Run]) -> Setting:
    return Setting(
        key=setting_key(item.key),
        name=item.name,
        **scoping(item.runs if item.role == "main" else [], item.experiment, runs),
        part=item.part.lower() or None,
        role=item.role,
        value=item.value,
        provenance="inferred" if item.inferred_because else "claimed",
        evidence=evidence(paper, item.cites),
        note=prose(item.inferred_because),
    )


def _gap(item: GapItem, runs: list[Run]) -> Setting:
    return Setting(
        key=setting_key(item.key),
        name=item.name,
        **scoping(item.runs, item.experiment, runs),
        provenance="missing",
        note="The model read the full text and found no value.",
        suggested=item.suggested or None,
        suggested_reason=prose(item.why),
    )


def _prerequisites(paper: Paper, items: list[PrerequisiteItem], background: Background) -> list[Prerequisite]:
    """Built-in concepts keep our text and bring their foundations. The model adds why they matter here."""
    named = [item_id(name) for item in items for name in (item.id, *item.rests_on)]
    known = background.learning_order(name for name in named if name in background.concepts)
    concepts = {concept.id: concept.as_prerequisite() for concept in known}
    for item in items:
        concept_id = item_id(item.id)
        if concept_id not in concepts and concept_id and item.what_it_does:
            concepts[concept_id] = Prerequisite(
                id=concept_id,
                name=item.name,
                problem_before=prose(item.problem_before),
                what_it_does=prose(item.what_it_does),
                rests_on=[item_id(name) for name in item.rests_on],
                origin="model",
            )
        if concept_id in concepts:
            concepts[concept_id].why_here = to_claims(paper, item.why_here)
    return list(concepts.values())
