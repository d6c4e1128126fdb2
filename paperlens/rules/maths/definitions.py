"""Finds the sentence that defines a symbol. A wrong sentence is worse than none."""

import re
from collections import defaultdict
from dataclasses import dataclass

from paperlens.rules.maths.symbols import Occurrence, decompose, in_sentence, spelled_out
from paperlens.rules.reading import Reading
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
            for symbol in (*in_sentence(text), *spelled_out(text)):
                if not _is_an_article(text, symbol):
                    self._by_base[symbol.base].append((passage, symbol))

    def mentions(self, symbol: Occurrence) -> list[Definition]:
        return [found for found in self._candidates(symbol.base) if found.symbol.family == symbol.family]

    def is_discussed(self, symbol: Occurrence, section: str | None) -> bool:
        """Whether the symbol is in any sentence, or its letter in a sentence of this section."""
        others = self._by_base[symbol.base]
        return any(other.family == symbol.family or passage.section == section for passage, other in others)

    def as_a_function(self, symbol: Occurrence) -> Definition | None:
        """A definition of r_t(θ), for an r_t that is printed with no arguments."""
        if symbol.takes_arguments or len(symbol.text) == 1:
            return None
        defining = [found for found in self.mentions(symbol) if found.strength == DEFINED]
        return next((d for d in defining if d.symbol.text == symbol.text and d.symbol.takes_arguments), None)

    def define(self, symbol: Occurrence, equation: Passage) -> Definition | None:
        """The best definition for the symbol as this equation uses it."""
        scored = [(self._fit(found, symbol, equation), found) for found in self._candidates(symbol.base)]
        in_force = self._last_redefinition([found for fit, found in scored if fit > 0], symbol, equation)
        scored = [
            (fit, found) for fit, found in scored if self._reading.position[found.passage.id] >= in_force
        ]
        score, best = max(scored, key=lambda pair: pair[0], default=(0.0, None))
        return best if score > 0 else None

    def _last_redefinition(self, fitting: list[Definition], symbol: Occurrence, equation: Passage) -> int:
        """Where the section starts in which the symbol was last defined before the equation."""
        position = self._reading.position
        earlier = [
            found.passage
            for found in fitting
            if found.strength == DEFINED
            and found.symbol.text == symbol.text
            and position[found.passage.id] < position[equation.id]
        ]
        last = max(earlier, key=lambda passage: position[passage.id], default=None)
        same = (found.passage for found in fitting if last and found.passage.section == last.section)
        return min((position[passage.id] for passage in same), default=0)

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
        lead = text[: symbol.start].lower()
        if _is_an_argument(text, symbol) or lead.startswith(("for example", "for instance")):
            strength = MENTIONED
        elif self._is_defined(before, after, after_where="here" in lead) or self._shares_a_verb(lead, after):
            strength = DEFINED
        elif space.startswith(("R^", "ℝ^", "[", "{")) or self._is_named(before, after):
            strength = NAMED
        else:
            strength = MENTIONED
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

    def _shares_a_verb(self, lead: str, after: str) -> bool:
        """The second half of "A denotes the input and B its mean"."""
        return bool(
            lead.endswith(" and ")
            and re.match(r" (?:its|their|the|an?) ", after)
            and self._reading.cue("defines-last").search(lead)
        )

    def _is_named(self, before: str, after: str) -> bool:
        if re.match(" ?:?=", after) and _OPENS_CLAUSE.search(before):
            return not re.match(r" ?= ?[\d.]+\b", after)  # a value is not a meaning
        lead = _LIST_BEFORE.sub("", before) if before.endswith((", ", "and ")) else before
        word = _WORD_BEFORE.search(lead)
        if word and self._reading.cue("symbol-noun").fullmatch(word[1]):
            return True
        if self._reading.cue("count-of").search(f"{lead}x"):
            return True
        in_brackets = (
            bool(re.search(r"(?:^|[ -])[a-z]+ \($", before)) and after.startswith(")") and word is not None
        )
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
        generic |= symbol.base == found.symbol.text and self._texts[found.passage.id].startswith(
            " terms", found.symbol.end
        )
        if "_" in found.symbol.text:  # π_θ covers π_{θ_old}
            generic |= symbol.text.startswith(found.symbol.text.replace("_", "_{", 1) + "_")
        if not (same or generic) or found.strength == MENTIONED:
            return 0
        if not same_section and not self._carries_over(found, symbol, equation):
            return 0
        closeness = 2 * near + 2 * same_section + (distance < 0 and not near) + 1 / (2 + abs(distance))
        exactness = 4 * same + (found.symbol.text == symbol.text)
        is_row = found.passage.kind == "table_row"  # it names the symbol, but with one experiment's value
        return -is_row + 2 * found.strength + exactness + bool(found.shape) + closeness

    def _carries_over(self, found: Definition, symbol: Occurrence, equation: Passage) -> bool:
        """Whether a definition in another section is likely to be of the same thing."""
        later = self._reading.position[found.passage.id] > self._reading.position[equation.id]
        if found.symbol.takes_arguments and not symbol.takes_arguments:
            return False
        if symbol.takes_arguments and not found.symbol.takes_arguments and symbol.text.isascii():
            return len(symbol.text) > 1 and not later  # a loss L(x, y) is not the layer L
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


def _is_an_argument(text: str, symbol: Occurrence) -> bool:
    """Words around f(x, y) speak of f, and not of x or y."""
    if text[: symbol.start].endswith("(") and re.match(r", \S{1,6}\)", text[symbol.end :]):
        return True  # and "the samples (x, y)" names the pair
    depth = 0
    for index in range(symbol.start - 1, max(symbol.start - 60, 0), -1):
        depth += (text[index] == ")") - (text[index] == "(")
        if depth < 0:
            return text[index - 1] != " " and not re.search("[a-z]{3} ", text[index : symbol.start])
    return False


def _is_an_article(text: str, symbol: Occurrence) -> bool:
    opens = symbol.start == 0 or text[symbol.start - 2 : symbol.start] in (": ", ". ", "• ")
    could_be = symbol.text == "a" or (symbol.text in ("A", "I") and opens)
    return could_be and _ARTICLE.match(text, symbol.end) is not None
