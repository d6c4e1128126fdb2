"""Links from the words of a guide to its own equations and cards."""

import re
from dataclasses import dataclass
from urllib.parse import quote

from markupsafe import Markup

from paperlens.render.arrange import element_homes
from paperlens.render.citations import Citations
from paperlens.render.markup import escape, rich
from paperlens.schema.guide import Guide
from paperlens.text.slugs import slug

_EQUATION = r"\bEq(?:n|uation)?s?\.? ?\((?P<equation>[\w.]+)\)"
_MENTION = re.compile(rf"<math.*?</math>|<code>(?P<code>[^<]*)</code>|{_EQUATION}")


@dataclass(frozen=True)
class CrossLinks:
    equations: dict[str, str]  # addresses, by printed number
    cards: dict[str, str]  # questions, by ID

    def add_to(self, html: str) -> Markup:
        """`html` is text that is already escaped."""
        return Markup(_MENTION.sub(self._linked, html))

    def to_card(self, card_id: str) -> Markup:
        """A link that shows the card's question."""
        if card_id not in self.cards:
            return Markup(escape(card_id))
        address = escape(f"ambiguities.html#card-{quote(card_id)}")
        return Markup(f'<a href="{address}">{rich(self.cards[card_id])}</a>')

    def _linked(self, mention: re.Match[str]) -> str:
        if mention["code"] in self.cards:
            return self.to_card(mention["code"])
        address = self.equations.get(mention["equation"], "")
        return f'<a href="{escape(address)}">{mention[0]}</a>' if address else mention[0]


def cross_links(guide: Guide, citations: Citations) -> CrossLinks:
    """An equation that the Architecture page does not show leads to its page of the paper."""
    shown = {element for elements in element_homes(guide, citations.paper).values() for element in elements}
    equations: dict[str, str] = {}
    for element in citations.paper.elements:
        if element.kind == "equation" and element.label:
            own = f"architecture.html#{slug(element.id)}" if element.id in shown else None
            equations.setdefault(element.label, own or citations.locate(element).address or "")
    return CrossLinks(equations, {card.ambiguity_id: card.question for card in guide.cards})
