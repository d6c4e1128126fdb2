"""Clauses of a sentence, and what a negation reaches."""

import re
from dataclasses import dataclass
from functools import lru_cache

_JOINS = r"but|while|whereas|although|though|however|because|except|then|so that|where|which|whose"
_BREAK = re.compile(
    rf"[;:](?= )|[.!?](?= [A-Z])| [—–] |—|,(?= )(?! \d{{3}}\b)|(?<=[ ])(?=(?:{_JOINS}|and)\b)", re.IGNORECASE
)
_NEGATION = re.compile(
    r"\b(?:not|no|never|neither|nor|none|cannot|without|w/o|instead of|rather than|in place of|unlike"
    r"|as opposed to|remov(?:e[sd]?|ing)|omit(?:s|ted|ting)?|disabl(?:e[sd]?|ing)|avoid(?:s|ed|ing)?"
    r"|replac(?:e[sd]?|ing)(?! (?:by|with))"
    r"|dispens(?:e[sd]?|ing) with|eschew(?:s|ed|ing)?|forgo(?:es)?|turn(?:s|ed)? off)\b|n['’]t\b",
    re.IGNORECASE,
)
_NOT_A_NEGATION = re.compile(
    r"(?:not (?:only|just)|no\. |no (?:more|less|fewer|longer) than|not exceed|not (?:more|less) than"
    r"|without loss of)",
    re.IGNORECASE,
)
# What ends a negation's reach: a new clause, or a turn to what is done instead.
_REACH_ENDS = re.compile(
    rf"[;:.](?= |$)|\b(?:{_JOINS}|since|as in|following|instead(?! of))\b|, (?:and |so )?(?:we|it|they|the"
    rf"|our|an?|with)\b"
    r"|,? and (?:we|it|they|use[sd]?|set|train(?:ed)?|appl(?:y|ied)|with|an?|the|is|are)\b|, (?:and|using)\b",
    re.IGNORECASE,
)
_SHORT_REACH_ENDS = re.compile(
    r",(?! \w+(?: \w+)?,? n?or\b)|\b(?:for|on|at|with|using|we|is|are|was|were|by)\b"
)
_PREPOSITIONS = ("without", "w/o", "instead of", "rather than", "in place of", "unlike", "as opposed to")
_COMPARED = re.compile(
    r"\b(?:than|compared (?:to|with|against)|versus|vs\.?|outperforms?|over(?= (?:the )?[A-Z]))"
    r"(?: (?!we |with |using |and use)[^\s,;]+){0,3}(?:, [^\s,;]+)*(?:,|,? or|,? and)? $"
)
_PASSIVE = re.compile(
    r"(?: \([^()]*\))?(?: [\w-]+){0,2}? (?:is|are|was|were|has been|have been)(?: also)?"
    r"(?:(?: not| never|n['’]t) (?:\w+ly )?(?:used|applied|needed|employed|necessary|required|included"
    r"|added|helpful)"
    r"| (?:removed|omitted|disabled|turned off|unnecessary))\b|(?: did| does| do)(?: not|n['’]t) (?:help"
    r"|improve)"
)


@dataclass(frozen=True, slots=True)
class Clause:
    start: int
    end: int
    text: str


@lru_cache(maxsize=4096)
def split_clauses(text: str) -> tuple[Clause, ...]:
    """The stretches between commas, semicolons and conjunctions. Brackets are never split."""
    depths = bracket_depths(text)
    clauses, start = [], 0
    breaks = [match.span() for match in _BREAK.finditer(text) if not depths[match.start()]]
    for end, following in [*breaks, (len(text), len(text))]:
        piece = text[start:end]
        if piece.strip():
            first = start + len(piece) - len(piece.lstrip())
            clauses.append(Clause(first, first + len(piece.strip()), piece.strip()))
        start = following
    return tuple(clauses)


def clause_at(text: str, position: int) -> Clause:
    """The clause that holds `position`, or the last one before it."""
    earlier = [clause for clause in split_clauses(text) if clause.start <= position]
    return earlier[-1] if earlier else Clause(0, len(text), text)


def bracket_depths(text: str) -> list[int]:
    """How many closed pairs of brackets hold each character, and then the end of the text."""
    changes = [0] * (len(text) + 1)
    opened: list[int] = []
    for match in re.finditer(r"[(\[{}\])]", text):
        if match[0] in "([{":
            opened.append(match.end())
        elif opened:
            changes[opened.pop()] += 1
            changes[match.start()] -= 1
    for position in range(1, len(changes)):
        changes[position] += changes[position - 1]
    return changes


@lru_cache(maxsize=4096)
def negated_spans(text: str) -> tuple[tuple[int, int], ...]:
    """For each negation, the stretch from its first word to the end of its reach."""
    spans = []
    for match in _NEGATION.finditer(text):
        if not _NOT_A_NEGATION.match(text, match.start()):
            spans.append((match.start(), _reach(text, match)))
    return tuple(spans)


def is_negated(text: str, start: int, end: int) -> bool:
    """Whether the words at this span are denied: "without dropout", "dropout is not used"."""
    if any(first < start < last for first, last in negated_spans(text)):
        return True
    return _PASSIVE.match(text, end) is not None


def is_compared(text: str, start: int) -> bool:
    """Whether the words at `start` are what something is compared with: "faster than SGD or Adam"."""
    return _COMPARED.search(text, max(0, start - 70), start) is not None


def _reach(text: str, negation: re.Match[str]) -> int:
    start = negation.end()
    depths = bracket_depths(text)
    level = depths[negation.start()]
    end = next((at for at in range(start, len(text)) if depths[at] < level), len(text))
    endings = [_REACH_ENDS]
    if negation[0].lower() in (*_PREPOSITIONS, "no") or negation[0].lower().startswith("replac"):
        endings.append(_SHORT_REACH_ENDS)
    for pattern in endings:
        stops = (m.start() for m in pattern.finditer(text, start, end) if depths[m.start()] == level)
        end = next((stop for stop in stops if stop > start + 1), end)
    return end
