"""How a model's runs and the rules' rows come to one config for each run."""

from paperlens.schema.claims import Topic
from paperlens.schema.findings import Findings, Run
from tests.provenance.papers import GREEN, assembled, card, claim, paper_of, row, stage

PAPER = paper_of(
    "We use a batch size of 32 for Harbor.",
    "In the end the batch size was 64 for Harbor.",
    "We use a dropout of 0.2.",
    "The critic has a learning rate of 0.01, and the actor one of 0.001.",
    "We train a neural network with gradient descent.",
)
RUNS = [Run(id="harbor", name="Harbor"), Run(id="meadow", name="Meadow")]


def configs(*told, rules=(), runs=RUNS, **more):
    model = stage("comprehension", Findings(runs=runs, settings=list(told), **more))
    guide = assembled(PAPER, Findings(settings=list(rules)), model)
    return {run: {line.config_key: line for line in lines} for run, lines in guide.configs.items()}


def batch(value, cite, run="harbor"):
    return row(PAPER, "batch_size", value, cite, runs=[run], experiment=run.title())


def test_a_value_reaches_only_the_runs_that_it_is_given_to():
    found = configs(batch("32", "p1"), row(PAPER, "dropout", "0.2", "p3", everywhere=True))
    assert (found["harbor"]["batch_size"].value, found["meadow"]["dropout"].value) == ("32", "0.2")
    assert not any(line.is_read for key, line in found["meadow"].items() if key != "dropout")


def test_a_value_for_an_unknown_run_is_not_a_value_for_all():
    found = configs(batch("32", "p1", run="tundra"))
    assert not any(line.is_read for config in found.values() for line in config.values())


def test_two_values_leave_the_line_empty_and_both_in_view():
    line = configs(batch("32", "p1"), batch("64", "p2"))["harbor"]["batch_size"]
    assert (line.value, line.provenance) == (None, "inferred")
    assert [(item.value, item.evidence[0].passage) for item in line.candidates] == [
        ("32", "p1"),
        ("64", "p2"),
    ]


def test_each_part_has_its_own_line():
    parts = {"critic": "0.01", "actor": "0.001"}
    rows = [
        row(PAPER, "learning_rate", value, "p4", everywhere=True, part=part) for part, value in parts.items()
    ]
    harbor = configs(*rows)["harbor"]
    assert {part: harbor[f"{part}_learning_rate"].value for part in parts} == parts


def test_an_inherited_value_is_yellow():
    runs = [RUNS[0], Run(id="meadow", name="Meadow", inherits="harbor")]
    found = configs(batch("32", "p1"), runs=runs)
    assert [(found[run.id]["batch_size"].number, found[run.id]["batch_size"].provenance) for run in runs] == [
        (32, GREEN),
        (32, "inferred"),
    ]


def test_a_sentence_that_only_the_rules_read_is_a_candidate_beside_a_model():
    line = configs(batch("32", "p1"), rules=[row(PAPER, "dropout", "0.2", "p3")])["harbor"]["dropout"]
    assert (line.value, [item.value for item in line.candidates]) == (None, ["0.2"])


def test_a_gap_that_the_model_reports_stays_with_its_own_suggestion():
    gap = row(PAPER, "batch_size", None, label="missing", suggested="16", runs=["meadow"])
    line = configs(batch("32", "p1"), gap)["meadow"]["batch_size"]
    assert (line.value, line.provenance) == ("16", "assumed")


def test_a_suggested_range_gives_one_job_its_first_value():
    gap = row(PAPER, "random_seed", None, label="missing", suggested="3 to 99", runs=["meadow"])
    line = configs(batch("32", "p1"), gap)["meadow"]["random_seed"]
    assert (line.number, "3 to 99" in line.note) == (3, True)


def test_each_run_keeps_its_own_suggestion_beside_a_stock_card():
    wanted = {"harbor": "16", "meadow": "8"}
    gaps = [row(PAPER, "batch_size", None, label="missing", suggested=n, runs=[r]) for r, n in wanted.items()]
    rules = Findings(cards=[card("setting-batch_size", setting="batch_size", proposed_value="256")])
    guide = assembled(PAPER, rules, stage("comprehension", Findings(runs=RUNS, settings=gaps)))
    lines = {run: line for run in wanted for line in guide.configs[run] if line.key == "batch_size"}
    assert {run: line.value for run, line in lines.items()} == wanted
    assert guide.cards[0].proposed_value is None


def test_a_row_of_the_rules_does_not_displace_a_part_that_the_model_gave():
    told = row(PAPER, "batch_size", "32", "p1", runs=["harbor"], part="early steps")
    ours = row(PAPER, "batch_size", "64", "p2", experiment="Harbor")
    assert configs(told, rules=[ours])["harbor"]["early_steps_batch_size"].number == 32


def test_a_stock_default_never_overrides_the_recipe():
    step = claim(PAPER, "Train without weight decay.", label="assumed", reasoning="None is named.")
    found = configs(batch("32", "p1"), recipe=[Topic(title="Regularisation", claims=[step])])
    assert all(line.value is None for key, line in found["harbor"].items() if key == "weight_decay")


def test_a_row_needs_no_second_reading_only_where_the_rules_read_it_for_that_run():
    ours = row(PAPER, "batch_size", "32", "p1", experiment="Harbor")
    found = configs(batch("32", "p1"), batch("32", "p1", run="meadow"), rules=[ours])
    assert [found[run.id]["batch_size"].basis for run in RUNS] == ["value", "checked"]
