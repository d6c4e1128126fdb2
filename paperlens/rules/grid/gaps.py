"""The settings that a paper of this kind should give, and does not."""

from collections.abc import Iterator

from paperlens.knowledge.vocabulary import Check, PaperKind, SettingType, Vocabulary, any_of
from paperlens.rules.grid.hits import Hit
from paperlens.rules.grid.sentence import has_citation
from paperlens.rules.grid.stance import Stance
from paperlens.schema.claims import cite
from paperlens.schema.findings import Setting
from paperlens.schema.paper import Paper

_ABSTRACT_WEIGHT = 4
_MAX_SEARCHED = 8


def paper_kinds(paper: Paper, vocabulary: Vocabulary) -> list[PaperKind]:
    body = " ".join(passage.text for passage in paper.passages if passage.kind == "sentence")
    front = f"{paper.title} {paper.abstract}"
    kinds = []
    for kind in vocabulary.kinds.values():
        in_front = len(kind.pattern.findall(front))
        if (in_front or not kind.waives) and (
            _ABSTRACT_WEIGHT * in_front + len(kind.pattern.findall(body)) >= kind.mentions
        ):
            kinds.append(kind)
    waived = {name for kind in kinds for name in kind.waives}
    return [kind for kind in kinds if kind.id not in waived]


def find_gaps(
    paper: Paper, vocabulary: Vocabulary, hits: list[Hit], stances: list[Stance]
) -> Iterator[Setting]:
    """A missing row for each gap, or an unsure one where the paper seems to speak of it."""
    given = {hit.key for hit in hits if hit.role == "main" or (hit.role == "search" and not hit.doubt)}
    own = [stance for stance in stances if stance.role(len(stance.sentence.text)) != "baseline"]
    for check in _checklist(paper, vocabulary, hits, own):
        if given.isdisjoint([check.id, *check.unless]):
            setting = vocabulary.settings[check.id]
            yield _unread(paper, setting, own) or _missing(paper, setting, check, own, hits)


def _checklist(paper: Paper, vocabulary: Vocabulary, hits: list[Hit], stances: list[Stance]) -> list[Check]:
    optimizers = {
        hit.option for hit in hits if hit.key == "optimizer" and hit.role == "main" and not hit.doubt
    }
    optimizers = optimizers or {
        choice.option
        for hit in hits
        if hit.role == "main"
        for choice in vocabulary.find_choices(hit.passage.text)
        if choice.key == "optimizer"
    }
    given = {hit.key for hit in hits if hit.role == "main"}
    text = " ".join(stance.sentence.text for stance in stances)
    checks = {
        check.id: check
        for kind in paper_kinds(paper, vocabulary)
        for check in kind.checklist
        if (not check.when or any_of(check.when).search(text))
        and (not check.beside or given.intersection(check.beside))
        and (not check.optimizers or (optimizers or {"none"}).intersection(check.optimizers))
    }
    return [checks[key] for key in vocabulary.settings if key in checks]


def _unread(paper: Paper, setting: SettingType, stances: list[Stance]) -> Setting | None:
    hints = any_of(setting.hints)
    for stance in stances if setting.hints else ():
        text = stance.sentence.text
        if stance.tells_practice and not stance.in_talk and (hint := hints.search(text)):
            if stance.supposes(hint.start()) or stance.reports_outcome() or _defers(stance):
                continue
            return Setting(
                key=setting.id,
                name=setting.name,
                value="see the quote",
                provenance="inferred",
                evidence=cite(paper, [stance.passage.id]),
                note="The sentence seems to give this setting, in words that the rules cannot read as a value.",
            )
    return None


def _missing(
    paper: Paper, setting: SettingType, check: Check, stances: list[Stance], hits: list[Hit]
) -> Setting:
    note, passages = _what_is_said(setting, stances, hits)
    searched = [*setting.aliases, *setting.units][: _MAX_SEARCHED - 3] + [*setting.symbols, *setting.choices][
        :3
    ]
    return Setting(
        key=setting.id,
        name=setting.name,
        provenance="missing",
        evidence=cite(paper, passages),
        note=note,
        searched=list(dict.fromkeys(searched)),
        suggested=check.default or setting.default,
        suggested_reason=check.reason or setting.reason,
    )


def _what_is_said(setting: SettingType, stances: list[Stance], hits: list[Hit]) -> tuple[str, list[str]]:
    deferring = [stance for stance in stances if _defers(stance)]
    for stance in deferring:
        if _names(stance, setting):
            return "The paper hands this detail to a citation: look it up there.", [stance.passage.id]
    if elsewhere := [hit.passage.id for hit in hits if hit.key == setting.id]:
        return "The paper gives it only for an ablation or for another method.", elsewhere[:1]
    for stance in deferring:
        if stance.sentence.says("whole_recipe"):
            return "The paper takes some settings from a citation, which may give this one.", [
                stance.passage.id
            ]
    return "", []


def _defers(stance: Stance) -> bool:
    return stance.tells_practice and stance.sentence.says("deferral") and has_citation(stance.passage.text)


def _names(stance: Stance, setting: SettingType) -> bool:
    if setting.kind == "choice" and setting.id == "weight_init" and setting.in_context(stance.sentence.text):
        return True
    namings = (naming for name in stance.sentence.names for naming in name.namings)
    return any(naming.setting is setting and naming.is_name for naming in namings)
