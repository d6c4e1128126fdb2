"""The settings that a paper of its kind should give, and does not."""

from collections.abc import Iterator

from paperlens.knowledge.vocabulary import Check, SettingType, Vocabulary, any_of
from paperlens.rules.grid.cells import CellReader
from paperlens.rules.grid.checklist import checklist
from paperlens.rules.grid.hits import Hit
from paperlens.rules.grid.stance import Stance
from paperlens.rules.grid.values import fitted, is_complete
from paperlens.schema.claims import cite
from paperlens.schema.findings import Setting
from paperlens.schema.paper import Paper
from paperlens.text.clauses import is_negated

SEE_QUOTE = "see the quote"
_HANDED = "The paper hands this detail to a citation: look it up there."
_NEAR = 60  # characters between a name and a number that may be its value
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
        start = hint.start() if hint else _name_near_number(stance, setting, hits)
        if start is None or stance.supposes(start) or stance.role(start) != "main":
            continue
        if not is_negated(stance.sentence.text, start, start + 1):
            return stance.passage.id
    return None


def _unread_row(paper: Paper, setting: SettingType, cells: CellReader, hits: list[Hit]) -> str | None:
    """A row that has the setting as a column, in a table that was not read as one of settings."""
    read = {hit.passage.element for hit in hits}
    for table in paper.elements:
        for row in table.rows if table.id not in read else ():
            headings = (column[-1] for cell in row.cells for column in cell.columns if column)
            if any(cells.setting_of(heading) is setting for heading in headings):
                return row.passage
    return None


def _name_near_number(stance: Stance, setting: SettingType, hits: list[Hit]) -> int | None:
    """Where the sentence names the setting beside a number that would fit it, and that is nothing else's."""
    sentence = stance.sentence
    for name in sentence.names if sentence.numbers else ():
        if (
            not any(naming.setting is setting and naming.is_name for naming in name.namings)
            or stance.reports_outcome
        ):
            continue
        taken = [hit.number for hit in hits if hit.passage is stance.passage]
        for number in sentence.numbers:
            near = (
                0 < number.start - name.term.end < _NEAR and not number.spelled and number.value not in taken
            )
            if (
                near
                and (value := fitted(setting, sentence, number))
                and is_complete(setting, sentence, value)
            ):
                return name.term.start
    return None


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
