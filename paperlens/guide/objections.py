"""A row of the rules is no longer green once the model has said that it misreads its passage."""

from paperlens.provenance.faults import sentences
from paperlens.schema.findings import Objection, Setting
from paperlens.text.numbers import parse_number, same_number
from paperlens.text.terms import squash


def heed_objections(rows: list[Setting], objections: list[Objection]) -> list[Setting]:
    return [_heeded(row, objections) for row in rows]


def _heeded(row: Setting, objections: list[Objection]) -> Setting:
    objection = next((objection for objection in objections if _is_about(objection, row)), None)
    if objection is None:
        return row
    note = sentences(f"The model calls this a misreading: {objection.reason}", row.note)
    return row.model_copy(update={"provenance": "unverified", "note": note})


def _is_about(objection: Objection, row: Setting) -> bool:
    cited = {evidence.passage for evidence in objection.evidence}
    if row.provenance == "missing" or row.key != objection.key or not row.evidence:
        return False
    if row.evidence[0].passage not in cited:
        return False
    number = parse_number(objection.value)
    if number is not None and row.number is not None and same_number(number, row.number):
        return True
    return squash(objection.value) == squash(row.value or "")
