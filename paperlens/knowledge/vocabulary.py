"""How papers name their settings, and which settings each kind of paper should give."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from pydantic import Field

from paperlens.knowledge.cues import Cue, Pattern, any_of, load_cues
from paperlens.knowledge.files import Entry, read_entries
from paperlens.schema.errors import InputError
from paperlens.schema.findings import Damage
from paperlens.text.terms import Term, TermFinder, plain_symbol, squash
from paperlens.text.values import Expected


class SettingType(Entry):
    """A setting that papers give. Its ID is the grid's key."""

    name: str
    kind: Literal["count", "real", "choice"] = "real"
    range: tuple[float, float] = (0, 1e15)  # a value outside it is some other quantity
    aliases: list[str] = Field(default_factory=list)  # "batch size" in "a batch size of 32"
    units: list[str] = Field(default_factory=list)  # "heads" in "8 heads"
    labels: list[str] = Field(
        default_factory=list
    )  # "layers": a name only in a heading, or before ":" or "="
    symbols: list[str] = Field(default_factory=list)  # count only beside `context`, if there is one
    symbol_context: list[Pattern] = Field(default_factory=list)  # replaces `context` for the symbols
    weak_aliases: list[str] = Field(default_factory=list)  # likewise
    weak_units: list[str] = Field(default_factory=list)  # likewise
    context: list[Pattern] = Field(default_factory=list)
    measures: list[str] = Field(default_factory=list)  # what a value may be counted in: "tokens"
    leads: list[Pattern] = Field(default_factory=list)  # other words that end just before a value
    trails: list[Pattern] = Field(default_factory=list)  # other words that begin just after a value
    before_unit: list[Pattern] = Field(default_factory=list)  # if any, a count must follow one to be sure
    choices: dict[str, list[Pattern]] = Field(default_factory=dict)  # each option's spellings
    vague: list[str] = Field(default_factory=list)  # options that give way to any other
    hints: list[Pattern] = Field(default_factory=list)  # words that may give it in a form we cannot read
    lookalikes: list[Pattern] = Field(default_factory=list)  # words that make a match something else
    may_exceed_one: bool = False  # in a user's own value, though its range ends there
    share_of: str = ""  # what a value below 1 is a share of
    square: bool = False  # "224×224" gives it
    optional: bool = False  # a paper may do without it
    tells: Literal["a run", "training", "a model"] | None = None  # what its value describes
    listed: bool = False  # one run may have a list of values, as layers have widths
    tuned: bool = False  # a bare list of its values is a search
    standard: bool = False  # shared by all kinds of paper, as against one method's own
    default: str | None = None
    advice: bool = False  # the default is no value that a config could hold
    reason: str = ""  # for the default
    consequence: str = ""  # of a wrong value
    damage: Damage = "wrong score"

    def expects(self, *, decimal_comma: bool = False) -> Expected:
        return Expected(self.kind == "count", self.square, decimal_comma)

    def allows(self, value: float) -> bool:
        return self.range[0] <= value <= self.range[1] and (self.kind != "count" or value == int(value))

    def in_context(self, text: str) -> bool:
        return not self.context or self._context.search(text) is not None

    def symbol_fits(self, text: str) -> bool:
        return (
            bool(any_of(self.symbol_context).search(text)) if self.symbol_context else self.in_context(text)
        )

    def mistaken_for(self, text: str) -> bool:
        return self._lookalikes.search(text) is not None

    @cached_property
    def lead(self) -> re.Pattern[str]:
        """Matches up to the end of the text that is searched."""
        return re.compile(rf"\b(?:{'|'.join(self.leads) or '(?!)'}) ?[~∼≈]?$", re.IGNORECASE)

    @cached_property
    def trail(self) -> re.Pattern[str]:
        return re.compile(rf"[ -]?(?:{'|'.join(self.trails) or '(?!)'})\b", re.IGNORECASE)

    @cached_property
    def unit_lead(self) -> re.Pattern[str]:
        return re.compile(rf"(?:{'|'.join(self.before_unit)}) ?[~∼≈]?$", re.IGNORECASE)

    @cached_property
    def hint(self) -> re.Pattern[str]:
        return any_of(self.hints)

    @cached_property
    def any_option(self) -> re.Pattern[str]:
        return any_of([pattern for patterns in self.choices.values() for pattern in patterns])

    @cached_property
    def _lookalikes(self) -> re.Pattern[str]:
        return any_of(self.lookalikes)

    @cached_property
    def _context(self) -> re.Pattern[str]:
        return any_of(self.context)


class Check(Entry):
    """A line of a checklist. Its ID is a setting's key."""

    when: list[Pattern] = Field(default_factory=list)  # asked only of a paper that has these words
    optimizers: list[str] = Field(
        default_factory=list
    )  # asked only of one that uses such an optimiser, or "none"
    beside: list[str] = Field(default_factory=list)  # asked only of one that gives one of these settings
    unless: list[str] = Field(default_factory=list)  # settings that answer it just as well
    default: str | None = None  # where this kind of paper has its own
    reason: str = ""


class PaperKind(Entry):
    name: str
    cues: list[Pattern]
    mentions: int = 8  # how many cues make a paper one of this kind; one in the abstract counts four times
    density: float = 0  # cues needed in every 10,000 characters, so that stray ones do not add up
    checklist: list[Check]
    waives: list[str] = Field(default_factory=list)  # other kinds' checklists that do not apply
    skips: list[str] = Field(default_factory=list)  # settings that are not asked of it

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return any_of(self.cues)


