"""The order and grouping in which the pages and the exports show a guide's parts."""

from collections import defaultdict
from collections.abc import Iterable
from typing import get_args

from paperlens.schema.claims import Claim
from paperlens.schema.findings import CardType, Component, EquationNote, Setting
from paperlens.schema.guide import Guide
from paperlens.schema.paper import Element, Paper
from paperlens.text.lines import printable

CARD_TYPES: tuple[str, ...] = get_args(CardType)


def gaps_first(settings: Iterable[Setting]) -> list[Setting]:
    """The method's gaps, then its values, then other roles. Unverified rows are left out."""
    shown = [row for row in settings if row.provenance != "unverified" or row.user_value is not None]
    return sorted(shown, key=lambda row: (row.role != "main", row.provenance != "missing"))


def element_homes(guide: Guide, paper: Paper) -> dict[str, list[str]]:
    """Each element is shown once: with the first component that names it, else under the empty ID."""
    homes: dict[str, str] = {}
    for component in guide.components:
        for element in component.elements:
            homes.setdefault(element, component.id)
    for element in [*(note.element for note in guide.figures), *(note.element for note in guide.equations)]:
        homes.setdefault(element, "")
    shown: dict[str, list[str]] = {"": [], **{component.id: [] for component in guide.components}}
    for element, home in homes.items():
        if element in paper.elements_by_id:
            shown[home].append(element)
    return shown


def is_its_quote(claim: Claim) -> bool:
    """Whether a model's words are the paper's own, so that the quote would only repeat them."""
    return claim.text.split() == " ".join(item.quote for item in claim.evidence).split()


def equation_notes(guide: Guide) -> dict[str, EquationNote]:
    return {note.element: note for note in guide.equations}


def dependencies(guide: Guide, component: Component) -> list[Component]:
    return [
        other for other in guide.components if other.id in component.depends_on and other is not component
    ]


def element_text(element: Element, paper: Paper) -> str:
    """The lines of an algorithm or a listing, with their indentation."""
    passages = filter(None, map(paper.passages_by_id.get, element.passages))
    return "\n".join(printable(" ".join(p.text.splitlines())) for p in passages if p.kind != "caption")


def your_decisions(guide: Guide) -> list[tuple[str, str]]:
    """Each subject that the user has decided, with their choice."""
    cards = [card for card in guide.cards if card.user_resolution is not None]
    found = [
        (card.question, f"{card.user_resolution}{f' (value: {card.user_value})' if card.user_value else ''}")
        for card in cards
    ]
    own: dict[tuple[str, str], list[str]] = defaultdict(list)
    for run_id, config in guide.configs.items():
        for line in config:
            if line.dropped or (line.user_value and all(line.note != card.user_resolution for card in cards)):
                own[line.config_key, f"{line.user_value or 'left out'}. {line.note}"].append(run_id)
    for (key, choice), runs in own.items():
        found.append(
            (f"{key} for {'every run' if len(runs) == len(guide.runs) else ', '.join(runs)}", choice)
        )
    return found + [(gone.question or gone.card, gone.summary) for gone in guide.orphaned_decisions]
