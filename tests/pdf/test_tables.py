"""Tables as cells with their headings."""

import pytest

RULE = "table.hline(),"


@pytest.fixture
def table(typeset):
    def read(source):
        paper = typeset(f"""= Training
            #set table(stroke: none, inset: (x: 7pt, y: 3pt), align: center + horizon)
            #show figure: set figure.caption(position: top)
            #figure({source}, kind: table, caption: [Settings.])""")
        rows = paper.elements_by_id["table-1"].rows
        return rows, [paper.passages_by_id[row.passage].text for row in rows]

    return read


def test_cells_know_their_row_and_column(table):
    rows, texts = table(f"""table(columns: 3, {RULE} [Setting], [Small], [Large], {RULE}
        [Learning rate], [$10^(-3)$], [$10^(-4)$], [Dropout], [], [0.1], [Epochs], [10], [20], {RULE})""")
    assert texts == [
        "Learning rate | Small: 10^-3 | Large: 10^-4",
        "Dropout | Large: 0.1",
        "Epochs | Small: 10 | Large: 20",
    ]
    (cell,) = rows[1].cells
    assert (rows[1].headings, cell.first_column, cell.columns, cell.sure) == (
        ["Dropout"],
        1,
        [["Large"]],
        True,
    )


def test_spanning_headings_and_values(table):
    rows, texts = table(f"""table(columns: 5, {RULE}
        [], table.cell(colspan: 2)[Small], table.cell(colspan: 2)[Large],
        [Setting], [Sand], [Rock], [Sand], [Rock], {RULE}
        [Epochs], [1], [2], [3], [4], [Batch], table.cell(colspan: 2)[8], table.cell(colspan: 2)[16],
        [Optimizer], table.cell(colspan: 4)[Adam], {RULE})""")
    assert texts[0] == "Epochs | Small Sand: 1 | Small Rock: 2 | Large Sand: 3 | Large Rock: 4"
    assert rows[1].cells[1].columns == [["Large", "Sand"], ["Large", "Rock"]]
    assert len(rows[2].cells[0].columns) == 4


@pytest.mark.parametrize("label", ["[{}]", "rotate(-90deg, reflow: true)[{}]"])
def test_a_tall_heading_stands_for_its_whole_block(table, label):
    blocks = "".join(
        f"table.cell(rowspan: 3, {label.format(name)}), [Rate], [{rate}], [Epochs], [9], [Batch], [8], {RULE}"
        for name, rate in (("Small", 0.1), ("Large", 0.2))
    )
    _, texts = table(f"table(columns: 3, {RULE} [Model], [Setting], [Value], {RULE} {blocks})")
    assert texts[2:4] == ["Small | Batch | Value: 8", "Large | Rate | Value: 0.2"]


def test_stacked_blocks(table):
    _, texts = table(f"""table(columns: 2, {RULE} [Setting], [Value], {RULE}
        table.cell(colspan: 2)[_Pre-training_], [Rate], [0.1], [Epochs], [90], {RULE}
        table.cell(colspan: 2)[_Fine-tuning_], [Rate], [0.01], [Epochs], [3], {RULE})""")
    assert texts[1:3] == ["Pre-training | Epochs | Value: 90", "Fine-tuning | Rate | Value: 0.01"]


@pytest.mark.parametrize("stroke", ["none", "0.4pt"])
def test_names_and_values_need_no_header(table, stroke):
    cells = "[Optimizer], [Adam], [Rate], [0.1], [Loss], [hinge], [Epochs], [9]"
    _, texts = table(f"table(columns: 2, stroke: {stroke}, {cells})")
    assert texts == ["Optimizer | Adam", "Rate | 0.1", "Loss | hinge", "Epochs | 9"]


@pytest.mark.parametrize("direction", ["ltr", "ttb"])
def test_tables_under_one_caption_keep_their_own_headers(table, direction):
    parts = [
        f"table(columns: 2, {RULE} [Setting], [{name}], {RULE} [Rate], [{rate}], [Epochs], [9], {RULE})"
        for name, rate in (("Small", 0.1), ("Large", 0.2))
    ]
    _, texts = table(f"stack(dir: {direction}, spacing: 12pt, {', '.join(parts)})")
    assert texts == ["Rate | Small: 0.1", "Epochs | Small: 9", "Rate | Large: 0.2", "Epochs | Large: 9"]


def test_a_list_folded_in_two(table):
    _, texts = table(f"""table(columns: 4, {RULE} [Name], [Value], [Name], [Value], {RULE}
        [Rate], [0.1], [Layers], [4], [Epochs], [9], [Heads], [8], {RULE})""")
    assert texts == ["Rate | Value: 0.1", "Epochs | Value: 9", "Layers | Value: 4", "Heads | Value: 8"]


def test_a_wrapped_cell_is_one_cell(table):
    _, texts = table(f"""table(columns: 2, align: left, {RULE} [Setting], [Value], {RULE}
        [Changes], [flips, crops, \\ colour shifts], [Epochs], [9], {RULE})""")
    assert texts == ["Changes | Value: flips, crops, colour shifts", "Epochs | Value: 9"]


def test_a_value_under_no_heading_is_unsure(table):
    rows, _ = table(f"""table(columns: 4, {RULE} [Setting], [Small], [Large], [], {RULE}
        [Rate], [0.1], [0.2], [0.3], [Epochs], [1], [2], [3], {RULE})""")
    assert [cell.sure for cell in rows[0].cells] == [True, True, False]
