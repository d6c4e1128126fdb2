"""Cards for a setting to which a table and the text give different values in one experiment."""

from collections import defaultdict

from paperlens.rules.reading import Reading
from paperlens.schema.findings import Card, Setting
from paperlens.schema.paper import Passage
from paperlens.text.numbers import find_numbers
from paperlens.text.terms import words


def disagreement_cards(reading: Reading, settings: list[Setting]) -> list[Card]:
    by_key = defaultdict(list)
    for row in settings:
        if row.role == "main" and row.provenance == "claimed" and row.number is not None and row.evidence:
            by_key[row.key].append(row)
    own = {passage.id for passage in reading.own}
    cards: dict[str, Card] = {}
    for key, rows in by_key.items():
        tabled = [row for row in rows if _passage(reading, row).kind == "table_row"]
        written = [row for row in rows if row.evidence[0].passage in own]
        for row in written:
            cells = [cell for cell in tabled if _same_experiment(reading, row, cell)]
            # Several values on one side are stages or variants that the grid did not tell apart.
            said = {other.number for other in written if other.experiment == row.experiment}
            values = {cell.number for cell in cells}
            if len(said) == len(values) == 1 and values.isdisjoint(_numbers_near(reading, row)):
                cards.setdefault(key, _card(reading, cells[0], row))
    return list(cards.values())


def _numbers_near(reading: Reading, row: Setting) -> set[float | None]:
    """If the same section gives the table's value too, it is telling of several runs."""
    section = _passage(reading, row).section
    return {
        row.number,
        *(n.value for p in reading.prose if p.section == section for n in find_numbers(p.text)),
    }


def _same_experiment(reading: Reading, written: Setting, cell: Setting) -> bool:
    """A table names an experiment more fully than the text does: "Large, task A" for "the large models"."""
    generic = reading.cue("title-generic")
    said, headed = (
        {word for word in words(row.experiment or "") if not generic.fullmatch(word)}
        for row in (written, cell)
    )
    return said <= headed and _row_name(reading, cell) <= set(words(_passage(reading, written).text))


def _row_name(reading: Reading, cell: Setting) -> set[str]:
    """A row headed "Sampling temperature" is not about every temperature in the text."""
    headings = [piece for piece in _passage(reading, cell).text.split(" | ") if ":" not in piece]
    return set(words(headings[-1])) if headings else set()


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
