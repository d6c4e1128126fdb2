"""The settings that a paper of its kind should give, and does not."""

from collections.abc import Iterator

from paperlens.knowledge.cues import any_of
from paperlens.knowledge.vocabulary import Check, Naming, SettingType, Vocabulary
from paperlens.rules.paper.sentence import Name
from paperlens.rules.paper.stance import Stance
from paperlens.rules.settings.checklist import checklist
from paperlens.rules.settings.hits import Hit
from paperlens.rules.settings.tables.cells import CellReader
from paperlens.rules.settings.values import fitted, is_complete, name_after
from paperlens.schema.claims import cite
from paperlens.schema.findings import Setting
from paperlens.schema.paper import Paper
from paperlens.text.clauses import is_negated
from paperlens.text.numbers import Number

SEE_QUOTE = "see the quote"
_HANDED = "The paper hands this detail to a citation: look it up there."
# Characters between a name and a number that may be its value: after it, before it, and after a loose name.
_NEAR, _NEAR_BEFORE, _NEAR_LOOSE = 110, 30, 20
_NAMES_LISTED = 5
_SYMBOLS_LISTED = 3


def find_gaps(
    paper: Paper, vocabulary: Vocabulary, hits: list[Hit], stances: list[Stance]
) -> Iterator[Setting]:
    """A missing row for each gap, or an unsure one where the paper seems to speak of it."""
    given = {hit.key for hit in hits if hit.role == "main" or (hit.role == "search" and not hit.doubt)}
    own = [stance for stance in stances if not stance.under("others_heading")]
    practice = [stance for stance in own if not stance.in_talk and stance.tells_practice]
    deferring = [s for s in practice if s.defers]
    aside = {hit.passage.id for hit in hits if hit.role != "main"}
    unread = [
        stance
        for stance in own
        if stance.passage.id not in aside
        and not stance.in_talk
        and (stance.tells_practice or stance.in_setup)
    ]
    cells = CellReader(vocabulary, {}, "")
    for check in checklist(paper, vocabulary, hits, " ".join(stance.sentence.text for stance in own)):
        if given.isdisjoint([check.id, *check.unless]):
            setting = vocabulary.settings[check.id]
            passage = _unread_sentence(setting, unread, hits) or _unread_row(paper, setting, cells, hits)
            yield (
                _unsure(paper, setting, passage)
                if passage
                else _missing(paper, setting, check, deferring, hits)
            )


def _unsure(paper: Paper, setting: SettingType, passage: str) -> Setting:
    return Setting(
        key=setting.id,
        name=setting.name,
        value=SEE_QUOTE,
        provenance="inferred",
        evidence=cite(paper, [passage]),
        note="The quote seems to give this setting, but the rules cannot read a value in it.",
    )


def _unread_sentence(setting: SettingType, stances: list[Stance], hits: list[Hit]) -> str | None:
    hints = any_of(setting.hints)
    for stance in stances:
        hint = hints.search(stance.sentence.text) if setting.hints else None
        if hint:
            start: int | None = hint.start()
        elif setting.kind == "choice":
            start = _unread_choice(stance, setting)
        else:
            start = _name_near_number(stance, setting, hits)
        if start is None or stance.supposes(start) or stance.role(start) != "main":
            continue
        if not is_negated(stance.sentence.text, start, start + 1):
            return stance.passage.id
    return None


def _unread_row(paper: Paper, setting: SettingType, cells: CellReader, hits: list[Hit]) -> str | None:
    """A table's row that has the setting in a heading, and from which no value of it was read."""
    aside = {hit.passage.element for hit in hits if hit.key == setting.id or hit.role != "main"}
    read = {hit.passage.element for hit in hits}
    for table in paper.elements:
        for row in table.rows if table.id not in aside else ():
            columns = (column[-1] for cell in row.cells for column in cell.columns if column)
            if any(cells.setting_of(heading) is setting for heading in columns):
                return row.passage
            named = (
                n
                for heading in row.headings[-1:]
                for _, ns in cells.vocabulary.find_names(heading)
                for n in ns
            )
            if any(naming.setting is setting and naming.is_name for naming in named) and (
                table.id in read or cells.setting_of(row.headings[-1]) is setting
            ):
                return row.passage
    return None


def _unread_choice(stance: Stance, setting: SettingType) -> int | None:
    """Where an option is named in the authors' account of their own setup."""
    if not (stance.in_setup and stance.is_ours) or stance.reports_outcome:
        return None
    sentence = stance.sentence
    choices = (choice for choice in sentence.choices if choice.key == setting.id)
    return next((choice.start for choice in choices if setting.in_context(sentence.text)), None)


def _name_near_number(stance: Stance, setting: SettingType, hits: list[Hit]) -> int | None:
    """Where the sentence names the setting beside a number that would fit it, and that is nothing else's."""
    sentence = stance.sentence
    if not sentence.numbers or (stance.reports_outcome and not stance.in_setup):
        return None
    for name in sentence.names:
        namings = [naming for naming in name.namings if naming.setting is setting]
        if not namings or setting.mistaken_for(sentence.text[max(0, name.term.start - 50) : name.term.end]):
            continue
        taken = [
            hit.number
            for hit in hits
            if hit.passage is stance.passage and hit.key in sentence.vocabulary.settings
        ]
        for number in sentence.numbers:
            value = None if number.value in taken else fitted(setting, sentence, number)
            if value and _may_give(stance, name, namings, value):
                return name.term.start
    return None


def _may_give(stance: Stance, name: Name, namings: list[Naming], value: Number) -> bool:
    sentence = stance.sentence
    if any(naming.unit and not naming.weak for naming in namings) and name_after(sentence, value) is name:
        return stance.in_setup and not value.spelled and not sentence.follows("part_of_run", value.start)
    precedes = 0 < name.term.start - value.end < _NEAR_BEFORE and not name.term.text.endswith("s")
    near = precedes or 0 < value.start - name.term.end < _NEAR
    close = stance.in_setup and 0 < value.start - name.term.end < _NEAR_LOOSE
    named = any((near and n.is_name) or (close and n.weak and not n.unit) for n in namings)
    return named and not value.spelled and is_complete(namings[0].setting, sentence, value)


def _missing(
    paper: Paper, setting: SettingType, check: Check, deferring: list[Stance], hits: list[Hit]
) -> Setting:
    note, passage = _what_is_said(setting, deferring, hits)
    names = [setting.name.lower(), *sorted([*setting.aliases, *setting.units], key=len)[: _NAMES_LISTED - 1]]
    options = [option for option in setting.choices if option not in setting.vague]
    return Setting(
        key=setting.id,
        name=setting.name,
        provenance="missing",
        evidence=cite(paper, [passage] if passage else []),
        note=note,
        searched=list(dict.fromkeys([*names, *[*setting.symbols, *options][:_SYMBOLS_LISTED]])),
        suggested=check.default or setting.default,
        suggested_reason="A stand-in until you have the cited value."
        if note == _HANDED
        else check.reason or setting.reason,
    )


def _what_is_said(setting: SettingType, deferring: list[Stance], hits: list[Hit]) -> tuple[str, str | None]:
    for stance in deferring:
        if any(
            term.id == setting.id for term in stance.sentence.vocabulary.find_settings(stance.sentence.text)
        ):
            return _HANDED, stance.passage.id
    for hit in hits:
        if hit.key == setting.id and not hit.doubt:
            return "The paper gives it only for an ablation or for another method.", hit.passage.id
    for stance in deferring:
        if stance.sentence.says("whole_recipe"):
            return (
                "The paper takes some settings from a citation, which may give this one.",
                stance.passage.id,
            )
    return "", None
