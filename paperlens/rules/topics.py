"""The paper's sentences, filed under the headings of the checklist, the recipe and the target."""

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
MOST_IN_CHECKLIST = 8  # for each heading
MOST_IN_RECIPE = 5  # for each heading and experiment
OPEN_EXPERIMENTS = 2
MOST_EXPERIMENTS = 10


def checklist(reading: Reading) -> list[Topic]:
    """What the method's sections say to build. Training settings are left to the recipe."""
    steps = [passage for passage in reading.own if _is_instruction(reading, passage)]
    topics = [
        Topic(title=heading.title, claims=reading.quotes(_most_exact(reading, passages, MOST_IN_CHECKLIST)))
        for heading, passages in _file(reading, steps, "checklist")
    ]
    topics = topics or _unfiled(reading, "What the method does", "method")
    algorithms = [e.id for e in reading.paper.elements if e.kind in ("algorithm", "listing")]
    return [Topic(title="Follow the algorithm", elements=algorithms[:3]), *topics] if algorithms else topics


def _is_instruction(reading: Reading, passage: Passage) -> bool:
    if not is_whole(passage) or reading.has(passage, "signpost"):
        return False
    if reading.falls_under(passage, "decisive") or reading.purpose(passage) != "method":
        return reading.falls_under(passage, "decisive")
    if not _has_value(passage):
        return reading.is_step(passage)
    in_recipe = reading.falls_under(passage, "optimise", "length", "prepare", "hardware", "regularise")
    return not in_recipe and not reading.has(
        passage, "commentary", "comparison", "option", "result", "problem", "custom"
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
    for passage in reading.own:
        if _is_recipe(reading, passage):
            groups[_experiment(reading, passage)].append(passage)
    filed = {name: _file(reading, passages, "recipe") for name, passages in groups.items()}
    size = {name: sum(len(passages) for _, passages in topics) for name, topics in filed.items()}
    fullest = sorted((name for name in filed if size[name]), key=lambda name: -size[name])[:MOST_EXPERIMENTS]
    if not fullest:
        return _unfiled(reading, "What the experiments do", *_TRIALS)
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
        )

    tables = [e for e in reading.paper.elements if e.kind == "table" and e.id not in reading.settings_tables]
    best = [table.id for table in sorted(tables, key=merit, reverse=True) if merit(table) > 0][:3]
    if best:
        return [table.id for table in tables if table.id in best]
    plots = [e for e in reading.paper.elements if e.kind == "figure" and pointed[e.id]]
    return [plot.id for plot in plots if reading.cue("plot").search(plot.title.lower())][:2]


def targets(reading: Reading, tables: list[str]) -> list[Topic]:
    abstract = reading.sentences("abstract")
    headline = [
        p for p in abstract if reading.has(p, "result") and _has_value(p) and "comparison" not in p.text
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
    if reading.has(passage, "ours") and reading.falls_under(passage, "optimise") and _has_value(passage):
        return True
    if purpose == "setup" or (purpose == "experiments" and reading.falls_under(passage, "size")):
        return is_step or (
            _has_value(passage) and not reading.has(passage, "commentary", "comparison", "result")
        )
    return is_step and (
        purpose != "method" or _has_value(passage) or reading.falls_under(passage, "optimise")
    )


def _experiment(reading: Reading, passage: Passage) -> str | None:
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

    return reading.in_order(sorted(passages, key=merit, reverse=True)[:most])
