"""Each equation with the sentences around it, and each of its symbols with its definition."""

import re
import unicodedata
from dataclasses import dataclass

from paperlens.rules.definitions import DEFINED, Glossary
from paperlens.rules.reading import Reading
from paperlens.rules.symbols import Occurrence, decompose, in_equation, in_sentence
from paperlens.schema.findings import EquationNote, Symbol
from paperlens.schema.paper import Element, Passage

MOST_SYMBOLS = 16
SENTENCES_AFTER = 5  # how far to look for a step that changes the equation
# Indices, expectations, number sets, normal distributions, identities and exponentials need no definition.
_CONVENTIONAL = re.compile(
    r"[ijt](?![_^(])|[EÊ]\u0302?(?:_| ?\[)|R(?:\^|$)|[NO] ?\(|I(?:_\w)?(?![\w^(])|e\^|d[a-zθ]"
)
_LEFT_SIDE = re.compile(r"(?: ?\([^()]*\))? ?(?::?=|←|≜|≡)")


@dataclass(frozen=True)
class Equation:
    element: Element
    passage: Passage
    note: EquationNote
    symbols: list[Occurrence]
    following: list[Passage]
    unexplained: list[str]  # symbols that no sentence so much as mentions


def read_equations(reading: Reading) -> list[Equation]:
    elements = [element for element in reading.paper.elements if _is_shown(reading, element)]
    if not elements:
        return []
    glossary = Glossary(reading)
    defined_by: dict[str, Element] = {}
    texts = {e.id: decompose(" ; ".join(p.text for p in reading.passages_of(e))) for e in elements}
    found = {e.id: list(in_equation(texts[e.id], reading.cue("operator"))) for e in elements}
    for element in elements:
        for symbol in found[element.id]:
            if _is_left_side(texts[element.id], symbol):
                defined_by.setdefault(symbol.family, element)
    return [_read(reading, glossary, e, texts[e.id], found[e.id], defined_by) for e in elements]


def _is_shown(reading: Reading, element: Element) -> bool:
    """Steps of a proof are not to be implemented, nor are unnumbered asides outside the method."""
    if element.kind != "equation" or not element.passages or reading.purpose(element) == "proof":
        return False
    return bool(element.label) or (
        reading.purpose(element) == "method" and bool(re.search("[=←]", element.title))
    )


def _is_left_side(text: str, symbol: Occurrence) -> bool:
    opens = re.search(r"(?:^|[;,] |\b(?:where|with|and) )$", text[: symbol.start])
    return bool(opens and _LEFT_SIDE.match(text, symbol.end))


def _read(
    reading: Reading,
    glossary: Glossary,
    element: Element,
    text: str,
    found: list[Occurrence],
    defined_by: dict[str, Element],
) -> Equation:
    lines = reading.passages_of(element)
    distinct: dict[str, Occurrence] = {}
    for occurrence in found:
        distinct.setdefault(occurrence.family, occurrence)
    symbols, unexplained = [], []
    for occurrence in list(distinct.values())[:MOST_SYMBOLS]:
        symbol = _explain(reading, glossary, occurrence, element, defined_by.get(occurrence.family))
        if symbol.meaning is None and _CONVENTIONAL.match(text, occurrence.start):
            continue
        symbols.append(symbol)
        if symbol.meaning is None and not glossary.is_mentioned(occurrence):
            unexplained.append(symbol.symbol)
    following = _following(reading, lines[-1])
    note = EquationNote(
        element=element.id,
        before=reading.quotes(filter(None, [reading.neighbour(lines[0], -1)])),
        after=reading.quotes([*following[:1], *_steps_on(reading, following[1:], set(distinct))]),
        symbols=symbols,
    )
    return Equation(element, lines[0], note, list(distinct.values()), following, unexplained)


def _explain(
    reading: Reading, glossary: Glossary, occurrence: Occurrence, element: Element, source: Element | None
) -> Symbol:
    printed = unicodedata.normalize("NFC", occurrence.text)
    definition = glossary.define(occurrence, reading.passages_of(element)[0])
    if definition and (
        source is None or definition.strength == DEFINED or definition.passage.section == element.section
    ):
        return Symbol(symbol=printed, meaning=reading.quotes([definition.passage])[0], shape=definition.shape)
    if source is None:
        return Symbol(symbol=printed)
    name = (
        "this equation"
        if source is element
        else source.name
        if source.label
        else f"an equation on p. {source.page}"
    )
    meaning = reading.inference(
        f"Defined by {name}.", "It stands alone on the left there.", reading.passages_of(source)
    )
    return Symbol(symbol=printed, meaning=meaning)


def _following(reading: Reading, equation: Passage) -> list[Passage]:
    sentences: list[Passage] = []
    passage = reading.neighbour(equation, 1)
    while passage and len(sentences) < SENTENCES_AFTER:
        sentences.append(passage)
        following = reading.paper.passages[reading.position[passage.id] + 1 :][:1]
        passage = None if following and following[0].kind == "equation" else reading.neighbour(passage, 1)
    return sentences


def _steps_on(reading: Reading, sentences: list[Passage], families: set[str]) -> list[Passage]:
    """Later sentences that do something to one of the equation's symbols."""
    steps = [passage for passage in sentences if reading.is_step(passage) and passage.text.endswith(".")]
    return [
        p
        for p in steps
        if any(s.family in families and s.text != "a" for s in in_sentence(decompose(p.text)))
    ][:2]
