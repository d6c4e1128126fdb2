"""The runs that rules find in a paper's tables."""

import json

import pytest

OPENING = r"""
#set heading(numbering: "1")
#show figure.where(kind: table): set figure.caption(position: top)
#let ruled(columns, ..cells) = table(columns: columns, stroke: none, column-gutter: 1.5em, table.hline(),
  ..cells.pos().slice(0, columns), table.hline(), ..cells.pos().slice(columns), table.hline())
#align(center, text(18pt)[*A Study of Small Models*])
= Experiments
We adapt both QuillNet and PenNet to BirdSet and to FISH-B. The settings that we use for QuillNet and for
PenNet, on BirdSet and on FISH-B, are in the tables, each of which is described in its caption.
"""


@pytest.fixture
def runs_of(paperlens, typst_pdf):
    def read(source):
        pdf = typst_pdf(OPENING + source)
        paperlens("build", pdf)
        runs = json.loads(paperlens("export", pdf, "--format", "json").stdout)["runs"]
        return {run["name"]: {line["key"]: line["number"] for line in run["settings"]} for run in runs}

    return read


def settings(*rows):
    cells = "".join(
        f"[{cell}]," for row in [("Model", "Learning rate", "Batch size", "Epochs"), *rows] for cell in row
    )
    return f"#figure(ruled(4, {cells}), caption: [Hyperparameters.])"


def test_a_marked_name_is_a_run_beside_the_plain_one(runs_of):
    runs = runs_of(settings(("QuillNet", "1e-3", 8, 20), ("QuillNet†", "2e-3", 4, 10)))
    assert {name: run["batch_size"] for name, run in runs.items()} == {"QuillNet": 8, "QuillNet†": 4}


def test_a_letter_in_a_data_set_is_no_size(runs_of):
    runs = runs_of(
        settings(("QuillNet base FISH-B", "1e-3", 8, 20), ("QuillNet large FISH-B", "2e-3", 4, 10))
    )
    assert sorted(run["batch_size"] for run in runs.values()) == [4, 8]


def test_fine_tuning_takes_no_cell_from_the_table_of_pre_training(runs_of):
    runs = runs_of("""
#figure(ruled(2, [Setting], [QuillNet], [Learning rate], [4e-3], [Batch size], [512], [Epochs], [90],
  [Mixup], [0.8]), caption: [Training settings.])

The model is then trained again on other data, with the settings of the next table, for a short time.

#figure(ruled(2, [Setting], [QuillNet fine-tuning], [Learning rate], [5e-5], [Batch size], [64],
  [Epochs], [30], [Mixup], [None]), caption: [Fine-tuning settings.])
""")
    assert {run["epochs"]: run.get("mixup") or None for run in runs.values()} == {90: 0.8, 30: None}
