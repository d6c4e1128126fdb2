"""Each equation with the sentences around it, and each of its symbols with its definition."""

import re
from dataclasses import dataclass, field

from paperlens.rules.maths.definitions import DEFINED, MENTIONED, Definition, Glossary
from paperlens.rules.maths.symbols import Occurrence, decompose, in_equation, in_scripts, in_sentence
from paperlens.rules.reading import Reading, is_whole
from paperlens.schema.findings import EquationNote, Symbol
from paperlens.schema.paper import Element, Passage
from paperlens.text.numbers import find_numbers

MOST_SYMBOLS = 16
SENTENCES_AFTER = 5  # how far to look for a step that changes the equation
# Indices, expectations, probabilities, number sets, distributions, identities and exponentials.
_CONVENTIONAL = re.compile(
    r"[ijt](?![_^(])|E\u0302?(?:_| ?\[)|R(?:\^|$)|[NOPp] ?\(|I(?:_\w)?(?![\w^(])|e[_^]\{[^}]{6}|e\^|d[a-zθ]"
)
_LEFT_SIDE = re.compile(r"(?: ?\([^()]*\))? ?(?::?=|←|≜|≡)")
# Inputs, weights, biases, counts and symbols with a word in them can be guessed, and get no card.
_GUESSABLE = re.compile(r"[xyWwbfhpσNnTmMKkijt](?![\u0300-\u036f])|.*[a-z]{3}|.*[{′]")
_WORD_LABEL = re.compile(r"[_^]\{?[a-z]{3,}")


@dataclass
class Equation:
    element: Element
    passage: Passage
    text: str
    symbols: list[Occurrence]  # one of each family
    outputs: dict[str, Occurrence]  # by family: those that stand alone on the left
    following: list[Passage]
    meanings: list[Symbol] = field(default_factory=list)
    unexplained: list[str] = field(default_factory=list)  # symbols that no other sentence mentions
    unvalued: list[Definition] = field(default_factory=list)  # constants that are never given a number
    reused: list[Definition] = field(
        default_factory=list
    )  # other meanings of letters that it leaves undefined

    @property
    def name(self) -> str:
        return self.element.name if self.element.label else f"the equation on p. {self.element.page}"


def read_equations(reading: Reading) -> list[Equation]:
    equations = [
        _equation(reading, element) for element in reading.paper.elements if _is_shown(reading, element)
    ]
    if equations:
        glossary = Glossary(reading)
        for equation in equations:
            _explain(reading, glossary, equation, equations)
    return equations


def equation_note(reading: Reading, equation: Equation) -> EquationNote:
    """The sentence on each side of it, and any later step that acts on one of its symbols."""
    families = {symbol.family for symbol in equation.symbols} - {"a"}

    def acts_on_it(passage: Passage) -> bool:
        named = {symbol.family for symbol in in_sentence(decompose(passage.text))}
        return reading.has(passage, "late-step") or (reading.is_step(passage) and bool(named & families))

    steps = [passage for passage in equation.following[1:] if is_whole(passage) and acts_on_it(passage)]
    return EquationNote(
        element=equation.element.id,
        before=reading.quotes(filter(None, [reading.neighbour(equation.passage, -1)])),
        after=reading.quotes([*equation.following[:1], *steps[:3]]),
        symbols=equation.meanings,
    )


def _is_shown(reading: Reading, element: Element) -> bool:
    """Steps of a proof are not to be implemented, nor are unnumbered asides outside the method."""
    if element.kind != "equation" or not element.passages or reading.purpose(element) == "proof":
        return False
    return bool(element.label or (reading.purpose(element) == "method" and re.search("[=←]", element.title)))


def _equation(reading: Reading, element: Element) -> Equation:
    lines = reading.passages_of(element)
    text = decompose(" ; ".join(line.text for line in lines))
    found = list(in_equation(text, reading.cue("operator")))
    distinct: dict[str, Occurrence] = {}
    for symbol in found:
        distinct.setdefault(symbol.family, symbol)
    outputs = {symbol.family: symbol for symbol in found if _is_left_side(text, symbol)}
    symbols = list(distinct.values())[:MOST_SYMBOLS]
    return Equation(element, lines[0], text, symbols, outputs, _following(reading, lines[-1]))


def _is_left_side(text: str, symbol: Occurrence) -> bool:
    opens = re.search(r"(?:^|[;,)\]] |\b(?:where|with|and) )$", text[max(symbol.start - 8, 0) : symbol.start])
    return bool(opens and _LEFT_SIDE.match(text, symbol.end))


