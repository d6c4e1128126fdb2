"""Sets the authors' code beside each run. A value from the code is inferred, and never green."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from paperlens.knowledge.vocabulary import Vocabulary
from paperlens.provenance.settings.values import type_line
from paperlens.schema.audit import AuthorsCode, AuthorsValue, CodeValue, Finding
from paperlens.schema.claims import Claim, places
from paperlens.schema.findings import Card, Run, config_key
from paperlens.schema.guide import Guide
from paperlens.schema.runs import Line

_MOST_NAMED = 6


@dataclass(frozen=True)
class _Difference:
    run: Run
    line: Line
    code: CodeValue

    def __str__(self) -> str:
        how = f" ({_literal(self.code.how)})" if self.code.how else ""
        return (
            f"For {self.run.name}, the paper gives {self.line.value} ({places(self.line.evidence)}), "
            f"and {_literal(self.code.place)} has {_literal(self.code.value)}{how}."
        )


@dataclass(frozen=True)
class AuthorsValues:
    code: AuthorsCode
    guide: Guide
    vocabulary: Vocabulary

    def add_to_lines(self, runs_of: Callable[[AuthorsValue], list[str]]) -> list[Card]:
        """Changes the guide's lines. Returns a card for each setting that differs."""
        guide, commit = self.guide, self.code.commit
        guide.authors_code = f"{self.code.source} at {commit[:12]}" if commit else self.code.source
        differences: dict[str, list[_Difference]] = defaultdict(list)
        for value in self.code.values:
            finding, meant = value.finding, runs_of(value)
            for run in (run for run in guide.runs if run.id in meant):
                line = _line_of(finding, guide.configs[run.id])
                if line and finding.code and all(c.value != finding.code.value for c in line.in_code):
                    line.in_code = [*line.in_code, finding.code]
                    # The guide may have been read anew since, and have another value.
                    if (
                        finding.verdict == "differs"
                        and finding.paper
                        and line.is_read
                        and finding.paper.number == line.number
                    ):
                        differences[line.config_key].append(_Difference(run, line, finding.code))
        for line in (line for config in guide.configs.values() for line in config):
            self._propose(line)
        return [self._card(key, found) for key, found in differences.items()]

    def on_card(self, card: Card) -> Card:
        """A gap's card proposes the code's value, and is then about the runs that the code has it for."""
        configs = {
            run: config for run, config in self.guide.configs.items() if not card.runs or run in card.runs
        }
        by_run = {
            run: ln
            for run in configs
            for ln in configs[run]
            if ln.from_code and ln.config_key == card.setting
        }
        lines = list(by_run.values())
        if len({line.value for line in lines}) != 1:
            return card
        return card.model_copy(
            update={
                "agent_resolution": f"Use {_literal(lines[0].in_code[0].value)}, as the authors' code does.",
                "resolution_reasoning": lines[0].note,
                "resolution_label": "inferred",
                "resolution_confidence": "medium",
                "proposed_value": lines[0].value,
                "runs": list(by_run) if len(by_run) < len(configs) else card.runs,
            }
        )

    def _propose(self, line: Line) -> None:
        if line.provenance in ("missing", "assumed") and len(line.in_code) == 1:
            type_line(line, line.in_code[0].value, self.vocabulary.settings.get(line.key))
            line.provenance, line.from_code = "inferred", True
            line.note = (
                f"Not found in the paper. The authors' code has it at {_literal(line.in_code[0].place)}."
            )

    def _card(self, key: str, found: list[_Difference]) -> Card:
        first, more = found[0], len(found) - _MOST_NAMED
        quoted = {item.passage: item for each in found[:_MOST_NAMED] for item in each.line.evidence[:1]}
        return Card(
            ambiguity_id=f"code-{key}",
            type="contradiction",
            question=f"{first.line.name}: the paper's value, or the code's?",
            description=" ".join(map(str, found[:_MOST_NAMED]))
            + (f" So do {more} more." if more > 0 else ""),
            implementation_impact="The reported results come from at most one of the two.",
            agent_resolution="Start from the code's value, and try the paper's if the score falls short.",
            resolution_reasoning="Code is what was run, though it may have changed since the paper.",
            resolution_label="inferred",
            says=[
                Claim(text=e.quote, provenance="claimed", evidence=[e], verbatim=True)
                for e in quoted.values()
            ],
            setting=key,
            runs=list(dict.fromkeys(each.run.id for each in found)),
            proposed_value=first.code.value if all(d.code.value == first.code.value for d in found) else None,
        )


def _line_of(finding: Finding, config: list[Line]) -> Line | None:
    """A setting that only the code has gets a line, if the paper is known to be silent on it."""
    key = config_key(finding.key, finding.part)
    line = next((line for line in config if line.config_key == key), None)
    if line is None and finding.verdict == "paper-silent":
        config.append(
            line := Line(key=finding.key, name=finding.name, part=finding.part, provenance="missing")
        )
    return line


def _literal(text: str) -> str:
    return "`" + text.replace("`", "'") + "`"
