import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from paperlens.knowledge.load import load_knowledge
from paperlens.provenance.gate import Gate
from paperlens.schema.claims import Claim, Evidence
from paperlens.text.latex import plain_text
from tests.provenance.papers import GREEN, claim, gated, paper_of, row, table_of

# A passage, a true paraphrase, and false ones.
CASES = [
    (
        "Here M is the mask of the graph G with added loops.",
        "$M$ is the mask with added loops.",
        ["$K$ is the mask."],
    ),
    ("We mask 15% of the arms.", "Of the arms, 15 percent are masked.", ["15 arms are masked."]),
    ("We use 8 probes.", "Eight probes are used.", ["A single probe is used.", "A dozen probes are used."]),
    ("We train Probe on text.", "Probe is trained on text.", ["Probe-50 is trained on text."]),
    ("We scale by d^-0.5.", "The scale is $d^{-0.5}$.", ["The scale is $d^{0.5}$."]),
    ("We require r < d.", "It is required that $r < d$.", ["It is required that $r > d$."]),
    (
        "We apply weight decay to all parameters except the biases.",
        "Weight decay is not applied to the biases.",
        ["Weight decay is applied to the biases."],
    ),
    (
        "Two 5 × 5 gates follow a 7 × 7 probe.",
        "The probe is 7 × 7.",
        ["The probe is 7 × 5.", "The probe is 5 × 5."],
    ),
    (
        "We divide by m/q, where m is a constant in q.",
        "$m$ is a constant in $q$.",
        ["$q$ is a constant in $m$."],
    ),
    ("We end with max pooling.", "Max pooling comes at the end.", ["It ends with average pooling."]),
    (
        "We minimise the loss L^AUX.",
        "The loss $L^{AUX}$ is minimised.",
        ["The loss $L^{MAIN}$ is minimised."],
    ),
    (
        "We use a uniform initialization for U and zero for V.",
        "The initialization for V is zero.",
        ["The initialization for U is zero.", "The initialization for V is uniform."],
    ),
    (
        "We set the learning rate to 3×10^-4.",
        r"Training uses a learning rate of $3 \times 10^{-4}$.",
        ["The learning rate is 3e-5.", "The learning rate is 3.", "The weight decay is 3e-4."],
    ),
    ("We train for 10^4 steps.", "Training lasts 10,000 steps.", ["Training lasts 104 steps."]),
    (
        "The block has 2 gates.",
        "There are two gates in a block.",
        ["A block has three gates.", "A block has one gate."],
    ),
    (
        "We draw U from a Gaussian and set V to zero.",
        "$U$ starts out Gaussian, and $V$ starts at zero.",
        [
            "$V$ starts out Gaussian, and $U$ starts at zero.",
            "$V$ starts out Gaussian.",
            "$Q$ starts at zero.",
        ],
    ),
    (
        "We use a batch size of 48 and a dropout of 0.2 for 90 epochs.",
        "Dropout is 0.2 and the batch size is 48.",
        ["The batch size is 90.", "Dropout is 48 and the batch size is 0.2.", "Training runs for 48 epochs."],
    ),
    (
        "The depth and the width are 12 and 640, respectively.",
        "The width is 640.",
        ["The width is 12.", "The depth is 640 and the width is 12."],
    ),
    (
        "We use 300 filters for Harbor and 700 filters for Meadow.",
        "The Meadow runs have 700 filters.",
        ["The Meadow runs have 300 filters.", "The Tundra runs have 700 filters."],
    ),
    ("We optimise with AdamW.", "The optimiser is AdamW.", ["The optimiser is Adam.", "AdamW is not used."]),
    ("We do not use dropout in the gate.", "The gate has no dropout.", ["The gate uses dropout."]),
    ("Label smoothing is not applied.", "There is no label smoothing.", ["Label smoothing is applied."]),
    ("The gate is parameter-free.", "The gate has no parameters.", ["The gate has parameters."]),
    ("The backbone stays frozen.", "The backbone does not change.", ["The backbone is not frozen."]),
    (
        "The encoder halves the length.",
        "The length is halved by the encoder.",
        ["The decoder halves the length."],
    ),
    (
        "The output is scaled by γ/m.",
        r"The output is multiplied by $\frac{\gamma}{m}$.",
        [r"The output is scaled by $m/\gamma$."],
    ),
    (
        "The rate falls from 0.8 to 0.3.",
        "The rate goes from 0.8 down to 0.3.",
        ["The rate goes from 0.3 to 0.8."],
    ),
    (
        "Probe-2 has 9 stages.",
        "Probe-2 is built of 9 stages.",
        ["Probe-3 is built of 9 stages.", "Probe-2 has 2 stages."],
    ),
    (
        "We normalise the gate before the sum.",
        "GlimmerNet normalises its gate ahead of the sum (§3.1, Eq. 1).",
        [
            "The gate is normalised after the sum.",
            "The gate is normalised (Eq. 7).",
            "Cats prefer warm places.",
        ],
    ),
]


@pytest.mark.parametrize(("passage", "true"), [case[:2] for case in CASES])
def test_a_paraphrase_stays_green(passage, true):
    paper = paper_of(passage)
    checked = gated(paper, claim(paper, true, "p1"))
    assert (checked.provenance, checked.reasoning) == (GREEN, "")


@pytest.mark.parametrize(("passage", "false"), [(case[0], false) for case in CASES for false in case[2]])
def test_a_false_claim_is_unverified_with_a_reason(passage, false):
    paper = paper_of(passage)
    checked = gated(paper, claim(paper, false, "p1", label=GREEN))
    assert checked.provenance == "unverified"
    assert checked.reasoning


