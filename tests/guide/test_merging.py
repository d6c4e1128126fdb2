import pytest

from paperlens.schema.claims import quotation
from paperlens.schema.findings import (
    CodeLink,
    Component,
    FigureNote,
    Findings,
    Objection,
    Orientation,
    Prerequisite,
)
from tests.provenance.papers import GREEN, assembled, card, claim, paper_of, row, stage, table_of

PAPER = paper_of(
    "The gate has 12 arms.",
    "We use a batch size of 32 for Harbor.",
    "In the end the batch size was 64 for Harbor.",
    "We use a dropout of 0.2.",
    "Code is at https://example.org/gates.",
)


def model(**findings):
    return stage("comprehension", Findings(**findings))


def test_a_later_stage_deepens_an_earlier_one_and_replaces_the_rules_graph():
    first = model(
        components=[
            Component(id="gate", name="Gate", depends_on=["arm", "gone"]),
            Component(id="arm", name="Arm", elements=["figure-1"]),
            Component(id="empty", name="Never explained"),
        ]
    )
    taught = Component(id="gate", name="", claims=[claim(PAPER, "A gate is made of 12 arms.", "p1")])
    rules = Findings(components=[Component(id="method", name="Method")])
    guide = assembled(PAPER, rules, stage("teaching", Findings(components=[taught])), first)
    assert [(c.name, c.depends_on, len(c.claims)) for c in guide.components] == [
        ("Gate", ["arm"], 1),
        ("Arm", [], 0),
    ]


def test_the_models_text_leads_unless_it_failed():
    quote = [quotation(PAPER, "p1")]
    rules = Findings(orientation=Orientation(task=quote, method=quote, novelty=quote))
    told = Orientation(
        method=[claim(PAPER, "A gate is 12 arms.", "p1")], novelty=[claim(PAPER, "It has 99 arms.", "p1")]
    )
    merged = assembled(PAPER, rules, model(orientation=told)).orientation
    assert [c.text for c in merged.task + merged.method] == ["The gate has 12 arms.", "A gate is 12 arms."]
    assert [c.provenance for c in merged.novelty] == [GREEN, "unverified"]


def test_what_a_model_reads_from_a_figure_is_never_green():
    note = FigureNote(
        element="figure-1", claims=[claim(PAPER, "The gate has 12 arms.", "p1"), claim(PAPER, "Arrows loop.")]
    )
    guide = assembled(PAPER, None, stage("figures", Findings(figures=[note])))
    assert [(c.provenance, len(c.evidence)) for c in guide.claims] == [("inferred", 1)] * 2
    assert guide.reader == "rules"


def test_prerequisites_come_after_what_they_rest_on_even_in_a_circle():
    concepts = [
        Prerequisite(id=name, name=name, problem_before="x", what_it_does="y", rests_on=below)
        for name, below in (("top", ["low", "unknown"]), ("low", ["top"]))
    ]
    assert [p.id for p in assembled(PAPER, None, model(prerequisites=concepts)).prerequisites] == [
        "low",
        "top",
    ]


def test_a_link_that_the_paper_does_not_print_is_dropped():
    links = [CodeLink(url="https://example.org/gates"), CodeLink(url="https://example.org/other")]
    assert assembled(PAPER, None, model(code_links=links)).code_links == links[:1]


def test_a_value_that_both_readers_found_is_one_row():
    rules = Findings(settings=[row(PAPER, "batch_size", "32", "p2"), row(PAPER, "dropout", "0.2", "p4")])
    guide = assembled(
        PAPER, rules, model(settings=[row(PAPER, "batch_size", "32", "p2", experiment="Harbor")] * 2)
    )
    assert [(r.key, r.experiment, r.provenance) for r in guide.settings] == [
        ("batch_size", "Harbor", GREEN),
        ("dropout", None, GREEN),
    ]


