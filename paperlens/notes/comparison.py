"""A comparison of two papers by rules, and how a stored explanation joins it."""

import re

from paperlens.knowledge.load import Knowledge
from paperlens.notes.differences import find_differences
from paperlens.notes.extracts import Candidates
from paperlens.notes.making import from_paper, note_id, shown_claims, source_of
from paperlens.notes.sentences import Picker, saying, standing_alone
from paperlens.notes.settings import paired_runs
from paperlens.schema.claims import Topic
from paperlens.schema.guide import RULES
from paperlens.schema.library import Listing
from paperlens.schema.notes import Note
from paperlens.schema.paper import Paper, Passage
from paperlens.sources.citations import is_cited_as
from paperlens.text.terms import squash

CLAIMED, CHANGED = "Claimed improvement", "What changed in the implementation"
_BY_RULES = "The quotations were chosen by rules."
_BY_NAME = "Components are matched by name: one that is renamed, or kept without a word, shows as removed."
_UNCITED = "No reference to the first paper was found in the second, whose claims may be about other work."


def compare_by_rules(first: Candidates, second: Candidates, knowledge: Knowledge) -> Note:
    """Its claims have yet to pass the gate."""
    old, new = first.paper, second.paper
    reading, about_old = second.reading, _passages_on(old, new)
    unchanged = {passage.text for passage in old.passages}  # most of a new version of the same paper
    own = reading.sentences("abstract", "introduction", "method", "setup", "experiments", "analysis")
    own = [item for item in own if item.kind == "sentence" and item.text not in unchanged]
    changes = saying(standing_alone(item for item in own if reading.has(item, "ours")), "change")
    gains = [item for item in second.results if item.text not in unchanged]
    central = [item for item in changes if reading.purpose(item) in ("abstract", "introduction", "method")]
    named = [item for item in changes if item.id in about_old]
    topics = [
        Topic(title=CLAIMED, claims=Picker(new).pick(3, gains)),
        Topic(
            title=CHANGED,
            claims=Picker(new).pick(6, central[:3], named, central) or Picker(new).pick(3, changes),
        ),
    ]
    runs = "; ".join(
        f"“{a.name}” beside “{b.name}”" for a, b in paired_runs(first.guide, second.guide).values()
    )
    is_revision = squash(old.title) == squash(new.title)
    return Note(
        id=note_id("comparison", f"{old.id} {new.id}"),
        kind="comparison",
        title=f"{new.title}: from {old.id} to {new.id}"
        if is_revision
        else f"From “{old.title}” to “{new.title}”",
        reader=RULES,
        sources=[source_of(old), source_of(new)],
        remarks=[_BY_RULES, _BY_NAME, f"Settings are those of {runs}."]
        + ([] if is_revision or _references_to(old, new) else [_UNCITED]),
        topics=from_paper(topics, new.id),
        differences=find_differences(first, second, knowledge),
    )


def with_explanation(by_rules: Note, explained: Note) -> Note:
    """Settings and concepts are always the rules'. The rest is the model's, wherever it passed the check."""
    written = {topic.title: topic for topic in explained.topics if topic.claims}
    topics = [written.pop(topic.title, topic) for topic in by_rules.topics] + list(written.values())
    components = [item for item in explained.differences if item.kind == "component"]
    others = [item for item in by_rules.differences if not (components and item.kind == "component")]
    outdated = [_BY_RULES, _BY_NAME] if components else [_BY_RULES]
    remarks = [remark for remark in by_rules.remarks if remark not in outdated]
    if not shown_claims(explained.topics) and not components:
        remarks.insert(0, "Nothing that the model wrote passed the check, so this is the rules' comparison.")
    return by_rules.model_copy(
        update={
            "reader": explained.reader,
            "remarks": remarks,
            "topics": topics,
            "differences": components + others,
        }
    )


def _references_to(old: Paper, new: Paper) -> set[str]:
    title, listing = squash(old.title), Listing(id=old.id, title=old.title, authors=old.authors)
    return {
        reference.id
        for reference in new.references
        if (title and title in squash(reference.text)) or is_cited_as(listing, reference.text)
    }


def _passages_on(old: Paper, new: Paper) -> set[str]:
    """The passages of `new` that cite `old`, or use the short name that its title opens with."""
    references = _references_to(old, new)
    name = re.match(r"([\w-]+):", old.title)

    def is_on_old(passage: Passage) -> bool:
        named = name and re.search(rf"\b{re.escape(name[1])}\b", passage.text)
        return bool(named or references.intersection(passage.citations))

    return {passage.id for passage in new.passages if is_on_old(passage)}
