"""Tells from its words alone what a message asks for, so that routing spends no request."""

import re
from dataclasses import dataclass
from typing import Literal

from paperlens.retrieval.words import stems
from paperlens.schema.conversation import Conversation, TutorStage
from paperlens.schema.decisions import Decision, accept, decide
from paperlens.schema.errors import InputError
from paperlens.schema.findings import Card
from paperlens.schema.guide import Guide
from paperlens.tutor.tour import Stop, current_stop, first_stop, stop_after
from paperlens.tutor.wording import wording

_DECIDE = re.compile(r"decide(?:\s+(?P<card>\S+?))?\s*:(?P<text>.*)", re.IGNORECASE | re.DOTALL)
_ACCEPT = re.compile(r"accept(?:\s+(?P<card>\S+-\S+?))?[.!]?", re.IGNORECASE)


@dataclass(frozen=True)
class Move:
    kind: Literal["visit", "end", "decide", "question"]
    stop: Stop | None = None  # where to go; a question may move too, with --stage
    decision: Decision | None = None


def route(message: str, stage: TutorStage | None, conversation: Conversation, guide: Guide) -> Move:
    if decision := _decision(message, conversation, guide):
        return Move("decide", decision=decision)
    here = current_stop(conversation)
    if stage and (not message or (_says(message, wording().next) and conversation.stage != stage)):
        return Move("visit", first_stop(guide, stage))
    if not message or _says(message, wording().next):
        following = stop_after(guide, here)
        return Move("visit", following) if following else Move("end")
    # A lone word such as "training" may be the reply to the tutor's question.
    replies = conversation.pending and message.isalpha()
    if not replies and (named := _named_stop(message, guide, stage)):
        return Move("visit", named)
    if stage is None:
        return Move("question")
    # No subject yet: "next" then opens the stage's first, and "accept" has no unseen card to answer.
    return Move("question", here if conversation.stage == stage else Stop(stage))


def asks_to_retry(message: str) -> bool:
    return _says(message, wording().retry)


def sounds_like_a_student(message: str) -> bool:
    text = f" {' '.join(_words(message))} "
    return any(f" {cue} " in text for cue in wording().student_cues)


def _says(message: str, phrases: frozenset[str]) -> bool:
    words = _words(message)
    bare = " ".join(word for word in words if word not in wording().fillers)
    if bare in phrases or " ".join(words) in phrases:
        return True
    if bare:
        return False
    # "go on" is made of fillers, and may stand among others: "ok, go on please".
    return any(f" {phrase} " in f" {' '.join(words)} " for phrase in phrases) and not {"to", "what"} & {
        *words
    }


def _words(message: str) -> list[str]:
    return re.findall(r"[\w']+", message.lower().replace("’", "'"))


def _named_stop(message: str, guide: Guide, stage: TutorStage | None) -> Stop | None:
    for named, phrases in wording().stages.items():
        if _says(message, phrases):
            return first_stop(guide, stage or named)
    bare = message.strip(" ?.!").casefold()
    if card := next(
        (c for c in guide.cards if c.ambiguity_id.casefold() == bare.removeprefix("card ")), None
    ):
        return Stop("ambiguities", card.ambiguity_id)
    subject = _subject_stems(message)
    for component in guide.components if subject else []:
        if subject in (_subject_stems(component.name), _subject_stems(component.id)):
            if stage == "implementation" and any(snippet.id == component.id for snippet in guide.snippets):
                return Stop(stage, component.id)
            return Stop("architecture", component.id) if stage in (None, "architecture") else None
    return None


def _subject_stems(text: str) -> list[list[str] | str]:
    """Question words such as "why" stay, so that "why attention?" is not taken for the component."""
    return [stems(word) or word for word in _words(text) if word not in wording().fillers]


def _decision(message: str, conversation: Conversation, guide: Guide) -> Decision | None:
    """Only these two forms are decisions, so that a stray question is never saved as one."""
    if match := _DECIDE.fullmatch(message):
        if match["card"] and "-" not in match["card"]:  # "decide whether: ..." names no card
            return None
        if not match["text"].strip():
            raise InputError("the decision is empty", 'Write it after the colon, as in "decide: use 0.1"')
        return decide(_card(match["card"], conversation, guide), match["text"])
    if match := _ACCEPT.fullmatch(message):
        card = _card(match["card"], conversation, guide)
        if card.user_resolution is not None and not match["card"]:
            cure = f'To replace your decision, say "accept {card.ambiguity_id}"'
            raise InputError(f"you have already decided {card.ambiguity_id}", cure)
        return accept(card)
    return None


def _card(named: str | None, conversation: Conversation, guide: Guide) -> Card:
    wanted = named or conversation.card
    if wanted is None:
        raise InputError(
            "no card is on the table, so nothing was saved", "Ask with --stage ambiguities first"
        )
    for card in guide.cards:
        if card.ambiguity_id.casefold() == wanted.casefold():
            return card
    raise InputError(f"the guide has no card {wanted}", "Ask with --stage ambiguities to see the open cards")
