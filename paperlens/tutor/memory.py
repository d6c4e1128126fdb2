"""The conversation between commands."""

from paperlens.library.folder import PaperFolder
from paperlens.schema.conversation import Conversation, Turn

UNSAVED = 0  # the number of a conversation that has not been written yet
RECENT_TURNS = 4  # always sent to the model whole
SUMMARISE_AT = 10  # turns beyond the summary
MOST_TURNS = 16  # sent whole, even if the model keeps failing to summarise


def open_conversation(folder: PaperFolder, *, new: bool) -> Conversation:
    return (None if new else _latest(folder)) or Conversation(number=UNSAVED)


def record(
    folder: PaperFolder, before: Conversation, after: Conversation, turn: Turn | None, *, new: bool
) -> None:
    """Adds the turn, and what it changed, to the file as it is now: another `ask` may have written since."""
    with folder.lock():
        stored = _target(folder, before, new)
        fields = type(after).model_fields
        changes = {
            name: getattr(after, name) for name in fields if getattr(after, name) != getattr(before, name)
        }
        if changes.keys() & {"stage", "component", "card"}:  # these three only make sense together
            changes |= {"stage": after.stage, "component": after.component, "card": after.card}
        changes["explained"] = list(dict.fromkeys([*stored.explained, *after.explained]))
        changes["turns"] = [*stored.turns, *filter(None, [turn])]
        folder.save_conversation(stored.model_copy(update=changes))


def turns_to_summarise(conversation: Conversation) -> list[Turn]:
    waiting = conversation.turns[conversation.summarised :]
    return waiting[:-RECENT_TURNS] if len(waiting) >= SUMMARISE_AT else []


def _target(folder: PaperFolder, before: Conversation, new: bool) -> Conversation:
    if before.number != UNSAVED:
        return _read(folder, before.number) or before
    latest = _latest(folder)
    if latest and not (new and latest.turns):  # one whose only question failed is as good as new
        return latest
    return Conversation(number=max(_numbers(folder), default=0) + 1)


def _latest(folder: PaperFolder) -> Conversation | None:
    """None also if the last file is damaged: going on with an older conversation would surprise."""
    numbers = _numbers(folder)
    return _read(folder, max(numbers)) if numbers else None


def _numbers(folder: PaperFolder) -> list[int]:
    """Damaged files that were set aside keep their numbers."""
    names = (
        name.removeprefix("conversations/").partition(".")[0] for name in folder.kept.names("conversations/*")
    )
    return [int(name) for name in names if name.isdecimal()]


def _read(folder: PaperFolder, number: int) -> Conversation | None:
    conversation = folder.kept.read(f"conversations/{number}.json", Conversation)
    return conversation and conversation.model_copy(update={"number": number})
