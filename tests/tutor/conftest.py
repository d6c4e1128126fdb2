import pytest

from tests.tutor.asking import Asker


@pytest.fixture
def ask(paperlens, sample, capsys):
    """`paperlens ask` on the sample paper. Calling it returns the JSON answer."""
    return Asker(paperlens, sample, capsys)
