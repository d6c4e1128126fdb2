"""Each line of wordings.txt is one way in which papers give a setting, or seem to."""

from pathlib import Path

import pytest

LINES = Path(__file__).with_name("wordings.txt").read_text(encoding="utf-8").splitlines()
CASES = [tuple(map(str.strip, line.split("=>"))) for line in LINES if line and not line.startswith("#")]


def expected(item: str) -> tuple[str, str, str, str]:
    rest, _, experiment = item.strip().partition("@")
    rest, _, role = rest.partition("~")
    key, _, value = rest.partition("=")
    return key, f"{float(value):g}" if value[0] in "-0123456789" else value, role or "main", experiment


@pytest.mark.parametrize(("sentence", "values"), CASES, ids=[sentence for sentence, _ in CASES])
def test_a_sentence_states_these_values_and_no_other(grid, sentence, values):
    stated = [
        (row.key, row.value if row.number is None else f"{row.number:g}", row.role, row.experiment or "")
        for row in grid(sentence)
        if row.provenance == "claimed"
    ]
    assert sorted(stated) == sorted(map(expected, filter(None, values.split(";"))))
