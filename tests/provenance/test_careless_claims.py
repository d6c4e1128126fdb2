"""Statements whose every word and number is in the passage, but in another part."""

import pytest

from tests.provenance.papers import GREEN, claim, gated, paper_of, row, table_of

# A passage, true paraphrases, and false ones.
CLAIMS = {
    "order": (
        "A probe is applied before every gate, and a filter after every gate.",
        ["Each gate is preceded by a probe.", "A filter is applied after every gate."],
        ["A filter is applied before every gate.", "A probe is applied after every gate."],
    ),
    "order mirrored": (
        "Cropping is done after resizing.",
        ["Cropping comes after resizing."],
        ["Resizing is done after cropping."],
    ),
    "comparison": (
        "A gate learns slower than a probe.",
        ["A gate is slower than a probe."],
        ["A probe learns slower than a gate."],
    ),
    "replacement": (
        "We replace the wide gate with a narrow probe.",
        ["A narrow probe is used instead of the wide gate."],
        ["The narrow probe is replaced with a wide gate.", "A wide gate is used instead of a narrow probe."],
    ),
    "operator": (
        "The gain is g/(1 − q), with q = 0.3.",
        [r"The gain is $\frac{g}{1-q}$."],
        ["The gain is $g/(1+q)$.", r"The gain is $g \cdot (1-q)$.", "The gain has $q > 0.3$."],
    ),
    "unit": (
        "The probe is a stack of hidden layers with 96 hidden units each.",
        ["The probe's hidden layers have 96 dimensions."],
        ["The probe has 96 hidden layers."],
    ),
    "unit with two names": (
        "We use 6 gating layers, or heads.",
        ["There are 6 heads."],
        ["There are 6 tokens."],
    ),
    "share": (
        "We drop 20% of all tokens in each sequence.",
        ["20% of the tokens are dropped."],
        ["20% of the sequences are dropped."],
    ),
    "from and to": (
        "We widen the gate from 24 to 40.",
        ["The gate is widened to 40."],
        ["The gate is widened to 24.", "The gate is widened by 40."],
    ),
    "score before a change": (
        "The new gate lifts accuracy from 61.2% to 64.0%.",
        ["The new gate lifts accuracy to 64.0%.", "The original accuracy is 61.2%."],
        ["The new gate gives an accuracy of 61.2%."],
    ),
    "bound": (
        "We train the gate for 7 epochs.",
        ["Training takes 7 epochs."],
        ["Training takes at least 7 epochs."],
    ),
    "warmup": (
        "All gates are trained with a warmup of 700 steps.",
        ["The warmup lasts 700 steps."],
        ["All gates are trained for 700 steps."],
    ),
    "partner": (
        "We run 50 steps with a batch size of 12, or 25 steps with a batch size of 24.",
        ["We run 50 steps with a batch size of 12."],
        ["A run has 50 steps with a batch size of 24."],
    ),
    "lead": (
        "We pick (1) the loud arm 70% of the time (2) a quiet arm 30% of the time.",
        ["We pick a quiet arm 30% of the time."],
        ["We pick a quiet arm 70% of the time."],
    ),
    "setting": (
        "We use SGD with momentum, batch size 48, for all gates.",
        ["The batch size is 48."],
        ["SGD is used with momentum 48."],
    ),
    "trial": (
        "We select the learning rate among 0.3, 0.2 and 0.1.",
        ["The learning rates 0.3, 0.2 and 0.1 are tried."],
        ["The fine-tuning learning rate is 0.3.", "The learning rate is 0.2."],
    ),
    "phase": (
        "We fine-tune the pre-trained gates for 9 epochs.",
        ["We fine-tune the pre-trained gates over 9 epochs."],
        ["The gates are pre-trained for 9 epochs."],
    ),
    "longer name": (
        "Wide Probe scores better than Probe.",
        ["Wide Probe does better than Probe."],
        ["Probe scores better than Wide Probe."],
    ),
    "holder": (
        "The number of neurons is 30 for OldNet and 80 for GlimmerNet.",
        ["OldNet has 30 neurons."],
        ["GlimmerNet has 30 neurons.", "OldNet has 30 layers."],
    ),
    "difference": (
        "The error of the gate is 3% higher on Harbor.",
        ["On Harbor the gate's error is higher by 3%."],
        ["On Harbor the error of the gate is 3%."],
    ),
    "moment": (
        "After 6 epochs we freeze the gate in training.",
        ["The gate is frozen after 6 epochs."],
        ["Training takes 6 epochs."],
    ),
    "range": (
        "The learning rate cycles between 0.002 and 0.04.",
        ["The maximum learning rate is 0.04."],
        ["The learning rate is 0.002."],
    ),
    "turned bound": (
        "We keep the norm less than 3.",
        ["The norm is at most 3."],
        ["The norm is at least 3."],
    ),
    "other work": (
        "OldNet uses a dropout of 0.3.",
        ["OldNet has a dropout of 0.3."],
        ["GlimmerNet uses a dropout of 0.3."],
    ),
}


