import pytest

from paperlens.gemini.replies import TableColumn, TableRow
from paperlens.gemini.tables import expand_tables, table_layouts
from paperlens.pdf.parse import parse_pdf

SOURCE = """
#set heading(numbering: "1")
#align(center, text(17pt)[*A Toy Network*])
= Setup
We train a toy network on two data sets, and compare it with an older network trained on the same data.
#figure(
  table(
    columns: 4, stroke: none, align: (left, center, center, center),
    table.hline(), [Setting], [Birds], [Cars], [OldNet], table.hline(),
    [Learning rate], [0.002], [0.004], [0.1],
    [Adam betas], [(0.8, 0.95)], [(0.7, 0.99)], [-],
    [Dropout], [0.2], [-], [0.5],
    [Accuracy], [71.5], [80.2], [66.0],
    table.hline(),
  ),
  caption: [Hyperparameters for each data set.],
)
"""


@pytest.fixture(scope="module")
def paper(typst_pdf):
    return parse_pdf(typst_pdf(SOURCE))


def expand(paper, heading, key, name):
    passage = next(row.passage for row in paper.elements_by_id["table-1"].rows if heading in row.headings)
    columns = [
        TableColumn(table="table-1", column=0, experiment="Birds"),
        TableColumn(table="table-1", column=1, experiment="Cars"),
        TableColumn(table="table-1", column=2, experiment="OldNet", role="baseline"),
        TableColumn(table="table-1", column=9, experiment="No such column"),
    ]
    rows = [TableRow(passage=passage, key=key, name=name), TableRow(passage="p999", key="epochs")]
    return [(s.key, s.experiment, float(s.value), s.role) for s in expand_tables(paper, rows, columns)]


def test_the_model_is_told_each_columns_number(paper):
    assert "table-1: 0 = Birds (as in 0.002); 1 = Cars (as in 0.004); 2 = OldNet" in table_layouts(paper)


def test_only_described_rows_are_expanded_and_each_cell_takes_its_columns_meaning(paper):
    assert expand(paper, "Learning rate", "learning_rate", "Learning rate") == [
        ("learning_rate", "Birds", 0.002, "main"),
        ("learning_rate", "Cars", 0.004, "main"),
        ("learning_rate", "OldNet", 0.1, "baseline"),
    ]


def test_a_dash_is_no_value(paper):
    assert [row[1] for row in expand(paper, "Dropout", "dropout", "Dropout")] == ["Birds", "OldNet"]


def test_a_cell_with_a_key_for_each_number_is_split(paper):
    assert expand(paper, "Adam betas", "adam_beta1, adam_beta2", "β1, β2")[:2] == [
        ("adam_beta1", "Birds", 0.8, "main"),
        ("adam_beta2", "Birds", 0.95, "main"),
    ]
    assert expand(paper, "Adam betas", "a, b, c", "") == []
