"""The grid of real PDFs, after the gate."""

import pytest

from paperlens.knowledge.load import load_knowledge
from paperlens.pdf.parse import parse_pdf
from paperlens.rules.settings.read import read_settings, settings_tables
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
We train QuillNet on BirdSet and FishSet, and compare it with OldNet. The learning rate of the probe is
$3 times 10^(-4)$. All other settings are in the tables, each of which is described in its caption.

#figure(ruled(4, [Setting], [BirdSet], [FishSet], [Search range],
  [Learning rate], [2e-3], [5e-4], [{1e-4, 1e-2}],
  [Warmup epochs], [3], [None], [],
  [Adam $beta_1$, $beta_2$], [0.8, 0.99], [0.7, 0.98], [],
  [Schedule], [cosine], [linear], [],
  [Jitter strength], [0.4], [0.6], [],
), caption: [Hyperparameters for fine-tuning.])

The model comes in two sizes, which differ in their depth and in their width and in nothing else.

#figure(ruled(5, [Model], [Layers], [Width], [Heads], [Params],
  [QuillNet-S], [5], [320], [4], [9M],
  [QuillNet-L], [11], [640], [10], [60M],
  [OldNet], [7], [448], [14], [21M],
), caption: [Model variants.])

We then change two of the settings in turn, and train each of these models again from the start.

#figure(ruled(4, [Run], [Dropout], [Batch size], [Accuracy],
  [first], [0.15], [24], [71.2],
  [second], [0.35], [48], [72.9],
), caption: [Ablation of the regularisation.])

The last table gives the scores on both of the data sets, for our model and for the older one.

#figure(ruled(3, [Model], [BirdSet], [FishSet], [QuillNet-L], [81.5], [77.0], [OldNet], [80.1], [75.2]),
  caption: [Accuracy on the test sets.])
"""


def gated(paper):
    return assembled(paper, Findings(settings=read_settings(paper, load_knowledge()))).settings


def stated(rows, key, role="main"):
    return {
        row.experiment: row.value if row.number is None else row.number
        for row in rows
        if (row.key, row.role, row.provenance) == (key, role, "paper-stated")
    }


@pytest.fixture(scope="module")
def paper(typst_pdf):
    return parse_pdf(typst_pdf(SOURCE))


@pytest.fixture(scope="module")
def rows(paper):
    return gated(paper)


@pytest.mark.parametrize(
    ("key", "birds", "fish"),
    [
        ("adam_beta1", 0.8, 0.7),
        ("adam_beta2", 0.99, 0.98),
        ("lr_schedule", "cosine", "linear"),
        ("jitter_strength", 0.4, 0.6),
    ],
)
def test_each_column_of_a_settings_table_is_an_experiment(rows, key, birds, fish):
    assert stated(rows, key) == {"fine-tuning, BirdSet": birds, "fine-tuning, FishSet": fish}


def test_a_search_range_is_not_the_value(rows):
    assert sorted(stated(rows, "learning_rate").values()) == [3e-4, 5e-4, 2e-3]
    assert [row.number for row in rows if row.role == "search"] == [1e-4, 1e-2]


def test_a_heading_gives_the_unit_and_none_is_not_used(rows):
    assert [(row.name, row.value, row.provenance) for row in rows if row.key == "warmup"] == [
        ("Warmup (epochs)", "3", "paper-stated"),
        ("Warmup", "not used", "inferred"),
    ]


def test_each_row_of_a_table_of_models_is_an_experiment_and_a_rival_is_a_baseline(rows):
    assert stated(rows, "hidden_size") == {"QuillNet-S": 320, "QuillNet-L": 640}
    assert stated(rows, "num_heads", "baseline") == {"OldNet": 14}


def test_an_ablation_is_not_the_recipe(rows):
    assert (stated(rows, "dropout"), stated(rows, "dropout", "ablation")) == (
        {},
        {"first": 0.15, "second": 0.35},
    )


def test_scores_are_not_settings(paper, rows):
    assert settings_tables(paper, load_knowledge()) == ["table-1", "table-2"]
    assert not {71.2, 81.5, 77.0, 9e6} & {row.number for row in rows}


NORMAL = {"learning_rate": {0.001}, "batch_size": {256}, "epochs": {90}}


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        *(
            (name, NORMAL)
            for name in ("plain", "rotated", "cropbox", "line-numbers", "hidden-text", "annotations")
        ),
        ("markup", NORMAL | {"dropout": {0.1}}),
        (
            "superscript",
            {"learning_rate": {3e-4}, "batch_size": {256}, "vocab_size": {65536}, "warmup": {10000}},
        ),
    ],
)
def test_an_awkward_file_gives_its_visible_values_and_no_other(shared, name, expected):
    rows = gated(parse_pdf(shared / "inputs" / f"{name}.pdf"))
    assert {key: set(stated(rows, key).values()) for key in expected} == expected
