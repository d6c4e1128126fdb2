"""What the names in code mean. The words themselves are in data/."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, Field

from paperlens.knowledge.files import Entry, read_yaml
from paperlens.knowledge.vocabulary import Vocabulary
from paperlens.schema.base import Record
from paperlens.text.terms import squash

_DATA = Path(__file__).parent / "data"
_LONGEST_NAME = 80
_NAMES_ITS_SECTION = ("name", "type", "target", "class", "kind")  # as in `optimizer: {name: adam}`
Pattern = Annotated[re.Pattern[str], BeforeValidator(lambda text: re.compile(text, re.IGNORECASE))]


class Wording(Record):
    fillers: frozenset[str]
    other_uses: Pattern
    plumbing: Pattern
    per_device: Pattern
    in_total: Pattern
    devices: Pattern
    nodes: Pattern
    distributed: Pattern
    not_launches: Pattern
    trains: Pattern
    training_script: Pattern
    other_script: Pattern
    only_evaluates: Pattern
    training_switch: Pattern
    demonstration: Pattern
    checkpoint: Pattern
    weights_file: Pattern
    output: Pattern
    identity: Pattern
    config: Pattern
    finetuning: Pattern
    pretraining: Pattern
    units: dict[str, Pattern]
    sizes: dict[str, str]
    unnamed: frozenset[str]


class Naming(Entry):
    names: list[str] = Field(default_factory=list)
    options: list[str] = Field(default_factory=list)
    if_in_paper: list[str] = Field(default_factory=list)
    within: dict[Pattern, list[str]] = Field(default_factory=dict)
    not_within: Pattern | None = None
    pairs: list[str] = Field(default_factory=list)  # names of a list, of which it is one `member`
    member: int = 0
    forms: dict[str, Pattern] = Field(default_factory=dict)
    choices: dict[str, Pattern] = Field(default_factory=dict)
    by_call: bool = False  # calling one of its choices sets it
    many: bool = False  # a program has many, so one inside the code is not known to be the paper's
    optimizers: list[str] = Field(default_factory=list)  # it is unused under any other
    decoding: bool = False  # it is set by a launch that trains nothing
    seldom_given: bool = False  # papers name it without a value: "three seeds"


class LibraryCall(Record):
    id: Annotated[re.Pattern[str], BeforeValidator(re.compile)]
    library: str = ""
    positions: list[str] = Field(default_factory=list)
    defaults: dict[str, float | list[float]] = Field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Meaning:
    key: str
    qualifier: str = ""  # "critic" in `critic_lr`
    member: int | None = None


@cache
def wording() -> Wording:
    return Wording.model_validate(read_yaml(_DATA / "wording.yaml"))


@cache
def _namings() -> dict[str, Naming]:
    return {item["id"]: Naming.model_validate(item) for item in read_yaml(_DATA / "names.yaml")}


@cache
def _library_calls() -> list[LibraryCall]:
    return [LibraryCall.model_validate(item) for item in read_yaml(_DATA / "calls.yaml")]


@lru_cache(maxsize=4096)
def library_call(callee: str) -> LibraryCall | None:
    return next((call for call in _library_calls() if call.id.search(callee)), None)


@cache
def naming_of(key: str) -> Naming:
    return _namings().get(key) or Naming(id=key)


def is_known_in_code(key: str) -> bool:
    return key in _namings()


@lru_cache(maxsize=16384)
def spaced(name: str) -> str:
    """`perDeviceBatch` and `--per-device_batch` as `per device batch`."""
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", name))).lower()


@lru_cache(maxsize=4096)
def chosen_by_call(callee: str) -> tuple[str, str] | None:
    """The setting and the option that a call chooses, as `torch.optim.SGD` does."""
    *_, owner, last = ["", *callee.split(".")]
    spellings = [squash(last), *(["init" + squash(last)] if owner == "init" else [])]
    for naming in (naming for naming in _namings().values() if naming.by_call):
        for option, pattern in naming.choices.items():
            if any(map(pattern.fullmatch, spellings)):
                return naming.id, option
    return None


class Lexicon:
    """The names of settings, for one paper."""

    def __init__(self, vocabulary: Vocabulary, in_paper: Collection[str]) -> None:
        self.vocabulary = vocabulary
        self._anywhere: dict[str, list[Meaning]] = {}
        self._declared: dict[str, list[Meaning]] = {}
        for naming in _namings().values():
            for name in [*naming.names, *(naming.if_in_paper if naming.id in in_paper else [])]:
                self._anywhere[squash(name)] = [Meaning(naming.id)]
            for name in naming.pairs:
                self._anywhere.setdefault(squash(name), []).append(Meaning(naming.id, member=naming.member))
            self._declared |= {squash(name): [Meaning(naming.id)] for name in naming.options}
        self._own = {squash(key): key for key in in_paper if key not in vocabulary.settings}
        self._contextual = {
            squash(n) for naming in _namings().values() for ns in naming.within.values() for n in ns
        }
        self.meanings = lru_cache(maxsize=16384)(self._meanings)
        self.may_be_setting = lru_cache(maxsize=None)(self._may_be_setting)

    def option_of(self, key: str, written: str) -> str | None:
        """The vocabulary's name for a choice, such as "AdamW" for `adamw_torch`."""
        last = squash(written.rpartition(".")[2])
        options = self.vocabulary.settings[key].choices
        found = [
            *(option for option in options if squash(option) == last),
            *(option for option, pattern in naming_of(key).choices.items() if pattern.fullmatch(last)),
            *(choice.option for choice in self.vocabulary.find_choices(written) if choice.key == key),
        ]
        return found[0] if found else None

    def _may_be_setting(self, name: str) -> bool:
        return squash(name) in self._contextual or bool(self.meanings(name, (), False, ""))

    def _meanings(self, name: str, within: tuple[str, ...], declared: bool, help_text: str) -> list[Meaning]:
        words, context = spaced(name), ".".join(within)
        if len(name) > _LONGEST_NAME or wording().other_uses.search(words):
            return []
        if wording().other_uses.search(spaced(context if declared else context.rpartition(".")[2])):
            return []
        found = next(filter(None, self._readings(words, within, declared, help_text)), [])
        return [m for m in found if not ((bar := naming_of(m.key).not_within) and bar.search(context))]

    def _readings(
        self, words: str, within: tuple[str, ...], declared: bool, help_text: str
    ) -> Iterator[list[Meaning]]:
        """From the likeliest to the loosest."""
        for naming in _namings().values():
            for pattern, names in naming.within.items():
                if words in names and pattern.search(".".join(within)):
                    yield [Meaning(naming.id)]
        if declared and within:
            section = spaced(within[-1])
            if words in _NAMES_ITS_SECTION:
                yield self._named(section, declared)
            if section not in wording().fillers:
                yield self._named(f"{section} {words}", declared)
        yield self._named(words, declared)
        if not declared:
            return
        yield self._named(re.sub(r"(?<=[a-z]{3}) ?1$", "", words), declared)
        parts = words.split()
        for cut in range(1, len(parts)):
            tail = self._anywhere.get("".join(parts[cut:]), [])
            yield [replace(meaning, qualifier=" ".join(parts[:cut])) for meaning in tail]
        # A misspelt or private name may be explained by its help.
        explained = self.vocabulary.key_for(re.split(r"[.,(:;]", help_text)[0].lower().removeprefix("the "))
        yield [Meaning(explained)] if explained else []

    def _named(self, words: str, declared: bool) -> list[Meaning]:
        parts, fillers = words.split(), wording().fillers
        lead = next((index for index, part in enumerate(parts) if part not in fillers), len(parts))
        spellings = [*(parts[cut:] for cut in range(lead + 1)), [p for p in parts if p not in fillers]]
        for name in filter(None, map("".join, spellings)):
            if found := self._anywhere.get(name) or (declared and self._declared.get(name)):
                return found
            if declared and (key := self._own.get(name) or self.vocabulary.key_for(name)):
                return [Meaning(key)]
        return []
