"""Cards for an equation that misleads when it is coded as printed."""

import re

from paperlens.rules.maths.equations import Equation
from paperlens.rules.maths.symbols import symbol_slug
from paperlens.rules.reading import Reading
from paperlens.schema.findings import Card


def misprint_cards(reading: Reading, equations: list[Equation]) -> list[Card]:
    printed = [e for e in equations if e.element.label and reading.purpose(e.element) == "method"]
    return [
        card for equation in printed for card in (*_lost_sign(reading, equation), *_reused(reading, equation))
    ]


def _lost_sign(reading: Reading, equation: Equation) -> list[Card]:
    """A cross-entropy is minus a sum of logs."""
    lead = reading.neighbour(equation.passage, -1)
    name = lead and reading.cue("negative-log").search(reading.lower[lead.id])
    unsigned = "log" in equation.text and not re.search("[-−–]|max", equation.text)
    if not (lead and name and unsigned) or reading.has(lead, "maximised"):
        return []
    return [
        Card(
            ambiguity_id=f"equation-{equation.element.label}-sign",
            type="contradiction",
            question=f"Is {equation.name} missing a minus sign?",
            description=(
                f"The text calls it a {name[0]} ({reading.where(lead)}), which has a minus sign. "
                f"PaperLens read none in {equation.name}: check the print."
            ),
            section=reading.section_label(lead),
            implementation_impact="Minimised with no minus sign, it pushes the model away from its targets.",
            agent_resolution=f"Minimise the usual {name[0]}, which is {equation.name} negated.",
            resolution_reasoning="The words name a standard loss, and a sign is easily lost in print.",
            resolution_confidence="high",
            resolution_label="inferred",
            damage="wrong output",
            test="The loss should be positive, and should fall on one repeated batch.",
            says=reading.quotes([lead, equation.passage]),
        )
    ]


def _reused(reading: Reading, equation: Equation) -> list[Card]:
    return [
        Card(
            ambiguity_id=f"symbol-{symbol_slug(other.symbol.printed)}-reused",
            type="undefined_notation",
            question=f"Is {other.symbol.printed} in {equation.name} the function of the same name?",
            description=(
                f"The paper defines {other.symbol.printed} as a function ({reading.where(other.passage)}). "
                f"{equation.name} has it with no arguments, and PaperLens found no definition there."
            ),
            section=reading.section_label(equation.passage),
            implementation_impact="If one letter stands for two things, mixing them up gives no error.",
            agent_resolution="Treat them as two quantities, unless the function makes sense there.",
            resolution_reasoning="A paper that borrows an equation often keeps its source's letters.",
            damage="wrong output",
            says=reading.quotes([other.passage, equation.passage]),
        )
        for other in equation.reused
    ]
