"""Every run's whole config: its values, and then the settings that it lacks."""

from dataclasses import dataclass

from paperlens.guide.runs.plans import Plan
from paperlens.guide.runs.resolve import Resolved, gap_line, resolve_run
from paperlens.knowledge.vocabulary import Check, Vocabulary
from paperlens.provenance.faults import sentences
from paperlens.provenance.settings.values import type_line
from paperlens.rules.gaps.gaps import Gaps
from paperlens.rules.runs.places import Places
from paperlens.schema.findings import Setting
from paperlens.schema.runs import Line

_ELSEWHERE = "The paper gives it for other runs only."


@dataclass(frozen=True)
class Configs:
    plans: list[Plan]
    places: Places
    gaps: Gaps
    in_recipe: frozenset[str]  # the settings that a model's recipe speaks of

    def resolve(self) -> dict[str, list[Resolved]]:
        vocabulary = self.places.reading.knowledge.vocabulary
        by_id = {plan.run.id: plan for plan in self.plans}

        def values(plan: Plan, heirs: frozenset[str]) -> list[Resolved]:
            parent = by_id.get(plan.run.inherits or "")
            above = values(parent, heirs | {plan.run.id}) if parent and parent.run.id not in heirs else []
            return resolve_run(plan, above, vocabulary)

        configs = {plan.run.id: values(plan, frozenset([plan.run.id])) for plan in self.plans}
        given = [o.row for config in configs.values() for item in config for o in item.winners if o.row.value]
        for plan in self.plans:
            config = configs[plan.run.id]
            for item in (item for item in config if item.line.provenance == "missing"):
                _suggest(item.line, item.winners[0].row, vocabulary)
            config += [Resolved(line, []) for line in self._lacking(plan, config, given)]
            config.sort(key=lambda item: _order(item.line, vocabulary))
        return configs

    def _lacking(self, plan: Plan, config: list[Resolved], given: list[Setting]) -> list[Line]:
        rows = [offer.row for item in config for offer in item.winners]
        shown = {item.line.key for item in config}
        checks = self.gaps.open_checks(rows)
        return [self._gap(plan, c, given) for c in checks if shown.isdisjoint([c.id, *c.unless])]

    def _gap(self, plan: Plan, check: Check, given: list[Setting]) -> Line:
        elsewhere = [row for row in given if row.key == check.id]
        naming = self.gaps.naming(check.id)
        if elsewhere:
            taken = {row.evidence[0].passage for row in elsewhere}
            naming = [p for p in naming if p.id not in taken and plan.fits(self.places.around(p))]
        row = self.gaps.row(check, naming)
        line = gap_line(row, elsewhere)
        if elsewhere:
            line.note = sentences(line.note, "" if naming else _ELSEWHERE)
        elif row.key not in self.in_recipe:
            _suggest(line, row, self.places.reading.knowledge.vocabulary)
        return line


def fill_in(configs: dict[str, list[Line]], fallbacks: list[Setting], vocabulary: Vocabulary) -> None:
    """Gives the code a value for what it reads and a run lacks. One that names no run is the main run's."""
    for gap in fallbacks:
        for run_id in [run for run in configs if gap.everywhere or run in gap.runs] or list(configs)[:1]:
            line = next((line for line in configs[run_id] if line.config_key == gap.key), None)
            if line is None:
                configs[run_id].append(line := Line(key=gap.key, name=gap.name, provenance="missing"))
            if line.value is None:
                _suggest(line, gap, vocabulary)


def _order(line: Line, vocabulary: Vocabulary) -> tuple[bool, bool, int]:
    """Stated values first, and among equals what matters most."""
    keys = list(vocabulary.settings)
    rank = keys.index(line.key) if line.key in keys else len(keys)
    return not line.is_read, line.provenance != "inferred" and not line.is_read, rank


def _suggest(line: Line, gap: Setting, vocabulary: Vocabulary) -> None:
    kind = vocabulary.settings.get(line.key)
    if kind and gap.suggested == kind.default and kind.advice:
        line.note = sentences(f"Suggested: {gap.suggested}.", gap.suggested_reason, line.note)
    elif gap.suggested:
        type_line(line, gap.suggested, kind)
        line.provenance, line.note = "assumed", sentences(gap.suggested_reason, line.note)
        if kind and kind.standard and line.kind in ("range", "set") and line.numbers:
            line.note = sentences(f"One job takes one value: the first of {line.value}.", line.note)
            type_line(line, f"{line.numbers[0]:g}", kind)
