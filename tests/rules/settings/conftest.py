from collections.abc import Callable

import pytest

from paperlens.knowledge.load import load_knowledge
from paperlens.rules.reader import read_grid
from paperlens.rules.reading import Reading
from paperlens.schema.findings import Setting
from paperlens.schema.paper import Paper, Passage, Region, Section

BOX = (72.0, 72.0, 540.0, 84.0)
NAMES = "We report on Alpha-1, BetaSet and GammaNet."  # so that these count as names


@pytest.fixture(scope="session")
def grid() -> Callable[..., list[Setting]]:
    """The rows that the rules read from some sentences under one heading."""

    def read(*sentences: str, heading: str = "Experimental setup", abstract: str = "", doubt=None):
        passages = [
            Passage(
                id=f"p{n}",
                kind="sentence",
                text=text,
                regions=[Region(page=1, box=BOX)],
                section="s1",
                doubt=doubt,
            )
            for n, text in enumerate([*sentences, NAMES], 1)
        ]
        section = Section(id="s1", label="1", title=heading, page=1, bbox=BOX)
        paper = Paper(id="test", title="A study", abstract=abstract, sections=[section], passages=passages)
        return read_grid(Reading(paper, load_knowledge()))

    return read
