"""The training recipe."""

import re
from collections import Counter, defaultdict

from paperlens.rules.pages.filing import (
    MOST_IN_RECIPE,
    TRIALS,
    file_by_heading,
    has_value,
    most_exact,
    unfiled,
)
from paperlens.rules.paper.outline import section_name
from paperlens.rules.reading import Reading
from paperlens.schema.claims import Topic
from paperlens.schema.paper import Passage

OPEN_EXPERIMENTS = 3
MOST_EXPERIMENTS = 10
FEWEST_IN_APPENDIX = 3  # an appendix with fewer steps is a side study, and no recipe


def recipe(reading: Reading) -> list[Topic]:
    """By experiment, as the paper's own headings divide them, and then by topic."""
    groups: dict[str | None, list[Passage]] = defaultdict(list, {None: []})  # what holds for all comes first
    steps = [passage for passage in reading.own if _is_recipe(reading, passage)]
    for passage in steps:
        groups[_experiment(reading, passage, steps)].append(passage)
    filed = {name: file_by_heading(reading, passages, "recipe") for name, passages in groups.items()}
    size = {name: sum(len(passages) for _, passages in topics) for name, topics in filed.items()}
    side_studies = {
        name
        for name, passages in groups.items()
        if size[name] < FEWEST_IN_APPENDIX
        and all(reading.purpose(p) == "appendix" for p in passages)
        and not any(reading.falls_under(p, "optimise") and has_value(p) for p in passages)
    }
    kept = [name for name in filed if size[name] and name not in side_studies]
    fullest = sorted(kept, key=lambda name: -size[name])[:MOST_EXPERIMENTS]
    if not fullest:
        return unfiled(reading, "What the experiments do", *TRIALS) or _without_experiments(reading)
    return [
        Topic(
            title=heading.title,
            experiment=name if len(fullest) > 1 else None,
            claims=reading.quotes(most_exact(reading, passages, MOST_IN_RECIPE)),
            folded=name not in (None, *fullest[:OPEN_EXPERIMENTS]),
        )
        for name in filed
        if name in fullest
        for heading, passages in filed[name]
    ]


def _is_recipe(reading: Reading, passage: Passage) -> bool:
    purpose, is_step = reading.purpose(passage), reading.is_step(passage)
    if reading.falls_under(passage, "measure") and not reading.falls_under(passage, "optimise"):
        return False
    is_done = reading.has(passage, "ours") or (
        passage.id in reading.scopes and reading.has(passage, "action")
    )
    if is_done and reading.falls_under(passage, "optimise") and has_value(passage):
        return not reading.has(passage, "saving")
    if reading.is_setup(passage) or (purpose == "experiments" and reading.falls_under(passage, "size")):
        return is_step or (
            has_value(passage) and not reading.has(passage, "commentary", "comparison", "result")
        )
    return is_step and (purpose != "method" or has_value(passage) or reading.falls_under(passage, "optimise"))


def _experiment(reading: Reading, passage: Passage, steps: list[Passage]) -> str | None:
    """Its heading, and its model too where one section gives several steps for each of several models."""
    heading, scope = _heading(reading, passage), reading.scopes.get(passage.id)
    sizes = Counter(reading.scopes.get(p.id) for p in steps if p.section == passage.section)
    if scope is None or sizes[scope] < 2 or len(sizes.keys() - {None}) < 2:
        return heading
    name = re.sub("^(?:For (?:the|our)|The|When) ", "", scope)
    return f"{heading}: {name}" if heading else name


def _heading(reading: Reading, passage: Passage) -> str | None:
    """The innermost heading, down to the second level, that names a model or a task and not a topic."""
    for section in reversed(reading.paper.section_path(passage.section)[:2]):
        if reading.purposes[section.id] != "method" and not reading.cue("title-generic").fullmatch(
            section.title.lower()
        ):
            return section_name(section)
    return None


def _without_experiments(reading: Reading) -> list[Topic]:
    """A note or a talk has no recipe, but it still says what is optimised, and how."""
    said = [p for p in reading.own if reading.falls_under(p, "loss", "optimise") and not p.text[0].islower()]
    said = [passage for passage in said if not reading.has(passage, "problem", "signpost")]
    distinct = list({passage.text: passage for passage in said}.values())
    claims = reading.quotes(most_exact(reading, distinct, 3))
    return (
        [Topic(title="No training run was found; this is what is optimised", claims=claims)] if said else []
    )
