"""Reads a paper with rules alone."""

from typing import get_args

from paperlens.rules.cards.details import detail_cards
from paperlens.rules.cards.disagreements import disagreement_cards
from paperlens.rules.cards.exceptions import exception_cards
from paperlens.rules.cards.gaps import ESSENTIAL, gap_cards
from paperlens.rules.cards.handed_over import deferrals, handover_cards
from paperlens.rules.cards.loss import loss_cards
from paperlens.rules.cards.misprints import misprint_cards
from paperlens.rules.cards.notation import notation_cards
from paperlens.rules.gaps.gaps import Gaps
from paperlens.rules.maths.equations import equation_note, read_equations
from paperlens.rules.pages import background
from paperlens.rules.pages.checklist import checklist
from paperlens.rules.pages.components import components, figure_notes
from paperlens.rules.pages.links import code_links
from paperlens.rules.pages.orientation import orient
from paperlens.rules.pages.recipe import recipe
from paperlens.rules.pages.targets import results_tables, targets
from paperlens.rules.reading import Reading
from paperlens.rules.settings.read import read_settings
from paperlens.schema.findings import Card, Damage, Findings, Setting


def read_paper(reading: Reading) -> Findings:
    settings = read_grid(reading)
    equations = read_equations(reading)
    handed_over = deferrals(reading)
    results = results_tables(reading)
    orientation = orient(reading, settings, results)
    parts = components(reading)
    figures = [*filter(None, [orientation.main_figure]), *(e for part in parts for e in part.elements)]
    gaps = gap_cards(reading, settings, handed_over)
    cards = [
        *notation_cards(reading, equations),
        *misprint_cards(reading, equations),
        *disagreement_cards(reading, settings),
        *(card for card in gaps if card.setting in ESSENTIAL),
        *exception_cards(reading, settings),
        *handover_cards(reading, handed_over),
        *detail_cards(reading),
        *(card for card in gaps if card.setting not in ESSENTIAL),
        *loss_cards(reading),
    ]
    return Findings(
        orientation=orientation,
        code_links=code_links(reading),
        acronyms=reading.acronyms,
        components=parts,
        figures=figure_notes(reading, figures),
        equations=[equation_note(reading, equation) for equation in equations],
        instructions=checklist(reading),
        snippets=background.standard_blocks(reading),
        cards=_worst_first(cards),
        targets=targets(reading, results),
        recipe=recipe(reading),
        settings=settings,
        settings_tables=reading.settings_tables,
        prerequisites=background.prerequisites(reading),
        cited_works=background.cited_works(reading, handed_over),
    )


def read_grid(reading: Reading) -> list[Setting]:
    """The values that the paper gives, and then the settings that it should give and does not."""
    values = read_settings(reading.paper, reading.knowledge)
    return values + Gaps.of(reading).beside([row for row in values if row.role in ("main", "search")])


def _worst_first(cards: list[Card]) -> list[Card]:
    """Cards that do equal damage keep the order in which they were gathered."""
    distinct = {card.ambiguity_id: card for card in reversed(cards)}
    firsts = [card for card in cards if distinct[card.ambiguity_id] is card]
    return sorted(firsts, key=lambda card: (card.routine, get_args(Damage).index(card.damage)))
