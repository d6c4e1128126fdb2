"""A card for a score that the abstract gives one way and the body another."""

import re

from paperlens.rules.paper.reading import Reading
from paperlens.schema.findings import Card
from paperlens.schema.paper import Passage
from paperlens.text.terms import words

_SCORE = re.compile(r"(?<![\w.])\d+\.\d+(?!\.?\d)")
_CLOSE = 0.05  # a score further off than this share is another measure
_SHARED_WORDS = 0.6  # of the shorter sentence's
_LEAD_WORDS = 3  # before the number, which must be the same in both


def headline_cards(reading: Reading) -> list[Card]:
    body = [p for p in reading.sentences("introduction", "experiments", "closing") if reading.has(p, "score")]
    return [
        _card(reading, headline, restated, *pair)
        for headline in reading.sentences("abstract")
        if reading.has(headline, "score")
        for restated in body
        if (pair := _differing(headline, restated)) and _say_the_same(reading, headline, restated)
    ][:1]


def _differing(headline: Passage, restated: Passage) -> tuple[str, str] | None:
    """Two close scores after the same words, each absent from the other sentence."""
    for first in _SCORE.finditer(headline.text):
        for second in _SCORE.finditer(restated.text):
            close = 0 < abs(float(first[0]) - float(second[0])) <= _CLOSE * float(first[0])
            apart = first[0] not in restated.text and second[0] not in headline.text
            if close and apart and _lead(first) == _lead(second):
                return first[0], second[0]
    return None


def _lead(score: re.Match[str]) -> list[str]:
    return list(words(score.string[: score.start()]))[-_LEAD_WORDS:]


def _say_the_same(reading: Reading, one: Passage, other: Passage) -> bool:
    filler = reading.cue("function-word")
    first, second = (
        {w for w in words(_SCORE.split(p.text)[0]) if not filler.fullmatch(w)} for p in (one, other)
    )
    return len(first & second) >= _SHARED_WORDS * min(len(first), len(second))


def _card(reading: Reading, headline: Passage, restated: Passage, first: str, second: str) -> Card:
    rows = [p for p in reading.paper.passages if p.kind == "table_row"]
    tabled = {score: row for score in (second, first) for row in rows if score in _SCORE.findall(row.text)}
    backed = next(iter(tabled)) if len(tabled) == 1 else None
    return Card(
        ambiguity_id="result-headline-conflict",
        type="contradiction",
        question=f"Is the score to hit {first} or {second}?",
        description=(
            f"The abstract gives {first}, and a sentence in nearly the same words gives {second} "
            f"({reading.where(restated)}). They may be two runs that PaperLens could not tell apart."
        ),
        section=reading.section_label(restated),
        implementation_impact="You may chase a gap that is not in your code, or stop short of the result.",
        agent_resolution=f"Aim for {backed}, which a table also has." if backed else "Aim for either.",
        resolution_reasoning="When a result is revised, one of its mentions is easily left behind.",
        says=reading.quotes([headline, restated, *([tabled[backed]] if backed else [])]),
    )