def test_a_table_cell_is_one_row_whatever_each_reader_takes_from_the_caption():
    paper = table_of(
        ["Harbor", "Meadow"], (["Batch size"], ["16", "16"]), caption="Settings of Probe on Fields."
    )
    ours = [
        row(paper, "batch_size", "16", "p1", experiment=f"Fields, {name}") for name in ("Harbor", "Meadow")
    ]
    theirs = [row(paper, "batch_size", "16", "p1", experiment="Probe, Harbor")]
    guide = assembled(paper, Findings(settings=ours), model(settings=theirs))
    assert [r.experiment for r in guide.settings] == ["Probe, Harbor", "Fields, Meadow"]


def test_a_models_name_for_a_setting_is_plain_text():
    theirs = [row(PAPER, "batch_size", "32", "p2", name=r"Batch size $\beta$")]
    assert assembled(PAPER, None, model(settings=theirs)).settings[0].name == "Batch size β"


def test_the_model_can_withdraw_a_row_of_the_rules():
    misread = row(PAPER, "batch_size", "32", "p2")
    objection = Objection(
        key="batch_size", value="32", reason="It was changed later.", evidence=misread.evidence
    )
    [left] = assembled(PAPER, Findings(settings=[misread]), model(objections=[objection])).settings
    assert left.provenance == "unverified"
    assert objection.reason in left.note


def test_a_rules_value_that_fails_is_an_unsure_hit():
    [unsure] = assembled(PAPER, Findings(settings=[row(PAPER, "num_heads", "16", "p1")])).settings
    assert (unsure.provenance, unsure.evidence[0].quote) == ("inferred", "The gate has 12 arms.")


def test_cards_merge_by_id_and_rank_by_damage():
    rules = Findings(cards=[card("a", damage="minor"), card("b"), card("c", says=[quotation(PAPER, "p1")])])
    told = [
        card("d", routine=True, damage="wrong output"),
        card("C", question="The model's?"),
        card("e", damage="wrong output"),
    ]
    guide = assembled(PAPER, rules, model(cards=told))
    cards = guide.cards
    assert [c.ambiguity_id for c in cards] == ["e", "c", "d", "b", "a"]
    assert [c.routine for c in cards] == [False, False, True, True, True]  # the model passed over a and b
    assert [c.ambiguity_id for c in guide.open_cards] == ["e", "c", "d"]
    assert (cards[1].question, len(cards[1].says)) == ("The model's?", 1)


def test_stale_stages_and_warnings_give_banners():
    guide = assembled(
        PAPER, None, model(cards=[card("a")]), stage("code", stale=True, warnings=["One item was dropped."])
    )
    assert guide.reader == "a-model"
    assert "--refresh code" in guide.banners[0]
    assert guide.banners[1:] == ["One item was dropped."]


def test_a_marked_run_does_not_swallow_its_plain_sister():
    paper = paper_of("We use a batch size of 32 for Harbor and for Harbor†.")
    rows = [row(paper, "batch_size", "32", "p1", experiment=name) for name in ("Harbor", "Harbor†")]
    guide = assembled(paper, Findings(), model(settings=rows))
    assert {found.experiment for found in guide.settings} == {"Harbor", "Harbor†"}


@pytest.mark.parametrize(
    ("sentence", "key", "value", "label", "number"),
    [
        ("We use no dropout.", "dropout", "not used", "inferred", 0),
        ("We use a batch size of 16 × 4.", "batch_size", "16 × 4", "inferred", 64),
        ("The batch size is the full graph.", "batch_size", "full graph", "inferred", None),
        ("The input resolution is 96x96x3.", "input_resolution", "96x96x3", GREEN, 96),
    ],
)
def test_a_numeric_setting_is_green_only_with_a_printed_number(sentence, key, value, label, number):
    paper = paper_of(sentence)
    (found,) = assembled(paper, Findings(), model(settings=[row(paper, key, value, "p1")])).settings
    assert (found.provenance, found.number) == (label, number)
