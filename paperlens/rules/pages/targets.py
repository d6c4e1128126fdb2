"""The score to hit, and how it is measured."""

from collections import Counter

from paperlens.rules.pages.filing import (
    TRIALS,
    file_by_heading,
    has_value,
    most_exact,
)
from paperlens.rules.paper.references import elements_named
from paperlens.rules.reading import Reading
from paperlens.schema.claims import Topic
from paperlens.schema.paper import Element


def results_tables(reading: Reading) -> list[str]:
    """The first tables of results in the paper's body, leaving out ablations if there are others."""
    pointed = Counter(
        element for p in reading.sentences(*TRIALS) for element in elements_named(reading.paper, p)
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
    headline = [p for p in abstract if reading.has(p, "result") and reading.has(p, "score") and has_value(p)][
        :2
    ]
    topics = [Topic(title="The score to hit", claims=reading.quotes(headline), elements=tables)]
    said = [
        p
        for p in reading.own
        if reading.has(p, "ours") or not (reading.purpose(p) == "method" or p.citations)
    ]
    for heading, passages in file_by_heading(
        reading, [p for p in said if not reading.has(p, "commentary", "result")], "target"
    ):
        topics.append(Topic(title=heading.title, claims=reading.quotes(most_exact(reading, passages, 6))))
    return [topic for topic in topics if topic.claims or topic.elements]
