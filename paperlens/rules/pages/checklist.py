"""The implementation checklist."""

import re
from collections import defaultdict

from paperlens.rules.pages.filing import (
    file_by_heading,
    has_value,
    most_exact,
    unfiled,
)
from paperlens.rules.reading import Reading, is_whole
from paperlens.schema.claims import Topic
from paperlens.schema.paper import Passage

_NUMBERED = re.compile(r"\d\. ")
MOST_IN_CHECKLIST = 14  # for each heading


def checklist(reading: Reading) -> list[Topic]:
    """What the method's sections say to build. Training settings are left to the recipe."""
    lists = _numbered_steps(reading)
    listed = {claim.text for topic in lists for claim in topic.claims}
    steps = [p for p in reading.own if p.text not in listed and _is_instruction(reading, p)]
    topics = [
        Topic(title=heading.title, claims=reading.quotes(most_exact(reading, passages, MOST_IN_CHECKLIST)))
        for heading, passages in file_by_heading(reading, steps, "checklist")
    ]
    topics = [*lists, *topics] or unfiled(reading, "What the method does", "method")
    algorithms = [e.id for e in reading.paper.elements if e.kind in ("algorithm", "listing")]
    return [Topic(title="Follow the algorithm", elements=algorithms[:3]), *topics] if algorithms else topics


def _numbered_steps(reading: Reading) -> list[Topic]:
    """An algorithm written as a list. It is kept whole, because a list with a step missing misleads."""
    lists = defaultdict(list)
    for passage in reading.sentences("method"):
        if _NUMBERED.match(passage.text) and passage.section:
            lists[passage.section].append(passage)
    return [
        Topic(title=f"Steps: {reading.paper.sections_by_id[section].title}", claims=reading.quotes(items))
        for section, items in lists.items()
        if sum(reading.has(item, "imperative") for item in items) > 1
    ][:3]


def _is_instruction(reading: Reading, passage: Passage) -> bool:
    leads_a_list = passage.text.endswith(":") and reading.falls_under(passage, "feed")
    if not (is_whole(passage) or leads_a_list) or reading.has(passage, "signpost"):
        return False
    if reading.falls_under(passage, "decisive") or not reading.describes_method(passage):
        return reading.falls_under(passage, "decisive")
    if reading.falls_under(passage, "inference"):
        return not reading.falls_under(passage, "measure")
    if not has_value(passage):
        return reading.is_step(passage)
    in_recipe = reading.falls_under(passage, "optimise", "length", "prepare", "hardware", "regularise")
    is_design = reading.purpose(passage) == "method" or passage.kind != "footnote"
    return (
        is_design
        and not in_recipe
        and not reading.has(passage, "commentary", "comparison", "option", "result", "problem", "custom")
    )
