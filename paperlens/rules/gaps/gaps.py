"""The settings that a paper of its kind should give, and for which no value was read."""

from functools import cached_property, lru_cache

from paperlens.knowledge.vocabulary import Check, SettingType
from paperlens.rules.gaps.checklist import checklist, unanswered
from paperlens.rules.paper.sentence import Sentence
from paperlens.rules.reading import Reading
from paperlens.rules.settings.values import assigned_symbol
from paperlens.schema.claims import cite
from paperlens.schema.findings import Setting
from paperlens.schema.paper import Passage
from paperlens.text.speaker import has_citation

_NAMED = "The paper names this setting, but the rules read no value there."
_HANDED = "The paper hands this detail to a citation: look it up there."
_MAY_BE_HANDED = "The paper takes some settings from a citation, which may give this one."
_IN_SUPPLEMENT = (
    "The paper points to a supplement, which may give it: `paperlens build {} --supplement FILE`."
)
_OTHERS = ("related", "introduction", "closing")
_NEAR = 20  # characters
_QUOTES = 3
_NAMES_LISTED = 5
_SYMBOLS_LISTED = 3


class Gaps:
    """A setting is missing only if all of the text was readable, and none of it names the setting."""

    def __init__(self, reading: Reading) -> None:
        self._reading, self._vocabulary = reading, reading.knowledge.vocabulary
        self._naming: dict[str, list[Passage]] = {}

    @staticmethod
    @lru_cache(maxsize=1)
    def of(reading: Reading) -> "Gaps":
        """The paper's cards and each of its runs ask about the same text."""
        return Gaps(reading)

    def beside(self, rows: list[Setting]) -> list[Setting]:
        """A row for each setting that these values leave open. The missing ones come last."""
        checks = unanswered(self._checks, rows, self._vocabulary)
        gaps = [self.row(check, self.naming(check.id)) for check in checks]
        return sorted(gaps, key=lambda row: row.provenance == "missing")

    def open_checks(self, rows: list[Setting]) -> list[Check]:
        return unanswered(self._checks, rows, self._vocabulary)

    def naming(self, key: str) -> list[Passage]:
        """The passages that name the setting, the likeliest to give its value first."""
        if key not in self._naming:
            setting = self._vocabulary.settings[key]
            found = [passage for passage, sentence in self._text if _names(sentence, setting)]
            self._naming[key] = sorted(found, key=self._remoteness)
        return self._naming[key]

    def row(self, check: Check, naming: list[Passage]) -> Setting:
        setting, paper = self._vocabulary.settings[check.id], self._reading.paper
        row = Setting(key=setting.id, name=setting.name, provenance="inferred")
        if naming:
            note = _HANDED if self._defers(naming[0]) else _NAMED
            return row.model_copy(
                update={"note": note, "evidence": cite(paper, [p.id for p in naming[:_QUOTES]])}
            )
        if self._unreadable:
            return row.model_copy(
                update={"note": "It was not found, but some of the paper could not be read."}
            )
        names = [
            setting.name.lower(),
            *sorted([*setting.aliases, *setting.units], key=len)[: _NAMES_LISTED - 1],
        ]
        options = [option for option in setting.choices if option not in setting.vague]
        missing: dict[str, object] = {
            "provenance": "missing",
            "searched": list(dict.fromkeys([*names, *[*setting.symbols, *options][:_SYMBOLS_LISTED]])),
            "suggested": check.default or setting.default,
            "suggested_reason": check.reason or setting.reason,
        }
        if self._borrowed_recipe:
            missing |= {"note": _MAY_BE_HANDED, "evidence": cite(paper, [self._borrowed_recipe.id])}
        if self._lacking_supplement:
            note = _IN_SUPPLEMENT.format(paper.id)
            missing |= {"note": note, "evidence": cite(paper, [self._lacking_supplement.id])}
        return row.model_copy(update=missing)

    @cached_property
    def _lacking_supplement(self) -> Passage | None:
        """A paper with an appendix of its own often calls that its supplement."""
        paper, cue = self._reading.paper, self._vocabulary.cue("supplement")
        if paper.supplement_from or any(section.appendix for section in paper.sections):
            return None
        return next((passage for passage, _ in self._text if cue.search(passage.text)), None)

    @cached_property
    def _text(self) -> list[tuple[Passage, Sentence]]:
        reading = self._reading
        kept = (
            p for p in reading.paper.passages if p.kind == "table_row" or reading.purpose(p) not in _OTHERS
        )
        return [(passage, Sentence(passage.text, self._vocabulary)) for passage in kept]

    @cached_property
    def _checks(self) -> list[Check]:
        own_text = " ".join(passage.text for passage, _ in self._text if passage.kind != "table_row")
        return checklist(self._reading.paper, self._vocabulary, own_text)

    @cached_property
    def _unreadable(self) -> bool:
        return bool(self._reading.paper.unread_pages)

    @cached_property
    def _borrowed_recipe(self) -> Passage | None:
        return next(
            (p for p, sentence in self._text if sentence.says("whole_recipe") and self._defers(p)), None
        )

    def _defers(self, passage: Passage) -> bool:
        defers = self._vocabulary.cue("deferral").search(passage.text) is not None
        return defers and self._reading.has(passage, "ours") and has_citation(passage.text)

    def _remoteness(self, passage: Passage) -> tuple[bool, ...]:
        reading = self._reading
        listed = passage.element in reading.settings_tables
        has_digits = any(map(str.isdigit, passage.text))
        return (
            not (listed or reading.is_setup(passage)),
            not (listed or reading.is_step(passage)),
            not has_digits,
        )


def _names(sentence: Sentence, setting: SettingType) -> bool:
    """A loose name, such as "steps", counts only beside a number."""
    for name in sentence.names:
        for naming in (naming for naming in name.namings if naming.setting is setting):
            reach = len(sentence.text) if setting.tells == "a run" and not naming.unit else _NEAR
            near = (n for n in sentence.numbers if -reach < n.start - name.term.start < 2 * reach)
            in_words = setting.kind == "choice" and bool(setting.context)
            if setting.in_context(sentence.text) if in_words else naming.is_name:
                return True
            if any(setting.allows(number.value) for number in near):
                return True
    if setting.choices and setting.in_context(sentence.text) and setting.any_option.search(sentence.text):
        return True
    return bool(setting.hint.search(sentence.text)) or (
        bool(setting.symbols) and _has_symbol(sentence, setting)
    )


def _has_symbol(sentence: Sentence, setting: SettingType) -> bool:
    assigned = (
        assigned_symbol(sentence, number) for number in sentence.numbers if setting.allows(number.value)
    )
    usual = sentence.vocabulary.settings_for_symbol
    return any(m and setting in usual(m["symbol"]) for m in assigned) and setting.symbol_fits(sentence.text)
