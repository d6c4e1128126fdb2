"""The only place where a claim or a setting becomes paper-stated."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from paperlens.knowledge.load import Knowledge
from paperlens.provenance.evidence.references import References
from paperlens.provenance.evidence.sources import Found, Shelf, Source
from paperlens.provenance.faults import Doubt, Failure, Veto, sentences
from paperlens.provenance.settings.checks import SettingChecks
from paperlens.provenance.vetoes import MOST_PASSAGES, is_quotation, misreading, veto_claim
from paperlens.schema.base import replace_parts
from paperlens.schema.checks import Question, Shown, Verdict
from paperlens.schema.claims import NOT_CHECKED, Basis, Claim, Provenance
from paperlens.schema.conversation import Answer
from paperlens.schema.findings import Acronym, CodeLink, EquationNote, Objection, Run, Setting
from paperlens.schema.paper import Paper
from paperlens.text.numbers import writes_decimal_commas

NO_PASSAGE = "It cites no passage of the paper."
_ACROSS_PAPERS = "It joins passages of different papers, so no one paper states it."

Whole = TypeVar("Whole")
Sourced = TypeVar("Sourced", Acronym, CodeLink, EquationNote, Objection, Answer, Run)
BasisOf = Callable[[Setting], Basis | None]  # why a row needs no second reading, if it needs none


@dataclass(frozen=True)
class _Outcome:
    provenance: Provenance
    reason: str = ""
    basis: Basis | None = None
    awaits_check: bool = False

    @property
    def label(self) -> dict[str, object]:
        return {"provenance": self.provenance, "basis": self.basis, "awaits_check": self.awaits_check}


class Gate:
    """Incoming labels, quotes and `verbatim` flags are requests, never facts."""

    def __init__(
        self,
        paper: Paper,
        knowledge: Knowledge,
        verdicts: Mapping[str, Verdict] | None = None,
        others: Sequence[Paper] = (),
    ) -> None:
        self.questions: dict[str, Question] = {}  # all that only a second reading can make green
        self._verdicts = verdicts or {}
        self._shelf = Shelf([paper, *others])
        self._references = References([paper, *others])
        decimal_comma = writes_decimal_commas(passage.text for passage in paper.passages)
        self._settings = SettingChecks(knowledge.vocabulary, decimal_comma)

    @property
    def open_questions(self) -> list[Question]:
        return [question for key, question in self.questions.items() if key not in self._verdicts]

    def check_all(self, whole: Whole, basis_of: BasisOf = lambda row: None) -> Whole:
        """Anchors and checks every claim and setting at any depth of a record or a list."""
        whole = replace_parts(whole, Claim, partial(self.check, stored=True))
        whole = replace_parts(whole, Setting, partial(self.check_setting, basis_of=basis_of))
        whole = replace_parts(whole, Acronym, self._anchored)
        whole = replace_parts(whole, Run, self._anchored)
        whole = replace_parts(whole, Objection, self._anchored)
        whole = replace_parts(whole, CodeLink, self._anchored)
        whole = replace_parts(whole, EquationNote, self._anchored)
        return replace_parts(whole, Answer, self._anchored)

    def check(self, claim: Claim, *, stored: bool = False) -> Claim:
        found = self._shelf.find(claim.evidence, stored=stored)
        quoted = is_quotation(claim.text, found.sources)
        update = {"evidence": found.evidence, "verbatim": claim.verbatim and quoted}
        if _asks_for_green(claim):
            outcome = self._judge_claim(claim.text, found, quoted)
            # A reader's own remarks were not checked, so they do not stand under a green label.
            update |= {"reasoning": sentences(outcome.reason, found.loss), "alternative": ""}
            return claim.model_copy(update=update | outcome.label)
        outcome = _Outcome(*_weaker_label(claim.provenance, claim.reasoning, found))
        if (
            outcome.provenance == "inferred"
            and not quoted
            and (failure := self._references.check(claim.text))
        ):
            outcome = _vetoed(failure)
        return claim.model_copy(update=update | outcome.label | {"reasoning": outcome.reason})

    def check_setting(self, row: Setting, basis_of: BasisOf = lambda row: None) -> Setting:
        found = self._shelf.find(row.evidence, stored=True)
        row = self._settings.tidy(row).model_copy(update={"evidence": found.evidence})
        if _asks_for_green(row):
            return self._stated_row(row, found, basis_of)
        if row.provenance == "missing" or (row.provenance == "inferred" and row.value is None):
            outcome = _Outcome(row.provenance, sentences(row.note, found.loss))
        else:
            outcome = _Outcome(*_weaker_label(row.provenance, row.note, found))
        if outcome.provenance == "assumed":
            return self._settings.tidy(_as_gap(row, outcome.reason))
        return row.model_copy(update=outcome.label | {"note": outcome.reason})

    def _judge_claim(self, text: str, found: Found, quoted: bool) -> _Outcome:
        sources = found.sources
        veto: Veto = _check_existence(found)
        if not veto and len({source.paper.id for source in sources}) > 1:
            veto = Doubt(_ACROSS_PAPERS)
        if quoted:
            veto = veto or misreading(sources)
            return _vetoed(veto) if veto else _Outcome("paper-stated", basis="quote")
        veto = veto or self._references.check(text) or veto_claim(text, sources)
        return _vetoed(veto) if veto else self._second_reading(text, sources)

    def _stated_row(self, row: Setting, found: Found, basis_of: BasisOf) -> Setting:
        sources = found.sources[:MOST_PASSAGES]
        note = sentences(row.note.replace(NOT_CHECKED, ""), found.loss)
        row = row.model_copy(update={"evidence": row.evidence[:MOST_PASSAGES], "note": note})
        if veto := _check_existence(found) or self._settings.veto(row, sources):
            outcome, unsure = _vetoed(veto), True
        elif why := self._settings.our_reading(row):
            outcome, unsure = _Outcome("inferred", why), self._settings.is_ambiguous(row)
        elif basis := basis_of(row):
            outcome, unsure = _Outcome("paper-stated", basis=basis), False
        else:
            outcome, unsure = self._second_reading(self._settings.as_statement(row), sources), False
        return row.model_copy(
            update=outcome.label | {"note": sentences(note, outcome.reason), "unsure": unsure}
        )

    def _second_reading(self, text: str, sources: list[Source]) -> _Outcome:
        shown = [Shown(quote=source.passage.text, headings=source.headings) for source in sources]
        question = Question(text=text, passages=shown)
        self.questions[question.key] = question
        verdict = self._verdicts.get(question.key)
        if verdict is None:
            return _Outcome("inferred", NOT_CHECKED, awaits_check=True)
        if verdict.finding == "supported":
            return _Outcome("paper-stated", basis="checked")
        if verdict.finding == "partly":
            return _Outcome(
                "inferred", sentences("The second reading found only part of it there.", verdict.reason)
            )
        return _Outcome("unverified", sentences("The second reading did not find it there.", verdict.reason))

    def _anchored(self, item: Sourced) -> Sourced:
        return item.model_copy(update={"evidence": self._shelf.find(item.evidence, stored=True).evidence})


def _asks_for_green(item: Claim | Setting) -> bool:
    return item.provenance in ("claimed", "paper-stated") or item.awaits_check


def _check_existence(found: Found) -> Failure | None:
    return Failure(found.loss or NO_PASSAGE) if found.invented or not found.sources else None


def _vetoed(veto: Failure | Doubt) -> _Outcome:
    return _Outcome("inferred" if isinstance(veto, Doubt) else "unverified", veto.reason)


def _weaker_label(asked: Provenance, reasoning: str, found: Found) -> tuple[Provenance, str]:
    """The label, and the reason to show, for what does not claim to be in the paper."""
    if asked == "unverified":
        return asked, sentences(reasoning, found.loss) or "It failed its check."
    if asked == "inferred" and found.lost and _check_existence(found):
        return "unverified", found.loss
    if not reasoning.strip():
        return "assumed", sentences("No reasoning was given.", found.loss)
    if asked == "inferred" and found.sources:
        return asked, sentences(reasoning, found.loss)
    return "assumed", sentences(reasoning, found.loss)


def _as_gap(row: Setting, reason: str) -> Setting:
    """In the grid, an assumed value is the suggested default of a missing one."""
    if row.value is None:
        return row.model_copy(update={"provenance": "assumed" if row.user_value else "missing"})
    gap = {"provenance": "missing", "value": None, "note": ""}
    return row.model_copy(update={**gap, "suggested": row.value, "suggested_reason": reason})
