"""Joins the prose of the readers. Settings and cards have their own modules."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from paperlens.schema.base import Record, parts_of
from paperlens.schema.claims import Claim, Topic
from paperlens.schema.findings import (
    CitedWork,
    Component,
    EquationNote,
    FigureNote,
    Findings,
    Prerequisite,
    Run,
    Symbol,
)
from paperlens.schema.paper import Paper

Item = TypeVar("Item", bound=Record)


def merge_stages(earlier: Findings, later: Findings) -> Findings:
    """A later stage deepens an earlier one: each field that it fills replaces the earlier field."""
    return _merge(earlier, later).model_copy(
        update={
            "components": _by_key(earlier.components, later.components, _id, keep_order=True),
            "recipe": [*earlier.recipe, *later.recipe],
            "runs": _by_key(earlier.runs, later.runs, _id, keep_order=True),
            "settings": [*earlier.settings, *later.settings],
            "cards": _by_key(earlier.cards, later.cards, lambda c: c.ambiguity_id, keep_order=True),
        }
    )


def merge_readers(rules: Findings, model: Findings, paper: Paper) -> Findings:
    """The model's text leads, and the rules fill in what it left out."""
    merged = _merge(rules, model)
    return merged.model_copy(
        update={
            "components": _connected(_with_content(_components(rules.components, model.components), model)),
            "equations": _in_paper_order(merged.equations, paper),
            "figures": _in_paper_order(merged.figures, paper),
            "prerequisites": _in_learning_order(_used(merged.prerequisites, model.prerequisites)),
            "recipe": _with_quotes_folded(rules.recipe, model.recipe),
        }
    )


def _merge(base: Findings, lead: Findings) -> Findings:
    return Findings(
        orientation=_deepen(base.orientation, lead.orientation),
        code_links=_by_key(base.code_links, lead.code_links, lambda link: link.url.rstrip("/")),
        acronyms=_by_key(base.acronyms, lead.acronyms, lambda acronym: acronym.short),
        figures=_by_key(base.figures, lead.figures, lambda note: note.element),
        equations=_by_key(base.equations, lead.equations, lambda note: note.element, _deepen_equation),
        inline_equations=[note for note in (*base.inline_equations, *lead.inline_equations) if note.evidence],
        fallbacks=lead.fallbacks or base.fallbacks,
        instructions=_choose(base.instructions, lead.instructions),
        snippets=lead.snippets or base.snippets,
        targets=_choose(base.targets, lead.targets),
        recipe=_choose(base.recipe, lead.recipe),
        settings_tables=list(dict.fromkeys([*base.settings_tables, *lead.settings_tables])),
        prerequisites=_by_key(base.prerequisites, lead.prerequisites, _id),
        cited_works=_by_key(base.cited_works, lead.cited_works, _work_key, keep_order=True),
    )


def _id(item: Component | Prerequisite | Run) -> str:
    return item.id


def _work_key(work: CitedWork) -> str:
    return work.landmark or work.label


def _all_failed(value: object) -> bool:
    claims = list(parts_of(value, Claim))
    return bool(claims) and all(claim.provenance == "unverified" for claim in claims)


def _choose(base: Any, lead: Any) -> Any:
    """Text that failed the gate is kept, so that it is counted, but it displaces nothing."""
    if base and _all_failed(lead):
        return [*base, *lead] if isinstance(lead, list) else base
    return lead or base


def _deepen(base: Item, lead: Item) -> Item:
    fields = type(lead).model_fields
    return lead.model_copy(
        update={name: _choose(getattr(base, name), getattr(lead, name)) for name in fields}
    )


def _deepen_equation(base: EquationNote, lead: EquationNote) -> EquationNote:
    # A model writes its symbols in LaTeX and the rules as printed, so the two lists cannot be matched.
    if base.latex:
        symbols = _by_key(base.symbols, lead.symbols, _symbol_key)
        return _deepen(base, lead).model_copy(update={"symbols": symbols})
    return lead if lead.latex else _deepen(base, lead)


