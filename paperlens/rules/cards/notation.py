"""Cards about equations: unexplained symbols, constants with no value, and factors that the text adds."""

import re

from paperlens.rules.maths.definitions import Definition
from paperlens.rules.maths.equations import Equation
from paperlens.rules.maths.symbols import decompose, in_sentence, symbol_slug
from paperlens.rules.reading import Reading
from paperlens.schema.findings import Card
from paperlens.schema.paper import Passage

MOST_SYMBOL_CARDS = 3


def notation_cards(reading: Reading, equations: list[Equation]) -> list[Card]:
    factors, constants = [], []
    symbols: dict[str, Card] = {}
    for equation in equations:
        if reading.purpose(equation.element) != "method":
            continue
        factors += _late_factor(reading, equation)
        constants += [_constant_card(reading, equation, constant) for constant in equation.unvalued]
        # Many at once means that the print was misread, or that the paper defines them in a way we miss.
        if equation.element.label and len(equation.unexplained) <= 2:
            for symbol in equation.unexplained:
                symbols.setdefault(symbol[0], _symbol_card(reading, equation, symbol))  # μ_k is like μ_v
    worst = sorted(symbols.values(), key=lambda card: card.routine)
    return [*factors, *constants[:MOST_SYMBOL_CARDS], *worst[:MOST_SYMBOL_CARDS]]


def _late_factor(reading: Reading, equation: Equation) -> list[Card]:
    """The text after an equation scales one of its terms by something that the equation lacks."""
    printed = {symbol.base for symbol in equation.symbols}
    for passage in equation.following if equation.element.label else ():
        text = decompose(passage.text)
        step = reading.cue("late-step").search(text.lower())
        if step and any(
            base in text[step.start() + 1 : step.end()] for base in printed if not base.islower()
        ):
            factor = re.split(r",| where ", text[step.end() :])[0].strip(" .")
            if any(symbol.base not in printed and symbol.text != "a" for symbol in in_sentence(factor)):
                return [_factor_card(reading, equation, passage, factor)]
    return []


def _factor_card(reading: Reading, equation: Equation, passage: Passage, factor: str) -> Card:
    name = equation.element.name
    return Card(
        ambiguity_id=f"equation-{equation.element.label}-factor",
        type="easy_to_misread",
        question=f"Does {name} leave out the factor {factor}?",
        description=(
            f"The text after {name} scales a term by {factor} ({reading.where(passage)}), "
            "which the equation does not show."
        ),
        section=reading.section_label(passage),
        implementation_impact=(
            "Code copied from the equation runs with no error, but the term has the wrong size."
        ),
        agent_resolution=f"Apply {factor} in {name}, and in every other formula that has the same term.",
        resolution_reasoning="The sentence describes what was run, and the equation is its short form.",
        resolution_confidence="medium",
        resolution_label="inferred",
        damage="wrong output",
        test="Test with a factor other than 1, which would hide its absence.",
        says=reading.quotes([equation.passage, passage, *_same_term(reading, equation, passage)[:1]]),
    )


def _same_term(reading: Reading, equation: Equation, scaling: Passage) -> list[Passage]:
    """Later formulae of the section that repeat one of the equation's products of matrices."""
    products = re.findall(r"\b[A-Z]{2}(?=[a-z]?\b)", equation.text)
    return [
        passage
        for passage in reading.prose
        if passage.section == scaling.section
        and reading.position[passage.id] > reading.position[scaling.id]
        and any(re.search(rf"= [^,.]*\b{product}\b", passage.text) for product in products)
    ]


def _constant_card(reading: Reading, equation: Equation, constant: Definition) -> Card:
    name, symbol = equation.name, constant.symbol.printed
    is_loss = _is_loss(reading, equation)
    return Card(
        ambiguity_id=f"symbol-{symbol_slug(symbol)}",
        type="ambiguous_loss_function" if is_loss else "missing_hyperparameter",
        question=f"What is the value of {symbol} in {name}?",
        description=(
            f"The paper introduces {symbol} as a hyperparameter or constant "
            f"({reading.where(constant.passage)}). "
            "PaperLens found no number beside it in any sentence, table or algorithm."
        ),
        section=reading.section_label(equation.passage),
        implementation_impact=(
            f"{symbol} sets the balance of the loss in {name}, so another value trains towards "
            "another optimum."
            if is_loss
            else f"You cannot compute {name} without choosing {symbol}, and the reported scores hold for "
            "one choice."
        ),
        agent_resolution=(
            f"Look for it under its name in the settings. Failing that, tune {symbol} on validation data."
        ),
        resolution_reasoning=(
            "Papers often give a value by name and not by symbol, and no default suits every method."
        ),
        says=reading.quotes([constant.passage]),
    )


def _symbol_card(reading: Reading, equation: Equation, symbol: str) -> Card:
    name = equation.element.name
    is_loss = _is_loss(reading, equation)
    where = [
        p
        for p in equation.following[:1]
        if symbol in (found.printed for found in in_sentence(decompose(p.text)))
    ]
    return Card(
        ambiguity_id=f"symbol-{symbol_slug(symbol)}",
        type="ambiguous_loss_function" if is_loss else "undefined_notation",
        question=f"What is {symbol} in {name}?",
        description=(
            f"{'The loss or objective in ' if is_loss else ''}{name} (p. {equation.element.page}) depends on "
            f"{symbol}, and PaperLens found no sentence that says what it is."
        ),
        section=reading.section_label(equation.passage),
        implementation_impact=(
            f"To code {name} you must know whether {symbol} is an input, a target, a learned weight "
            "or a constant."
        ),
        agent_resolution=(
            f"Look for {symbol} in the figures and in the work cited nearby. "
            "Failing that, give it the shape that the terms beside it need."
        ),
        resolution_reasoning=(
            "Papers leave out what they take for standard, and the rules do not read inside figures."
        ),
        damage="wrong score" if is_loss else "minor",
        routine=not is_loss,
        says=reading.quotes([equation.passage, *where]),
    )


def _is_loss(reading: Reading, equation: Equation) -> bool:
    lead = reading.neighbour(equation.passage, -1)
    return lead is not None and reading.has(lead, "loss")
