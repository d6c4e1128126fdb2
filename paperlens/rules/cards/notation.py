"""Cards about equations: symbols that nothing explains, and steps that the text adds after the print."""

import re
import unicodedata

from paperlens.rules.equations import Equation
from paperlens.rules.reading import Reading
from paperlens.rules.symbols import decompose, in_sentence
from paperlens.schema.findings import Card

MOST_SYMBOL_CARDS = 4


def symbol_cards(reading: Reading, equations: list[Equation]) -> list[Card]:
    """Only for a symbol of the method that no sentence mentions. A weaker miss stays in the symbol table."""
    cards: dict[str, Card] = {}
    for equation in equations:
        # Many at once means that the print was misread, or that the paper defines them in a way we miss.
        if (
            reading.purpose(equation.element) == "method"
            and equation.element.label
            and len(equation.unexplained) <= 2
        ):
            for symbol in equation.unexplained:
                cards.setdefault(symbol, _symbol_card(reading, equation, symbol))
    return list(cards.values())[:MOST_SYMBOL_CARDS]


def late_step_cards(reading: Reading, equations: list[Equation]) -> list[Card]:
    """The text after an equation scales one of its terms by something that the equation lacks."""
    cards = []
    for equation in (e for e in equations if reading.purpose(e.element) == "method" and e.element.label):
        printed = {symbol.base for symbol in equation.symbols}
        for passage in equation.following:
            text = decompose(passage.text)
            step = reading.cue("late-step").search(text.lower())
            if not step or not any(
                base in text[step.start() : step.end()] for base in printed if not base.islower()
            ):
                continue
            factor = re.split(r",| where ", text[step.end() :])[0]
            if any(symbol.base not in printed and symbol.text != "a" for symbol in in_sentence(factor)):
                name = equation.element.name
                cards.append(
                    Card(
                        ambiguity_id=f"equation-{equation.element.label}-factor",
                        type="easy_to_misread",
                        question=f"Does {name} leave out a factor?",
                        description=f"The text after {name} scales a term by {factor.strip(' .')}, which the equation does not show ({reading.where(passage)}).",
                        section=reading.section_label(passage),
                        implementation_impact="Code copied from the equation runs with no error, but that term has the wrong size.",
                        agent_resolution="Apply the factor in the equation, and in every other formula that uses the same term.",
                        resolution_reasoning="The sentence describes what was run, and the equation is its short form.",
                        resolution_confidence="medium",
                        resolution_label="inferred",
                        damage="wrong output",
                        test="Test with a factor other than 1, which would hide its absence.",
                        says=reading.quotes([equation.passage, passage]),
                    )
                )
                break
    return cards


def _symbol_card(reading: Reading, equation: Equation, symbol: str) -> Card:
    name = equation.element.name
    lead = reading.neighbour(equation.passage, -1)
    is_loss = lead is not None and reading.has(lead, "loss")
    return Card(
        ambiguity_id=f"symbol-{symbol_slug(symbol)}",
        type="ambiguous_loss_function" if is_loss else "undefined_notation",
        question=f"What is {symbol} in {name}?",
        description=f"{name} (p. {equation.element.page}) uses {symbol}, and PaperLens found no sentence that mentions it.",
        section=reading.section_label(equation.passage),
        implementation_impact=f"{name} cannot be coded without knowing whether {symbol} is an input, a learned weight or a constant.",
        agent_resolution=f"Look for {symbol} in the figures. Failing that, give it the shape that the terms beside it need, and learn it if it is placed as a weight or a bias.",
        resolution_reasoning="Papers leave out the symbols that they take for standard, and PaperLens does not read the labels inside figures.",
        damage="wrong score" if is_loss else "minor",
        says=reading.quotes([*filter(None, [lead]), equation.passage]),
    )


def symbol_slug(symbol: str) -> str:
    """Such as "alpha", "beta-1" or "V-hat-t". Case is kept, because `a` and `A` are two symbols."""
    parts = []
    for piece in re.findall(r"[A-Za-z\d]+|[^\x00-\x7f]", decompose(symbol)):
        name = unicodedata.name(piece, "sign") if not piece.isascii() else piece
        if not piece.isascii():
            word = (
                name.removesuffix(" ACCENT")
                .split()[-1]
                .lower()
                .replace("lamda", "lambda")
                .replace("circumflex", "hat")
            )
            name = word.title() if piece.isupper() else word
        parts.append(name)
    return "-".join(parts)
