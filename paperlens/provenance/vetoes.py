"""What code can prove against a claim. Whether its passages mean it is for the second reading."""

from paperlens.provenance.evidence.sources import Source
from paperlens.provenance.faults import Doubt, Failure, Veto
from paperlens.text.cross_references import without_references
from paperlens.text.latex import plain_text
from paperlens.text.numbers import Number, find_numbers, same_number, scan_numbers

MOST_PASSAGES = 5
LONGEST_CLAIM = 1500  # characters
UNSURE_CELL = "The table's headings could not be read with certainty, so check the value against its picture."
_SAID_IN_OTHER_WORDS = (0, 0.5, 1, 2)  # "no", "halved", "a single", "both"


def is_quotation(text: str, sources: list[Source]) -> bool:
    """Whether it is its passages, whole, or a part of them that stands alone between semicolons."""
    said, whole = (_plain(each) for each in (text, " ".join(source.passage.text for source in sources)))
    return bool(said) and (said == whole or said.lower() in whole.lower().split("; "))


def veto_claim(text: str, sources: list[Source]) -> Veto:
    if len(text) > LONGEST_CLAIM:
        return Failure("It is too long to be checked as one statement.")
    numbers = numbers_in(text)
    in_headings = [n for source in sources for heading in source.headings for n in scan_numbers(heading)]
    absent = [
        number
        for number in numbers
        if not any(_says(printed, number) for printed in in_headings)
        and not any(_gives(source, number) for source in sources)
    ]
    if printed := next((number for number in absent if not number.spelled), None):
        return not_printed(printed)
    if counted := next((number for number in absent if number.value not in _SAID_IN_OTHER_WORDS), None):
        return Doubt(f"The cited text does not print the count “{counted.text}”.")
    if len(sources) > MOST_PASSAGES:
        return Doubt(f"It joins more than {MOST_PASSAGES} passages, so no short quote shows it.")
    return misreading(sources) or unsure_cell(numbers, sources)


def numbers_in(text: str) -> list[Number]:
    return find_numbers(without_references(plain_text(text, apart=True)))


def not_printed(number: Number) -> Failure:
    return Failure(f"The number {number.text} is not in the cited text.")


def misreading(sources: list[Source]) -> Doubt | None:
    doubt = next((source.passage.doubt for source in sources if source.passage.doubt), None)
    return Doubt(f"This text may be misread: {doubt.rstrip('.')}. Check it on the page.") if doubt else None


def unsure_cell(numbers: list[Number], sources: list[Source]) -> Doubt | None:
    cells = [cell for source in sources if source.row for cell in source.row.cells]
    for number in numbers:
        holders = [cell for cell in cells if _in_cell(number, cell.text)]
        if holders and not any(cell.sure for cell in holders):
            return Doubt(UNSURE_CELL)
    return None


def _in_cell(number: Number, text: str) -> bool:
    return any(_says(own, number) or own.value in number.parts for own in scan_numbers(text))


def _gives(source: Source, number: Number) -> bool:
    """A table prints "91.2" under a heading that says that it is a percentage."""
    printed = scan_numbers(source.passage.text)
    bare = number.parts if number.percent and source.row else ()
    if any(_says(own, number) or own.value in bare for own in printed):
        return True
    whole = bool(number.parts) and not number.percent  # "5/10" for "5 of 10"
    return whole and all(any(same_number(own.value, part) for own in printed) for part in number.parts)


def _says(printed: Number, number: Number) -> bool:
    values = (printed.value, printed.grouped, *(() if printed.percent else printed.parts))
    return any(value is not None and same_number(value, number.value) for value in values)


def _plain(text: str) -> str:
    return " ".join(text.split()).removesuffix(".")
