"""Cards for details that the paper hands to a citation, as in "we follow the set-up of [13]"."""

import re
from collections import defaultdict
from dataclasses import dataclass

from paperlens.rules.reading import Reading
from paperlens.schema.findings import Card
from paperlens.schema.paper import Passage, Reference
from paperlens.text.slugs import first_words

MOST_CARDS = 5
_CITED_NAME = re.compile(r"\b([A-Z]\w*[A-Z]\w*) (?:\[\d|\([A-Z][\w-]+ (?:et al|and|&))")
_CITATION_FOLLOWS = re.compile(
    r"(?:[\w’'-]+ ){0,7}?(?:\[\w|[\w-]+,? (?:et al|and \w+,? \(?\d{4}|& )"
    r"|\(?[\w-]+,? \(?(?:19|20)\d\d|\([\w-]+ (?:et al|&|and))"
)


@dataclass(frozen=True)
class Deferral:
    passage: Passage
    reference: Reference
    subject: str  # in the paper's words

    @property
    def work(self) -> str:
        return cited_as(self.reference)


def cited_as(reference: Reference) -> str:
    return reference.label if " " in reference.label else f"[{reference.label}]"


def deferrals(reading: Reading) -> list[Deferral]:
    references = {reference.id: reference for reference in reading.paper.references}
    named = _named_works(reading, references)
    found = []
    for passage in reading.own:
        cited = [references[reference_id] for reference_id in passage.citations if reference_id in references]
        names = [name for name in named if name in passage.text]
        if not (cited or names) or reading.has(passage, "commentary", "result", "omission", "difference"):
            continue
        text = reading.lower[passage.id]
        for cue in reading.cue("handing-over").finditer(text):
            citation = _CITATION_FOLLOWS.match(text, cue.end() + 1) if cited else None
            name = None if citation else _name_follows(passage.text, cue.end() + 1, names)
            if not (pointer := citation or name) or ":" in text[pointer.end() :]:
                continue  # after a colon, the sentence spells the detail out
            if subject := _subject(reading, text, cue, pointer.end()):
                work = named[name["name"]] if name else _cited_after(text, cue.end(), cited)
                found.append(Deferral(passage, work, subject))
                break
    return found


def _named_works(reading: Reading, references: dict[str, Reference]) -> dict[str, Reference]:
    """Names with capitals inside that a citation follows, as "NetX [4]", where it is always the same one."""
    works: dict[str, set[str]] = defaultdict(set)
    for passage in (passage for passage in reading.prose if passage.citations):
        cited = [references[name] for name in passage.citations if name in references]
        for name in _CITED_NAME.finditer(passage.text) if cited else ():
            works[name[1]].add(_cited_after(reading.lower[passage.id], name.end(1), cited).id)
    own = reading.paper.title.partition(":")[0]
    return {name: references[min(ids)] for name, ids in works.items() if len(ids) == 1 and name != own}


def _name_follows(text: str, position: int, names: list[str]) -> re.Match[str] | None:
    """The name, and the few words after it that say what is taken: "the original NetX hyperparameters"."""
    alternatives = "|".join(map(re.escape, names)) or "(?!)"
    pattern = (
        rf"(?:(?:the|original|of|in|as) ){{0,3}}(?P<name>{alternatives})(?:_\w+)?(?![\w-])(?: [a-z-]+){{0,2}}"
    )
    return re.compile(pattern).match(text, position)


def card_id(reference: Reference) -> str:
    return f"citation-{first_words(reference.label) or reference.id}"


def cited_for(reading: Reading, passage: Passage, position: int) -> Reference | None:
    """The work to which the words just after `position` point, as "as in [3]" does."""
    text = reading.lower[passage.id]
    cited = [reference for reference in reading.paper.references if reference.id in passage.citations]
    cue = reading.cue("handing-over").search(text, position, position + 40)
    if cited and cue and _CITATION_FOLLOWS.match(text, cue.end() + 1):
        return _cited_after(text, cue.end(), cited)
    return None


def _subject(reading: Reading, text: str, cue: re.Match[str], citation_end: int) -> str | None:
    """What is handed over. "Following [3], we flip the images" hands over nothing."""
    start = cue.end() if reading.cue("attribution").fullmatch(cue[0]) else max(cue.start() - 60, 0)
    named_after = re.compile(r"[^,.]{0,30} architecture").match(
        text, citation_end
    )  # "the X [3] architecture"
    end = named_after.end() if named_after else citation_end
    subjects = reading.cue("handed-subject").finditer(text, start, end)
    subject = min(subjects, key=lambda match: abs(match.start() - cue.end()), default=None)
    if subject and reading.cue("vague-subject").fullmatch(subject[0]):
        return "implementation details"
    return subject[0] if subject else None


def handover_cards(reading: Reading, found: list[Deferral]) -> list[Card]:
    by_reference = defaultdict(list)
    for handover in found:
        by_reference[handover.reference.id].append(handover)
    groups = sorted(by_reference.values(), key=len, reverse=True)
    return [_card(reading, group) for group in groups[:MOST_CARDS]]


def _cited_after(text: str, position: int, cited: list[Reference]) -> Reference:
    """Of a sentence's citations, the first that stands after `position`."""

    def place(reference: Reference) -> int:
        name = re.escape(reference.label.lower().partition(" ")[0].strip(","))
        match = re.compile(rf"(?<![\w.]){name}(?!\w)").search(text, position)
        return match.start() if match else len(text)

    return min(cited, key=place)


def _card(reading: Reading, group: list[Deferral]) -> Card:
    first = group[0]
    work = first.work
    subjects = " and ".join(list(dict.fromkeys(handover.subject for handover in group))[:2])
    landmark = reading.knowledge.background.landmark_for(first.reference.text)
    is_architecture = bool(reading.cue("handed-architecture").search(first.subject))
    places = "; ".join(list(dict.fromkeys(reading.where(handover.passage) for handover in group))[:3])
    return Card(
        ambiguity_id=card_id(first.reference),
        type="underspecified_architecture" if is_architecture else "missing_training_detail",
        question=f"What does {work}{f' (“{landmark.title}”)' if landmark else ''} give as the {subjects}?",
        description=(
            f"For the {subjects}, the paper points to {work} ({places}). "
            f"That is: {first.reference.text[:200]}"
        ),
        section=reading.section_label(first.passage),
        implementation_impact=(
            f"Layers or sizes that only {work} gives are missing here, so a model built from this "
            "paper alone may be another network."
            if is_architecture
            else f"Whatever {work} does there is part of this paper's result, so with your own {subjects} "
            "the scores are not comparable."
        ),
        agent_resolution=f"Take the {subjects} from {work}, then apply any change that this paper states."
        + (" The Background page has an outline of that work." if landmark else ""),
        resolution_reasoning="The paper names that work as its source. `build --follow` reads it.",
        resolution_confidence="medium",
        resolution_label="inferred",
        routine=all(reading.purpose(handover.passage) == "appendix" for handover in group),
        says=reading.quotes(handover.passage for handover in group[:3]),
    )
