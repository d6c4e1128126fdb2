"""A card for each setting that the grid could not find."""

from collections import defaultdict

from paperlens.rules.reading import Reading
from paperlens.schema.findings import Card, CardType, Setting

_TYPES: dict[str, CardType] = {
    **dict.fromkeys(
        ("num_layers", "hidden_size", "ffn_size", "num_heads", "embedding_size", "activation"),
        "underspecified_architecture",
    ),
    **dict.fromkeys(
        ("optimizer", "lr_schedule", "weight_init", "hardware", "precision", "random_seed"),
        "missing_training_detail",
    ),
}


def card_id(key: str) -> str:
    return f"setting-{key}"


def gap_cards(reading: Reading, settings: list[Setting]) -> list[Card]:
    gaps = defaultdict(list)
    for row in settings:
        if row.provenance == "missing":
            gaps[row.key].append(row)
    return [_card(reading, rows, settings) for rows in gaps.values()]


def _card(reading: Reading, gaps: list[Setting], settings: list[Setting]) -> Card:
    gap = gaps[0]
    kind = reading.knowledge.vocabulary.settings.get(gap.key)
    name = (
        gap.name
        if gap.name[1:2].isupper() or gap.name.startswith("Adam")
        else gap.name[0].lower() + gap.name[1:]
    )
    experiments = [row.experiment for row in gaps if row.experiment]
    scope = f" for {'; '.join(experiments[:4])}" if experiments else ""
    given = [row for row in settings if row.key == gap.key and row.role == "main" and row.value]
    cited = [evidence.passage for row in (*gaps, *given) for evidence in row.evidence[:1]]
    passages = [reading.paper.passages_by_id[passage_id] for passage_id in dict.fromkeys(cited)][:2]
    damage = kind.damage if kind else "wrong score"
    return Card(
        ambiguity_id=card_id(gap.key),
        type=_TYPES.get(gap.key, "missing_hyperparameter"),
        question=f"{gap.name}{scope}: which value?",
        description=" ".join(
            filter(None, (f"PaperLens found no {name}{scope}.", gap.note, _elsewhere(given), _searched(gap)))
        ),
        section=reading.section_label(passages[0]) if passages else None,
        implementation_impact=(kind and kind.consequence)
        or f"With another {name}, your result may differ from the paper's.",
        agent_resolution=f"Start with: {gap.suggested}."
        if gap.suggested
        else "Take it from the authors' code, or tune it on validation data.",
        resolution_reasoning=gap.suggested_reason or "No default suits every paper.",
        resolution_confidence="medium" if damage == "minor" and gap.suggested else "low",
        damage=damage,
        routine=damage == "minor",
        says=reading.quotes(passages),
        setting=gap.key,
        experiment=gap.experiment if len(gaps) == 1 else None,
        proposed_value=gap.suggested,
    )


def _elsewhere(given: list[Setting]) -> str:
    values = list(dict.fromkeys(f"{row.value} for {row.experiment}" for row in given if row.experiment))
    return f"The paper gives {'; '.join(values[:2])}, which need not carry over." if values else ""


def _searched(gap: Setting) -> str:
    return f"It searched for: {', '.join(gap.searched[:6])}." if gap.searched else ""
