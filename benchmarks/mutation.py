"""Measures the gate by mutation.

    python -m benchmarks.mutation WORKSPACE [--false FILE] [--misses]

The true statements are all those that a model called stated, in the workspace's stored stages. Each is
also made false in several ways. Exits 1 if a figure is under its floor.
"""

import argparse
import os
import random
import sys
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.mutants import Mutator
from paperlens.knowledge.load import Knowledge, load_knowledge
from paperlens.library.workspace import open_workspace
from paperlens.provenance.gate import Gate
from paperlens.schema.base import parts_of
from paperlens.schema.claims import Claim
from paperlens.schema.findings import Findings, Setting
from paperlens.schema.paper import Paper
from paperlens.schema.progress import Reporter

FLOORS = {"true": 0.95, "number": 0.99, "other mutants": 0.95}


@dataclass
class Tally:
    """For true statements a hit keeps its green, and for mutants a hit loses it."""

    hits: Counter[tuple[str, str]] = field(default_factory=Counter)
    tries: Counter[tuple[str, str]] = field(default_factory=Counter)
    misses: list[str] = field(default_factory=list)
    set_aside: int = 0

    def count(self, kind: str, checked: Claim | Setting, paper: Paper) -> None:
        shape = "claims" if isinstance(checked, Claim) else "rows"
        hit = (checked.provenance == "paper-stated") == (kind == "true")
        for name in (kind,) if kind in FLOORS else (kind, "other mutants"):
            self.tries[shape, name] += 1
            self.hits[shape, name] += hit
        if not hit:
            reason = checked.reasoning if isinstance(checked, Claim) else checked.note
            quotes = "".join(f"\n    > {evidence.quote}" for evidence in checked.evidence)
            self.misses.append(f"{shape}, {kind}, {paper.id}: {wording(checked)}  [{reason}]{quotes}")

    def under_floor(self) -> list[tuple[str, str]]:
        return [key for key, tries in self.tries.items() if self.hits[key] / tries < FLOORS.get(key[1], 0)]


def wording(item: Claim | Setting) -> str:
    return (
        item.text
        if isinstance(item, Claim)
        else f"{item.key} ({item.name}) = {item.value} for {item.experiment}"
    )


def measure(
    paper: Paper, findings: list[Findings], knowledge: Knowledge, false: set[str], tally: Tally
) -> None:
    gate = Gate(paper, knowledge)
    said: list[Claim | Setting] = [*parts_of(findings, Claim), *parts_of(findings, Setting)]
    stated = {wording(item): item for item in said if item.provenance == "claimed"}
    tally.set_aside += len(false & stated.keys())
    true = [item for text, item in stated.items() if text not in false]
    checked = gate.check_all(true)
    for item in checked:
        tally.count("true", item, paper)

    # Only what is green can lose its green, so a mutant of anything else would be a free hit.
    green = [item for item in checked if item.provenance == "paper-stated"]
    rows = [item for item in checked if isinstance(item, Setting) and item.evidence]
    for item in green:
        mutator = Mutator(paper, knowledge.vocabulary, rows, random.Random(wording(item)))
        for kind, mutant in mutator.of_claim(item) if isinstance(item, Claim) else mutator.of_row(item):
            tally.count(kind, gate.check_all(mutant), paper)


def report(tally: Tally, misses: bool) -> None:
    if misses:
        print("\n".join(sorted(tally.misses)))
    for key in sorted(tally.tries):
        verb, floor = "keep" if key[1] == "true" else "lose", FLOORS.get(key[1])
        share = f"{tally.hits[key] / tally.tries[key]:.3f} ({tally.hits[key]}/{tally.tries[key]})"
        print(f"{key[0]:7}{key[1]:25}{verb} green: {share}{f', floor {floor}' if floor else ''}")
    print(f"set aside as false: {tally.set_aside}")


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("workspace", type=Path, help="a PAPERLENS_HOME that was built with a model")
    parser.add_argument("--false", type=Path, help="statements that were read and found false, one a line")
    parser.add_argument("--papers", nargs="+", metavar="ID", help="only these papers")
    parser.add_argument("--misses", action="store_true", help="list every miss")
    options = parser.parse_args()
    os.environ["PAPERLENS_HOME"] = str(options.workspace)
    workspace, tally = open_workspace(Reporter()), Tally()
    false = set(options.false.read_text(encoding="utf-8").splitlines()) if options.false else set()
    for folder in workspace.folders():
        if (stages := folder.stages()) and (not options.papers or folder.id in options.papers):
            knowledge = load_knowledge(workspace.knowledge_folder)
            measure(folder.paper(), [stage.findings for stage in stages], knowledge, false, tally)
    if not tally.tries:
        sys.exit(f"{options.workspace} holds no model stages. Build some papers there with a key first.")
    report(tally, options.misses)
    return 1 if tally.under_floor() else 0


if __name__ == "__main__":
    sys.exit(main())
