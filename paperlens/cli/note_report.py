"""What the commands that make notes print."""

import sys

from rich.text import Text

from paperlens.cli.note_text import NoteText
from paperlens.cli.terminal import console, say_json, tell
from paperlens.commands.note_result import NoteResult
from paperlens.schema.base import parts_of
from paperlens.schema.claims import Claim
from paperlens.text.lines import printable


def report_note(result: NoteResult, as_json: bool, next_steps: str = "") -> None:
    """Raises the model's failure, if there was one, after showing what was found without it."""
    if as_json:
        say_json(_as_json(result))
    else:
        _say_note(result)
        if result.page:
            tell(f"Open {result.page}")
    if result.failure:
        raise result.failure
    if next_steps and not as_json:
        tell(f"Next: {next_steps}", "dim")


def _say_note(result: NoteResult) -> None:
    for line in NoteText(result.note, escaped=not sys.stdout.isatty()).lines():
        text = Text(printable(line.text), style=line.style or "")
        if line.label and line.label_colour:
            start = text.plain.rindex(f"({line.label}") + 1
            text.stylize(line.label_colour, start, start + len(line.label))
        console().print(text, soft_wrap=True)


def _as_json(result: NoteResult) -> dict[str, object]:
    note = result.note
    return {
        **note.model_dump(mode="json"),
        "sources": [{"row": row, **source.model_dump()} for row, source in enumerate(note.sources, 1)],
        "claims": [claim.model_dump(mode="json") for claim in parts_of(note, Claim)],
        "markdown": "".join(f"{line.text}\n" for line in NoteText(note, escaped=True).lines()),
        "saved": result.saved,
        "requests": result.requests,
        "page": result.page and str(result.page),
    }
