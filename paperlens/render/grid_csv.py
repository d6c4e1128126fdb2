"""The grid as CSV."""

import csv
import io
import re

from paperlens.render.wording import places, unmarked
from paperlens.schema.findings import Setting
from paperlens.schema.guide import Guide
from paperlens.text.lines import one_line

COLUMNS = (
    *("name", "value", "source", "status", "experiment", "role", "key", "number"),
    *("page", "quote", "suggested", "your_value", "note"),
)
_NUMBER = re.compile(r"[-+]?[\d.]+([eE][-+]?\d+)?%?")


def grid_csv(guide: Guide) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(COLUMNS)
    writer.writerows([_cell(value) for value in _values(row)] for row in guide.settings)
    return text.getvalue()


def _values(row: Setting) -> list[object]:
    cited = [item for item in row.evidence if item.quote]
    searched = f"Searched for: {', '.join(row.searched)}." if row.searched else ""
    return [
        unmarked(row.name),
        row.value,
        places(cited),
        row.provenance,
        row.experiment,
        row.role,
        row.key,
        None if row.number is None else f"{row.number:.15g}",
        cited[0].page if cited else None,
        " | ".join(item.quote for item in cited),
        row.suggested,
        row.user_value,
        f"{row.note} {searched} {row.suggested_reason}",
    ]


def _cell(value: object) -> str:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    text = "" if value is None else one_line(value)
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) and not _NUMBER.fullmatch(text) else text
