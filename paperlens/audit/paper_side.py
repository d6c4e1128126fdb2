"""What the paper says of a setting, for the run that a launch is paired with."""

from collections import defaultdict
from dataclasses import dataclass, field

from paperlens.audit.lexicon import naming_of
from paperlens.audit.pairing import Pairer, Said
from paperlens.audit.terms import atoms, phase
from paperlens.knowledge.vocabulary import Vocabulary
from paperlens.provenance.settings.values import type_line
from paperlens.rules.gaps.gaps import Gaps
from paperlens.rules.reading import Reading
from paperlens.schema.claims import Evidence
from paperlens.schema.findings import Run, Setting
from paperlens.schema.guide import Guide
from paperlens.schema.runs import Line
from paperlens.text.numbers import find_numbers


@dataclass(frozen=True)
class Stated:
    line: Line | None = None  # the run's value, or the user's
    possible: list[Line] = field(default_factory=list)  # otherwise, those that may be the run's
    searched: list[Line] = field(default_factory=list)  # what a search tried
    silent: bool = False
    doubted: bool = False  # the guide doubts that the possible values are this run's


class PaperSide:
    def __init__(self, guide: Guide, vocabulary: Vocabulary, pairer: Pairer, reading: Reading) -> None:
        self._reading = reading
        self._vocabulary, self._pairer = vocabulary, pairer
        self.configs = {
            run: {line.config_key: line for line in lines} for run, lines in guide.configs.items()
        }
        self.lines = {slot: line for config in self.configs.values() for slot, line in config.items()}
        self._rows: dict[str, list[Setting]] = defaultdict(list)
        for row in guide.settings:
            if row.value and row.provenance == "paper-stated" and row.role != "baseline":
                self._rows[row.config_key].append(row)
        self.keys = {line.key for line in self.lines.values()} | {row.key for row in guide.settings}

    def stated(self, slot: str, run: Run | None, said: Said) -> Stated:
        """With no run, it is what the paper says of any experiment that the launch names."""
        config = self.configs[run.id] if run else {}
        line = config.get(slot)
        if line and (line.is_read or line.user_value is not None or line.dropped):
            return Stated(line)
        if slot == "dropout" and (kept := config.get("keep_probability")) and kept.is_read and kept.number:
            return Stated(
                kept.model_copy(update={"number": round(1 - kept.number, 10), "value": f"keep {kept.value}"})
            )
        rows = [row for row in self._rows.get(slot, []) if self._fits(row.experiment, run, said)]
        searched = [self._as_line(row, row.value, row.evidence) for row in rows if row.role == "search"]
        main = [row for row in rows if row.role == "main"]
        if line is None and run and len({row.value for row in main}) == 1 and self._names(main[0], run):
            return Stated(self._as_line(main[0], main[0].value, main[0].evidence))
        if line and (line.from_code or line.provenance in ("missing", "assumed")):
            # The run may not name its model or its data, while the launch does.
            named = [self._as_line(row, row.value, row.evidence) for row in main if row.experiment]
            return Stated(None, named, searched, silent=not (named or searched or self._is_of_a_model(line)))
        told = self._candidates(line, said) if line else []
        others = main or [row for row in rows if row.role == "ablation"]
        possible = told or [self._as_line(row, row.value, row.evidence) for row in others]
        searched += [each for each in possible if each.kind == "set"]
        silent = not (possible or searched) and (
            self._gives_no_value(line) if line else self._never_names(slot)
        )
        return Stated(None, [each for each in possible if each.kind != "set"], searched, silent, bool(told))

    def _candidates(self, line: Line, said: Said) -> list[Line]:
        valued = [candidate for candidate in line.candidates if candidate.value]
        in_phase = [c for c in valued if said.phase and phase(c.experiment or "") == said.phase]
        if valued:
            return [self._as_line(line, each.value, each.evidence) for each in in_phase or valued]
        return [
            self._as_line(line, choice.text, [quoted])
            for quoted in line.evidence
            for choice in self._vocabulary.find_choices(quoted.quote)
            if choice.key == line.key
        ]

    def _is_of_a_model(self, line: Line) -> bool:
        """A size that the paper gives for other runs belongs to a model that this run may share."""
        kind = self._vocabulary.settings.get(line.key)
        return bool(kind and kind.tells == "a model" and line.candidates)

    def _fits(self, experiment: str | None, run: Run | None, said: Said) -> bool:
        """Whether it names nothing that belongs to other runs only."""
        own = {atom.text for atom in atoms(run.name)} if run else set()
        named = (atom for atom in atoms(experiment or "") if atom.text in self._pairer.telling)
        phases = {phase(experiment or ""), (run and phase(run.name)) or said.phase} - {None}
        return len(phases) < 2 and all(atom.text in own or said.weight(atom) for atom in named)

    def _names(self, row: Setting, run: Run) -> bool:
        """A setting of decoding is in no run's config, though its row names the run."""
        named = {atom.text for atom in atoms(row.experiment or "")}
        return naming_of(row.key).decoding and named <= {atom.text for atom in atoms(run.name)}

    def _gives_no_value(self, line: Line) -> bool:
        """The paper names the setting, and none of those passages has a number that it could be."""
        kind = self._vocabulary.settings.get(line.key)
        if kind is None or kind.choices or not line.evidence:
            return False
        numbers = (number.value for item in line.evidence for number in find_numbers(item.quote))
        return naming_of(line.key).seldom_given or not any(map(kind.allows, numbers))

    def _never_names(self, key: str) -> bool:
        """For a setting that the guide does not ask of this kind of paper."""
        kind, reading = self._vocabulary.settings.get(key), self._reading
        if reading.paper.unread_pages or key in self.keys or not (kind and kind.standard):
            return False
        return not Gaps.of(reading).naming(key)

    def _as_line(self, of: Line | Setting, value: str | None, evidence: list[Evidence]) -> Line:
        line = Line(key=of.key, name=of.name, part=of.part, provenance="paper-stated", evidence=evidence)
        type_line(line, value or "", self._vocabulary.settings.get(of.key))
        return line