def _following(reading: Reading, equation: Passage) -> list[Passage]:
    """The sentences up to the next equation."""
    sentences: list[Passage] = []
    passage = reading.neighbour(equation, 1)
    while passage and len(sentences) < SENTENCES_AFTER:
        sentences.append(passage)
        after = reading.position[passage.id] + 1
        if any(other.kind == "equation" for other in reading.paper.passages[after : after + 1]):
            break
        passage = reading.neighbour(passage, 1)
    return sentences


def _explain(reading: Reading, glossary: Glossary, equation: Equation, equations: list[Equation]) -> None:
    for symbol in equation.symbols:
        definition = glossary.define(symbol, equation.passage)
        source = _defining_equation(reading, symbol, equation, equations)
        if definition and definition.strength < DEFINED and symbol.text in ("i", "j", "t"):
            continue
        if definition and (source is None or _says_more(reading, definition, source)):
            equation.meanings.append(_quoted(reading, symbol, definition))
            if source is None and _lacks_value(reading, glossary, definition):
                equation.unvalued.append(definition)
        elif source:
            text = f"Defined by {'this equation' if source is equation else source.name}."
            meaning = reading.inference(
                text, "It stands alone on the left there.", reading.passages_of(source.element)
            )
            equation.meanings.append(Symbol(symbol=symbol.printed, meaning=meaning))
        elif not _CONVENTIONAL.match(equation.text, symbol.start):
            equation.meanings.append(Symbol(symbol=symbol.printed))
            if other := glossary.as_a_function(symbol):
                equation.reused.append(other)
            if not _GUESSABLE.match(symbol.text) and not glossary.is_discussed(
                symbol, equation.element.section
            ):
                equation.unexplained.append(symbol.printed)
    shown = {symbol.family for symbol in equation.symbols}
    for symbol in in_scripts(equation.text):
        if symbol.family not in shown and (definition := glossary.define(symbol, equation.passage)):
            equation.meanings.append(_quoted(reading, symbol, definition))
    equation.unexplained += _loose_ends(glossary, equation)


def _quoted(reading: Reading, symbol: Occurrence, definition: Definition) -> Symbol:
    return Symbol(
        symbol=symbol.printed, meaning=reading.quotes([definition.passage])[0], shape=definition.shape
    )


def _says_more(reading: Reading, definition: Definition, source: Equation) -> bool:
    """A sentence that only names the symbol in passing says less than the equation that defines it."""
    passage = definition.passage
    beside = passage.section == source.element.section and not reading.has(passage, "plot", "option")
    return definition.strength == DEFINED or bool(definition.shape) or (beside and passage.kind == "sentence")


def _defining_equation(
    reading: Reading, symbol: Occurrence, equation: Equation, equations: list[Equation]
) -> Equation | None:
    """The nearest equation with the symbol alone on its left. A later one must be in the same section."""
    here = reading.position[equation.passage.id]
    sources = [
        other
        for other in equations
        if (output := other.outputs.get(symbol.family))
        and (
            other.element.section == equation.element.section
            or (reading.position[other.passage.id] < here and output.text == symbol.text)
        )
    ]
    return min(sources, key=lambda other: abs(reading.position[other.passage.id] - here + 0.5), default=None)


def _lacks_value(reading: Reading, glossary: Glossary, definition: Definition) -> bool:
    symbol = definition.symbol
    text = decompose(definition.passage.text).lower()
    cue = reading.cue("constant")
    clause = re.split(r",| and |; ", text[symbol.end : symbol.end + 60])[0]
    if symbol.takes_arguments or not (
        cue.search(clause) or cue.search(text[max(symbol.start - 18, 0) : symbol.start])
    ):
        return False
    if any(symbol.text in decompose(p.text) for p in reading.paper.passages if p.kind == "table_row"):
        return False
    return not any(
        find_numbers(decompose(found.passage.text)[max(found.symbol.start - 12, 0) : found.symbol.end + 50])
        for found in glossary.mentions(symbol)
    )


def _loose_ends(glossary: Glossary, equation: Equation) -> list[str]:
    """Symbols that the "where" clause brings in to define others, and that appear nowhere else."""
    clauses = [passage for passage in equation.following[:1] if passage.text.startswith("where")]
    return [
        symbol.printed
        for passage in clauses
        for symbol in in_sentence(decompose(passage.text))
        if _WORD_LABEL.search(symbol.text)
        and [found.strength for found in glossary.mentions(symbol)] == [MENTIONED]
    ]
