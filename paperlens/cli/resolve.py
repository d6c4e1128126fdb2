"""`resolve`."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from paperlens.cli.arguments import PaperArgument, chosen_paper
from paperlens.cli.runs import confirm_value
from paperlens.cli.terminal import is_interactive, say, say_table, tell
from paperlens.schema.errors import InputError, UsageError

if TYPE_CHECKING:
    from paperlens.commands.own_values import OwnValues
    from paperlens.library.folder import PaperFolder
    from paperlens.schema.decisions import Decision
    from paperlens.schema.findings import Card


def resolve(
    paper: PaperArgument,
    card: Annotated[str | None, typer.Argument(metavar="CARD", help="A card's ID.")] = None,
    text: Annotated[str | None, typer.Argument(metavar="TEXT", help="Your decision.")] = None,
    value: Annotated[
        str | None, typer.Option(metavar="VALUE", help="The card's setting, for the grid and the config.")
    ] = None,
    accept: Annotated[bool, typer.Option("--accept", help="Take the proposed resolution.")] = False,
    undo: Annotated[bool, typer.Option("--undo", help="Remove your decision on the card.")] = False,
    file: Annotated[
        Path | None, typer.Option("--from", metavar="FILE", help="Decisions from the site, or a YAML file.")
    ] = None,
) -> None:
    """Record a decision on an ambiguity card.

    With no CARD, walks the open cards on a terminal, and lists them elsewhere.
    """
    from paperlens.commands import resolve as command
    from paperlens.commands.publishing import republish

    text, value = (text or "").strip(), (value or "").strip() or None
    _check_usage(card, [bool(text or value), accept, undo], file)
    folder = chosen_paper(paper)
    if file:
        _confirm(*command.decide_from_file(folder, file))
    elif card is None:
        if not _walk_open_cards(folder):
            return
    elif undo:
        say(f"Removed the decision on {command.undo_card(folder, card)}.")
    else:
        _confirm(
            command.accept_card(folder, card) if accept else command.decide_card(folder, card, text, value)
        )
    republish(folder)


def _check_usage(card: str | None, actions: list[bool], file: Path | None) -> None:
    if file and (card or any(actions)):
        raise UsageError("--from takes every decision from the file", "Give it no CARD and no other option")
    if card is None and any(actions):
        raise UsageError("no card was named", "Put the card's ID after the paper")
    if card is not None and sum(actions) != 1:
        raise UsageError(f"{card} needs exactly one decision", "Give TEXT (or --value), --accept or --undo")


def _confirm(*decisions: Decision) -> None:
    for decision in decisions:
        if decision.by == "set":
            confirm_value(decision)
            continue
        say(f"Decided {decision.card}: {decision.summary}")
        if decision.setting and decision.value is None:
            tell(f"The config has the guide's {decision.setting}, as only --value sets yours.", "yellow")


def _walk_open_cards(folder: PaperFolder) -> bool:
    """Whether anything was decided. Each decision is stored at once, so leaving loses none."""
    from paperlens.commands.own_values import OwnValues

    values = OwnValues(folder)
    cards = values.guide.open_cards
    if not cards:
        say(f"{folder.id} has no open card.")
        return False
    if not is_interactive():
        say_table(("ID", "Question"), [(card.ambiguity_id, card.question) for card in cards])
        tell(f'Next: paperlens resolve {folder.id} CARD "YOUR DECISION"', "dim")
        return False
    decided = False
    with suppress(typer.Abort):
        for number, card in enumerate(cards, 1):
            if decision := _ask_about(card, f"{number} of {len(cards)}", values):
                folder.save_decisions([decision])
                _confirm(decision)
                decided = True
    return decided


def _ask_about(card: Card, position: str, values: OwnValues) -> Decision | None:
    from paperlens.schema.decisions import accept

    tell(f"\n{position}: {card.question} ({card.ambiguity_id})", "bold")
    tell(f"{card.description}\nIf it is wrong: {card.implementation_impact}")
    label = f"{card.resolution_label}, {card.resolution_confidence} confidence"
    tell(f"Proposed ({label}): {card.agent_resolution}")
    reply = _prompt("Your decision (a accepts, Enter skips, q quits)")
    match reply.lower():
        case "q" | "quit":
            raise typer.Abort
        case "" | "s" | "skip":
            return None
        case "a" | "accept":
            return accept(card)
    while True:
        value = _prompt(f"Value of {card.setting} for the config (Enter for none)") if card.setting else ""
        value = _prompt("The cited run's ID (Enter for none)") if card.choices else value
        try:
            return values.on_card(card, reply, value or None)
        except InputError as error:
            tell(str(error), "red")


def _prompt(question: str) -> str:
    return str(typer.prompt(question, default="", show_default=False, err=True)).strip()
