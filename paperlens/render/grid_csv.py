"""The grid, or one run's settings, as CSV."""

import csv
import io
import re
from collections.abc import Iterable, Mapping
from itertools import chain

from paperlens.render.wording import DECIDED, unmarked
from paperlens.schema.claims import places
from paperlens.schema.findings import Run, Setting
from paperlens.schema.guide import Guide
from paperlens.schema.paper import Paper
from paperlens.schema.runs import Line
from paperlens.text.lines import one_line
from paperlens.text.values import read_value

COLUMNS = (
    *("name", "value", "source", "status", "experiment", "role", "key", "number"),
    *("page", "quote", "suggested", "your_value", "note", "unit", "part", "runs", "paper_value", "in_code"),
)
_OF_EACH_PAPER = ("unit", "status", "source", "quote")
_NUMBER = re.compile(r"[-+]?[\d.]+([eE][-+]?\d+)?%?")
Cells = dict[str, object]


def grid_csv(guide: Guide, run: Run | None = None) -> str:
    if run:
        return _as_csv(
            COLUMNS, (_line_cells(line, run) for line in guide.configs[run.id] if not line.dropped)
        )
    return _as_csv(COLUMNS, map(_row_cells, guide.settings))


def library_csv(guides: list[tuple[Guide, Paper]]) -> str:
    """The main runs side by side: a row for each setting, and for each paper its value and its source."""
    rows: dict[str, Cells] = {"": {"key": "run", "name": "Main run"}}
    for guide, paper in guides:
        rows[""][paper.id] = guide.runs[0].name
        for line in (ln for ln in guide.configs[guide.runs[0].id] if ln.is_read or ln.user_value):
            cells = _shared_cells(line)
            row = rows.setdefault(line.config_key, {"key": line.config_key, "name": cells["name"]})
            row[paper.id] = line.value
            row |= {f"{paper.id} {column}": cells[column] for column in _OF_EACH_PAPER}
    columns = ([paper.id, *(f"{paper.id} {column}" for column in _OF_EACH_PAPER)] for _, paper in guides)
    return _as_csv(["key", "name", *chain.from_iterable(columns)], rows.values())


def _as_csv(columns: Iterable[str], rows: Iterable[Mapping[str, object]]) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, list(columns), lineterminator="\n")
    writer.writeheader()
    writer.writerows({name: _cell(value) for name, value in row.items()} for row in rows)
    return text.getvalue()


def _line_cells(line: Line, run: Run) -> Cells:
    cells = _shared_cells(line) | {"experiment": run.name, "role": "main", "runs": run.id}
    cells["in_code"] = " | ".join(f"{code.value} ({code.place})" for code in line.in_code)
    seen = " | ".join(candidate.value for candidate in line.candidates if candidate.value)
    if line.provenance == "assumed" and line.user_value is None:
        return cells | {"value": None, "number": None, "status": "missing", "suggested": line.value}
    return cells | {"paper_value": line.value if line.is_read else seen}


def _row_cells(row: Setting) -> Cells:
    cells = _shared_cells(row, row.suggested_reason) | {
        **{"experiment": row.experiment, "role": row.role, "runs": " ".join(row.runs)},
        **{"suggested": row.suggested, "paper_value": row.value},
    }
    if row.user_value is None:
        return cells
    own = read_value(row.user_value)
    return cells | {"number": _number(own.number), "unit": own.unit}


def _shared_cells(item: Setting | Line, reason: str = "") -> Cells:
    cited = [evidence for evidence in item.evidence if evidence.quote]
    searched = f"Searched for: {', '.join(item.searched)}." if item.searched else ""
    return {
        **item.model_dump(include={"key", "part", "unit"}),
        "name": unmarked(item.name),
        "value": item.value if item.user_value is None else item.user_value,
        "source": places(cited),
        "status": item.provenance if item.user_value is None else DECIDED,
        "number": _number(item.number),
        "page": cited[0].page if cited else None,
        "quote": " | ".join(evidence.quote for evidence in cited),
        "your_value": item.user_value,
        "note": f"{item.note} {searched} {reason}",
    }


def _number(number: float | None) -> str | None:
    return None if number is None else f"{number:.15g}"


def _cell(value: object) -> str:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    text = "" if value is None else one_line(value)
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) and not _NUMBER.fullmatch(text) else text
