"""The exports that are Markdown documents."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from jinja2 import Environment

from paperlens.render import prose
from paperlens.render.arrange import CARD_TYPES
from paperlens.render.templating import existing, new_environment, template_errors
from paperlens.schema.findings import Run
from paperlens.schema.guide import Guide
from paperlens.schema.paper import Paper

_FENCE_OR_GAP = re.compile(r"^(`{3,})(?:python|text)\n.*?\n\1$|(?P<gap>\n{3,})", re.MULTILINE | re.DOTALL)


def guide_document(name: str, guide: Guide, paper: Paper, run: Run | None, templates: Sequence[Path]) -> str:
    return document(f"exports/{name}", templates, guide=guide, paper=paper, run=run or guide.runs[0])


def library_cards(guides: list[tuple[Guide, Paper]], templates: Sequence[Path]) -> str:
    cards = [(card, paper) for guide, paper in guides for card in guide.cards]
    by_type = {
        kind: [{"card": card, "paper": paper} for card, paper in cards if card.type == kind]
        for kind in CARD_TYPES
    }
    found = {kind: items for kind, items in by_type.items() if items}
    return document("exports/library-cards", templates, by_type=found, paper_count=len(guides))


def document(name: str, templates: Sequence[Path], **values: object) -> str:
    with template_errors():
        text = _environment(existing(templates)).get_template(f"{name}.md.j2").render(values)
    return _FENCE_OR_GAP.sub(lambda match: "\n\n" if match["gap"] else match[0], text).strip() + "\n"


@cache
def _environment(folders: tuple[Path, ...]) -> Environment:
    environment = new_environment(folders, prose.plain)
    environment.filters |= {"rich": prose.rich, "latex": prose.latex, "fenced": prose.fenced}
    return environment
