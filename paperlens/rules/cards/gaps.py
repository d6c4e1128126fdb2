"""A card for each setting that the grid could not find."""

from collections import defaultdict

from paperlens.rules.cards.handed_over import Deferral, cited_as, cited_for
from paperlens.rules.reading import Reading
from paperlens.schema.findings import Card, CardType, Setting
from paperlens.schema.paper import Passage

ESSENTIAL = ("learning_rate", "optimizer", "batch_size", "epochs", "training_steps", "num_layers")
_LENGTHS = ("epochs", "training_steps")
# Silence on these usually means that they were not used, or were left as the code or the checkpoint had them.
_OFTEN_UNUSED = ("gradient_clipping", "weight_init", "dropout", "lr_schedule", "weight_decay", "warmup")
_READ_THE_QUOTE = "Read the quoted passage, and take the value from there if it gives one."
_NO_DEFAULT = "Take it from the authors' code, or tune it on validation data."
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


def gap_cards(reading: Reading, settings: list[Setting], handed_over: list[Deferral]) -> list[Card]:
    gaps = defaultdict(list)
    for row in settings:
        if row.value is None:
            gaps[row.key].append(row)
    cards = [_card(reading, rows, settings) for rows in gaps.values()]
    return [_in_context(reading, card, handed_over, set(gaps)) for card in cards]


def _in_context(reading: Reading, card: Card, handed_over: list[Deferral], missing: set[str]) -> Card:
    """What the paper does say comes before a default, and a question that any paper raises is folded."""
    if source := _source(reading, card):
        passage, work = source
        update: dict[str, object] = {
            "agent_resolution": f"Take it from {work}.",
            "resolution_reasoning": "The paper names that work as its source. PaperLens has not read it.",
            "resolution_label": "inferred",
            "proposed_value": None,
            "says": reading.quotes([passage]),
        }
        return card.model_copy(update=update)
    stopping = [p for p in reading.instructions if reading.has(p, "stopping-rule")][:1]
    if card.setting in _LENGTHS and stopping:
        return card.model_copy(update={"routine": True, "says": reading.quotes(stopping)})
    asked_twice = card.setting == "training_steps" and "epochs" in missing
    pretrained = any(reading.has(p, "pretrained") for p in reading.sentences("abstract"))
    inherited = pretrained and card.type == "underspecified_architecture"
    unprompted = (card.setting in _OFTEN_UNUSED or inherited) and not card.says
    update = {"routine": card.routine or asked_twice or unprompted}
    recipes = [h for h in handed_over if reading.cue("handed-recipe").search(h.subject)]
    if recipes and not update["routine"]:
        advice = f"Look first in {recipes[0].work}, which the paper cites for {recipes[0].subject}."
        default = card.agent_resolution
        update["agent_resolution"] = f"{advice} Failing that, {default[0].lower()}{default[1:]}"
    return card.model_copy(update=update)


def _source(reading: Reading, card: Card) -> tuple[Passage, str] | None:
    """A step that names this very setting and then cites a work for it: "we initialize as in [3]"."""
    for claim in card.says:
        passage = reading.paper.passages_by_id[claim.evidence[0].passage]
        names = [t for t in reading.knowledge.vocabulary.find_settings(passage.text) if t.id == card.setting]
        if names and (reference := cited_for(reading, passage, names[0].end)):
            return passage, cited_as(reference)
    return None


def _card(reading: Reading, gaps: list[Setting], settings: list[Setting]) -> Card:
    gap = gaps[0]
    kind = reading.knowledge.vocabulary.settings.get(gap.key)
    name = _in_running_text(gap.name)
    experiments = [row.experiment for row in gaps if row.experiment]
    scope = f" for {'; '.join(experiments[:4])}" if experiments else ""
    given = [row for row in settings if row.key == gap.key and row.role == "main" and row.value]
    passages = _related_passages(reading, gaps, given)
    damage = kind.damage if kind else "wrong score"
    findings = (
        f"PaperLens found no value for the {name}{scope}.",
        gap.note,
        _elsewhere(given),
        _searched(gap),
    )
    return Card(
        ambiguity_id=card_id(gap.key),
        type=_TYPES.get(gap.key, "missing_hyperparameter"),
        question=f"{gap.name}{scope}: what should you use?",
        description=" ".join(filter(None, findings)),
        section=reading.section_label(passages[0]) if passages else None,
        implementation_impact=(kind and kind.consequence) or f"With another {name}, your score may differ.",
        agent_resolution=_READ_THE_QUOTE
        if gap.evidence and gap.provenance != "missing"
        else _advice(gap.suggested),
        resolution_reasoning=gap.suggested_reason or "No default suits every paper.",
        resolution_confidence="medium" if damage == "minor" and gap.suggested else "low",
        damage=damage,
        routine=damage == "minor",
        says=reading.quotes(passages),
        setting=gap.key,
        experiment=gap.experiment if len(gaps) == 1 else None,
        proposed_value=gap.suggested,
    )


def _advice(default: str | None) -> str:
    if default is None:
        return _NO_DEFAULT
    return f"Train {default}." if default.startswith("until") else f"Start with {default}."


def _in_running_text(name: str) -> str:
    keeps_capital = name[1:2].isupper() or name.startswith("Adam")
    return name if keeps_capital else name[0].lower() + name[1:]


def _related_passages(reading: Reading, gaps: list[Setting], given: list[Setting]) -> list[Passage]:
    """Where the paper hands the setting to a citation, or gives it for another experiment."""
    passages = reading.paper.passages_by_id
    handing = [passages[evidence.passage] for row in gaps for evidence in row.evidence[:1]]
    giving = [passages[evidence.passage] for row in given for evidence in row.evidence[:1]]
    return [*handing, *giving][:2]


def _elsewhere(given: list[Setting]) -> str:
    values = list(dict.fromkeys(f"{row.value} for {row.experiment}" for row in given if row.experiment))
    return f"The paper gives {'; '.join(values[:2])}, which need not carry over." if values else ""


def _searched(gap: Setting) -> str:
    return f"It searched for: {', '.join(gap.searched[:6])}." if gap.searched else ""
