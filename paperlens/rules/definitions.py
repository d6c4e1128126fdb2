"""Finds the sentence that defines a symbol."""

import re
from collections import defaultdict
from dataclasses import dataclass

from paperlens.rules.reading import Reading
from paperlens.rules.symbols import Occurrence, decompose, in_sentence
from paperlens.schema.paper import Passage

MENTIONED, NAMED, DEFINED = 0, 1, 2  # "... by α", "the step size α", "α is the step size"
NEARBY = 6  # passages

_SYMBOL = r"[^\W\d][\u0300-\u036f]?(?:[_^]\S+?)?(?:\([^()]{0,24}\))?"
_SHAPE = r" ?∈ ?(?P<space>[Rℝ]\^(?:\{(?:[^{}]|\{[^{}]*\})*\}|\w+)|\[[^\]]*[\])]|\{[^}]*\}|\S+)"
# What may come between a symbol and its verb: arguments, other symbols in a list, a shape, a formula.
_BETWEEN = re.compile(
    rf"(?: ?\([^()]{{0,24}}\))?(?:(?:,|,? and) {_SYMBOL}(?=[ ,]))*(?:{_SHAPE})?(?: ?= ?(?:(?![a-z]{{2,}} )\S+ ?){{1,9}}?(?= is| are| denot))?"
)
_VERB = re.compile(
    r" ?(?:terms? )?(?:\w+ly )?(?:(?:to )?(?:denot|represent|indicat|refer|correspond|control|stand)\w*|(?:is|are|be|being|as) (?:the|an?|our|its|some|called|defined|known)\b"
    r"|(?:is|are) (?!not|also|used|set|in\b|\w+ed\b)(?:[\w-]+ ){0,3}?(?:\w+s|matrix|vector|function|size|rate)\b)"
)
_INTRODUCED = re.compile(
    r"(?:denoted?|denoted? (?:\w+ ){0,5}(?:by|as)|called|define|defined as|[Ll]et|written as) $"
)
_OBJECT = re.compile(
    r"(?:\b(?:of|in|to|on|for|by|if|when|from|than|over|between|since|because)|[-−+=×/·<>≤≥∈|]) ?$"
)
_OPENS_CLAUSE = re.compile(r"(?:^|\b(?:[Ww]here|[Hh]ere,?|with|and|[Cc]ompute) |, )$")
_WORD_BEFORE = re.compile(r"([A-Za-z][a-z]{2,})(?:,| \(|:)? ?$")
_ARTICLE = re.compile(r" (?!is\b|are\b|and\b|denot|repres|to\b|in\b|be\b)[\w“]")


@dataclass(frozen=True, slots=True)
class Definition:
    passage: Passage
    symbol: Occurrence
    strength: int
    shape: str


class Glossary:
    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._texts: dict[str, str] = {}
        self._by_base: dict[str, list[tuple[Passage, Occurrence]]] = defaultdict(list)
        self._judged: dict[str, list[Definition]] = {}
        others = [p for p in reading.paper.passages if p.kind in ("caption", "algorithm_line", "table_row")]
        for passage in [
            *reading.prose,
            *(p for p in others if p.kind != "table_row" or p.element in reading.settings_tables),
        ]:
            text = self._texts[passage.id] = decompose(passage.text)
            for symbol in in_sentence(text):
                if symbol.text not in ("a", "A", "I") or not _is_a_word(text, symbol):
                    self._by_base[symbol.base].append((passage, symbol))

    def is_mentioned(self, symbol: Occurrence) -> bool:
        return any(other.family == symbol.family for _, other in self._by_base[symbol.base])

    def define(self, symbol: Occurrence, equation: Passage) -> Definition | None:
        """The best definition for the symbol as this equation uses it. Papers reuse letters, so near beats far."""
        scored = [(self._fit(found, symbol, equation), found) for found in self._candidates(symbol.base)]
        score, best = max(scored, key=lambda pair: pair[0], default=(0.0, None))
        return best if score > 0 else None

    def _candidates(self, base: str) -> list[Definition]:
        if base not in self._judged:
            self._judged[base] = [self._judge(passage, symbol) for passage, symbol in self._by_base[base]]
        return self._judged[base]

    def _judge(self, passage: Passage, symbol: Occurrence) -> Definition:
        text = self._texts[passage.id]
        before = text[max(symbol.start - 60, 0) : symbol.start]
        between = _BETWEEN.match(text, symbol.end)
        end, space = (between.end(), between["space"] or "") if between else (symbol.end, "")
        after = text[end:]
        word = _WORD_BEFORE.search(before)
        is_named = word is not None and not self._reading.cue("function-word").fullmatch(word[1].lower())
        strength = MENTIONED
        if (
            _INTRODUCED.search(before)
            or (_VERB.match(after) and not _OBJECT.search(before))
            or re.match(r" ?: [A-Z]", after)
        ):
            strength = DEFINED
        elif (
            is_named
            or space
            or re.match(r", (?:the|an?) | \([a-z]{4,}", after)
            or (re.match(" ?=", after) and _OPENS_CLAUSE.search(before))
        ):
            strength = NAMED
        shape = space[2:].removeprefix("{").removesuffix("}") if space.startswith(("R^", "ℝ^")) else ""
        return Definition(passage, symbol, strength, shape)

    def _fit(self, found: Definition, symbol: Occurrence, equation: Passage) -> float:
        reading = self._reading
        distance = reading.position[found.passage.id] - reading.position[equation.id]
        same_section = found.passage.section == equation.section
        near = same_section and abs(distance) <= NEARBY
        same = found.symbol.family == symbol.family
        # "the W terms are weights" covers W_x, but only beside the equation or in so many words.
        generic = found.symbol.family == symbol.base and same_section and (near or found.strength == DEFINED)
        if not (same or generic) or found.strength == MENTIONED:
            return 0
        if not same_section and symbol.text.isascii() and len(symbol.text) == 1:
            far_off = reading.purpose(found.passage) not in ("method", "background") or distance > 0
            if far_off and found.strength < DEFINED + (distance > 0):
                return 0
        closeness = 2 * near + 2 * same_section + (distance < 0 and not near) + 1 / (2 + abs(distance))
        return (
            2 * found.strength + 4 * same + (found.symbol.text == symbol.text) + bool(found.shape) + closeness
        )


def _is_a_word(text: str, symbol: Occurrence) -> bool:
    opens = symbol.start == 0 or text[symbol.start - 2 : symbol.start] in (": ", ". ", "• ")
    return (symbol.text == "a" or opens) and _ARTICLE.match(text, symbol.end) is not None
