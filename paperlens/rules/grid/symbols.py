"""What a paper says that its symbols stand for."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from paperlens.knowledge.vocabulary import SettingType
from paperlens.rules.grid.sentence import SYMBOL, Sentence
from paperlens.schema.paper import Passage
from paperlens.text.terms import plain_symbol

_AFTER_NAME = re.compile(
    rf"(?: \([^()]*\))?(?: (?:is |are )?(?:denoted )?(?:as|by))? \(?(?P<symbol>{SYMBOL})(?=[,.;)]| (?:and|is|of|to|=|in|for)\b| =|$)"
)
_BEFORE_NAME = re.compile(rf"(?P<symbol>{SYMBOL}) (?:is|denotes?|represents?|be|as|for) (?:the|an?) $")


@dataclass(frozen=True)
class Meaning:
    setting: SettingType
    passage: str


def read_meanings(sentences: Iterable[tuple[Passage, Sentence]]) -> dict[str, Meaning]:
    """The symbols that the paper ties to exactly one setting."""
    found: dict[str, dict[str, Meaning]] = defaultdict(dict)
    for passage, sentence in sentences:
        for symbol, setting in _definitions(sentence):
            found[plain_symbol(symbol)].setdefault(setting.id, Meaning(setting, passage.id))
    return {symbol: next(iter(meanings.values())) for symbol, meanings in found.items() if len(meanings) == 1}


def _definitions(sentence: Sentence) -> Iterator[tuple[str, SettingType]]:
    for name in sentence.names:
        term = name.term
        setting = next((n.setting for n in name.namings if not n.unit and not n.weak), None)
        if setting is None or setting.kind == "choice":
            continue
        match = _AFTER_NAME.match(sentence.text, term.end) or _BEFORE_NAME.search(
            sentence.text, max(0, term.start - 40), term.start
        )
        if match and match["symbol"] != "a":
            yield match["symbol"], setting
