"""The only place where a claim or a setting becomes paper-stated."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations
from typing import TypeVar

from paperlens.knowledge.load import Knowledge
from paperlens.provenance.analysis.analyser import Analyser
from paperlens.provenance.analysis.surroundings import Context
from paperlens.provenance.claims.checks import check_claim, check_quotation
from paperlens.provenance.evidence.references import References
from paperlens.provenance.evidence.sources import Found, Shelf, Source
from paperlens.provenance.settings.checks import SettingChecks
from paperlens.provenance.verdict import Doubt, Failure, Verdict, sentences
from paperlens.schema.base import replace_parts
from paperlens.schema.claims import Claim, Provenance
from paperlens.schema.conversation import Answer
from paperlens.schema.findings import Acronym, CodeLink, Objection, Run, Setting
from paperlens.schema.paper import Paper
from paperlens.text.numbers import writes_decimal_commas

MAX_PASSAGES = 3
MAX_CANDIDATES = 6  # of a longer list of passages, the first few are searched for three that suffice
NO_PASSAGE = "It cites no passage of the paper."

Whole = TypeVar("Whole")
Sourced = TypeVar("Sourced", Acronym, CodeLink, Objection, Answer, Run)


class Gate:
    """Incoming labels, quotes and `verbatim` flags are requests, never facts."""

    def __init__(self, paper: Paper, knowledge: Knowledge, others: Sequence[Paper] = ()) -> None:
        self._paper = paper
        self._shelf = Shelf([paper, *others])
        self._references = References([paper, *others])
        self._context = Context(Analyser(knowledge))
        decimal_comma = writes_decimal_commas(passage.text for passage in paper.passages)
        self._settings = SettingChecks(knowledge.vocabulary, self._context, decimal_comma)

    def check_all(self, whole: Whole) -> Whole:
        """Anchors and checks every claim and setting at any depth of a record or a list."""
        whole = replace_parts(whole, Claim, partial(self.check, stored=True))
        whole = replace_parts(whole, Setting, partial(self.check_setting, stored=True))
        whole = replace_parts(whole, Acronym, self._anchored)
        whole = replace_parts(whole, Run, self._anchored)
        whole = replace_parts(whole, Objection, self._anchored)
        whole = replace_parts(whole, CodeLink, self._anchored)
        return replace_parts(whole, Answer, self._anchored)

    def check(self, claim: Claim, *, stored: bool = False) -> Claim:
        found = self._shelf.find(claim.evidence, stored=stored)
        verbatim = claim.verbatim and _is_quoted(claim.text, found.sources)
        claim = claim.model_copy(update={"evidence": found.evidence, "verbatim": verbatim})
        if claim.provenance in ("claimed", "paper-stated"):
            return self._stated(claim, found)
        label, reasoning = _weaker_label(claim.provenance, claim.reasoning, found)
        if label == "inferred" and not verbatim and (failure := self._references.check(claim.text)):
            label, reasoning = "unverified", failure.reason
        return claim.model_copy(update={"provenance": label, "reasoning": reasoning})

    def check_setting(self, row: Setting, *, stored: bool = False) -> Setting:
        found = self._shelf.find(row.evidence, stored=stored)
        row = self._settings.tidy(row).model_copy(update={"evidence": found.evidence})
        if row.provenance in ("claimed", "paper-stated"):
            sources = found.sources[:MAX_PASSAGES]
            verdict = _check_existence(found) or self._settings.check(row, sources)
            row = row.model_copy(update={"evidence": row.evidence[:MAX_PASSAGES], "unsure": bool(verdict)})
            label, note = _label(verdict), sentences(row.note, _reason(verdict), found.loss)
        elif row.provenance == "missing" or (row.provenance == "inferred" and row.value is None):
            label, note = row.provenance, sentences(row.note, found.loss)
        else:
            label, note = _weaker_label(row.provenance, row.note, found)
        if label == "assumed":
            return self._settings.tidy(_as_gap(row, note))
        row = row.model_copy(update={"provenance": label, "note": note})
        return self._settings.as_our_reading(row) if label == "paper-stated" else row

    def _stated(self, claim: Claim, found: Found) -> Claim:
        sources, verdict = self._judge(claim, found)
        label = _label(verdict)
        return claim.model_copy(
            update={
                "provenance": label,
                "evidence": [source.evidence for source in sources],
                # A reader's own remarks were not checked, so they do not stand under a green label.
                "reasoning": sentences(_reason(verdict), found.loss),
                "alternative": "",
            }
        )

    def _judge(self, claim: Claim, found: Found) -> tuple[list[Source], Verdict]:
        sources = found.sources
        if failure := _check_existence(found):
            return sources, failure
        whole = _plain(claim.text) == _plain(" ".join(source.passage.text for source in sources))
        if whole and len(sources) <= MAX_PASSAGES:
            return sources, check_quotation(sources)
        verdict = self._references.check(claim.text) or check_claim(claim.text, sources, self._context)
        if isinstance(verdict, Failure) or len(sources) <= MAX_PASSAGES:
            return sources, verdict
        for few in map(list, combinations(sources[:MAX_CANDIDATES], MAX_PASSAGES)):
            if check_claim(claim.text, few, self._context) is None:
                return few, None
        return sources, Doubt(f"It joins more than {MAX_PASSAGES} passages, so no short quote shows it.")

    def _anchored(self, item: Sourced) -> Sourced:
        return item.model_copy(update={"evidence": self._shelf.find(item.evidence, stored=True).evidence})


def _check_existence(found: Found) -> Failure | None:
    return Failure(found.loss or NO_PASSAGE) if found.invented or not found.sources else None


def _label(verdict: Verdict) -> Provenance:
    if verdict is None:
        return "paper-stated"
    return "inferred" if isinstance(verdict, Doubt) else "unverified"


def _reason(verdict: Verdict) -> str:
    return verdict.reason if verdict else ""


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


def _plain(text: str) -> str:
    return " ".join(text.split())


def _is_quoted(text: str, sources: list[Source]) -> bool:
    quotes = _plain(" ".join(source.passage.text for source in sources))
    return bool(text.strip()) and _plain(text).strip("… ") in quotes
