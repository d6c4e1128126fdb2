"""One value of the code against one of the paper."""

import re
from dataclasses import dataclass

from paperlens.audit.amounts import PER_DEVICE, Amount, unit_kind
from paperlens.audit.lexicon import Lexicon
from paperlens.audit.settings import Assigned
from paperlens.schema.runs import Line
from paperlens.text.numbers import same_number
from paperlens.text.terms import squash

_ONE_FIGURE = re.compile(r"[1-9] ?(?:[eE]|[×·x] ?10)")


@dataclass(frozen=True)
class Comparison:
    same: bool
    doubt: str = ""  # why a mismatch may be none
    amount: Amount | None = None  # the reading that was compared


def compare(assigned: Assigned, amounts: list[Amount], line: Line, lexicon: Lexicon) -> Comparison:
    if squash(str(assigned.known.value)) == squash(line.value or "") and assigned.known.number is None:
        return Comparison(True)
    if assigned.option:
        return _choice(assigned.option, line, lexicon)
    if assigned.numbers:
        return _list(assigned.numbers, line)
    if not amounts or (line.number is None and not line.numbers):
        return Comparison(False, "the two are not written in a form that can be compared")
    if line.number is None:
        return _among(amounts[0], line)
    return _number(amounts, line.number, line)


def _choice(option: str, line: Line, lexicon: Lexicon) -> Comparison:
    theirs = lexicon.option_of(line.key, line.value or "")
    if theirs is None or theirs in lexicon.vocabulary.settings[line.key].vague:
        return Comparison(
            False, "" if line.kind == "not used" else "the paper's wording names no option we know"
        )
    if (option, theirs) == ("AdamW", "Adam"):
        return Comparison(False, "papers often write Adam for AdamW")
    return Comparison(option == theirs)


def _list(numbers: tuple[float, ...], line: Line) -> Comparison:
    theirs = line.numbers or ([] if line.number is None else [line.number] * len(numbers))
    same = len(numbers) == len(theirs) and all(map(same_number, numbers, theirs))
    return Comparison(same, "" if line.kind == "list" else "the code gives a list")


def _among(amount: Amount, line: Line) -> Comparison:
    numbers = line.numbers or []
    if line.kind == "range":
        return Comparison(min(numbers) <= amount.number <= max(numbers), amount=amount)
    fits = [same_number(amount.number, number) for number in numbers]
    if line.kind == "set":
        return Comparison(any(fits), amount=amount)
    return Comparison(all(fits), "the paper gives a list", amount)


def _number(amounts: list[Amount], number: float, line: Line) -> Comparison:
    unit = unit_kind(line.unit)
    if line.key == "training_steps":
        unit = None
    alike = [a for a in amounts if a.unit == unit or (not number and not a.number)]
    # Where one side has no unit, equal numbers agree, and others may not be the same quantity.
    loose = [a for a in amounts[:1] if None in (a.unit, unit) and unit != PER_DEVICE]
    if equal := [amount for amount in (*alike, *loose) if same_number(amount.number, number)]:
        return Comparison(True, amount=equal[0])
    if not alike and number and amounts[0].number:
        return Comparison(False, "the two are in different units", amounts[0])
    amount = (alike or amounts)[0]
    if any(a.open_factor and a.number and number % a.number == 0 for a in alike):
        return Comparison(
            False, "the total depends on a count of devices or environments that is not given", amount
        )
    if _ONE_FIGURE.match(line.value or "") and same_number(float(f"{amount.number:.0e}"), number):
        return Comparison(False, "the paper may have rounded it", amount)
    return Comparison(False, amount=amount)
