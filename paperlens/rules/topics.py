"""The paper's sentences, filed under the headings of the checklist, the recipe and the target."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from paperlens.knowledge.wording import Heading
from paperlens.rules.outline import Purpose, section_name
from paperlens.rules.reading import Reading, is_whole
from paperlens.rules.references import elements_named
from paperlens.schema.claims import Topic
from paperlens.schema.paper import Element, Passage
from paperlens.text.numbers import find_numbers

_TRIALS: tuple[Purpose, ...] = ("experiments", "setup", "analysis")
_NUMBERED = re.compile(r"\d\. ")
MOST_IN_CHECKLIST = 14  # for each heading
MOST_IN_RECIPE = 7  # for each heading and experiment
OPEN_EXPERIMENTS = 3
MOST_EXPERIMENTS = 10
FEWEST_IN_APPENDIX = 3  # an appendix with fewer steps is a side study, and no recipe


def checklist(reading: Reading) -> list[Topic]:
    """What the method's sections say to build. Training settings are left to the recipe."""
    lists = _numbered_steps(reading)
    listed = {claim.text for topic in lists for claim in topic.claims}
    steps = [p for p in reading.own if p.text not in listed and _is_instruction(reading, p)]
    topics = [
        Topic(title=heading.title, claims=reading.quotes(_most_exact(reading, passages, MOST_IN_CHECKLIST)))
        for heading, passages in _file(reading, steps, "checklist")
    ]
    topics = [*lists, *topics] or _unfiled(reading, "What the method does", "method")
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
    if not _has_value(passage):
        return reading.is_step(passage)
    in_recipe = reading.falls_under(passage, "optimise", "length", "prepare", "hardware", "regularise")
    is_design = reading.purpose(passage) == "method" or passage.kind != "footnote"
    return (
        is_design
        and not in_recipe
        and not reading.has(passage, "commentary", "comparison", "option", "result", "problem", "custom")
    )


def _has_value(passage: Passage) -> bool:
    """Zeros and ones are part of most formulae, and "one" of many sentences."""
    return any(
        not n.spelled and n.value not in (0, 1) and not 1900 < n.value < 2040
        for n in find_numbers(passage.text)
    )


def recipe(reading: Reading) -> list[Topic]:
    """By experiment, as the paper's own headings divide them, and then by topic."""
    groups: dict[str | None, list[Passage]] = defaultdict(list, {None: []})  # what holds for all comes first
    steps = [passage for passage in reading.own if _is_recipe(reading, passage)]
    for passage in steps:
        groups[_experiment(reading, passage, steps)].append(passage)
    filed = {name: _file(reading, passages, "recipe") for name, passages in groups.items()}
    size = {name: sum(len(passages) for _, passages in topics) for name, topics in filed.items()}
    side_studies = {
        name
        for name, passages in groups.items()
        if size[name] < FEWEST_IN_APPENDIX
        and all(reading.purpose(p) == "appendix" for p in passages)
        and not any(reading.falls_under(p, "optimise") and _has_value(p) for p in passages)
    }
    kept = [name for name in filed if size[name] and name not in side_studies]
    fullest = sorted(kept, key=lambda name: -size[name])[:MOST_EXPERIMENTS]
    if not fullest:
        return _unfiled(reading, "What the experiments do", *_TRIALS) or _without_experiments(reading)
    return [
        Topic(
            title=heading.title,
            experiment=name if len(fullest) > 1 else None,
            claims=reading.quotes(_most_exact(reading, passages, MOST_IN_RECIPE)),
            folded=name not in (None, *fullest[:OPEN_EXPERIMENTS]),
        )
        for name in filed
        if name in fullest
        for heading, passages in filed[name]
    ]


def results_tables(reading: Reading) -> list[str]:
    """The first tables of results in the paper's body, leaving out ablations if there are others."""
    pointed = Counter(
        element for p in reading.sentences(*_TRIALS) for element in elements_named(reading.paper, p)
    )

    def merit(table: Element) -> int:
        caption = table.title.lower()
        return (
            2 * bool(reading.cue("results-table").search(caption))
            - 2 * bool(reading.cue("side-table").search(caption[:100]))
            + (pointed[table.id] > 0)
            - 2 * reading.in_appendix(table)
            - (reading.purpose(table) == "analysis")
            - reading.is_setup(table)
        )

    tables = [e for e in reading.paper.elements if e.kind == "table" and e.id not in reading.settings_tables]
    ranked = [table for table in sorted(tables, key=merit, reverse=True) if merit(table) > 0]
    # Each experiment's best table, so that the first experiment does not take every place.
    firsts = {table.section: table for table in reversed(ranked) if merit(table) == merit(ranked[0])}
    best = {table.id for table in [*ranked[:3], *(t for t in ranked if t in firsts.values())][:6]}
    if best:
        return [table.id for table in tables if table.id in best]
    plots = [e for e in reading.paper.elements if e.kind == "figure" and pointed[e.id]]
    return [plot.id for plot in plots if reading.cue("plot").search(plot.title.lower())][:2]