def _symbol_key(symbol: Symbol) -> str:
    # Keys are matched without regard to case, but `a` and `A` are two symbols.
    return symbol.symbol.strip("$ ").encode().hex()


def _by_key(
    base: list[Item],
    lead: list[Item],
    key: Callable[[Item], str],
    deepen: Callable[[Item, Item], Item] = _deepen,
    *,
    keep_order: bool = False,
) -> list[Item]:
    """One item for each key, in the order of `lead` unless `keep_order` is set."""
    merged: dict[str, Item] = {}
    for item in (*base, *lead):
        name = key(item).casefold()
        merged[name] = deepen(merged[name], item) if name in merged else item
    order: Iterable[Item] = (*base, *lead) if keep_order else (*lead, *base)
    return [merged[name] for name in dict.fromkeys(key(item).casefold() for item in order)]


def _components(rules: list[Component], model: list[Component]) -> list[Component]:
    """The rules' components are the paper's sections, which would double the nodes of a model's graph."""
    if not model or _all_failed(model):
        return _by_key(rules, model, _id, keep_order=True)
    named = {component.id.casefold() for component in model}
    twins = [rule.model_copy(update={"depends_on": []}) for rule in rules if rule.id.casefold() in named]
    return _by_key(twins, model, _id)


def _with_content(components: list[Component], findings: Findings) -> list[Component]:
    """A node must lead to something. Until the model has taught, its later stages need them all."""
    coded = {snippet.id for snippet in findings.snippets}
    filled = [part for part in components if part.claims or part.elements or part.id in coded]
    return filled if any(part.claims for part in findings.components) else components


def _used(concepts: list[Prerequisite], by_model: list[Prerequisite]) -> list[Prerequisite]:
    """A word in the paper is enough for the rules. A model knows what the method rests on."""
    named = {concept.id for concept in by_model}
    return [concept for concept in concepts if concept.id in named] or concepts


def _connected(components: list[Component]) -> list[Component]:
    ids = {component.id.casefold(): component.id for component in components}

    def needs(component: Component) -> list[str]:
        known = (ids.get(name.casefold()) for name in component.depends_on)
        return list(dict.fromkeys(name for name in known if name and name != component.id))

    return [component.model_copy(update={"depends_on": needs(component)}) for component in components]


Placed = TypeVar("Placed", EquationNote, FigureNote)


def _in_paper_order(notes: list[Placed], paper: Paper) -> list[Placed]:
    order = {element.id: position for position, element in enumerate(paper.elements)}
    return sorted(notes, key=lambda note: order[note.element])


def _in_learning_order(concepts: list[Prerequisite]) -> list[Prerequisite]:
    """Each concept after those that it rests on. A circle is cut where it closes."""
    by_id = {concept.id: concept for concept in concepts}
    ordered: list[Prerequisite] = []
    seen: set[str] = set()

    def place(concept: Prerequisite) -> None:
        if concept.id in seen:
            return
        seen.add(concept.id)
        below = [name for name in concept.rests_on if name in by_id and name != concept.id]
        for name in below:
            place(by_id[name])
        ordered.append(concept.model_copy(update={"rests_on": below}))

    for concept in concepts:
        place(concept)
    return ordered


def _with_quotes_folded(rules: list[Topic], model: list[Topic]) -> list[Topic]:
    """The model's steps, then the quoted sentences that none of its steps cites."""
    if not model or _all_failed(model):
        return [*rules, *model]
    claims = [claim for claim in parts_of(model, Claim) if claim.provenance != "unverified"]
    cited = {evidence.passage for claim in claims for evidence in claim.evidence}
    rest = []
    for topic in rules:
        if left := [claim for claim in topic.claims if any(e.passage not in cited for e in claim.evidence)]:
            title = f"Also in the paper: {topic.title}"
            rest.append(topic.model_copy(update={"title": title, "claims": left, "folded": True}))
    return [*model, *rest]