@dataclass(frozen=True, slots=True)
class Naming:
    """One way in which a phrase can name a setting."""

    setting: SettingType
    unit: bool  # it follows its value
    weak: bool
    label: bool = False

    @property
    def is_name(self) -> bool:
        """Whether the phrase names the setting wherever it stands."""
        return not (self.unit or self.weak or self.label)


@dataclass(frozen=True, slots=True)
class Choice:
    key: str
    option: str
    start: int
    end: int
    text: str


class Vocabulary:
    def __init__(self, settings: dict[str, SettingType], kinds: dict[str, PaperKind], cues: dict[str, Cue]):
        self.settings = settings  # what matters most first
        self.kinds = kinds
        self._cues = cues

    def cue(self, name: str) -> re.Pattern[str]:
        return self._cues[name].as_printed

    def find_names(self, text: str) -> list[tuple[Term, list[Naming]]]:
        """Each phrase that may name a setting, with all that it may mean."""
        return [(term, self._namings[term.id]) for term in self._finder.find(text)]

    def find_settings(self, text: str) -> list[Term]:
        """The settings that `text` names in words. A phrase with several meanings appears once for each."""
        return [
            Term(key, term.start, term.end, term.text)
            for term, namings in self.find_names(text)
            for key in dict.fromkeys(
                n.setting.id for n in namings if not n.weak or n.setting.in_context(text)
            )
        ]

    def settings_for_symbol(self, symbol: str) -> list[SettingType]:
        """What a symbol usually stands for, in any spelling."""
        return self._symbols.get(plain_symbol(symbol), [])

    def key_for(self, name: str) -> str | None:
        """The key of the setting that has exactly this key, name or alias."""
        return self._keys.get(squash(name))

    def find_choices(self, text: str) -> list[Choice]:
        """Named options, such as an optimiser or a schedule, in order. The longest wins at each place."""
        found = [
            Choice(key, option, *match.span(), match[0])
            for key, (any_option, options) in self._choices.items()
            if any_option.search(text)
            for option, pattern in options.items()
            for match in pattern.finditer(text)
        ]
        kept: list[Choice] = []
        for choice in sorted(found, key=lambda choice: (choice.start, -choice.end)):
            if not any(other.key == choice.key and choice.start < other.end for other in kept):
                kept.append(choice)
        return kept

    @cached_property
    def worded(self) -> list[SettingType]:
        """The settings that have leads or trails."""
        return [setting for setting in self.settings.values() if setting.leads or setting.trails]

    @cached_property
    def _namings(self) -> dict[str, list[Naming]]:
        namings = defaultdict(list)
        for setting in self.settings.values():
            for phrase, naming in _spellings(setting):
                namings[_singular(phrase)].append(naming)
        return {
            key: sorted(found, key=lambda naming: (naming.weak, naming.unit))
            for key, found in namings.items()
        }

    @cached_property
    def _finder(self) -> TermFinder:
        phrases = defaultdict(list)
        for setting in self.settings.values():
            for phrase, _ in _spellings(setting):
                phrases[_singular(phrase)].append(phrase)
        return TermFinder(phrases)

    @cached_property
    def _symbols(self) -> dict[str, list[SettingType]]:
        symbols = defaultdict(list)
        for setting in self.settings.values():
            for symbol in setting.symbols:
                symbols[plain_symbol(symbol)].append(setting)
        return dict(symbols)

    @cached_property
    def _keys(self) -> dict[str, str]:
        settings = list(reversed(self.settings.values()))
        aliases = {squash(alias): s.id for s in settings for alias in s.aliases}
        return aliases | {squash(name): s.id for s in settings for name in (s.name, s.id)}

    @cached_property
    def _choices(self) -> dict[str, tuple[re.Pattern[str], dict[str, re.Pattern[str]]]]:
        return {
            setting.id: (
                setting.any_option,
                {option: any_of(patterns) for option, patterns in setting.choices.items()},
            )
            for setting in self.settings.values()
            if setting.choices
        }


def load_vocabulary(custom: Path | None = None) -> Vocabulary:
    settings = read_entries("settings", SettingType, custom)
    kinds = read_entries("paper_kinds", PaperKind, custom)
    for kind in kinds.values():
        if unknown := [check.id for check in kind.checklist if check.id not in settings]:
            raise InputError(
                f"The checklist of {kind.id} asks for {unknown[0]}, which is not a setting",
                "Add it to settings.yaml, or correct its key",
            )
    return Vocabulary(settings, kinds, load_cues(custom))


def _spellings(setting: SettingType) -> list[tuple[str, Naming]]:
    groups = (
        (setting.aliases, Naming(setting, unit=False, weak=False)),
        (setting.labels, Naming(setting, unit=False, weak=False, label=True)),
        (setting.weak_aliases, Naming(setting, unit=False, weak=True)),
        (setting.units, Naming(setting, unit=True, weak=False)),
        (setting.weak_units, Naming(setting, unit=True, weak=True)),
    )
    return [(phrase, naming) for phrases, naming in groups for phrase in phrases]


def _singular(phrase: str) -> str:
    return squash(phrase.replace("#", "number")).removesuffix("s")
