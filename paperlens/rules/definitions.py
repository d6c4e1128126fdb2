"""Finds the sentence that defines a symbol. A wrong sentence is worse than none."""

import re
from collections import defaultdict
from dataclasses import dataclass

from paperlens.rules.reading import Reading
from paperlens.rules.symbols import Occurrence, decompose, in_sentence
from paperlens.schema.paper import Passage

MENTIONED, NAMED, DEFINED = 0, 1, 2  # "... by α", "the step size α", "α is the step size"
NEARBY = 6  # passages

_ARGUMENTS = r"(?: ?\([^()]{0,24}\)|\[[^\[\]]{0,12}\])?"
_SYMBOL = rf"[^\W\d][\u0300-\u036f]?(?:[_^]\S+?)?{_ARGUMENTS}"
_SHAPE = r" ?∈ ?(?P<space>[Rℝ]\^(?:\{(?:[^{}]|\{[^{}]*\})*\}|\w+)|\[[^\]]*[\])]|\{[^}]*\}|\S+)"
_FORMULA = r" ?= ?(?:(?![a-z]{2,} )\S+ ){0,9}?\S+(?= is| are| denot| be )"
# What may come between a symbol and its verb.
_BETWEEN = re.compile(rf"{_ARGUMENTS}(?:(?:,|,? and) {_SYMBOL}(?=[ ,]))*(?:{_SHAPE})?(?:{_FORMULA})?")
_LIST_BEFORE = re.compile(rf"(?:(?<!\w){_SYMBOL}(?:,|,? and) )+$")
_OPERATOR_BEFORE = re.compile(r"[-−+=×/·<>≤≥∈|] ?$")
_OPENS_CLAUSE = re.compile(r"(?:^|\b(?:where|here,?|with|and|both|so|compute) |, )$")
_WORD_BEFORE = re.compile(r"([a-z]{3,})(?:,| \(|:)? ?$")
_APPOSITION = re.compile(r", (?:the|an?) | \([a-z]{4,}")
_ARTICLE = re.compile(r" (?!is\b|are\b|and\b|denot|repres|to\b|in\b|be\b)[\w“(]")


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
        others = [p for p in reading.paper.passages if p.kind in ("caption", "algorithm_line")]
        for passage in [*reading.prose, *others, *reading.settings_rows]:
            text = self._texts[passage.id] = decompose(passage.text)
            for symbol in in_sentence(text):
                if not _is_an_article(text, symbol):
                    self._by_base[symbol.base].append((passage, symbol))

    def mentions(self, symbol: Occurrence) -> list[Definition]:
        return [found for found in self._candidates(symbol.base) if found.symbol.family == symbol.family]

    def is_discussed(self, symbol: Occurrence, section: str | None) -> bool:
        """Whether the symbol is in any sentence, or its letter in a sentence of this section."""
        others = self._by_base[symbol.base]
        return any(other.family == symbol.family or passage.section == section for passage, other in others)

    def define(self, symbol: Occurrence, equation: Passage) -> Definition | None:
        """The best definition for the symbol as this equation uses it."""
        scored = [(self._fit(found, symbol, equation), found) for found in self._candidates(symbol.base)]
        score, best = max(scored, key=lambda pair: pair[0], default=(0.0, None))
        return best if score > 0 else None

    def _candidates(self, base: str) -> list[Definition]:
        if base not in self._judged:
            self._judged[base] = [self._judge(passage, symbol) for passage, symbol in self._by_base[base]]
        return self._judged[base]

    def _judge(self, passage: Passage, symbol: Occurrence) -> Definition:
        text = self._texts[passage.id]
        before = text[max(symbol.start - 60, 0) : symbol.start].lower()
        between = _BETWEEN.match(text, symbol.end)
        end, space = (between.end(), between["space"] or "") if between else (symbol.end, "")
        after = text[end : end + 80]
        strength = MENTIONED
        if self._is_defined(before, after, after_where="here" in text[: symbol.start].lower()):
            strength = DEFINED
        elif space.startswith(("R^", "ℝ^", "[", "{")) or self._is_named(before, after):
            strength = NAMED
        shape = space[2:].removeprefix("{").removesuffix("}") if space.startswith(("R^", "ℝ^")) else ""
        return Definition(passage, symbol, strength, shape)

    def _is_defined(self, before: str, after: str, *, after_where: bool) -> bool:
        cue = self._reading.cue
        if cue("defines-next").search(f"{before}x") or (re.match(r" ?: [A-Z]", after) and len(before) < 25):
            return True
        if _OPERATOR_BEFORE.search(before) or cue("governs-next").search(f"{before}x"):
            return False
        if after_where and _OPENS_CLAUSE.search(before) and re.match(r" (?:is|are|the) ", after):
            return True
        return cue("defines-last").match(after.lstrip()) is not None

    def _is_named(self, before: str, after: str) -> bool:
        if re.match(" ?:?=", after) and _OPENS_CLAUSE.search(before):
            return not re.match(r" ?= ?[\d.]+\b", after)  # a value is not a meaning
        lead = _LIST_BEFORE.sub("", before) if before.endswith((", ", "and ")) else before
        word = _WORD_BEFORE.search(lead)
        if word and self._reading.cue("quantity").fullmatch(word[1]):
            return True
        if self._reading.cue("count-of").search(f"{lead}x"):
            return True
        in_brackets = before.endswith("(") and after.startswith(")") and word is not None
        return in_brackets or (
            not _OPERATOR_BEFORE.search(before)
            and bool(_APPOSITION.match(after))
            and before.endswith(("and ", "is "))
        )

    def _fit(self, found: Definition, symbol: Occurrence, equation: Passage) -> float:
        """Papers reuse letters, so near beats far."""
        distance = self._reading.position[found.passage.id] - self._reading.position[equation.id]
        same_section = found.passage.section == equation.section
        near = same_section and abs(distance) <= NEARBY
        same = found.symbol.family == symbol.family
        # "where the W terms are weights" covers W_x too.
        generic = symbol.family.startswith(found.symbol.family) and near and found.strength == DEFINED
        if not (same or generic) or found.strength == MENTIONED:
            return 0
        if not same_section and not self._carries_over(found, symbol, equation):
            return 0
        closeness = 2 * near + 2 * same_section + (distance < 0 and not near) + 1 / (2 + abs(distance))
        exactness = 4 * same + (found.symbol.text == symbol.text)
        return 2 * found.strength + exactness + bool(found.shape) + closeness

    def _carries_over(self, found: Definition, symbol: Occurrence, equation: Passage) -> bool:
        """Whether a definition in another section is likely to be of the same thing."""
        later = self._reading.position[found.passage.id] > self._reading.position[equation.id]
        if found.symbol.takes_arguments and not symbol.takes_arguments:
            return False
        if found.passage.kind == "table_row":
            return found.symbol.text == symbol.text
        if self._reading.purpose(found.passage) not in ("method", "background") and (
            later or len(symbol.text) == 1
        ):
            return False
        if symbol.family.isascii() and len(symbol.family) == 1:
            return found.symbol.text == symbol.text and not later
        alike = self._reading.purpose(found.passage) == self._reading.purpose(equation)
        return not later or (alike and found.strength == DEFINED)


def _is_an_article(text: str, symbol: Occurrence) -> bool:
    opens = symbol.start == 0 or text[symbol.start - 2 : symbol.start] in (": ", ". ", "• ")
    could_be = symbol.text == "a" or (symbol.text in ("A", "I") and opens)
    return could_be and _ARTICLE.match(text, symbol.end) is not None
