"""`runs` and `set`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from paperlens.cli.arguments import JsonOption, PaperArgument, chosen_paper
from paperlens.cli.terminal import say, say_json, say_table, tell
from paperlens.schema.errors import UsageError

if TYPE_CHECKING:
    from paperlens.schema.decisions import Decision
    from paperlens.schema.runs import Line


def runs(paper: PaperArgument, as_json: JsonOption = False) -> None:
    """List the paper's runs, the main one first."""
    from paperlens.guide.current import current_guide
    from paperlens.render.contract import runs_json

    folder = chosen_paper(paper)
    guide = current_guide(folder)
    if as_json:
        say_json(runs_json(guide))
        return
    rows = [(run.id, run.name, *_counts(guide.configs[run.id]), run.inherits or "") for run in guide.runs]
    headings = ("ID", "Name", "Read", "Open", "Yours", "Builds on")
    shown = len(headings) - (not any(run.inherits for run in guide.runs))
    say_table(headings[:shown], [row[:shown] for row in rows])
    tell(f"Next: paperlens export {folder.id} --format config --run {guide.runs[0].id}", "dim")


def set_value(
    paper: PaperArgument,
    key: Annotated[str, typer.Argument(metavar="KEY", help="A key of the config, or a setting's name.")],
    value: Annotated[str | None, typer.Argument(metavar="VALUE", help="Such as 3e-4, 2k or cosine.")] = None,
    run: Annotated[
        str | None, typer.Option(metavar="ID", help="One run, or `main`. Without it, every run.")
    ] = None,
    why: Annotated[str, typer.Option(metavar="TEXT", help="Your reason, shown beside the value.")] = "",
    drop: Annotated[bool, typer.Option("--drop", help="Leave the setting out of the config.")] = False,
    undo: Annotated[bool, typer.Option("--undo", help="Remove your value.")] = False,
) -> None:
    """Give a setting your own value, for one run or all."""
    from paperlens.commands.own_values import OwnValues
    from paperlens.commands.publishing import republish

    value = (value or "").strip() or None
    if sum([value is not None, drop, undo]) != 1:
        raise UsageError(f"{key} needs exactly one change", "Give a VALUE, --drop or --undo")
    folder = chosen_paper(paper)
    values = OwnValues(folder)
    if undo:
        say(f"Removed your choice of {_subject(values.undo(key, run))}.")
    else:
        decision = values.of_setting(key, value, why, run)
        folder.save_decisions([decision])
        confirm_value(decision)
        _say_what_it_replaces(decision, values.lines_of(decision))
    republish(folder)


def confirm_value(decision: Decision) -> None:
    say(f"Dropped {_subject(decision)}." if decision.drop else f"Set {_subject(decision)}: {decision.value}")


def _subject(decision: Decision) -> str:
    return f"{decision.setting} for {decision.run or 'every run'}"


def _say_what_it_replaces(decision: Decision, lines: list[Line]) -> None:
    if not lines:
        tell(f"{decision.setting} is new to this config.", "yellow")
    elif given := list(dict.fromkeys(line.value or "" for line in lines if line.is_read)):
        tell(f"The paper gives {', '.join(given)}.", "yellow")


def _counts(config: list[Line]) -> tuple[int, int, int]:
    yours = sum(line.user_value is not None or line.dropped for line in config)
    read = sum(line.is_read for line in config)
    return read, len(config) - read - yours, yours