def targets(reading: Reading, tables: list[str]) -> list[Topic]:
    abstract = reading.sentences("abstract")
    headline = [
        p for p in abstract if reading.has(p, "result") and reading.has(p, "score") and _has_value(p)
    ][:2]
    topics = [Topic(title="The score to hit", claims=reading.quotes(headline), elements=tables)]
    said = [
        p
        for p in reading.own
        if reading.has(p, "ours") or not (reading.purpose(p) == "method" or p.citations)
    ]
    for heading, passages in _file(
        reading, [p for p in said if not reading.has(p, "commentary", "result")], "target"
    ):
        topics.append(Topic(title=heading.title, claims=reading.quotes(_most_exact(reading, passages, 6))))
    return [topic for topic in topics if topic.claims or topic.elements]


def _is_recipe(reading: Reading, passage: Passage) -> bool:
    purpose, is_step = reading.purpose(passage), reading.is_step(passage)
    if reading.falls_under(passage, "measure") and not reading.falls_under(passage, "optimise"):
        return False
    is_done = reading.has(passage, "ours") or (
        passage.id in reading.scopes and reading.has(passage, "action")
    )
    if is_done and reading.falls_under(passage, "optimise") and _has_value(passage):
        return not reading.has(passage, "saving")
    if reading.is_setup(passage) or (purpose == "experiments" and reading.falls_under(passage, "size")):
        return is_step or (
            _has_value(passage) and not reading.has(passage, "commentary", "comparison", "result")
        )
    return is_step and (
        purpose != "method" or _has_value(passage) or reading.falls_under(passage, "optimise")
    )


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


def _unfiled(reading: Reading, title: str, *purposes: Purpose) -> list[Topic]:
    """For a paper whose steps fit none of the usual headings."""
    steps = [
        p
        for p in reading.prose
        if reading.purpose(p) in purposes and is_whole(p) and reading.has(p, "action")
    ]
    plain = [
        passage for passage in steps if not reading.has(passage, "commentary", "signpost", "speculation")
    ]
    return (
        [Topic(title=title, claims=reading.quotes(_most_exact(reading, plain, MOST_IN_RECIPE)))]
        if plain
        else []
    )


def _without_experiments(reading: Reading) -> list[Topic]:
    """A note or a talk has no recipe, but it still says what is optimised, and how."""
    said = [p for p in reading.own if reading.falls_under(p, "loss", "optimise") and not p.text[0].islower()]
    said = [passage for passage in said if not reading.has(passage, "problem", "signpost")]
    distinct = list({passage.text: passage for passage in said}.values())
    claims = reading.quotes(_most_exact(reading, distinct, 3))
    return (
        [Topic(title="No training run was found; this is what is optimised", claims=claims)] if said else []
    )


def _file(reading: Reading, passages: Iterable[Passage], page: str) -> list[tuple[Heading, list[Passage]]]:
    headings = [heading for heading in reading.wording.headings.values() if heading.page == page]
    filed = defaultdict(list)
    for passage in {passage.text: passage for passage in passages}.values():
        for heading in headings:
            if heading.pattern.search(reading.lower[passage.id]) and (
                not heading.needs_number or any(number.value > 1 for number in find_numbers(passage.text))
            ):
                filed[heading.id].append(passage)
                break
    return [
        (heading, filed[heading.id])
        for heading in sorted(headings, key=lambda h: h.step)
        if heading.id in filed
    ]


def _most_exact(reading: Reading, passages: list[Passage], most: int) -> list[Passage]:
    """When there are too many, those in the first person and with values are kept."""

    def merit(passage: Passage) -> int:
        return (
            reading.has(passage, "ours")
            + min(len(find_numbers(passage.text)), 3)
            + passage.text.endswith(".")
        )

    return reading.with_antecedents(sorted(passages, key=merit, reverse=True)[:most])
