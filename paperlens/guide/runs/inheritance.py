"""Fills a run's gaps from the paper that it hands them to. The paper's own value always wins."""

import re
from dataclasses import dataclass

from paperlens.guide.runs.plans import Plan
from paperlens.knowledge.handovers import covered_keys
from paperlens.rules.cards.handed_over import Deferral, card_id, deferrals
from paperlens.rules.runs.places import Places
from paperlens.rules.runs.scopes import Axis, Tags, within
from paperlens.schema.claims import cite
from paperlens.schema.decisions import Decision
from paperlens.schema.findings import Card, Run
from paperlens.schema.handovers import Cited, Handover
from paperlens.schema.runs import Candidate, Line

_OPENING = re.compile(r"For (?:the )?(.{2,60}?)(?:,| we\b)")
_EXCEPTION = re.compile(r"\bexcept|\bexception\b|\bapart from\b")
_FIT_ORDER = (Axis.PHASE, Axis.SIZE, Axis.NAME)


def find_handovers(plans: list[Plan], places: Places) -> list[Handover]:
    return [_typed(deferral, plans, places) for deferral in deferrals(places.reading)]


def _typed(deferral: Deferral, plans: list[Plan], places: Places) -> Handover:
    reading, text = places.reading, deferral.passage.text
    exception = _EXCEPTION.search(text)
    named = reading.knowledge.vocabulary.find_settings(text[exception.end() :]) if exception else []
    opening = _OPENING.match(text)
    scopes = places.scopes.of_heading(
        f"{opening[1] if opening else ''} {deferral.subject}", ordinary_words=False
    )
    scopes = within(places.around(deferral.passage), scopes)
    keys = covered_keys(deferral.subject, reading.knowledge)
    return Handover(
        subject=deferral.subject,
        keys=[key for key in keys if all(term.id != key for term in named)],
        runs=[plan.run.id for plan in plans if plan.fits(scopes)],
        reference=deferral.reference,
        evidence=cite(reading.paper, [deferral.passage.id])[0],
        card=card_id(deferral.reference),
    )


@dataclass(frozen=True)
class Inheritance:
    plans: list[Plan]
    places: Places
    cited: list[Cited]
    decisions: list[Decision]

    def apply(self, handovers: list[Handover], configs: dict[str, list[Line]]) -> dict[str, list[Run]]:
        """Changes the lines. Returns, by card, the cited runs among which the user has to choose."""
        choices: dict[str, list[Run]] = {}
        for handover in handovers:
            source = self.source_of(handover)
            for plan in (plan for plan in self.plans if source and plan.run.id in handover.runs):
                assert source
                meant = self._meant(handover, source, plan.tags)
                chosen = [run for run in source.runs if run.id == self._choice(handover)] or meant
                config = configs[plan.run.id]
                keys = self._fitting(handover.keys, config, [source.configs[run.id] for run in chosen])
                unsure = [_fill(config, key, handover, source, chosen) for key in keys]
                if any(unsure) or chosen is not meant:
                    known = choices.setdefault(handover.card, [])
                    known += [run for run in meant if run not in known]
        return choices

    def source_of(self, handover: Handover) -> Cited | None:
        printed = "".join(handover.reference.text.split())
        return next((paper for paper in self.cited if "".join(paper.reference.split()) == printed), None)

    def on_card(self, card: Card, handovers: list[Handover], choices: list[Run]) -> Card:
        source = next(
            filter(None, (self.source_of(h) for h in handovers if h.card == card.ambiguity_id)), None
        )
        if source is None:
            return card
        update: dict[str, object] = {
            "resolution_reasoning": f"{source.paper} was read, and what it gives is in the grid, as inferred."
        }
        if choices:
            listed = "; ".join(f"`{run.id}` ({run.name})" for run in choices)
            description = f"{card.description} That paper has several runs that could be meant: {listed}."
            update |= {"description": description, "choices": [run.id for run in choices]}
            update |= {"routine": False, "passed_over": False}
        return card.model_copy(update=update)

    def _fitting(self, keys: list[str], own: list[Line], cited: list[list[Line]]) -> list[str]:
        """A model's sizes go together: one that is wider or deeper than the cited one takes none of them."""
        sizes = {
            s.id for s in self.places.reading.knowledge.vocabulary.settings.values() if s.tells == "a model"
        }
        ours = {line.key: line.number for line in own if line.key in sizes and line.is_read}
        resized = all(
            any(ours.get(line.key, line.number) != line.number for line in config) for config in cited
        )
        return [key for key in keys if not (resized and key in sizes)]

    def _choice(self, handover: Handover) -> str | None:
        return next((made.value for made in self.decisions if made.card.casefold() == handover.card), None)

    def _meant(self, handover: Handover, source: Cited, own: Tags) -> list[Run]:
        """Of the cited runs, those of the phase, size and data that the sentence or the citing run names."""
        scopes = (
            s for word in handover.evidence.quote.split() for s in self.places.scopes.of_experiment(word)
        )
        said, runs = frozenset(tag for scope in scopes for tag in scope.tags), source.runs
        for axis in _FIT_ORDER:
            wanted = {tag for tag in said if tag.axis is axis} or {tag for tag in own if tag.axis is axis}
            runs = [run for run in runs if wanted & self.places.tags_of(run)] or runs
        return runs


def _fill(config: list[Line], key: str, handover: Handover, source: Cited, runs: list[Run]) -> bool:
    """Whether it is left open because the cited runs differ."""
    own = [line for line in config if line.key == key]
    given = [(run, ln) for run in runs for ln in source.configs[run.id] if (ln.key, ln.part) == (key, None)]
    if not given or any(line.is_read for line in own) or _is_answered(key, config):
        return False
    first = given[0][1]
    agreed = len(given) == len(runs) and all(line.config_values == first.config_values for _, line in given)
    elsewhere = [c for line in own if line.provenance == "inferred" for c in line.candidates]
    names_it = any(candidate.evidence[0].passage != handover.evidence.passage for candidate in elsewhere)
    if agreed and not names_it:
        note = f"The paper takes its {handover.subject} from {source.paper}, which gives this."
        update = {"provenance": "inferred", "basis": None, "evidence": [handover.evidence, *first.evidence]}
        line = first.model_copy(update=update | {"note": note, "candidates": [], "card": handover.card})
    else:
        seen = {
            ln.value: Candidate(value=ln.value, experiment=run.name, evidence=ln.evidence)
            for run, ln in given
        }
        why = "this paper also speaks of it" if agreed else "its runs differ"
        line = Line(key=key, name=first.name, provenance="inferred", card=handover.card)
        line.note = f"The paper takes its {handover.subject} from {source.paper}, but {why}."
        line.evidence, line.candidates = [handover.evidence], [*seen.values(), *elsewhere]
    config[:] = [*(other for other in config if other.key != key), line]
    return not agreed


def _is_answered(key: str, config: list[Line]) -> bool:
    """A run that is counted in steps needs no epochs from elsewhere, and the reverse."""
    lengths = {"epochs", "training_steps"}
    return key in lengths and any(line.key in lengths and line.is_read for line in config)
