"""What differs between two papers' guides: settings, components and concepts. It needs no model."""

import re
from collections.abc import Iterable
from functools import partial

from paperlens.knowledge.background import Background
from paperlens.knowledge.load import Knowledge
from paperlens.knowledge.vocabulary import Vocabulary
from paperlens.notes.extracts import Candidates
from paperlens.notes.making import from_paper
from paperlens.notes.sentences import saying
from paperlens.notes.settings import pair_settings
from paperlens.retrieval.words import stems
from paperlens.schema.claims import Claim, quotation
from paperlens.schema.findings import Component, Setting
from paperlens.schema.notes import Change, Difference, Side
from paperlens.schema.paper import Paper, Passage

_MOST_CLAIMS = 2
_SAME_NAME = 0.6  # the share of two components' words that they have in common
_ORDER: tuple[Change, ...] = ("changed", "added", "removed", "same")


def _side(of: Candidates, claims: Iterable[Claim] = (), settings: Iterable[Setting] = ()) -> Side:
    stated = [claim for claim in claims if claim.provenance in ("claimed", "paper-stated")]
    return from_paper(Side(claims=stated[:_MOST_CLAIMS], settings=list(settings)), of.paper.id)


def find_differences(first: Candidates, second: Candidates, knowledge: Knowledge) -> list[Difference]:
    groups = (
        _components(first, second),
        _settings(first, second, knowledge.vocabulary),
        _concepts(first, second, knowledge.background),
    )
    return [item for group in groups for item in sorted(group, key=lambda item: _ORDER.index(item.change))]


def _change(in_first: object, in_second: object, same: bool) -> Change:
    if in_first and in_second:
        return "same" if same else "changed"
    return "removed" if in_first else "added"


def _settings(first: Candidates, second: Candidates, vocabulary: Vocabulary) -> list[Difference]:
    return [
        Difference(
            kind="setting",
            subject=pair.subject,
            change=_change(pair.first, pair.second, pair.same),
            first=_side(first, settings=pair.first),
            second=_side(second, settings=pair.second),
        )
        for pair in pair_settings(first.guide, second.guide, vocabulary)
    ]


def _components(first: Candidates, second: Candidates) -> list[Difference]:
    """A component that the other paper speaks of, under no heading of its own, is neither new nor gone."""
    unmatched, differences = list(first.guide.components), []

    def add(name: str, change: Change, old: list[Claim], new: list[Claim]) -> None:
        left, right = _side(first, old), _side(second, new)
        if left.claims or right.claims:  # a heading that only holds other headings is no component
            differences.append(
                Difference(kind="component", subject=name, change=change, first=left, second=right)
            )

    for new in second.guide.components:
        old = max(unmatched, key=partial(_likeness, new), default=None)
        if old and _likeness(old, new) >= _SAME_NAME:
            unmatched.remove(old)
            add(new.name, "same" if _quotes(old) == _quotes(new) else "changed", old.claims, new.claims)
        elif not _mentions(first, new):
            add(new.name, "added", [], new.claims)
    for old in unmatched:
        mentions = _mentions(second, old)
        if not mentions:
            add(old.name, "removed", old.claims, [])
        elif len(_words(old.name)) > 1 and (changes := saying(mentions, "change")):
            add(old.name, "changed", old.claims, [quotation(second.paper, item.id) for item in changes])
    return differences


def _mentions(of: Candidates, component: Component) -> list[Passage]:
    """The sentences on a paper's own work that have every word of a component's name."""
    name = _words(re.sub(r"^.*:|\(.*?\)", "", component.name))
    sentences = of.reading.sentences("abstract", "introduction", "method", "setup", "experiments", "analysis")
    return [sentence for sentence in sentences if name <= _words(sentence.text)]


def _words(text: str) -> set[str]:
    """The same for "pre-training" and "pretraining"."""
    return set(stems(text.replace("-", "")))


def _likeness(old: Component, new: Component) -> float:
    ours, theirs = _words(old.name), _words(new.name)
    return 1.0 if old.name == new.name else len(ours & theirs) / max(len(ours | theirs), 1)


def _quotes(component: Component) -> set[str]:
    return {item.quote for claim in component.claims for item in claim.evidence}


def _concepts(first: Candidates, second: Candidates, background: Background) -> list[Difference]:
    """A concept that one paper relies on is a difference only if the other never names it."""
    before, after = (
        {
            item.id: item
            for item in read.guide.prerequisites
            if item.why_here and item.id in background.concepts
        }
        for read in (first, second)
    )
    named_before, named_after = (_named(read.paper, background) for read in (first, second))
    differences = []
    for key, concept in (after | before).items():
        old, new = before.get(key), after.get(key)
        if (old and new) or key not in (named_after if old else named_before):
            differences.append(
                Difference(
                    kind="concept",
                    subject=concept.name,
                    change=_change(old, new, same=True),
                    first=_side(first, old.why_here[:1] if old else []),
                    second=_side(second, new.why_here[:1] if new else []),
                )
            )
    return differences


def _named(paper: Paper, background: Background) -> set[str]:
    return {concept.id for passage in paper.passages for concept in background.concepts_in(passage.text)}
