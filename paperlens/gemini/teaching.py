"""The teaching stage: explains what the earlier stages found, without repeating it."""

from paperlens.gemini import notes
from paperlens.gemini.items import known_elements, to_cards, to_topics
from paperlens.gemini.replies import TeachingReply
from paperlens.gemini.run import StageRun
from paperlens.gemini.statements import item_id, prose, to_claims
from paperlens.schema.findings import Component, Findings, Orientation


def teach(run: StageRun) -> Findings:
    inputs = run.inputs
    paper, guide = inputs.paper, inputs.guide
    reply = run.ask(
        TeachingReply,
        {
            "reader": run.client.prompt(f"level-{inputs.level}").text,
            "overview": notes.overview(guide),
            "components": notes.components(guide),
            "figures": notes.figures(guide),
            "equations": notes.equations(guide),
            "runs": notes.runs(guide),
            "cards": notes.cards(guide),
            "recipe": notes.topics(guide.recipe),
            "prerequisites": notes.prerequisites(guide),
            "landmarks": notes.landmarks(guide),
        },
        essential="route",
    )
    names = {component.id: component.name for component in guide.components}
    explanations = {item_id(item.id): prose(item.explanation) for item in reply.concepts}
    return Findings(
        orientation=Orientation(
            pitfalls=to_claims(paper, reply.pitfalls),
            route=to_claims(paper, reply.route),
            main_figure=next(iter(known_elements(paper, [reply.main_figure])), None),
        ),
        components=[
            Component(id=lesson_id, name=names[lesson_id], claims=to_claims(paper, lesson.points))
            for lesson in reply.lessons
            if (lesson_id := item_id(lesson.id)) in names
        ],
        instructions=to_topics(paper, reply.checklist),
        targets=to_topics(paper, reply.targets),
        prerequisites=[
            concept.model_copy(update={"explanation": explanations[concept.id], "why_here": []})
            for concept in guide.prerequisites
            if concept.origin == "model" and concept.id in explanations
        ],
        cards=to_cards(paper, reply.cards, [*inputs.card_ids, *(card.ambiguity_id for card in guide.cards)]),
    )
