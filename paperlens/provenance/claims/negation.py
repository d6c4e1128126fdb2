"""Whether a claim denies what its passages affirm, or affirms what they deny."""

import re
from dataclasses import dataclass

from paperlens.provenance.analysis.analyser import Analyser, Analysis, excepted_spans
from paperlens.provenance.analysis.surroundings import Cited
from paperlens.provenance.analysis.tokens import Token
from paperlens.provenance.verdict import Failure
from paperlens.text.clauses import clause_at, negated_spans

HEAD = 3  # the first words after a negation are what it is about
_PLAIN = re.compile(r"(?:not?|never|neither|nor|none|n['’]t|cannot|without|w/o)\b", re.IGNORECASE)
_OF_A_SUBJECT = re.compile(r"None of|Neither\b")
_OF_A_VERB = re.compile(r"not|never|n['’]t|cannot", re.IGNORECASE)


@dataclass(frozen=True)
class Denial:
    analysis: Analysis
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.analysis.text[self.analysis.text.rfind(" ", 0, self.start) + 1 : self.end].strip(" .,")

    @property
    def is_plain(self) -> bool:
        """As against "removes" or "instead of", which a paraphrase brings in freely."""
        return _PLAIN.match(self.analysis.text, self.start) is not None

    @property
    def clause(self) -> list[Token]:
        start = clause_at(self.analysis.text, self.start).start
        return [token for token in self.analysis.tokens if start <= token.start < self.end]

    @property
    def denied(self) -> list[Token]:
        """What follows the negation; in "dropout is not used", what comes before it."""
        before = [token for token in self.clause if token.start < self.start]
        end = min(
            (start for start, _ in negated_spans(self.analysis.text) if start > self.start), default=self.end
        )
        after = [token for token in self.clause if self.start < token.start < end]
        passive = _OF_A_VERB.match(self.analysis.text, self.start) is not None
        return [*(token for token in before if token.negated and passive), *after] or before


def check_negation(claim: Analysis, cited: Cited, analyser: Analyser) -> Failure | None:
    denying = analyser.stems("denying")
    for denial in _denials(claim):
        if not _is_supported(denial, cited, denying):
            return Failure(f"The cited text does not say “{denial.text}”.")
    for token in claim.tokens:
        said = cited.occurrences(token)
        free = said and all(analysis.text.startswith("-free", own.end) for analysis, own in said)
        if free and not any(other.negated or other.key in denying for other in claim.tokens):
            return Failure(f"The cited text says “{said[0][1].text}-free”, and the claim does not.")
    for denial in (
        denial for passage in cited.passages for denial in (*_denials(passage), *_exceptions(passage))
    ):
        if _is_dropped(denial, claim, cited, denying):
            return Failure(f"The cited text says “{denial.text}”, and the claim does not.")
    return None


def _denials(analysis: Analysis) -> list[Denial]:
    return [Denial(analysis, start, end) for start, end in negated_spans(analysis.text)]


def _exceptions(analysis: Analysis) -> list[Denial]:
    return [Denial(analysis, start, end) for start, end in excepted_spans(analysis.text)]


def _is_supported(denial: Denial, cited: Cited, denying: frozenset[str]) -> bool:
    claim, head = denial.analysis, denial.denied[:HEAD]
    said = [_counterparts(token, denial, cited) for token in head]
    if not denial.is_plain:
        return _is_soft_supported(denial, said, cited, denying)
    if any(own.negated for found in said[:2] for own in found) or _all_negated(said):
        return True
    excepted = [own for passage in cited.passages for other in _exceptions(passage) for own in other.denied]
    if any(own.says(token) for own in excepted for token in denial.denied):
        return True
    if not head or head[0].key in denying:
        return not head and any(_denials(passage) for passage in cited.passages)
    # The passage may deny it in other words, but not with a word that does other work in the claim.
    used = {token.key for token in denial.clause}
    hinted = any(t.key in denying - used for passage in cited.passages for t in passage.tokens)
    others = [other for passage in cited.passages for other in _denials(passage)]
    if said[0]:
        return (hinted and not all(said)) or any(_OF_A_SUBJECT.match(other.text) for other in others)
    return hinted or any(not _is_answered(other, denial, claim) for other in others)


def _counterparts(token: Token, denial: Denial, cited: Cited) -> list[Token]:
    """Of a word's places in the passages, those whose neighbours are most like its own."""

    def likeness(analysis: Analysis, own: Token) -> float:
        others = [found for other in denial.clause if other is not token for found in analysis.saying(other)]
        return sum(analysis.nearness(own, other) for other in others if other is not own)

    places = [(likeness(analysis, own), own) for analysis, own in cited.occurrences(token)]
    best = max((score for score, _ in places), default=0.0)
    return [own for score, own in places if score >= best / 2]


def _all_negated(said: list[list[Token]]) -> bool:
    return any(found and all(own.negated for own in found) for found in said)


def _is_soft_supported(
    denial: Denial, said: list[list[Token]], cited: Cited, denying: frozenset[str]
) -> bool:
    """Fails only where the passage plainly uses the very thing that the claim sets aside."""
    head = denial.denied[:1]
    if (
        not head
        or not said[0]
        or not (head[0].terms or head[0].kind == "name")
        or re.search(r"\bfrom\b", denial.text)
    ):
        return True
    return any(token.negated or token.key in denying for p in cited.passages for token in p.tokens)


def _is_answered(other: Denial, denial: Denial, claim: Analysis) -> bool:
    """Whether another part of the claim already stands for this negation of the passage."""
    rest = [token for token in claim.tokens if token.negated and token not in denial.denied]
    return any(own.says(token) for own in other.denied for token in rest)


def _is_dropped(denial: Denial, claim: Analysis, cited: Cited, denying: frozenset[str]) -> bool:
    denied = denial.denied[:HEAD] if denial.is_plain else denial.denied[:2]
    if denial.is_plain:
        denied += [own for own in denial.denied[HEAD : 2 * HEAD] if own.kind != "word" or _is_technical(own)]
    if any(token.negated and own.says(token) for token in claim.tokens for own in denied):
        return False
    for token in claim.tokens:
        if any(own.says(token) for own in denied) and all(own.negated for _, own in cited.occurrences(token)):
            beside = (other for other in claim.tokens if other.clause == token.clause)
            if not any(o.negated or (o.key in denying and not _is_within(o, denial)) for o in beside):
                return True
    return False


def _is_within(token: Token, denial: Denial) -> bool:
    return any(own.says(token) for own in denial.denied)


def _is_technical(token: Token) -> bool:
    return any(not term.startswith("side:") for term in token.terms)
