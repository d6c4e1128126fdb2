from paperlens.provenance.code.listing import source_of
from paperlens.schema.decisions import Decision
from paperlens.schema.findings import CodeLine, Findings, Snippet
from tests.provenance.papers import GREEN, assembled, card, paper_of, row, stage

PAPER = paper_of("For Harbor we use a weight decay of 0.3.", "We train a Transformer with self-attention.")
PAPER.abstract = "A Transformer with self-attention, which is a neural network."
RULES = Findings(
    settings=[
        row(PAPER, "weight_decay", "0.3", "p1", experiment="Harbor"),
        row(PAPER, "dropout", None, label="missing"),
    ],
    cards=[card("setting-dropout", setting="dropout"), card("setting-weight_decay", setting="weight_decay")],
)
DECISION = Decision(card="Setting-Dropout", decision="As in my\nearlier runs", value="0.25")


def code_stage(**decisions):
    snippets = [
        Snippet(id=name, title=name, origin="model", lines=[CodeLine(code=code)])
        for name, code in (("gate", "arms = 12"), ("head", "def head(dropout): ..."))
    ]
    return stage("code", Findings(snippets=snippets), decisions=decisions)


def test_a_decision_reaches_its_card_and_its_row_as_the_users():
    guide = assembled(PAPER, RULES, decisions=[DECISION])
    assert (guide.cards[0].user_resolution, guide.cards[0].user_value) == (DECISION.decision, "0.25")
    assert [(r.provenance, r.user_value) for r in guide.settings] == [(GREEN, None), ("missing", "0.25")]
    assert guide.orphaned_decisions == []


def test_filling_a_gap_adds_a_row_and_leaves_other_experiments_alone():
    guide = assembled(
        PAPER, RULES, decisions=[Decision(card="setting-weight_decay", decision="Less", value="0.1")]
    )
    rows = [(r.experiment, r.value, r.user_value) for r in guide.settings if r.key == "weight_decay"]
    assert rows == [("Harbor", "0.3", None), (None, None, "0.1")]


def test_free_text_sets_no_value():
    guide = assembled(PAPER, RULES, decisions=[Decision(card="setting-dropout", decision="Use 0.25")])
    assert [r.user_value for r in guide.settings] == [None, None]


def test_a_decision_outlives_its_card():
    orphan = Decision(card="setting-warmup", decision="Short", value="50", setting="warmup")
    guide = assembled(PAPER, RULES, decisions=[orphan])
    assert guide.orphaned_decisions == [orphan]
    assert (guide.settings[-1].key, guide.settings[-1].user_value) == ("warmup", "50")


def test_a_reader_cannot_decide_for_the_user():
    forged = Findings(
        cards=[card("a", user_resolution="Yes", user_value="1")],
        settings=[row(PAPER, "warmup", None, label="missing", user_value="1")],
    )
    guide = assembled(PAPER, None, stage("comprehension", forged))
    assert (guide.cards[0].user_resolution, guide.settings[0].user_value) == (None, None)


def test_code_is_outdated_until_it_was_written_with_the_decision():
    before = assembled(PAPER, RULES, code_stage(), decisions=[DECISION]).snippets
    after = assembled(
        PAPER, RULES, code_stage(**{"setting-dropout": DECISION.summary}), decisions=[DECISION]
    ).snippets
    said = "# YOUR DECISION (setting-dropout): As in my earlier runs (value: 0.25)"
    assert [snippet.outdated_by for snippet in before] == [[], ["setting-dropout"]]
    assert f"{said} [The code does not follow this yet" in source_of(before)
    assert [snippet.outdated_by for snippet in after] == [[], []]
    assert f"{said}\n" in source_of(after)


def test_withdrawing_a_decision_outdates_the_code_that_follows_it():
    snippets = assembled(PAPER, RULES, code_stage(**{"setting-dropout": DECISION.summary})).snippets
    assert snippets[1].outdated_by == ["setting-dropout"]
    assert "withdrawn" in source_of(snippets)
