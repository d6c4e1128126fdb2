"""Reads the cells of a table under the headings that name their settings."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise

from paperlens.knowledge.vocabulary import Naming, SettingType, Vocabulary
from paperlens.rules.paper.sentence import SYMBOL, Sentence
from paperlens.rules.settings.hits import Hit
from paperlens.rules.settings.own_names import is_measured, own_setting
from paperlens.rules.settings.prose.lists import bind_sentence
from paperlens.rules.settings.symbols import Meaning
from paperlens.rules.settings.values import SQUARE, fitted, is_complete, is_operand
from paperlens.schema.findings import Role
from paperlens.schema.paper import Passage
from paperlens.text.numbers import Number
from paperlens.text.speaker import without_citations
from paperlens.text.terms import plain_symbol, words
from paperlens.text.values import NOT_USED

_ABSENT = re.compile(r"(?i)none|no|off|false|✗|×")
_SCALED = re.compile(r"10\^|\de-\d|\((?:in [kKMB]|(?:in )?(?:%|millions?|thousands?))\)")
_LETTER = re.compile(r"\(([kKMB])\)")  # a scale after "Steps", but a symbol after "Group size"
_QUALIFIER = re.compile(r" (?:for|of) (?:the )?([\w-]+(?: [\w-]+)?)")
_LARGE = 1e6
_OPENING = re.compile(r"[{\[(~∼≈ ]*")
_BETWEEN = re.compile(r"(?: \([^()]+\))?(?:,? (?:and|or|to) | ?[,;/–→-] ?)| \([^()]+\) ")
_CASE = re.compile(r" \((?:for )?([^()\d][^()]*)\)")
_MAX_WORDS = 6  # of a heading or a choice


@dataclass
class CellReader:
    vocabulary: Vocabulary
    meanings: dict[str, Meaning]
    context: str  # the table's caption and headings
    _settings: dict[str, SettingType | None] = field(default_factory=dict)

    def setting_of(self, heading: str) -> SettingType | None:
        """The setting that a heading names, with nothing else in it but a symbol or a qualifier."""
        if heading not in self._settings:
            text = without_citations(heading).strip(" .:*")
            several = re.search(rf"{SYMBOL}, ?{SYMBOL}", text)
            found = None if several else self._by_symbol(text) or self._by_name(_spaced(text))
            self._settings[heading] = found
        return self._settings[heading]

    def read(self, heading: str, cell: str, passage: Passage, *, own: bool) -> Iterator[Hit]:
        """The cell's values. With `own`, an unknown heading is one of the method's own settings."""
        text = without_citations(cell).strip() or cell
        setting = self.setting_of(heading)
        if setting and (named := self.vocabulary.find_choices(heading)) and named[0].key == "optimizer":
            optimizer = self.vocabulary.settings["optimizer"]  # "Adam step size" names it
            yield Hit(optimizer.id, optimizer.name, named[0].text, None, passage, option=named[0].option)
        if setting and setting.optional and _ABSENT.fullmatch(text):
            doubt = "The table says that it is not used here, which amounts to 0."
            yield Hit(setting.id, setting.name, NOT_USED, 0, passage, doubt=doubt)
            return
        if setting and setting.kind == "choice":
            yield from self._choice(setting, text, passage)
        if not setting and own and (counts := list(self._as_sentence(text, passage))) and "=" not in text:
            yield from (replace(hit, experiment=[heading]) for hit in counts)  # "Encoder: 2 layers"
        elif "=" in text or (re.search(r"[,/]|β|beta", heading) and "," in text and not setting):
            yield from self._as_sentence(f"{heading}{'' if '=' in text else ' ='} {text}", passage)
        elif setting or (own and (setting := self._own(heading))):
            if (
                setting.range[0] >= 0.1 and setting.range[1] > 1
            ):  # "30/90" epochs are two values, and no fraction
                text = re.sub(r"(?<=\d)/(?=\d)", " / ", text)
            for hit in _values(setting, Sentence(text, self.vocabulary, self.context), passage):
                meaning = self.meanings.get(plain_symbol(heading))
                hit.support = [meaning.passage] if meaning and meaning.setting is setting else []
                if setting.id in self.vocabulary.settings:
                    hit.experiment += self._parts(_spaced(heading))
                yield _under_heading(hit, setting, heading, self.vocabulary)

    def _by_symbol(self, heading: str) -> SettingType | None:
        symbol = re.sub(r"(?i)^(?:adam\w*|optimi[sz]er) ", "", heading)
        meaning = self.meanings.get(plain_symbol(symbol))
        if meaning and not meaning.own:
            return meaning.setting
        length = len(plain_symbol(symbol))
        usual = self.vocabulary.settings_for_symbol(symbol) if length > 1 else []
        return next((s for s in usual if length > 2 or s.symbol_fits(self.context)), None)

    def _by_name(self, heading: str) -> SettingType | None:
        sentence = Sentence(heading, self.vocabulary, self.context)
        counted = heading.lower().startswith(("#", "num", "no.", "n_"))
        for name in sentence.names:
            rest = f"{heading[: name.term.start]} {heading[name.term.end :]}"
            if sentence.only("heading_word", re.sub(rf"\([^()]*\)|{SYMBOL}", "", rest)):
                recounted = counted and name.term.start > 0  # a number of batches is no batch size
                fitting = (
                    n for n in name.namings if (counted or not n.unit) and not (recounted and _is_loose(n))
                )
                return next((naming.setting for naming in fitting), None)
        qualifier, namings = self._qualified(heading)
        cues = [self.vocabulary.cue("variant"), self.vocabulary.cue("part")]
        is_part = any(cue.match(heading) or cue.search(qualifier) for cue in cues)
        fitting = (n for n in namings if not n.unit and (is_part or (n.setting.tuned and not n.weak)))
        return next((naming.setting for naming in fitting), None)

    def _qualified(self, heading: str) -> tuple[str, list[Naming]]:
        """The two parts of a heading such as "classifier dropout" or "dropout of the classifier"."""
        names = self.vocabulary.find_names(heading)
        for term, namings in names[:1]:
            if term.start == 0 and (after := _QUALIFIER.fullmatch(heading, term.end)):
                return after[1], [naming for naming in namings if naming.is_name]
        for term, namings in names[-1:]:
            before = heading[: term.start].strip()
            if term.end == len(heading) and (
                re.fullmatch(r"[\w-]+", before) or self.vocabulary.cue("part").fullmatch(before)
            ):
                return before, namings
        return "", []

    def _parts(self, heading: str) -> list[str]:
        """The part of the system that a heading gives its setting for."""
        part = self.vocabulary.cue("part").match(heading)
        name = part[0] if part else self._qualified(heading)[0]
        return [name] if re.search(r"\w", self.vocabulary.cue("heading_word").sub("", name)) else []

    def _own(self, heading: str) -> SettingType | None:
        name = without_citations(heading).strip(" .:")
        if not re.match(r"[^\W\d_]|#", name) or len(name.split()) > _MAX_WORDS:
            return None
        return (
            None
            if self.vocabulary.cue("not_a_row").search(name) and is_measured(name, self.vocabulary)
            else own_setting(name, self.vocabulary)
        )

    def _choice(self, setting: SettingType, text: str, passage: Passage) -> Iterator[Hit]:
        options = [choice.option for choice in self.vocabulary.find_choices(text) if choice.key == setting.id]
        is_word = re.match(r"[^\W\d_]{2}", text) and not _ABSENT.fullmatch(text)
        if (options or is_word) and len(text.split()) <= _MAX_WORDS:
            yield Hit(setting.id, setting.name, text, None, passage, option=options[0] if options else "")

    def _as_sentence(self, text: str, passage: Passage) -> Iterator[Hit]:
        for binding in bind_sentence(Sentence(text, self.vocabulary, self.context), self.meanings):
            yield Hit(
                binding.setting.id, binding.setting.name, binding.number.text, binding.number.value, passage
            )


def _spaced(heading: str) -> str:
    """A name from a config file, such as "max_seq_length", as words."""
    return heading.replace("_", " ") if re.fullmatch(r"[a-z]{2,}(?:_[a-z]+)+", heading) else heading


def _is_loose(naming: Naming) -> bool:
    return naming.weak and not naming.unit


def _values(setting: SettingType, cell: Sentence, passage: Passage) -> Iterator[Hit]:
    numbers = cell.numbers
    if not numbers or numbers[0].spelled or not _OPENING.fullmatch(cell.text, 0, numbers[0].start):
        return
    gaps = [cell.text[first.end : second.start] for first, second in pairwise(numbers)]
    if not gaps or not all(map(_BETWEEN.fullmatch, gaps)):
        yield from _single(setting, cell, numbers[0], passage)
        return
    spanned = any(re.search("to|[–-]", gap) for gap in gaps) and not cell.text.startswith("(")
    searched = cell.text[0] == "{" or (setting.tuned and (spanned or cell.text[0] == "["))
    for number in numbers:
        if value := fitted(setting, cell, number):
            case = _CASE.match(cell.text, value.end)
            role: Role = "search" if searched else "main"
            yield Hit(
                setting.id, setting.name, value.text, value.value, passage, role, [case[1]] if case else []
            )


def _single(setting: SettingType, cell: Sentence, number: Number, passage: Passage) -> Iterator[Hit]:
    if not (value := fitted(setting, cell, number)):
        if setting.standard and SQUARE.match(cell.text, number.end):
            yield Hit(setting.id, setting.name, cell.text, None, passage, doubt="The cell holds a product.")
        return
    hit = Hit(setting.id, setting.name, value.text, value.value, passage)
    rest = cell.text[value.end :].strip()
    if rest in setting.measures:
        hit.value = cell.text
    elif (
        rest
        and not rest.startswith("(")
        and (is_operand(cell, value) or len(cell.numbers) > 1 or not is_complete(setting, cell, value))
    ):
        hit.value, hit.number = cell.text, None
        hit.doubt = "The cell holds a formula or more than one value." if setting.standard else ""
    yield hit


def _under_heading(hit: Hit, setting: SettingType, heading: str, vocabulary: Vocabulary) -> Hit:
    """Keeps what the heading says about the number's unit."""
    letter = _LETTER.search(heading)
    can_be_large = setting.id in vocabulary.settings and setting.range[1] > _LARGE
    if _SCALED.search(heading) or (letter and can_be_large and letter[1] != heading[0].upper()):
        hit.doubt = f"The heading “{heading}” scales the printed number."
    measure = next((word for word in words(heading) if word in setting.measures), None)
    if measure and measure not in words(hit.name):
        hit.name = f"{hit.name} ({measure})"
    scope = vocabulary.cue("scope").search(heading) if setting.id == "batch_size" else None
    hit.name += f" ({scope[0].lower()})" if scope else ""
    return hit
