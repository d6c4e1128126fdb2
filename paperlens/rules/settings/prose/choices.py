"""Settings whose value is a name, and settings that a paper says it does without."""

import re
from collections.abc import Iterator

from paperlens.knowledge.vocabulary import Choice
from paperlens.rules.paper.sentence import Sentence
from paperlens.rules.paper.stance import Stance
from paperlens.rules.settings.experiments import Namer
from paperlens.rules.settings.hits import Hit
from paperlens.text.clauses import is_compared, is_negated
from paperlens.text.values import NOT_USED

_NEAR = 90  # characters between a choice and the words that say what it is a choice of
_MAY_DENY = re.compile(r"\b(?:[Nn]o|not|never|without|remove|disable|omit|turned off)|n['’]t")
_AMOUNT = re.compile(r"(?: (?:\d\S*|single|one|two|four|eight|[×x]))+ ?$|\($")
_SHORTEST = 5  # words; fewer make a heading
_DENIAL = re.compile(
    r"\b(?:no|without(?: any| using)?|(?:not|n['’]t|never) (?:use|apply|employ|using)(?: any)?|(?:remove"
    r"|disable|omit)[sd]?)"
    r" (?:[\w-]+(?: [\w-]+)?(?:,|,? n?or) )*$",
    re.IGNORECASE,
)


def read_choices(stance: Stance, namer: Namer) -> Iterator[Hit]:
    sentence = stance.sentence
    for choice in sentence.choices:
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
    if not _MAY_DENY.search(sentence.text) or "with and without" in sentence.text:
        return
    if not stance.tells_practice or stance.reports_outcome:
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
    sentence, text = stance.sentence, stance.sentence.text
    setting = sentence.vocabulary.settings[choice.key]
    if not setting.in_context(text[max(0, choice.start - _NEAR) : choice.end + _NEAR]):
        return False
    if is_negated(text, choice.start, choice.end) or is_compared(text, choice.start):
        return False
    if setting.mistaken_for(text[max(0, choice.start - 30) : choice.end + 20]):
        return False
    if "://" in text[: choice.start].rpartition(" ")[2] or text.startswith("(", choice.end):
        return False
    listed = stance.in_setup and (":" in text or len(text.split()) >= _SHORTEST)
    told = stance.tells_practice or listed or sentence.says("applied")
    return told and (bool(setting.context) or _is_object_of_use(sentence, choice))


def _is_object_of_use(sentence: Sentence, choice: Choice) -> bool:
    """Optimisers, activations and devices are discussed at least as often as they are used."""
    if choice.key == "optimizer" and sentence.text.startswith("-", choice.end):
        return False
    rest = re.sub(r"^(?: ?\(\w+\)|\))", "", sentence.text[choice.end :]).lstrip()
    if any(
        term.id == choice.key
        for term in sentence.vocabulary.find_settings(
            sentence.text if sentence.says("choosing") else sentence.text[: min(choice.start, 25)]
        )
    ):
        return True  # the sentence names the setting itself
    if sentence.vocabulary.cue("chosen_after").match(rest) or sentence.text.endswith(": ", 0, choice.start):
        return True
    return sentence.follows("chosen_before", len(_AMOUNT.sub("", sentence.text[: choice.start])))


def _doubt(stance: Stance, choice: Choice) -> str:
    if stance.supposes(choice.start):
        return "The sentence may give an example, and not the choice that was made."
    if choice.key == "hardware" and choice.option != "Some GPU" and re.search(r"\d|(?i:titan)", choice.text):
        return ""
    if choice.option == "Some GPU" and (
        not stance.is_ours or stance.sentence.follows("part_of_run", choice.start)
    ):
        return "The sentence does not say that this was used."
    if stance.reports_outcome:
        return "The sentence reports a result, so this may not be the choice that was made."
    built_in = stance.sentence.says("applied") and not stance.in_talk and stance.passage.kind != "caption"
    listed = stance.in_setup and not stance.sentence.says("discussing")
    if not (stance.chooses or listed or built_in):
        return "The sentence does not say that this was used."
    return ""


def _with_acronym(text: str, choice: Choice) -> str:
    acronym = re.match(r"(?: [a-z]+){0,2} \([A-Z]\w{1,6}(?:['’]s)?\)", text[choice.end :])
    return choice.text + acronym[0] if acronym and " " in choice.text else choice.text
