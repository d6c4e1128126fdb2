"""What a value takes from its paragraph or its table, and what keeps a setting from being called missing."""

import pytest

from paperlens.knowledge.load import load_knowledge
from paperlens.pdf.parse import parse_pdf
from paperlens.rules.settings.read import read_settings
from paperlens.schema.findings import Findings
from tests.provenance.papers import assembled

SOURCE = r"""
#set heading(numbering: "1")
#set figure(gap: 1em)
#show figure.where(kind: table): set figure.caption(position: top)
#let ruled(columns, ..cells) = table(columns: columns, stroke: none, column-gutter: 1.5em, table.hline(),
  ..cells.pos().slice(0, columns), table.hline(), ..cells.pos().slice(columns), table.hline())
#align(center, text(18pt)[*QuillNet: A Small Model*])
= Experiments
We train for 70 and 30 epochs on BirdSet and FishSet, respectively. We use 9 heads for BirdSet and 3 for
FishSet. All other settings are in the tables, each of which is described in its caption.

#figure(ruled(2, [Setting], [Value],
  [max\_seq\_length], [640],
  [Batch size (B)], [48],
  [Text encoder width], [320],
  [Learning rate for the critic], [0.004],
  [Confidence threshold], [0.85],
  [Number of minibatches], [6],
), caption: [Hyperparameters.])

The next table gives the values that differ between the two data sets, which we chose on held-out data.

#figure(ruled(3, [Dataset], [Dropout], [Jitter strength], [BirdSet], [0.15], [0.4], [FishSet], [0.35], [0.6]),
  caption: [Best hyperparameters.])

The last table gives the values with which we trained the two older models that we compare with.

#figure(ruled(3, [Method], [Momentum], [Weight decay], [OldNet], [0.8], [0.02], [AgedNet], [0.7], [0.03]),
  caption: [Hyperparameters of the baselines.])

The search has constants of its own, which the method section introduces by their symbols.

#figure(ruled(3, [Symbol], [Parameter], [Value], [T], [Softmax temperature], [0.45], [w], [Visit bonus], [7],
  [c], [Pruning margin], [13]), caption: [Parameters of the search.])
"""


def values(rows, key):
    return {(row.number, row.role, row.experiment) for row in rows if row.key == key and row.value}


def test_lists_and_tables_keep_their_green_after_the_gate(typst_pdf):
    paper, knowledge = parse_pdf(typst_pdf(SOURCE)), load_knowledge()
    found = Findings(settings=read_settings(paper, knowledge))
    rows = assembled(paper, found).settings
    green = [row for row in rows if row.provenance == "paper-stated"]
    assert values(green, "epochs") == {(70, "main", "BirdSet"), (30, "main", "FishSet")}
    assert values(green, "num_heads") == {(9, "main", "BirdSet"), (3, "main", "FishSet")}
    assert values(green, "sequence_length") == {(640, "main", None)}
    assert values(green, "batch_size") == {(48, "main", None)}
    assert values(green, "hidden_size") == {(320, "main", "text encoder")}
    assert values(green, "learning_rate") == {(0.004, "main", "critic")}
    assert values(green, "confidence_threshold") == {(0.85, "main", None)}
    assert values(green, "jitter_strength") == {(0.4, "main", "BirdSet"), (0.6, "main", "FishSet")}
    assert values(green, "temperature") == {(0.45, "main", None)}
    assert values(green, "visit_bonus") == {(7, "main", None)}
    assert values(green, "momentum") == {(0.8, "baseline", "OldNet"), (0.7, "baseline", "AgedNet")}


def test_a_value_belongs_to_the_run_that_its_paragraph_last_named(grid):
    rows = grid(
        "We first pre-train the model on BetaSet.",
        "We use a batch size of 96.",
        "We then fine-tune it.",
        "We use a batch size of 12.",
    )
    assert values(rows, "batch_size") == {(96, "main", "pre-training, BetaSet"), (12, "main", "fine-tuning")}


def test_a_paragraph_about_ablations_stays_about_them(grid):
    rows = grid("For the ablations, we train for 15 epochs.", "The batch size is 96.")
    assert values(rows, "batch_size") == {(96, "ablation", None)}


@pytest.mark.parametrize(
    ("key", "sentence"),
    [
        ("optimizer", "We train the network with the Quickstep optimizer."),
        ("batch_size", "We draw 24 long clips for the network, so 24 clips per update."),
        ("batch_size", "We train with 48 as our usual batch size."),
        ("hardware", "We train the network on an NVIDIA Zephyr."),
    ],
)
def test_a_setting_that_a_sentence_seems_to_give_is_not_called_missing(grid, key, sentence):
    training = "We train a neural network by backpropagation with a learning rate of 0.1."
    assert [row.provenance for row in grid(training) if row.key == key] == ["missing"]
    assert [row.provenance for row in grid(training, sentence) if row.key == key] == ["inferred"]
