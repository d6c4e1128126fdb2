"""The five stages as a row of stops, and the stored page for each stop."""

from typing import NamedTuple

from paperlens.schema.conversation import TUTOR_STAGES, Block, Conversation, TutorStage
from paperlens.schema.guide import Guide
from paperlens.tutor import items
from paperlens.tutor.blocks import heading, remark, said, titled
from paperlens.tutor.study import Study

IMPORTS = "imports"
MOST_SETTINGS = 25  # the site and `export` hold them all


class Stop(NamedTuple):
    stage: TutorStage
    subject: str | None = None  # a component, a snippet or a card


def current_stop(conversation: Conversation) -> Stop | None:
    if conversation.stage is None:
        return None
    subject = conversation.card if conversation.stage == "ambiguities" else conversation.component
    return Stop(conversation.stage, subject)


def moved_to(conversation: Conversation, stop: Stop) -> Conversation:
    on_card = stop.stage == "ambiguities"
    component, card = (None, stop.subject) if on_card else (stop.subject, None)
    return conversation.model_copy(update={"stage": stop.stage, "component": component, "card": card})


def first_stop(guide: Guide, stage: TutorStage) -> Stop:
    return Stop(stage, next(iter(_subjects(guide, stage)), None))


def stop_after(guide: Guide, stop: Stop | None) -> Stop | None:
    """None at the end of the tour."""
    if stop is None:
        return first_stop(guide, TUTOR_STAGES[0])
    if later := _subjects(guide, stop.stage, after=stop.subject):
        return Stop(stop.stage, later[0])
    stages = TUTOR_STAGES[TUTOR_STAGES.index(stop.stage) + 1 :]
    return first_stop(guide, stages[0]) if stages else None


def _subjects(guide: Guide, stage: TutorStage, after: str | None = None) -> list[str]:
    """A stage's subjects. If `after` has gone from the guide, they start again."""
    ids = {
        "architecture": [component.id for component in guide.components],
        "implementation": [s.id for s in guide.snippets if s.origin == "model" and s.id != IMPORTS],
        "ambiguities": [card.ambiguity_id for card in guide.cards],
    }.get(stage, [])
    later = ids[ids.index(after) + 1 :] if after in ids else ids
    decided = {card.ambiguity_id for card in guide.cards if card.user_resolution is not None}
    return [subject for subject in later if subject not in decided]


def title(guide: Guide, stop: Stop) -> Block:
    subjects = _subjects(guide, stop.stage)
    name = stop.stage.capitalize()
    if stop.subject not in subjects:
        return heading(name)
    count = f"{subjects.index(stop.subject) + 1} of {len(subjects)}"
    return heading(f"{name} ({count} open)" if stop.stage == "ambiguities" else f"{name} ({count})")


def signpost(guide: Guide, stop: Stop) -> Block:
    following = stop_after(guide, stop)
    if following is None:
        return remark("That was the last stage. Ask anything, or name a stage to go back to it.")
    names = {s.id: s.title for s in guide.snippets} | {c.id: c.name for c in guide.components}
    if following.stage != stop.stage:
        return remark(f'Say "next" for the {following.stage}.')
    return remark(f'Say "next" for {names.get(following.subject or "", "the next card")}.')


def page(study: Study, stop: Stop) -> list[Block]:
    """What the guide holds for one stop."""
    guide = study.guide
    match stop.stage:
        case "orientation":
            return _orientation(study)
        case "architecture":
            chosen = (component for component in guide.components if component.id == stop.subject)
            return [block for component in chosen for block in items.component_blocks(study, component)]
        case "implementation":
            return _implementation(study, stop)
        case "ambiguities":
            cards = (card for card in guide.cards if card.ambiguity_id == stop.subject)
            return [block for card in cards for block in items.card_blocks(card)]
        case "training":
            return _training(study)


def _orientation(study: Study) -> list[Block]:
    orientation = study.guide.orientation
    parts = {
        "The task": orientation.task,
        "The problem": orientation.problem,
        "The method": orientation.method,
        "What is new": orientation.novelty,
        "Most likely to cost a day": orientation.pitfalls,
        "What to read": orientation.route,
    }
    blocks = [block for name, claims in parts.items() for block in titled(name, said(claims))]
    return blocks + items.see_also(study, filter(None, [orientation.main_figure]))


def _implementation(study: Study, stop: Stop) -> list[Block]:
    guide = study.guide
    opening = stop == first_stop(guide, "implementation")
    snippets = [
        snippet
        for snippet in guide.snippets
        if snippet.id == stop.subject or (opening and (snippet.id == IMPORTS or snippet.origin == "standard"))
    ]
    checklist = items.topic_blocks(study, guide.instructions if opening else [])
    return checklist + [block for snippet in snippets for block in items.snippet_blocks(snippet)]


def _training(study: Study) -> list[Block]:
    guide = study.guide
    recipe = items.topic_blocks(
        study, (topic for topic in (*guide.recipe, *guide.targets) if not topic.folded)
    )
    main, *others = guide.runs
    keys = [line.key for line in guide.configs[main.id]][:MOST_SETTINGS]
    lines = [block for blocks in items.run_blocks(guide, keys, [main]) for block in blocks]
    names = "; ".join(run.name for run in others[: items.MOST_NAMED])
    return recipe + titled("Settings", lines + ([remark(f"Other runs include: {names}.")] if others else []))