@pytest.mark.parametrize(("passage", "true", "false"), CLAIMS.values(), ids=CLAIMS)
def test_only_the_true_claims_are_green(passage, true, false):
    paper = paper_of(passage)
    checked = gated(paper, [claim(paper, text, "p1") for text in (*true, *false)])
    assert [item.text for item in checked if item.provenance == GREEN] == true


@pytest.mark.parametrize(
    ("passage", "key", "true", "false"),
    [
        ("We use a batch size of 48 sequences.", "batch_size", "48 sequences", "48 tokens"),
        ("We go to 70 epochs from the original 20 epochs.", "epochs", "70", "20"),
        ("We use a linear warmup and a cosine schedule.", "lr_schedule", "cosine", "linear"),
        ("We select the learning rate among 0.3, 0.2 and 0.1.", "learning_rate", "0.3, 0.2, 0.1", "0.3"),
    ],
)
def test_only_the_true_value_is_green(passage, key, true, false):
    paper = paper_of(passage)
    checked = gated(paper, [row(paper, key, value, "p1") for value in (true, false)])
    assert [item.value for item in checked if item.provenance == GREEN] == [true]


@pytest.mark.parametrize(
    ("passage", "true", "false"),
    [
        ("First et al. (2020) trained OldNet for 9 epochs.", "OldNet", "GlimmerNet"),
        ("We fine-tune the pre-trained gates for 9 epochs.", "fine-tuning", "pre-training"),
    ],
)
def test_a_value_stays_with_its_own_experiment(passage, true, false):
    paper = paper_of(passage)
    checked = gated(paper, [row(paper, "epochs", "9", "p1", experiment=name) for name in (true, false)])
    assert [item.experiment for item in checked if item.provenance == GREEN] == [true]


def test_a_value_for_one_size_is_not_for_the_other_or_for_all():
    paper = paper_of("We use a learning rate of 0.004 for Net-2 small and 0.001 for Net-2 medium.")
    names = ("Net-2 medium", "Net-2 small", None)
    checked = gated(paper, [row(paper, "learning_rate", "0.001", "p1", experiment=name) for name in names])
    assert [item.provenance for item in checked] == [GREEN, "unverified", "inferred"]


def test_a_cell_that_names_the_data_counts_like_a_heading():
    paper = table_of(
        ["Dataset", "Epochs"],
        (["Probe"], ["Harbor", "9"]),
        (["Probe"], ["Meadow", "30"]),
        caption="Training on Harbor and Meadow.",
    )
    rows = [row(paper, "epochs", "9", "p1", experiment=f"Probe {data}") for data in ("Harbor", "Meadow")]
    assert [item.provenance for item in gated(paper, rows)] == [GREEN, "unverified"]


def test_a_value_keeps_the_name_in_its_brackets():
    paper = table_of(["Value"], (["Number of arms"], ["6 (harbor), 14 (meadow)"]))
    claims = [
        claim(paper, f"Use {a} arms for harbor and {b} for meadow.", "p1") for a, b in ((6, 14), (14, 6))
    ]
    assert [item.provenance for item in gated(paper, claims)] == [GREEN, "unverified"]


def test_one_invented_passage_fails_a_claim_or_a_row_for_good():
    paper = paper_of("We train for 9 epochs.")
    said = [claim(paper, "Training takes 9 epochs.", "p1", "p9"), row(paper, "epochs", "9", "p1", "p9")]
    once = gated(paper, said)
    assert [item.provenance for item in once] == ["unverified", "unverified"]
    assert "does not have" in once[0].reasoning
    assert gated(paper, once) == once


def test_a_passage_that_a_newer_parse_lost_is_only_dropped():
    old, new = paper_of("We train for 9 epochs.", "Gates are cheap."), paper_of("We train for 9 epochs.")
    checked = gated(new, claim(old, "Training takes 9 epochs.", "p1", "p2"))
    assert (checked.provenance, len(checked.evidence)) == (GREEN, 1)
