"""Records a user's decisions on ambiguity cards."""

import difflib
from collections.abc import Iterable
from pathlib import Path

from paperlens.commands.own_values import OwnValues
from paperlens.guide.current import current_guide
from paperlens.library.decisions import read_decisions
from paperlens.library.folder import PaperFolder
from paperlens.schema.decisions import Decision, accept
from paperlens.schema.errors import InputError
from paperlens.schema.findings import Card


def find_card(folder: PaperFolder, cards: list[Card], typed: str) -> Card:
    by_id = {card.ambiguity_id: card for card in cards}
    cure = f"Run `paperlens resolve {folder.id}` to see the open cards"
    return by_id[_known_id(typed, by_id, f"{folder.id} has no card '{typed}'", cure)]


def decide_card(folder: PaperFolder, typed: str, text: str, value: str | None) -> Decision:
    values = OwnValues(folder)
    card = find_card(folder, values.guide.cards, typed)
    return _save(folder, values.on_card(card, text or _typed_reason(folder, card), value))


def accept_card(folder: PaperFolder, typed: str) -> Decision:
    card = find_card(folder, current_guide(folder).cards, typed)
    decision, reason = accept(card), _typed_reason(folder, card)
    if reason and card.agent_resolution not in reason:
        decision.decision = f"{card.agent_resolution} (Your earlier note: {reason})"
    elif reason:
        decision.decision = reason
    return _save(folder, decision)


def undo_card(folder: PaperFolder, typed: str) -> str:
    decided = [decision.card for decision in folder.decisions()]
    cure = f"The decisions are in {folder.decisions_file}" if decided else "There is nothing to undo"
    card_id = _known_id(typed, decided, f"{folder.id} has no decision on '{typed}'", cure)
    folder.undo_decision(card_id)
    return card_id


def decide_from_file(folder: PaperFolder, path: Path) -> list[Decision]:
    """All of the file or none of it. A decision whose card has gone is kept if it carries its question."""
    values = OwnValues(folder)
    cards = values.guide.cards
    known = {card.ambiguity_id.casefold() for card in cards}

    def checked(given: Decision) -> Decision:
        if given.by == "set":
            return values.of_setting(given.setting or "", given.value, given.reason, given.run)
        if given.question and given.card.casefold() not in known:
            return given
        return values.on_card(find_card(folder, cards, given.card), given.decision, given.value)

    decisions = [checked(given) for given in read_decisions(path, folder.id, folder.workspace.reporter)]
    if not decisions:
        raise InputError(f"{path} holds no decision", "Add items that start with '- card:'")
    folder.save_decisions(decisions)
    return decisions


def _typed_reason(folder: PaperFolder, card: Card) -> str:
    """A new value must not wipe out the user's own words."""
    earlier = (made for made in folder.decisions() if made.card.casefold() == card.ambiguity_id.casefold())
    return next((made.reason for made in earlier if made.reason != card.agent_resolution), "")


def _save(folder: PaperFolder, decision: Decision) -> Decision:
    folder.save_decisions([decision])
    return decision


def _known_id(typed: str, card_ids: Iterable[str], cause: str, cure: str) -> str:
    by_folded = {card_id.casefold(): card_id for card_id in card_ids}
    wanted = typed.strip().casefold()
    if wanted in by_folded:
        return by_folded[wanted]
    close = difflib.get_close_matches(wanted, by_folded, n=1, cutoff=0.8)
    raise InputError(cause, f"The closest is {by_folded[close[0]]}" if close else cure)
