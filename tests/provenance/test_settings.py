import pytest

from tests.provenance.papers import GREEN, claim, gated, paper_of, row, table_of

# A passage, its true rows and false ones, each as (key, value, experiment).
CASES = [
    (
        "We use a momentum of 0.8, a weight decay of 0.05 and a dropout of 0.3.",
        [("momentum", "0.8", None), ("weight_decay", "5e-2", None)],
        [
            ("momentum", "0.05", None),
            ("dropout", "0.8", None),
            ("label_smoothing", "0.3", None),
            ("dropout", "0.4", None),
        ],
    ),
    (
        "The learning rate is 2e-3 for Harbor and 7e-4 for Meadow.",
        [("learning_rate", "2e-3", "Harbor"), ("learning_rate", "7e-4", "Meadow")],
        [
            ("learning_rate", "2e-3", "Meadow"),
            ("learning_rate", "7e-4", "Harbor"),
            ("learning_rate", "7e-4", "Tundra"),
        ],
    ),
    (
        "For the small model we use 4 heads, and for the large model we use 20 heads.",
        [("num_heads", "20", "large model")],
        [("num_heads", "4", "large model"), ("num_layers", "4", "small model")],
    ),
    (
        "We warm up for 700 steps and train for 9000 steps.",
        [("warmup", "700", None), ("training_steps", "9000", None)],
        [("warmup", "9000", None), ("training_steps", "700", None)],
    ),
    (
        "Adam runs with β_1 and β_2 set to 0.85 and 0.97, respectively.",
        [("adam_beta2", "0.97", None), ("optimizer", "Adam", None)],
        [("adam_beta2", "0.85", None), ("adam_beta1", "0.97", None), ("optimizer", "AdamW", None)],
    ),
    (
        "We train with SGD instead of Adam, and do not use dropout.",
        [("optimizer", "SGD", None)],
        [("optimizer", "Adam", None), ("optimizer", "not used", None)],
    ),
    (
        "The gate width is 24 and the probe count is 6.",
        [("gate_width", "24", None)],
        [("gate_width", "6", None), ("probe_count", "24", None)],
    ),
]


@pytest.mark.parametrize(
    ("passage", "setting", "true"),
    [
        (passage, setting, rows is good)
        for passage, good, bad in CASES
        for rows in (good, bad)
        for setting in rows
    ],
)
def test_a_value_belongs_to_its_own_clause(passage, setting, true):
    paper, (key, value, experiment) = paper_of(passage), setting
    checked = gated(paper, row(paper, key, value, "p1", experiment=experiment))
    assert (checked.provenance == GREEN) == true, checked.note
    assert bool(checked.note) != true


@pytest.mark.parametrize(
    ("key", "value", "experiment", "label"),
    [
        ("batch_size", "32", "Probe small, Meadow", GREEN),
        ("batch_size", "16", "Probe small, Meadow", "unverified"),
        ("batch_size", "32", "Probe large, Meadow", "unverified"),
        ("epochs", "32", "Probe small, Meadow", "unverified"),
        ("batch_size", "32", None, "inferred"),
        ("batch_size", "32", "Probe small", "inferred"),
    ],
)
def test_a_cell_belongs_to_its_own_row_and_column(key, value, experiment, label):
    paper = table_of(
        ["Harbor", "Meadow"],
        (["Probe small", "Batch size"], ["16", "32"]),
        (["Probe large", "Batch size"], ["64", "128"]),
        caption="Batch size and epochs of Probe small and Probe large.",
    )
    assert gated(paper, row(paper, key, value, "p1", experiment=experiment)).provenance == label


@pytest.mark.parametrize("heading", ["Plain baseline", "GlimmerNet†"])
def test_another_methods_row_does_not_pass_as_the_papers_own(heading):
    paper = table_of(["Harbor"], (["GlimmerNet", "Epochs"], ["30"]), ([heading, "Epochs"], ["70"]))
    for said in (
        row(paper, "epochs", "70", "p2", experiment="GlimmerNet, Harbor"),
        claim(paper, "GlimmerNet trains for 70 epochs on Harbor.", "p2"),
    ):
        assert gated(paper, said).provenance == "unverified"
    assert gated(paper, row(paper, "epochs", "70", "p2", experiment=f"{heading}, Harbor")).provenance == GREEN


def test_a_cell_with_a_value_for_each_variant_keeps_their_order():
    paper = table_of(["Probe-S/L"], (["Dropout"], ["0.1/0.4"]))
    rows = [row(paper, "dropout", "0.4", "p1", experiment=name) for name in ("Probe-L", "Probe-S", "Probe-M")]
    assert [r.provenance for r in gated(paper, rows)] == [GREEN, "unverified", "unverified"]


def test_a_cell_with_two_values_follows_its_heading():
    paper = table_of(["Value"], (["Adam (β_1, β_2)"], ["(0.8, 0.95)"]))
    labels = [gated(paper, row(paper, "adam_beta2", value, "p1")).provenance for value in ("0.95", "0.8")]
    assert labels == [GREEN, "unverified"]


def test_a_cell_whose_headings_are_a_guess_is_yellow():
    paper = table_of(["Harbor"], (["Batch size"], ["16"]), sure=False)
    assert gated(paper, row(paper, "batch_size", "16", "p1", experiment="Harbor")).provenance == "inferred"


def test_a_symbol_counts_only_with_the_passage_that_defines_it():
    paper = paper_of("We set Z = 14.", "Let Z be the number of layers and Y the batch size.")
    assert gated(paper, row(paper, "num_layers", "14", "p1", "p2")).provenance == GREEN
    assert gated(paper, row(paper, "batch_size", "14", "p1", "p2")).provenance == "unverified"
    assert gated(paper, row(paper, "num_layers", "14", "p1")).provenance == "unverified"


def test_a_heading_names_the_experiment():
    paper = paper_of("We use a batch size of 40.", section="Training Probe-2")
    labels = [
        gated(paper, row(paper, "batch_size", "40", "p1", experiment=e)).provenance
        for e in ("Probe-2", "Probe-3")
    ]
    assert labels == [GREEN, "unverified"]


def test_the_key_and_the_name_must_be_one_setting():
    paper = paper_of("We use a dropout of 0.1.")
    assert gated(paper, row(paper, "weight_decay", "0.1", "p1", name="Dropout")).provenance == "unverified"
    assert gated(paper, row(paper, "dropout", "0.1", "p1", name="Weight decay")).provenance == "unverified"


def test_the_number_is_read_from_the_value():
    paper = paper_of("We train for 8K steps.")
    assert gated(paper, row(paper, "training_steps", "8K", "p1", number=777)).number == 8000


def test_a_value_with_no_source_is_a_gap_with_a_suggestion():
    paper = paper_of("Gates help.")
    checked = gated(paper, row(paper, "dropout", "0.1", label="inferred", note="It is usual."))
    assert (checked.provenance, checked.value, checked.suggested) == ("missing", None, "0.1")
    assert "dropout" in checked.searched
