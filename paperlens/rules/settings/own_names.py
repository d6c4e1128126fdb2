"""The words by which a paper names a setting of its own."""

import re
import unicodedata

from paperlens.knowledge.vocabulary import SettingType, Vocabulary
from paperlens.rules.paper.sentence import Sentence
from paperlens.text.terms import words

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
    "dimensions",
]
_MEASURE_OF = re.compile(
    r"\b(?:(?:max(?:imum|imal)?|min(?:imum|imal)?) )?"
    r"(?:number|size|dimension(?:ality)?|length|duration|weight|probability|fraction|ratio|width|rate)"
    r" of(?: (?:the|one|each|an?))? $"
)


def own_setting(name: str, vocabulary: Vocabulary) -> SettingType:
    spelled = re.sub(
        r"[α-ωϵ]", lambda m: f" {unicodedata.name(m[0]).replace(' SYMBOL', '').split()[-1]} ", name
    )
    key = "_".join(words(spelled)).replace("lamda", "lambda")
    first = name.split()[0]
    return SettingType(
        id=f"{key}_own" if key in vocabulary.settings else key,
        name=name[0].upper() + name[1:] if first.isascii() and first.isalpha() and len(first) > 2 else name,
        range=(-1e15, 1e15),
        measures=_MEASURES,
    )


def is_measured(name: str, vocabulary: Vocabulary) -> bool:
    """True of "confidence", which is found, but not of "confidence threshold", which is set."""
    last = name.rpartition(" ")[2]
    return bool(vocabulary.cue("not_a_setting").search(name)) and not vocabulary.cue("dial").fullmatch(last)


def name_ending_at(sentence: Sentence, end: int) -> tuple[str, bool]:
    """The noun phrase that stops at `end`, and whether it names a quantity, as "queue size" does."""
    text, cue = sentence.text, sentence.vocabulary.cue
    start = end
    for count in range(_MAX_WORDS):
        word = re.compile(r"(?<![^\s(])([^\W\d_][\w-]*)" + (" $" if count else "$")).search(
            text, max(0, start - 40), start
        )
        if not word or cue("phrase_end").fullmatch(word[1]) or cue("plain_word").fullmatch(word[1]):
            break
        start = word.start()
    if end - start < 3 or is_measured(text[start:end], sentence.vocabulary):
        return "", False
    measure = _MEASURE_OF.search(text, max(0, start - 45), start)
    start = measure.start() if measure else start
    if sentence.follows("statistic", start):
        return "", False
    if (
        measure
        and (word := re.search(r"(?<=[Tt]he )([a-z-]+) $", text[:start]))
        and not cue("plain_word").fullmatch(word[1])
    ):
        start = word.start()  # "the iteration number of the solver"
    return text[start:end], bool(measure) or sentence.follows("quantity", end)
