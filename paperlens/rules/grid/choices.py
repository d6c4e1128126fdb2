"""Settings whose value is a name, and settings that a paper says it does without."""

import re
from collections.abc import Iterator

from paperlens.knowledge.vocabulary import Choice
from paperlens.rules.grid.experiments import Namer
from paperlens.rules.grid.hits import Hit
from paperlens.rules.grid.sentence import Sentence
from paperlens.rules.grid.stance import Stance
from paperlens.text.clauses import is_negated

NOT_USED = "not used"
_NEAR = 90  # characters between a choice and the words that say what it is a choice of
_DENIAL = re.compile(
    r"\b(?:no|without(?: any| using)?|(?:not|n['’]t|never) (?:use|apply|employ|using)(?: any)?|(?:remove|disable|omit)[sd]?)"
    r" (?:[\w-]+(?: [\w-]+)?(?:,|,? n?or) )*$",
    re.IGNORECASE,
)


def read_choices(stance: Stance, namer: Namer) -> Iterator[Hit]:
    sentence = stance.sentence
    for choice in sentence.vocabulary.find_choices(sentence.text):
        if _is_chosen(stance, choice):
            experiment = namer.before(sentence, choice.start)
            yield Hit(
                key=choice.key,
                name=sentence.vocabulary.settings[choice.key].name,
                value=_with_acronym(sentence.text, choice),
                number=None,
                passage=stance.passage,
                role="baseline" if namer.is_rival(stance, experiment) else stance.role(choice.start),
                experiment=experiment,
                doubt=_doubt(stance, choice),
                option=choice.option,
            )


def read_denials(stance: Stance, namer: Namer) -> Iterator[Hit]:
    """Each "we do not use dropout". The zero that it amounts to is our reading, so the row is inferred."""
    sentence = stance.sentence
    if not stance.tells_practice or stance.reports_outcome() or "with and without" in sentence.text:
        return
    for name in sentence.names:
        term, setting = name.term, name.namings[0].setting
        if not setting.optional or not is_negated(sentence.text, term.start, term.end):
            continue
        passive = re.match(r" (?:is|was|are|were) ", sentence.text[term.end :])
        if (passive or _DENIAL.search(sentence.text[: term.start])) and not stance.supposes(term.start):
            yield Hit(
                key=setting.id,
                name=setting.name,
                value=NOT_USED,
                number=0,
                passage=stance.passage,
                role=stance.role(term.start),
                experiment=namer.before(sentence, term.start),
                doubt="The paper says that it is not used here, which amounts to 0.",
            )


def _is_chosen(stance: Stance, choice: Choice) -> bool:
    sentence = stance.sentence
    setting = sentence.vocabulary.settings[choice.key]
    near = sentence.text[max(0, choice.start - _NEAR) : choice.end + _NEAR]
    if not setting.in_context(near) or is_negated(sentence.text, choice.start, choice.end):
        return False
    if setting.mistaken_for(sentence.text[max(0, choice.start - 30) : choice.end + 20]):
        return False
    if "://" in sentence.text[: choice.start].rpartition(" ")[2]:
        return False
    if choice.key == "optimizer" and not _is_object_of_use(sentence, choice):
        return False
    return stance.tells_practice or stance.in_setup or sentence.says("applied")


def _is_object_of_use(sentence: Sentence, choice: Choice) -> bool:
    """Optimisers are discussed at least as often as they are used."""
    if sentence.text.startswith("-", choice.end):
        return False
    after = sentence.vocabulary.cue("chosen_after").match(sentence.text, choice.end + 1)
    return (
        bool(after)
        or sentence.follows("chosen_before", choice.start)
        or sentence.text.endswith(": ", 0, choice.start)
    )


def _doubt(stance: Stance, choice: Choice) -> str:
    if stance.supposes(choice.start):
        return "The sentence may give an example, and not the choice that was made."
    if choice.key == "hardware":
        return ""
    if choice.key in ("lr_schedule", "precision") and stance.in_setup and not stance.reports_outcome():
        return ""
    if stance.reports_outcome():
        return "The sentence reports a result, so this may not be the choice that was made."
    if (
        not stance.chooses
        and not (stance.in_setup and stance.tells_practice)
        and not stance.sentence.says("applied")
    ):
        return "The sentence does not say that this was used."
    return ""


def _with_acronym(text: str, choice: Choice) -> str:
    acronym = re.match(r"(?: [a-z]+){0,2} \([A-Z]\w{1,6}(?:['’]s)?\)", text[choice.end :])
    return choice.text + acronym[0] if acronym and " " in choice.text else choice.text
