"""Puts sentences under headings, and keeps the most exact of them."""

from collections import defaultdict
from collections.abc import Iterable

from paperlens.knowledge.wording import Heading
from paperlens.rules.paper.outline import Purpose
from paperlens.rules.reading import Reading, is_whole
from paperlens.schema.claims import Topic
from paperlens.schema.paper import Passage
from paperlens.text.numbers import find_numbers

TRIALS: tuple[Purpose, ...] = ("experiments", "setup", "analysis")
MOST_IN_RECIPE = 7  # for each heading and experiment


def file_by_heading(
    reading: Reading, passages: Iterable[Passage], page: str
) -> list[tuple[Heading, list[Passage]]]:
    headings = [heading for heading in reading.wording.headings.values() if heading.page == page]
    filed = defaultdict(list)
    for passage in {passage.text: passage for passage in passages}.values():
        for heading in headings:
            if heading.in_lower_case.search(reading.lower[passage.id]) and (
                not heading.needs_number or any(number.value > 1 for number in find_numbers(passage.text))
            ):
                filed[heading.id].append(passage)
                break
    return [
        (heading, filed[heading.id])
        for heading in sorted(headings, key=lambda h: h.step)
        if heading.id in filed
    ]


def unfiled(reading: Reading, title: str, *purposes: Purpose) -> list[Topic]:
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
        [Topic(title=title, claims=reading.quotes(most_exact(reading, plain, MOST_IN_RECIPE)))]
        if plain
        else []
    )


def most_exact(reading: Reading, passages: list[Passage], most: int) -> list[Passage]:
    """When there are too many, those in the first person and with values are kept."""

    def merit(passage: Passage) -> int:
        return (
            reading.has(passage, "ours")
            + min(len(find_numbers(passage.text)), 3)
            + passage.text.endswith(".")
        )

    return reading.with_antecedents(sorted(passages, key=merit, reverse=True)[:most])


def has_value(passage: Passage) -> bool:
    """Zeros and ones are part of most formulae, and "one" of many sentences."""
    return any(
        not n.spelled and n.value not in (0, 1) and not 1900 < n.value < 2040
        for n in find_numbers(passage.text)
    )
