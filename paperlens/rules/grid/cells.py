"""Reads one cell of a table under the heading that names its setting."""

import re
from collections.abc import Iterator

from paperlens.knowledge.vocabulary import SettingType, Vocabulary
from paperlens.rules.grid.binding import fitted, is_complete, is_operand
from paperlens.rules.grid.choices import NOT_USED
from paperlens.rules.grid.hits import Hit
from paperlens.rules.grid.lists import bind_sentence
from paperlens.rules.grid.own import own_setting
from paperlens.rules.grid.sentence import SYMBOL, Sentence, without_citations
from paperlens.rules.grid.symbols import Meaning
from paperlens.schema.paper import Passage
from paperlens.text.terms import plain_symbol

_ABSENT = re.compile(r"(?i)none|no|off|false|✗|×")
_SCALED = re.compile(r"[×x] ?10\^|10\^|\((?:[kKMB]|%|millions?|thousands?)\)")
_LIST = re.compile(r"[\s,/{}\[\]()]*(?:(?:and|or|to)\b)?[\s,/{}\[\]()–-]*")
_MAX_HEADING_WORDS = 6


def heading_setting(
    heading: str, context: str, vocabulary: Vocabulary, meanings: dict[str, Meaning]
) -> SettingType | None:
    """The setting that a heading names, with nothing else in it but a symbol or a qualifier."""
    text = without_citations(heading).strip(" .:")
    sentence = Sentence(text, vocabulary, context)
    for symbol in (text, re.sub(r"(?i)^(?:adam\w*|optimi[sz]er) ", "", text)):
        usual = [
            s for s in vocabulary.settings_for_symbol(symbol) if len(symbol) > 3 or s.in_context(context)
        ]
        meaning = meanings.get(plain_symbol(symbol))
        if meaning or (usual and len(plain_symbol(symbol)) > 1):
            return meaning.setting if meaning else usual[0]
    for name in reversed(sentence.names):
        rest = re.sub(rf"\([^()]*\)|{SYMBOL}", "", f"{text[: name.term.start]} {text[name.term.end :]}")
        counted = text.lower().startswith(("#", "num", "no.", "n_"))
        for naming in name.namings:
            if (counted or not naming.unit) and sentence.only("heading_word", rest):
                return naming.setting
    return None


def read_cell(
    heading: str,
    cell: str,
    passage: Passage,
    context: str,
    vocabulary: Vocabulary,
    meanings: dict[str, Meaning],
    *,
    own: bool,
) -> Iterator[Hit]:
    """The cell's values. With `own`, a heading that the vocabulary lacks is one of the method's settings."""
    text = without_citations(cell).strip() or cell
    sentence = Sentence(text, vocabulary, context)
    setting = heading_setting(heading, context, vocabulary, meanings)
    if setting and setting.kind == "choice":
        yield from _choice(setting, text, passage, vocabulary)
    if setting and setting.optional and _ABSENT.fullmatch(text):
        doubt = "The table says that it is not used here, which amounts to 0."
        yield Hit(setting.id, setting.name, NOT_USED, 0, passage, doubt=doubt)
    elif "=" in text or (not setting and len(sentence.numbers) > 1 and re.search(r"[,/]|β|beta", heading)):
        yield from _as_sentence(
            Sentence(f"{heading} = {text}" if "=" not in text else f"{heading} {text}", vocabulary, context),
            passage,
            meanings,
        )
    elif setting or (own and (setting := _own(heading, vocabulary))):
        yield from _values(setting, sentence, passage, heading)


def _own(heading: str, vocabulary: Vocabulary) -> SettingType | None:
    name = without_citations(heading).strip(" .:")
    if not re.search(r"[^\W\d_]", name) or len(name.split()) > _MAX_HEADING_WORDS:
        return None
    return None if vocabulary.cue("not_a_setting").search(name) else own_setting(name, vocabulary)


def _choice(setting: SettingType, text: str, passage: Passage, vocabulary: Vocabulary) -> Iterator[Hit]:
    options = [choice.option for choice in vocabulary.find_choices(text) if choice.key == setting.id]
    if re.match(r"[^\W\d_]{2}", text) and len(text.split()) <= 5 and not _ABSENT.fullmatch(text):
        yield Hit(setting.id, setting.name, text, None, passage, option=options[0] if options else "")


def _as_sentence(sentence: Sentence, passage: Passage, meanings: dict[str, Meaning]) -> Iterator[Hit]:
    for binding in bind_sentence(sentence, meanings):
        setting, number = binding.setting, binding.number
        yield Hit(setting.id, setting.name, number.text, number.value, passage)


def _values(setting: SettingType, cell: Sentence, passage: Passage, heading: str) -> Iterator[Hit]:
    numbers = cell.numbers
    if not numbers or not _LIST.fullmatch(cell.text[: numbers[0].start].strip("~∼≈")):
        return
    gaps = [cell.text[a.end : b.start] for a, b in zip(numbers, numbers[1:], strict=False)]
    listed = bool(gaps) and all(gap.strip() and _LIST.fullmatch(gap) for gap in gaps)
    searched = listed and (cell.text[0] in "{[" or any(re.search("to|[–-]", gap) for gap in gaps))
    for number in numbers if listed else numbers[:1]:
        value = fitted(setting, cell, number)
        if not value:
            continue
        hit = Hit(
            setting.id, setting.name, value.text, value.value, passage, "search" if searched else "main"
        )
        rest = "" if listed else cell.text[value.end :].strip()
        if rest in setting.measures:
            hit.value = cell.text
        elif (
            rest
            and not rest.startswith("(")
            and (is_operand(cell, value) or len(numbers) > 1 or not is_complete(setting, cell, value))
        ):
            hit.value, hit.number = cell.text, None
            hit.doubt = "The cell holds a formula or more than one value." if setting.standard else ""
        if _SCALED.search(heading):
            hit.doubt = f"The heading “{heading}” scales the printed number."
        yield hit
