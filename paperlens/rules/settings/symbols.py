"""What a paper says that its symbols stand for."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from paperlens.knowledge.vocabulary import SettingType
from paperlens.rules.paper.sentence import SYMBOL, Sentence
from paperlens.rules.settings.own_names import name_ending_at, own_setting
from paperlens.schema.paper import Passage
from paperlens.text.terms import plain_symbol

_AFTER_NAME = re.compile(
    rf"(?: \([^()]*\))?(?: (?:is |are )?(?:denoted )?(?:as|by))? \(?(?P<symbol>{SYMBOL})(?=[,.;)]| (?:and"
    rf"|is|of|to|=|in|for)\b| =|$)"
)
_BEFORE_NAME = re.compile(rf"(?P<symbol>{SYMBOL}) (?:is|denotes?|represents?|be|as|for) (?:the|an?) $")
_ANY_SYMBOL = re.compile(r"[α-ωϵ_]|\b[b-zA-Z]\d?\b|alpha|beta|gamma|lambda|tau|eps")
_COUNTED = re.compile(rf"(?P<symbol>{SYMBOL}) ?= ?\d+ (?:identical |hidden |stacked )?$")
_OWN = re.compile(
    rf"(?<=[a-z]{{3}}) (?P<after>{SYMBOL})(?=[,.;)]| (?:and|is|to|in|for|that|which|controls)\b| [=∈>])"
    rf"|(?P<before>{SYMBOL}) (?:is|denotes) (?:the|an?) (?P<words>(?:[\w-]+ ){{0,3}}?[\w-]+)"
    r"(?=[,.;)]| (?:and|that|which|for|in|used|to|controlling)\b)"
)
_VAGUE = re.compile(r"(?:hyper-?)?parameter|constant|size|length|dimension|order|range|weight|factor")


@dataclass(frozen=True)
class Meaning:
    setting: SettingType
    passage: str
    own: bool = False  # the name is the paper's, and not the vocabulary's


def read_meanings(sentences: Iterable[tuple[Passage, Sentence]]) -> dict[str, Meaning]:
    """The symbols that the paper ties to exactly one setting."""
    found: dict[str, dict[str, Meaning]] = defaultdict(dict)
    own: dict[str, dict[str, Meaning]] = defaultdict(dict)
    for passage, sentence in sentences:
        if not _ANY_SYMBOL.search(sentence.text):
            continue
        known = dict(_definitions(sentence))
        for symbol, setting in known.items():
            found[plain_symbol(symbol)].setdefault(setting.id, Meaning(setting, passage.id))
        for symbol, setting in _own_definitions(sentence):
            if symbol not in known:
                own[plain_symbol(symbol)].setdefault(setting.id, Meaning(setting, passage.id, own=True))
    return {symbol: next(iter(each.values())) for symbol, each in (own | found).items() if len(each) == 1}


def _own_definitions(sentence: Sentence) -> Iterator[tuple[str, SettingType]]:
    """Each "the loss weight λ" and "λ is the loss weight"."""
    for match in _OWN.finditer(sentence.text):
        symbol = match["after"] or match["before"]
        name, is_quantity = name_ending_at(sentence, match.start() if match["after"] else match.end())
        whole = match["after"] or name == match["words"]
        if is_quantity and whole and symbol != "a" and not _VAGUE.fullmatch(name):
            yield symbol, own_setting(f"{name} {symbol}", sentence.vocabulary)


def _definitions(sentence: Sentence) -> Iterator[tuple[str, SettingType]]:
    for name in sentence.names:
        term = name.term
        counted = _COUNTED.search(sentence.text, max(0, term.start - 40), term.start)
        if counted and (unit := next((n.setting for n in name.namings if n.unit and not n.weak), None)):
            yield counted["symbol"], unit
        setting = next((n.setting for n in name.namings if n.is_name), None)
        if setting is None or setting.kind == "choice":
            continue
        match = _AFTER_NAME.match(sentence.text, term.end) or _BEFORE_NAME.search(
            sentence.text, max(0, term.start - 40), term.start
        )
        if match and match["symbol"] != "a":
            yield match["symbol"], setting
