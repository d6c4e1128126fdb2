"""`ask`."""

from __future__ import annotations

import os
import re
import sys
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from paperlens.cli.arguments import JsonOption, NoCheckOption, NoModelOption, PaperArgument, chosen_paper
from paperlens.cli.terminal import console, say_json
from paperlens.schema.errors import UsageError
from paperlens.text.lines import printable

if TYPE_CHECKING:
    from paperlens.schema.conversation import Block

QUESTION_HELP = 'A question, "next", a stage or component, "accept", "decide: ..." or "retry".'
_LABEL = re.compile(r"- (\[([a-z-]+)\])")
_COLOURS = {"paper-stated": "green", "inferred": "yellow"}


class Stage(StrEnum):
    orientation = "orientation"
    architecture = "architecture"
    implementation = "implementation"
    ambiguities = "ambiguities"
    training = "training"


def ask(
    paper: PaperArgument,
    question: Annotated[str | None, typer.Argument(metavar="[QUESTION]", help=QUESTION_HELP)] = None,
    new: Annotated[bool, typer.Option("--new", help="Start a new conversation, and keep the last.")] = False,
    stage: Annotated[Stage | None, typer.Option(case_sensitive=False, help="Go to this stage.")] = None,
    no_model: NoModelOption = False,
    no_check: NoCheckOption = False,
    as_json: JsonOption = False,
) -> None:
    """Ask the tutor about a paper. It remembers the conversation.

    With no QUESTION, goes on through the five stages. With no key, it answers by quoting the paper.
    """
    from paperlens.commands.ask import AskRequest, ask_tutor

    # Bytes that are not text reach us as surrogates, which no file or request can hold.
    message = (question or "").encode(errors="replace").decode().strip()
    if question is not None and not message and stage is None:
        raise UsageError("the question is empty", "Type one, or leave it out to go on to the next step")
    request = AskRequest(message, stage.value if stage else None, new, no_model, no_check)
    answer = ask_tutor(chosen_paper(paper), request, (lambda block, markdown: None) if as_json else _show)
    if as_json:
        say_json(answer.model_dump(mode="json"))


def _show(block: Block, markdown: str) -> None:
    try:
        print(_styled(block, markdown), end="\n\n", flush=True)
    except BrokenPipeError:
        # The reader has gone, as after `| head`. The turn has been paid for, so it is finished and kept.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _styled(block: Block, markdown: str) -> str:
    """The block's Markdown, with its label in colour on a terminal."""
    from rich.text import Text

    text = Text(printable(markdown), style="bold" if block.heading else "")
    if block.claim and (label := _LABEL.match(text.plain)):
        text.stylize(_COLOURS.get(label[2], "red"), *label.span(1))
        text.highlight_regex(r"(?m)^  .*$", "dim")
    with console().capture() as captured:
        console().print(text, soft_wrap=True, end="")
    return captured.get()
