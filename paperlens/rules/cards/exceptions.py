"""Cards for the sentences in which a paper departs from its own rule, or from the usual one."""

import re
from dataclasses import dataclass

from paperlens.rules.reading import Reading
from paperlens.schema.findings import Card, Setting
from paperlens.schema.paper import Passage
from paperlens.text.slugs import first_words
from paperlens.text.terms import words

MOST_CARDS = 5
LONGEST_RULE = 26  # words
_CLAUSE_END = re.compile(
    r"[,;:(\[]|(?<!et al)\.(?: |$)| "
    r"(?:which|because|since|as|so|while|but|and (?:we|use|do)|to (?:make|keep|avoid|reduce)) "
)


@dataclass(frozen=True)
class Departure:
    passage: Passage
    kind: str
    phrase: str  # the cue and what it governs
    subject: str
    rule: str  # the whole clause


# For each kind of cue: what the sentence does, and the consequence of missing it.
_WORDING = {
    "replacement": (
        "replaces “{subject}” with something else",
        "If your code or your library keeps “{subject}”, it runs with no error, but it is not "
        "what was scored.",
    ),
    "special-case": (
        "makes an exception to its rule: “{phrase}”",
        "One rule for every case is the natural thing to code, and it gets “{subject}” wrong.",
    ),
    "restriction": (
        "limits a step: “{phrase}”",
        "Going beyond “{subject}” gives another model or another score, with no error.",
    ),
    "omission": (
        "rules something out: “{phrase}”",
        "Code that you start from may do this by default, and then it is not what was scored.",
    ),
}


def exception_cards(reading: Reading, settings: list[Setting]) -> list[Card]:
    found = [departure for passage in reading.own if (departure := _departure(reading, passage))]
    found.sort(key=lambda departure: -_weight(reading, departure))
    in_grid = {row.evidence[0].passage for row in settings if row.number == 0 and row.evidence}
    cards: dict[str, Card] = {}
    for index, departure in enumerate(found):
        if not any(_says_the_same(departure, earlier) for earlier in found[:index]):
            card = _card(reading, departure, routine=departure.passage.id in in_grid)
            cards.setdefault(card.ambiguity_id, card)
    return list(cards.values())[:MOST_CARDS]


def _says_the_same(one: Departure, other: Departure) -> bool:
    first, second = set(words(one.passage.text)), set(words(other.passage.text))
    return len(first & second) >= 0.6 * len(first | second)


def _rule(text: str, cue: re.Match[str]) -> str:
    """The clause that holds the cue, from its "we" if it has one, cut to fit on a line."""
    opening = text.rfind("; ", 0, cue.start()) + 1
    subjects = list(re.compile(r"\b[Ww]e ").finditer(text, opening, cue.end() + 1))
    start = subjects[-1].start() if subjects else opening
    stop = _CLAUSE_END.search(text, cue.end() + 2) if subjects else None
    clause = text[start : stop.start() if stop else None].rstrip(".").split()
    kept = " ".join(clause[:LONGEST_RULE])
    return kept + " …" * (len(clause) > LONGEST_RULE or kept.count("(") > kept.count(")"))


def _departure(reading: Reading, passage: Passage) -> Departure | None:
    text = reading.lower[passage.id]
    for kind in _WORDING:
        cue = reading.cue(kind).search(text)
        if cue is None or len(text) != len(passage.text):
            continue
        is_step = reading.is_step(passage) or (kind == "omission" and not reading.has(passage, "comparison"))
        if (
            not is_step
            or reading.has(passage, "not-an-exception", "trial")
            or not reading.has(passage, "model-part")
        ):
            return None
        if kind == "replacement" and not reading.has(passage, "ours"):
            return None  # it describes the design, which the Architecture page covers
        stop = _CLAUSE_END.search(text, cue.end() + 2)
        subject = " ".join(passage.text[cue.end() : stop.start() if stop else None].split()[:12])
        if len(subject) > 2:
            return Departure(passage, kind, f"{cue[0]} {subject}", subject, _rule(passage.text, cue))
    return None


def _weight(reading: Reading, departure: Departure) -> int:
    passage = departure.passage
    central = reading.describes_method(passage) or reading.is_setup(passage)
    concrete = reading.cue("model-part").search(departure.subject.lower()) is not None
    return 2 * central + concrete + reading.has(passage, "ours") + (departure.kind == "special-case")


def _card(reading: Reading, departure: Departure, *, routine: bool) -> Card:
    action, impact = (
        text.format(phrase=departure.phrase, subject=departure.subject) for text in _WORDING[departure.kind]
    )
    passage = departure.passage
    filler = reading.cue("function-word")
    subject = first_words(filler.sub(" ", departure.subject.lower()), 4) or first_words(departure.phrase)
    return Card(
        ambiguity_id=f"exception-{subject}",
        type="easy_to_misread",
        question=f"Does your code follow “{departure.rule}”?",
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
        routine=routine,
        says=reading.quotes(reading.with_antecedents([passage])),
    )
