"""Fits the weights in paperlens/tutor/data/ranking.yaml to labelled questions.

    python -m benchmarks.ask_ranking FOLDER [FOLDER...]

It prints the new file. Each folder holds NAME.pdf beside NAME.json. Leave out the papers to be scored.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import yaml

from paperlens.commands.naming import stored_paper
from paperlens.library.workspace import open_workspace
from paperlens.retrieval.encoder import load_encoder
from paperlens.retrieval.signals import Signals
from paperlens.retrieval.store import paper_index
from paperlens.schema.progress import Reporter
from paperlens.text.terms import squash
from paperlens.tutor.quoting.finding import Finding
from paperlens.tutor.study import Study

Example = tuple[Signals, np.ndarray]  # one question: its signals, and which passages answer it
HEADER = "# The weight of each signal in a passage's score. Written by benchmarks/ask_ranking.py.\n"
SHRINKAGE = 0.1
STEPS = 25


def example(finding: Finding, label: dict) -> Example:
    answers = [squash(answer) for answer in label["answer"]]
    right = finding.query.flags(
        lambda p: p.page in label["pages"] and any(a in squash(p.text) for a in answers)
    )
    return finding.signals, right > 0


def fit(examples: list[Example], names: list[str]) -> dict[str, float]:
    """Makes the right passages as likely as can be under a softmax, by damped Newton steps."""
    cases = [(np.array([signals[n] for n in names], dtype=float).T, right) for signals, right in examples]
    weights = np.zeros(len(names))
    for _ in range(STEPS):
        slope, curvature = -SHRINKAGE * weights, SHRINKAGE * np.eye(len(names))
        for values, right in (case for case in cases if case[1].any()):
            scores = values @ weights
            chance = _softmax(scores)
            centred = values - chance @ values
            slope += _softmax(scores[right]) @ centred[right]
            curvature += (centred.T * chance) @ centred
        step = np.linalg.solve(curvature, slope)
        weights += step / max(1, np.abs(step).max())  # a full step overshoots on a rare signal
    return dict(zip(names, weights.round(1).tolist(), strict=True))


def ranking_file(examples: list[Example]) -> str:
    names = list(examples[0][0])
    weights = {
        "with_meaning": fit(examples, names),
        "words_only": fit(examples, [name for name in names if "meaning" not in name]),
    }
    return HEADER + yaml.safe_dump(weights, sort_keys=False)


def _softmax(scores: np.ndarray) -> np.ndarray:
    odds = np.exp(scores - scores.max())
    return odds / odds.sum()


def _examples(pdfs: list[Path]) -> Iterator[Example]:
    subprocess.run(
        [sys.executable, "-m", "paperlens", "build", "--no-model", *pdfs], check=True, stdout=sys.stderr
    )
    workspace, encoder = open_workspace(Reporter()), load_encoder(Reporter())
    if encoder is None:
        sys.exit("The embedding model could not be loaded.")
    for pdf in pdfs:
        study = Study(stored_paper(workspace, str(pdf)))
        index = paper_index(study.folder, None)
        for label in json.loads(pdf.with_suffix(".json").read_text(encoding="utf-8"))["questions"]:
            yield example(Finding(study, label["q"], index, encoder), label)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folders", nargs="+", type=Path)
    pdfs = [pdf.resolve() for folder in parser.parse_args().folders for pdf in sorted(folder.glob("*.pdf"))]
    with tempfile.TemporaryDirectory() as home:
        os.environ["PAPERLENS_HOME"] = home
        print(ranking_file(list(_examples(pdfs))), end="")


if __name__ == "__main__":
    main()