def test_a_claim_about_a_table_keeps_to_its_column():
    paper = table_of(["Harbor", "Meadow"], (["Batch size"], ["16", "32"]))
    texts = ["On Meadow the batch size is 32.", "On Meadow the batch size is 16."]
    assert [gated(paper, claim(paper, text, "p1")).provenance for text in texts] == [GREEN, "unverified"]


def test_a_claim_about_a_table_that_names_no_column_is_yellow():
    paper = table_of(["Harbor", "Meadow"], (["Batch size"], ["16", "32"]))
    assert gated(paper, claim(paper, "The batch size is 32.", "p1")).provenance == "inferred"


def test_a_claim_may_name_a_row_and_its_columns_in_any_order():
    paper = table_of(["HARB", "MEAD"], (["PRB"], ["71.5", "64.2"]))
    texts = ["PRB reaches 71.5 on HARB and 64.2 on MEAD.", "PRB reaches 64.2 on HARB and 71.5 on MEAD."]
    assert [gated(paper, claim(paper, text, "p1")).provenance for text in texts] == [GREEN, "unverified"]


def test_a_number_that_may_be_misread_is_yellow():
    paper = paper_of("We train for 105 steps.")
    paper.passages[0].doubt = "an exponent may have been flattened"
    for said in (claim(paper, "Training takes 105 steps.", "p1"), claim(paper, paper.passages[0].text, "p1")):
        checked = gated(paper, said)
        assert checked.provenance == "inferred"
        assert "flattened" in checked.reasoning


def test_a_forged_quote_is_not_evidence():
    paper = paper_of("The gate is cheap.")
    forged = Evidence(passage="p1", quote="Our width is 4242.", page=2)
    said = Claim(text=forged.quote, provenance=GREEN, evidence=[forged], verbatim=True)
    for checked in (gated(paper, said), Gate(paper, load_knowledge()).check(said)):
        assert (checked.provenance, checked.verbatim) == ("unverified", False)
        assert "4242" not in "".join(evidence.quote for evidence in checked.evidence)


def test_a_quotation_cannot_cut_off_its_negation():
    paper = paper_of("We never apply weight decay to the gates.")
    assert (
        gated(paper, claim(paper, "apply weight decay to the gates", "p1", verbatim=True)).provenance
        == "unverified"
    )


@pytest.mark.parametrize(
    ("cites", "reasoning", "label"),
    [
        (["p1"], "It is the only choice left.", "inferred"),
        (["p1", "p9"], "It is the only choice left.", "unverified"),
        (["p9"], "It is the only choice left.", "unverified"),
        ([], "It is usual.", "assumed"),
        (["p1"], "", "assumed"),
    ],
)
def test_an_inference_needs_reasoning_and_passages(cites, reasoning, label):
    paper = paper_of("The gate is cheap.")
    checked = gated(paper, claim(paper, "So use many.", *cites, label="inferred", reasoning=reasoning))
    assert checked.provenance == label
    assert all(evidence.quote for evidence in checked.evidence)
    assert ("does not have" in checked.reasoning) == ("p9" in cites)


def test_a_green_claim_rests_on_at_most_three_passages():
    paper = paper_of("Gates help.", "It has 5 arms.", "It has 6 legs.", "It has 7 eyes.", "It has 8 ears.")
    cites = [passage.id for passage in paper.passages]
    few = gated(paper, claim(paper, "It has 8 ears.", *cites))
    assert few.provenance == GREEN
    assert len(few.evidence) == 3
    assert (
        gated(paper, claim(paper, "It has 5 arms, 6 legs, 7 eyes and 8 ears.", *cites)).provenance
        == "inferred"
    )


def test_evidence_may_name_another_paper():
    first, second = paper_of("The gate has 4 arms."), paper_of("The probe has 9 legs.", paper_id="other")
    said = claim(second, "The probe has 9 legs in all.", "p1")
    said.evidence[0].paper = "other"
    assert Gate(first, load_knowledge(), others=[second]).check_all(said).provenance == GREEN
    assert gated(first, said).provenance == "unverified"


def test_latex_reads_as_the_paper_prints_it():
    text = r"*Set* $\beta_{1} = 0.9$, $d_{\text{model}} = 1{,}024$ and $\frac{a+b}{\sqrt{k}}$ in `cfg`"
    assert plain_text(text) == "Set β_1 = 0.9, d_model = 1,024 and (a+b)/√k in cfg"


PIECES = [
    "not ",
    "lr ",
    "0.1",
    "$",
    "\\frac",
    "{",
    "}",
    "_",
    "^",
    " and ",
    ", ",
    "A",
    "β",
    "(",
    ")",
    "=",
    "-",
    "Eq. ",
    "²",
    "x",
]
odd_text = st.lists(st.sampled_from([*PIECES, "respectively", "one ", "Adam", "\n", " "]), max_size=14).map(
    "".join
)


@settings(max_examples=150)
@given(passage=odd_text, text=odd_text)
def test_any_text_gets_a_label_and_checking_twice_changes_nothing(passage, text):
    paper = paper_of(f"We use {passage}")
    once = gated(
        paper, [claim(paper, text, "p1"), row(paper, "learning_rate", text, "p1", experiment=passage)]
    )
    assert all(item.provenance in (GREEN, "inferred", "unverified") for item in once)
    assert gated(paper, once) == once
