"""Measures the gate and the second reading on statements whose truth is known.

    python -m benchmarks.second_reading PAPER --list > claims.json   # what the model called stated
    python -m benchmarks.second_reading PAPER ITEMS.json

ITEMS.json is a list of {"text", "cites", "kind"}. The kind is "true", or names the error. The paper is in
the workspace, and the checker is the one that the environment names. Nothing is stored.
"""

import argparse
import json
import sys
from pathlib import Path

from benchmarks.score import report
from benchmarks.scoring.tally import Json, Tally
from paperlens.commands.naming import stored_paper
from paperlens.gemini.check import SecondReading
from paperlens.guide.maker import GuideMaker
from paperlens.library.folder import PaperFolder
from paperlens.library.workspace import open_workspace
from paperlens.provenance.gate import Gate
from paperlens.schema.claims import Claim, cite
from paperlens.schema.progress import Reporter


def stated(folder: PaperFolder) -> list[Json]:
    maker = GuideMaker(folder)
    ids = {passage.text: passage.id for passage in maker.paper.passages}
    return [
        {"text": question.text, "passages": {ids[shown.quote]: shown.quote for shown in question.passages}}
        for question in maker.assemble(folder.stages()).questions
    ]


def judge(folder: PaperFolder, items: list[Json]) -> Tally:
    maker, tally = GuideMaker(folder), Tally()
    paper, tally.paper = maker.paper, folder.id
    claims = [
        Claim(text=item["text"], provenance="claimed", evidence=cite(paper, item["cites"])) for item in items
    ]
    gate, reading = Gate(paper, maker.knowledge), SecondReading(folder, [paper])
    gate.check_all(claims)
    if not reading.read(gate.open_questions):
        sys.exit("The second reading did not finish.")
    folder.replies("check").forget()
    print(reading.checks.result)
    judged = Gate(paper, maker.knowledge, reading.checks.verdicts).check_all(claims)
    for item, claim in zip(items, judged, strict=True):
        green, shown = claim.provenance == "paper-stated", (claim.text, claim.reasoning)
        if item["kind"] == "true":
            tally.count("true_kept", green, shown)
        else:
            tally.count("false_caught", not green, shown)
            tally.count(item["kind"], not green, shown)
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("paper")
    parser.add_argument("items", type=Path, nargs="?")
    parser.add_argument("--list", action="store_true")
    arguments = parser.parse_args()
    folder = stored_paper(open_workspace(Reporter()), arguments.paper)
    if arguments.list or not arguments.items:
        print(json.dumps(stated(folder), ensure_ascii=False, indent=1))
        return 0
    tally = judge(folder, json.loads(arguments.items.read_bytes()))
    return report(tally, {"true_kept": 0.98, "false_caught": 0.97}, misses=True)


if __name__ == "__main__":
    sys.exit(main())
