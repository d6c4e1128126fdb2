"""Cards for a setting to which a table and the text give different values in one experiment."""

from collections import defaultdict

from paperlens.rules.reading import Reading
from paperlens.schema.findings import Card, Setting
from paperlens.schema.paper import Passage


def disagreement_cards(reading: Reading, settings: list[Setting]) -> list[Card]:
    groups = defaultdict(list)
    for row in settings:
        if row.role == "main" and row.provenance == "claimed" and row.number is not None and row.evidence:
            groups[row.key, row.experiment].append(row)
    cards: dict[str, Card] = {}
    for (key, _), rows in groups.items():
        tabled = [row for row in rows if _passage(reading, row).kind == "table_row"]
        written = [row for row in rows if row not in tabled]
        # Several values on one side are stages or variants that the grid did not tell apart.
        if (
            len({row.number for row in tabled}) == len({row.number for row in written}) == 1
            and tabled[0].number != written[0].number
        ):
            cards.setdefault(key, _card(reading, tabled[0], written[0]))
    return list(cards.values())


def _passage(reading: Reading, row: Setting) -> Passage:
    return reading.paper.passages_by_id[row.evidence[0].passage]


def _card(reading: Reading, tabled: Setting, written: Setting) -> Card:
    table, sentence = _passage(reading, tabled), _passage(reading, written)
    kind = reading.knowledge.vocabulary.settings.get(tabled.key)
    scope = f" for {tabled.experiment}" if tabled.experiment else ""
    return Card(
        ambiguity_id=f"setting-{tabled.key}-conflict",
        type="contradiction",
        question=f"{tabled.name}{scope}: {tabled.value} or {written.value}?",
        description=(
            f"{tabled.name}{scope} is {tabled.value} in a table ({reading.where(table)}) and "
            f"{written.value} in the text "
            f"({reading.where(sentence)}). They may belong to two runs that PaperLens could not tell apart."
        ),
        section=reading.section_label(sentence),
        implementation_impact=(kind and kind.consequence) or "Only one of the two gave the reported score.",
        agent_resolution=f"Use {tabled.value}, unless the sentence names your experiment.",
        resolution_reasoning=(
            "A table of settings is usually copied from the runs, while prose is more often left "
            "over from a draft."
        ),
        says=reading.quotes([table, sentence]),
        setting=tabled.key,
        experiment=tabled.experiment,
        proposed_value=tabled.value,
    )
