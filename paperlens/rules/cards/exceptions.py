"""Cards for the sentences in which a paper departs from its own rule, or from the usual one."""

import re
from dataclasses import dataclass

from paperlens.rules.components import slug
from paperlens.rules.reading import Reading
from paperlens.schema.findings import Card
from paperlens.schema.paper import Passage

MOST_CARDS = 5
_CLAUSE_END = re.compile(
    r"[,;:(\[]|\.(?: |$)| "
    r"(?:which|because|since|as|so|while|but|and (?:we|use|do)|to (?:make|keep|avoid|reduce)) "
)


@dataclass(frozen=True)
class Departure:
    passage: Passage
    kind: str
    phrase: str  # the cue and what it governs
    subject: str


# For each kind of cue: the question, what the sentence does, and the consequence of missing it.
_WORDING = {
    "replacement": (
        "What is used {phrase}?",
        "replaces “{subject}” with something else",
        "If your code or your library keeps “{subject}”, it runs with no error, but it is not "
        "what was scored.",
    ),
    "special-case": (
        "Have you handled the case “{phrase}”?",
        "makes an exception to its rule: “{phrase}”",
        "One rule for every case is the natural thing to code, and it gets “{subject}” wrong.",
    ),
    "restriction": (
        "Have you kept to the limit “{phrase}”?",
        "limits a step: “{phrase}”",
        "Going beyond “{subject}” gives another model or another score, with no error.",
    ),
    "omission": (
        "Does your code follow “{phrase}”?",
        "rules something out: “{phrase}”",
        "Code that you start from may do this by default, and then it is not what was scored.",
    ),
}


def exception_cards(reading: Reading) -> list[Card]:
    found = [departure for passage in reading.own if (departure := _departure(reading, passage))]
    found.sort(key=lambda departure: -_weight(reading, departure))
    cards: dict[str, Card] = {}
    for card in (_card(reading, departure) for departure in found):
        cards.setdefault(card.ambiguity_id, card)
    return list(cards.values())[:MOST_CARDS]


def _departure(reading: Reading, passage: Passage) -> Departure | None:
    text = reading.lower[passage.id]
    for kind in _WORDING:
        cue = reading.cue(kind).search(text)
        if cue is None or len(text) != len(passage.text):
            continue
        is_step = reading.is_step(passage) or (kind == "omission" and not reading.has(passage, "comparison"))
        if not is_step or reading.has(passage, "not-an-exception") or not reading.has(passage, "model-part"):
            return None
        stop = _CLAUSE_END.search(text, cue.end() + 2)
        subject = " ".join(passage.text[cue.end() : stop.start() if stop else None].split()[:12])
        if len(subject) > 2:
            return Departure(passage, kind, f"{cue[0]} {subject}", subject)
    return None


def _weight(reading: Reading, departure: Departure) -> int:
    passage = departure.passage
    central = reading.purpose(passage) in ("method", "setup")
    concrete = reading.cue("model-part").search(departure.subject.lower()) is not None
    return 2 * central + concrete + reading.has(passage, "ours") + (departure.kind == "special-case")


def _card(reading: Reading, departure: Departure) -> Card:
    question, action, impact = (
        text.format(phrase=departure.phrase, subject=departure.subject) for text in _WORDING[departure.kind]
    )
    passage = departure.passage
    filler = reading.cue("function-word")
    subject = slug(filler.sub(" ", departure.subject.lower()), 4) or slug(departure.phrase)
    return Card(
        ambiguity_id=f"exception-{subject}",
        type="easy_to_misread",
        question=question,
        description=(
            f"In one sentence that is easy to read past ({reading.where(passage)}), the paper {action}."
        ),
        section=reading.section_label(passage),
        implementation_impact=impact,
        agent_resolution="Do as the sentence says, for the experiment that it belongs to.",
        resolution_reasoning=(
            "A specific statement overrides a general one. "
            "PaperLens found it by its wording, and has not judged how much it matters."
        ),
        resolution_confidence="medium",
        resolution_label="inferred",
        says=reading.quotes([passage]),
    )
