"""What differs between two papers' guides: settings, components and concepts. It needs no model."""

from collections.abc import Iterable
from dataclasses import dataclass

from paperlens.knowledge.background import Background
from paperlens.provenance.experiments import same_value
from paperlens.schema.claims import Claim
from paperlens.schema.findings import Component, Setting
from paperlens.schema.guide import Guide
from paperlens.schema.notes import Change, Difference, Side
from paperlens.schema.paper import Paper
from paperlens.tutor.notes.making import from_paper
from paperlens.tutor.retrieval.words import stems

_MOST_CLAIMS = 2
_SAME_NAME = 0.6  # the share of two components' words that they have in common
_ORDER: tuple[Change, ...] = ("changed", "added", "removed", "same")


@dataclass(frozen=True)
class Read:
    paper: Paper
    guide: Guide

    def side(self, claims: Iterable[Claim] = (), settings: Iterable[Setting] = ()) -> Side:
        stated = [claim for claim in claims if claim.provenance == "paper-stated"][:_MOST_CLAIMS]
        return from_paper(Side(claims=stated, settings=list(settings)), self.paper.id)


def find_differences(first: Read, second: Read, background: Background) -> list[Difference]:
    groups = (_components(first, second), _settings(first, second), _concepts(first, second, background))
    return [item for group in groups for item in sorted(group, key=lambda item: _ORDER.index(item.change))]


def _change(in_first: object, in_second: object, same: bool) -> Change:
    if in_first and in_second:
        return "same" if same else "changed"
    return "removed" if in_first else "added"


def _settings(first: Read, second: Read) -> list[Difference]:
    before, after = _values(first.guide), _values(second.guide)
    differences = []
    for key in after | before:
        old, new = before.get(key, []), after.get(key, [])
        only_old, only_new = _not_among(old, new), _not_among(new, old)
        differences.append(
            Difference(
                kind="setting",
                subject=(new or old)[0].name,
                change=_change(old, new, same=not only_old and not only_new),
                first=first.side(settings=only_old + _not_among(old, only_old)),
                second=second.side(settings=only_new + _not_among(new, only_new)),
            )
        )
    return differences


def _values(guide: Guide) -> dict[str, list[Setting]]:
    """By key, a row for each value that the paper gives for its own main experiments."""
    values: dict[str, list[Setting]] = {}
    for row in guide.settings:
        if row.role == "main" and row.provenance in ("paper-stated", "inferred") and row.value:
            rows = values.setdefault(row.key, [])
            rows += _not_among([row.model_copy(update={"card": None, "user_value": None})], rows)
    return values


def _not_among(rows: list[Setting], others: list[Setting]) -> list[Setting]:
    return [row for row in rows if not any(same_value(row, other) for other in others)]


def _components(first: Read, second: Read) -> list[Difference]:
    unmatched = list(first.guide.components)
    pairs: list[tuple[Component | None, Component | None]] = []
    for new in second.guide.components:
        old = max(unmatched, key=lambda candidate: _likeness(candidate, new), default=None)
        if old and _likeness(old, new) >= _SAME_NAME:
            unmatched.remove(old)
            pairs.append((old, new))
        else:
            pairs.append((None, new))
    pairs += [(old, None) for old in unmatched]
    return [
        Difference(
            kind="component",
            subject=next(part.name for part in (new, old) if part),
            change=_change(old, new, same=_quotes(old) == _quotes(new)),
            first=first.side(old.claims if old else []),
            second=second.side(new.claims if new else []),
        )
        for old, new in pairs
    ]


def _likeness(old: Component, new: Component) -> float:
    ours, theirs = set(stems(old.name)), set(stems(new.name))
    return 1.0 if old.name == new.name else len(ours & theirs) / max(len(ours | theirs), 1)


def _quotes(component: Component | None) -> set[str]:
    return {item.quote for claim in component.claims for item in claim.evidence} if component else set()


def _concepts(first: Read, second: Read, background: Background) -> list[Difference]:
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
                    first=first.side(old.why_here[:1] if old else []),
                    second=second.side(new.why_here[:1] if new else []),
                )
            )
    return differences


def _named(paper: Paper, background: Background) -> set[str]:
    return {concept.id for passage in paper.passages for concept in background.concepts_in(passage.text)}
