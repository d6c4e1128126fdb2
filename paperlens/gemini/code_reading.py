"""Has the model set each equation and step of a paper beside the lines that implement it."""

from collections.abc import Mapping, Sequence
from typing import Literal

from paperlens.gemini.client import Gemini
from paperlens.gemini.paper_text import as_data, numbered_paper
from paperlens.gemini.statements import Item, always_asked
from paperlens.schema.paper import Paper


class StepItem(Item):
    model_config = always_asked("subject", "verdict", "paper_says", "cites", "code_does", "file", "lines")

    subject: str
    verdict: Literal["agrees", "differs", "not-in-code"]
    paper_says: str
    cites: list[str] = []  # noqa: RUF012 (Pydantic copies it)
    code_does: str = ""
    file: str = ""
    lines: list[int] = []  # noqa: RUF012


class StepsReply(Item):
    steps: list[StepItem] = []  # noqa: RUF012


def read_steps(client: Gemini, paper: Paper, files: Mapping[str, Sequence[str]]) -> list[StepItem]:
    listings = (
        "\n".join(
            [f"## {name}", *(f"{number}| {line}" for number, line in enumerate(lines, 1) if line.strip())]
        )
        for name, lines in files.items()
    )
    variables = {"paper": numbered_paper(paper), "code": as_data("\n\n".join(listings))}
    return client.structured("read-code", variables, StepsReply, essential="steps").value.steps
