"""A small paper with three runs, and a way to audit files that a test writes."""

import json
import textwrap
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.support.command_line import CommandLine

PAPER = """
#set page(paper: "us-letter")
#set heading(numbering: "1")
#align(center, text(17pt)[*Heron: Wading Through Long Documents*])
#align(center)[Ada Marsh]
#heading(numbering: none)[Abstract]
We propose Heron, a Transformer that classifies long documents. We train it on three data sets.
= Method
Heron is a Transformer encoder with self-attention over the tokens of a document, and a linear classifier.
= Experiments
== Training details
We train all models with AdamW and a weight decay of 0.05. We use a dropout rate of 0.2 and
label smoothing of 0.1. We use 400 warmup steps.
The encoder has 6 layers and 8 attention heads, with a hidden size of 512.
Table 1 gives the other hyperparameters.

#figure(
  table(columns: 4, stroke: none,
    table.hline(), [Hyperparameter], [IMDB], [Yelp], [AGNews], table.hline(),
    [Learning rate], [0.0003], [0.0005], [0.001],
    [Batch size], [64], [256], [32],
    [Epochs], [10], [4], [20],
    table.hline()),
  caption: [Hyperparameters for each data set.])
== Results
Heron reaches an accuracy of 91.2 on IMDB, 66.0 on Yelp and 93.1 on AGNews.
"""


@dataclass
class Project:
    paperlens: CommandLine
    paper: str
    root: Path

    def write(self, files):
        for name, text in files.items():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")

    def run(self, *words, expect=0, path=""):
        return self.paperlens("audit", self.paper, self.root / path, *words, expect=expect)

    def report(self, *words, **options):
        return json.loads(self.run("--json", *words, **options).stdout)

    def audit(self, files, *words, **options):
        """Each key's verdict, value and place, for a folder with one launch."""
        self.write(files)
        found = [f for f in self.report(*words, **options)["findings"] if f["code"]]
        assert len({finding["launch"] for finding in found}) == 1
        return {f["key"]: "{} {value} {file}:{line}".format(f["verdict"], **f["code"]) for f in found}


@pytest.fixture(scope="session")
def heron_pdf(typst_pdf):
    return typst_pdf(PAPER)


@pytest.fixture(scope="module")
def heron(module_paperlens, heron_pdf):
    return module_paperlens.build(heron_pdf)


@pytest.fixture
def project(module_paperlens, heron, tmp_path):
    (tmp_path / "code").mkdir()
    return Project(module_paperlens, heron, tmp_path / "code")
