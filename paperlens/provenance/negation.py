"""Whether a claim denies what its passages affirm, or affirms what they deny."""

import re
from dataclasses import dataclass

from paperlens.provenance.reading import Reader, Reading
from paperlens.provenance.surroundings import Cited
from paperlens.provenance.tokens import Token
from paperlens.provenance.verdict import Failure
from paperlens.text.clauses import clause_at, negated_spans

HEAD = 3  # the first words after a negation are what it is about
_COMPARING = re.compile(r"instead of|rather than|in place of|unlike|as opposed to", re.IGNORECASE)
_PLAIN_NOT = re.compile(r"not|never|n['’]t|cannot", re.IGNORECASE)


@dataclass(frozen=True)
class Denial:
    text: str
    start: int
    denied: list[Token]
    subject: list[Token]  # what comes before it in its clause


def check_negation(claim: Reading, cited: Cited, reader: Reader) -> Failure | None:
    denying = reader.checking.lists["denying"]
    for denial in _denials(claim):
        if not _is_supported(denial, claim, cited, denying):
            return Failure(f"The cited text does not say “{denial.text}”.")
    for passage in cited.passages:
        for denial in _denials(passage):
            if _is_dropped(denial, claim, cited, denying):
                return Failure(f"The cited text says “{denial.text}”, and the claim does not.")
    return None


def _denials(reading: Reading) -> list[Denial]:
    denials = []
    for start, end in negated_spans(reading.text):
        clause = clause_at(reading.text, start)
        inside = [token for token in reading.tokens if start < token.start < end]
        subject = [token for token in reading.tokens if clause.start <= token.start < start]
        passive = (
            [token for token in subject if token.negated] if _PLAIN_NOT.match(reading.text, start) else []
        )
        first = passive[0].start if passive else reading.text.rfind(" ", 0, start) + 1
        denials.append(
            Denial(reading.text[first:end].strip(), start, [*passive, *inside] or subject, subject)
        )
    return denials


def _hints(text: str, denying: frozenset[str]) -> set[str]:
    return denying & set(re.findall(r"[a-z]+", text.casefold()))


def _is_supported(denial: Denial, claim: Reading, cited: Cited, denying: frozenset[str]) -> bool:
    head = denial.denied[:HEAD]
    said = [own for token in head for _, own in cited.occurrences(token)]
    if any(own.negated for own in said):
        return True
    affirmed = bool(head and cited.occurrences(head[0]))
    if _COMPARING.match(claim.text, denial.start) and not said:
        return True  # it only names what the passage's choice is not
    # The passage may deny it in other words, but a word that the claim has too is not that denial.
    own_hints = _hints(claim.text, denying) if affirmed else set()
    for passage in cited.passages:
        if _hints(passage.text, denying) - own_hints and not (affirmed and _all_said(head, cited)):
            return True
        if not affirmed and any(not _is_repeated(other, denial, claim) for other in _denials(passage)):
            return True
    return False


def _all_said(head: list[Token], cited: Cited) -> bool:
    return all(cited.occurrences(token) for token in head)


def _is_repeated(other: Denial, denial: Denial, claim: Reading) -> bool:
    """Whether another negation of the claim already answers to this one of the passage."""
    rest = [token for token in claim.tokens if token.negated and token not in denial.denied]
    return any(own.says(token) for own in other.denied for token in rest)


def _is_dropped(denial: Denial, claim: Reading, cited: Cited, denying: frozenset[str]) -> bool:
    head = denial.denied[:HEAD]
    hard = [own for own in denial.denied if own.terms or own.kind != "word"]
    for token in claim.tokens:
        if token.negated or not any(own.says(token) for own in (*head, *hard)):
            continue
        if any(not own.negated for _, own in cited.occurrences(token)):
            continue
        clause = clause_at(claim.text, token.start).text
        if not negated_spans(clause) and not _hints(clause, denying):
            return True
    return False
