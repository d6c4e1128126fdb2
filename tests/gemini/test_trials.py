import pytest

from paperlens.gemini.check import trial_of
from paperlens.gemini.planted import Planted
from paperlens.schema.checks import Question, Verdict

PLANTED = [
    Planted(Question(text=f"Error {n}.", passages=[]), Question(text=f"Source {n}.", passages=[]))
    for n in range(24)
]


@pytest.mark.parametrize(
    ("passed", "source", "result"),
    [
        (4, "unsupported", (20, 20, True)),
        (4, "supported", (20, 24, False)),
        (4, None, (20, 24, False)),
        (24, "unsupported", (0, 20, False)),
    ],
)
def test_an_error_that_mends_a_rejected_item_is_no_miss(passed, source, result):
    verdicts = {item.error.key: Verdict(finding="unsupported") for item in PLANTED}
    for item in PLANTED[:passed]:
        verdicts[item.error.key] = Verdict(finding="supported")
        if source:
            verdicts[item.source.key] = Verdict(finding=source)
    trial = trial_of("a-model", verdicts, PLANTED, [])
    assert (trial.caught, trial.planted, trial.is_sound) == result
