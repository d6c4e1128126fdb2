"""Each line of wordings.txt is one way in which papers give a setting, or seem to."""

from pathlib import Path

import pytest

from paperlens.text.values import read_value

LINES = Path(__file__).with_name("wordings.txt").read_text(encoding="utf-8").splitlines()
CASES = [tuple(map(str.strip, line.split("=>"))) for line in LINES if line and not line.startswith("#")]


def expected(item: str) -> tuple[str, str, str, str]:
    rest, _, experiment = item.strip().partition("@")
    rest, _, role = rest.partition("~")
    key, _, value = rest.partition("=")
    return key, f"{float(value):g}" if value[0] in "-0123456789" else value, role or "main", experiment


def members(row):
    numbers = read_value(row.value).numbers if row.number is None else [row.number]
    return [f"{number:g}" for number in numbers] or [row.value]


@pytest.mark.parametrize(("sentence", "values"), CASES, ids=[sentence for sentence, _ in CASES])
def test_a_sentence_states_these_values_and_no_other(grid, sentence, values):
    stated = [
        (row.key, member, row.role, ", ".join(filter(None, [row.experiment, row.part])))
        for row in grid(sentence)
        if row.provenance == "claimed"
        for member in members(row)
    ]
    assert sorted(stated) == sorted(map(expected, filter(None, values.split(";"))))
