"""Expands a settings table. The model says what rows and columns mean; the values come from our own copy."""

from collections.abc import Iterator

from paperlens.gemini.replies import TableColumn, TableRow
from paperlens.gemini.statements import item_id
from paperlens.schema.claims import cite
from paperlens.schema.findings import Setting
from paperlens.schema.paper import Cell, Element, Paper
from paperlens.text.numbers import find_numbers

UNSURE_CELL = "The row or column of this cell could not be read with certainty."


def table_layouts(paper: Paper) -> str:
    """Each table's columns by number, which the text of its rows does not show."""
    return "\n".join(_layout(table) for table in paper.elements if any(row.cells for row in table.rows))


def expand_tables(paper: Paper, rows: list[TableRow], columns: list[TableColumn]) -> list[Setting]:
    """One setting for each filled cell where a described row crosses a described column."""
    row_meanings = {row.passage.strip("[]"): row for row in rows}
    column_meanings = {(column.table, column.column): column for column in columns}
    return [
        setting
        for table in paper.elements
        for row in table.rows
        if row.passage in row_meanings
        for cell in row.cells
        for number in range(cell.first_column, cell.first_column + len(cell.columns))
        if (column := column_meanings.get((table.id, number)))
        for setting in _cell_settings(paper, cell, row.passage, row_meanings[row.passage], column)
    ]


def setting_key(text: str) -> str:
    return item_id(text).replace("-", "_")


def _layout(table: Element) -> str:
    columns: dict[int, str] = {}
    # A cell of its own says more about a column than one that spans several.
    for cell in sorted(
        (cell for row in table.rows for cell in row.cells), key=lambda cell: len(cell.columns)
    ):
        for number, headings in enumerate(cell.columns, cell.first_column):
            columns.setdefault(
                number, f"{number} = {' / '.join(headings) or 'no heading'} (as in {cell.text[:24]})"
            )
    return f"{table.id}: " + "; ".join(columns[number] for number in sorted(columns))


def _cell_settings(
    paper: Paper, cell: Cell, passage: str, row: TableRow, column: TableColumn
) -> Iterator[Setting]:
    named = row if row.key else column
    if not any(character.isalnum() for character in cell.text):
        return
    for key, name, value in _values(named, cell.text):
        yield Setting(
            key=key,
            name=name,
            experiment=", ".join(dict.fromkeys(filter(None, (row.experiment, column.experiment)))) or None,
            role=column.role if row.role == "main" else row.role,
            value=value,
            provenance="claimed" if cell.sure else "inferred",
            evidence=cite(paper, [passage]),
            note="" if cell.sure else UNSURE_CELL,
        )


def _values(named: TableRow | TableColumn, text: str) -> list[tuple[str, str, str]]:
    """Key, name and value. A cell such as "(0.9, 0.99)" is split if there is a key for each number."""
    keys = [key for key in map(setting_key, named.key.split(",")) if key]
    names = [named.name] if len(keys) == 1 else named.name.split(",")
    values = [text] if len(keys) == 1 else [number.text for number in find_numbers(text)]
    if len(values) != len(keys):
        return []
    if len(names) != len(keys):
        names = [""] * len(keys)
    return [
        (key, name.strip() or key.replace("_", " ").capitalize(), value)
        for key, name, value in zip(keys, names, values, strict=True)
    ]
