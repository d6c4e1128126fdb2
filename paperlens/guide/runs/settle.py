"""From the readers' rows and cards and the user's decisions to the runs and their configs."""

from dataclasses import dataclass
from typing import TypeVar

from paperlens.guide.cards import link_lines, link_rows, merge_cards
from paperlens.guide.decisions import Decided, decide_cards, match_decisions
from paperlens.guide.kept import Kept
from paperlens.guide.runs.authors import AuthorsValues
from paperlens.guide.runs.configs import Configs, fill_in
from paperlens.guide.runs.decisions import decide_configs
from paperlens.guide.runs.grid import beside_model, grid_rows
from paperlens.guide.runs.inheritance import Inheritance, find_handovers
from paperlens.guide.runs.plans import Plan, Rows, plan_runs
from paperlens.guide.runs.unread import unread_numbers
from paperlens.provenance.gate import Gate
from paperlens.rules.gaps.gaps import Gaps
from paperlens.rules.runs.places import Places
from paperlens.schema.audit import AuthorsValue
from paperlens.schema.base import parts_of
from paperlens.schema.claims import Claim, Topic
from paperlens.schema.findings import Card, Findings
from paperlens.schema.guide import Guide

Scoped = TypeVar("Scoped", Card, Topic)


def settle_runs(
    guide: Guide, ours: Findings, theirs: Findings, places: Places, kept: Kept, gate: Gate
) -> list[Decided]:
    """Fills in the guide's runs, configs, rows and cards."""
    reading = places.reading
    vocabulary = reading.knowledge.vocabulary
    model_leads = any(stage.name == "comprehension" and stage.findings.settings for stage in kept.stages)
    rows = Rows(beside_model(ours.settings, theirs.settings, reading.paper), theirs.settings, model_leads)
    plans = plan_runs(theirs.runs, rows, places)
    recipe = " ".join(claim.text for claim in parts_of(theirs.recipe, Claim))
    in_recipe = {term.id for term in vocabulary.find_settings(recipe)} | {
        c.key for c in vocabulary.find_choices(recipe)
    }
    resolved = Configs(plans, places, Gaps.of(reading), frozenset(in_recipe)).resolve()
    guide.runs = [plan.run for plan in plans]
    guide.configs = {run_id: [item.line for item in config] for run_id, config in resolved.items()}
    guide.unread = unread_numbers(plans, guide.configs, places)
    guide.handovers = find_handovers(plans, places)
    inheritance = Inheritance(plans, places, kept.cited, kept.decisions)
    choices = inheritance.apply(guide.handovers, guide.configs)
    fill_in(guide.configs, theirs.fallbacks, vocabulary)
    finder = _RunFinder(plans, places)
    guide.recipe, guide.targets = (
        list(map(finder.scoped, topics)) for topics in (guide.recipe, guide.targets)
    )
    cards = list(map(finder.scoped, merge_cards(ours.cards, theirs.cards, guide.configs)))
    cards = [inheritance.on_card(card, guide.handovers, choices.get(card.ambiguity_id, [])) for card in cards]
    authors = AuthorsValues(kept.code, guide, vocabulary)
    cards = [*gate.check_all(authors.add_to_lines(finder.of_authors_value)), *map(authors.on_card, cards)]
    link_lines(guide.configs, cards, vocabulary)
    guide.settings = link_rows(
        grid_rows([*rows.model, *rows.rules], guide.runs, resolved, places), guide.configs
    )
    decided = match_decisions(kept.decisions, cards)
    lost = decide_configs(guide.configs, guide.settings, decided, finder.of_decision, vocabulary)
    guide.cards = decide_cards(cards, decided)
    gone = [item for item in decided if item in lost or (item.card is None and item.decision.by == "resolve")]
    guide.orphaned_decisions = [item.decision for item in gone]
    return decided


@dataclass(frozen=True)
class _RunFinder:
    """Finds the runs that something means by a name, as a stored stage or decision may have no ID."""

    plans: list[Plan]
    places: Places

    def named(self, name: str | None) -> list[str]:
        exact = [plan for plan in self.plans if name in (plan.run.name, *plan.run.aliases)]
        scopes = self.places.scopes.of_experiment(name)
        return [plan.run.id for plan in exact or self.plans if exact or plan.fits(scopes)]

    def scoped(self, item: Scoped) -> Scoped:
        known = [plan.run.id for plan in self.plans if plan.run.id in item.runs]
        runs = known or (self.named(item.experiment) if item.experiment else [])
        return item.model_copy(update={"runs": runs if len(runs) < len(self.plans) else []})

    def of_authors_value(self, value: AuthorsValue) -> list[str]:
        return [plan.run.id for plan in self.plans if plan.run.id == value.run] or self.named(value.run_name)

    def of_decision(self, item: Decided) -> list[str]:
        if any(plan.run.id == item.decision.run for plan in self.plans):
            return [item.decision.run or ""]
        if item.card and item.card.runs and item.experiment == item.card.experiment:
            return item.card.runs
        return self.named(item.experiment) if item.experiment or not item.decision.run else []
