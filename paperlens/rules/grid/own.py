"""Settings that belong to one method, and so are in no vocabulary."""

import re

from paperlens.knowledge.vocabulary import SettingType, Vocabulary
from paperlens.rules.grid.binding import Binding, assigned_symbol, is_complete, is_operand
from paperlens.rules.grid.sentence import SYMBOL, Sentence
from paperlens.text.numbers import Number
from paperlens.text.terms import plain_symbol, words

_LINK = re.compile(
    rf"(?: \(?(?P<symbol>{SYMBOL})\)?)?(?: (?:for|in|of) (?:[\w-]+ ){{0,3}}?[\w-]+(?= (?:is|was|are|were) ))?"
    r"(?:(?P<set>(?: (?:is|was|are|were))?(?: \w+ly)? (?:set|fixed|chosen) (?:to be|to|at|as)| to be| to| as)"
    r"| (?:is|was|of)| ?=) [(\[{]?$"
)
_SETS = re.compile(r"\b(?:[Ss]et|[Ss]etting|[Ff]ix|fixed|choose|chose)(?: (?:the|an?|our))? $")
_COUNT_OF = re.compile(
    r"\b(?:(?:max(?:imum|imal)?|min(?:imum|imal)?) )?(?:number|size|dimension|length|duration|weight|probability) of(?: (?:the|one|each|an?))? $"
)
_INDICES = frozenset("ijtxyzfl")
_MAX_WORDS = 4
_MEASURES = [
    "ms",
    "s",
    "seconds",
    "frames",
    "tokens",
    "words",
    "steps",
    "iterations",
    "epochs",
    "pixels",
    "dB",
]


def bind_own(sentence: Sentence, number: Number) -> Binding | None:
    """A value that the sentence sets by a name or a symbol of the paper's own."""
    if number.spelled or is_operand(sentence, number) or re.match(r" ?[×x] ?\d", sentence.text[number.end :]):
        return None
    name, start = _name_before(sentence, number) or _symbol_before(sentence, number) or ("", 0)
    if not name:
        return None
    setting = own_setting(name, sentence.vocabulary)
    if not is_complete(setting, sentence, number):
        return None
    return Binding(setting, number, "own", start, number.end)


def own_setting(name: str, vocabulary: Vocabulary) -> SettingType:
    key = "_".join(words(name))
    first = name.split()[0]
    return SettingType(
        id=f"{key}_own" if key in vocabulary.settings else key,
        name=name[0].upper() + name[1:] if first.isascii() and first.isalpha() and len(first) > 2 else name,
        range=(-1e15, 1e15),
        measures=_MEASURES,
    )


def _name_before(sentence: Sentence, number: Number) -> tuple[str, int] | None:
    text = sentence.text
    link = _LINK.search(text, max(0, number.start - 70), number.start)
    if not link:
        return None
    start = _phrase_start(sentence, link.start())
    phrase = text[start : link.start()]
    counted = _COUNT_OF.search(text, max(0, start - 40), start)
    if not phrase or sentence.vocabulary.cue("not_a_setting").search(phrase):
        return None
    if counted:
        start = counted.start()
    is_set = link["set"] and (re.search("set|fixed|chosen", link["set"]) or _SETS.search(text[:start]))
    is_quantity = counted or sentence.follows("quantity", link.start())
    specific = counted or link["symbol"] or " " in phrase or is_set
    if not specific or not (is_set or (is_quantity and not link["set"])) or len(phrase) < 3:
        return None
    return f"{text[start : link.start()]} {link['symbol'] or ''}".strip(), start


def _phrase_start(sentence: Sentence, end: int) -> int:
    """Where the noun phrase that stops at `end` begins."""
    start, cue = end, sentence.vocabulary.cue
    for count in range(_MAX_WORDS):
        word = re.search(r"(?<![^\s(])([^\W\d_][\w-]*)" + (" $" if count else "$"), sentence.text[:start])
        if not word or cue("phrase_end").fullmatch(word[1]) or cue("plain_word").fullmatch(word[1]):
            break
        start = word.start()
    return start


def _symbol_before(sentence: Sentence, number: Number) -> tuple[str, int] | None:
    match = assigned_symbol(sentence, number)
    if not match or plain_symbol(match["symbol"])[0] in _INDICES and len(plain_symbol(match["symbol"])) <= 2:
        return None
    if "=" not in match[0] and "set" not in match[0] and not _SETS.search(sentence.text[: match.start()]):
        return None
    return match["symbol"], match.start()
