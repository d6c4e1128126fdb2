import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from paperlens.knowledge.load import load_knowledge
from paperlens.provenance.gate import Gate
from paperlens.schema.claims import Claim, Evidence
from paperlens.text.latex import plain_text
from tests.provenance.papers import GREEN, claim, gated, paper_of, row, table_of

# A passage, a claim with its numbers, and claims with others.
CASES = [
    ("We mask 15% of the arms.", "Of the arms, 15 percent are masked.", ["15 arms are masked."]),
    (
        "We set the learning rate to 3×10^-4.",
        r"Training uses a learning rate of $3 \times 10^{-4}$, or 0.0003.",
        ["The learning rate is 3e-5.", "The learning rate is 3."],
    ),
    ("We train for 10^4 steps.", "Training lasts 10,000 steps.", ["Training lasts 104 steps."]),
    ("The vocabulary has 32 k entries.", "There are 32,000 entries.", ["There are 32 entries."]),
    ("We use 8 probes.", "Eight probes are used.", ["80 probes are used.", "The bias is -8."]),
    ("Both gates are normalised.", "The two gates are normalised (§3.1, Eq. 1).", ["They are (Eq. 7)."]),
]


@pytest.mark.parametrize(("passage", "true"), [case[:2] for case in CASES])
def test_a_paraphrase_with_the_passages_numbers_is_green_once_it_is_found_supported(passage, true):
    paper = paper_of(passage)
    checked = gated(paper, claim(paper, true, "p1"))
    assert (checked.provenance, checked.basis, checked.reasoning) == (GREEN, "checked", "")


@pytest.mark.parametrize(("passage", "false"), [(case[0], false) for case in CASES for false in case[2]])
def test_no_verdict_overrules_a_number_or_a_reference_that_is_not_there(passage, false):
    paper = paper_of(passage)
    checked = gated(paper, claim(paper, false, "p1", label=GREEN, basis="checked"))
    assert (checked.provenance, checked.basis) == ("unverified", None)
    assert checked.reasoning


@pytest.mark.parametrize(
    ("finding", "label", "reason"),
    [
        (None, "inferred", "Not checked yet"),
        ("partly", "inferred", "So it"),
        ("unsupported", "unverified", "So it"),
    ],
)
def test_a_paraphrase_is_green_only_if_it_is_found_supported(finding, label, reason):
    paper = paper_of("The gate stabilises training.")
    checked = gated(
        paper, claim(paper, "The gate ruins training.", "p1", label=GREEN, basis="quote"), finding
    )
    assert (checked.provenance, checked.basis) == (label, None)
    assert reason in checked.reasoning


def test_a_claim_that_awaits_its_check_turns_green_when_the_verdict_comes():
    paper = paper_of("The gate stabilises training.")
    waiting = gated(paper, claim(paper, "Training is steadier with the gate.", "p1"), None)
    assert (gated(paper, waiting).provenance, gated(paper, waiting).reasoning) == (GREEN, "")


@pytest.mark.parametrize("text", ["Gates are cheap; probes are not.", "Gates are cheap."])
def test_the_papers_own_words_need_no_second_reading(text):
    paper = paper_of("Gates are cheap; probes are not.")
    assert gated(paper, claim(paper, text, "p1"), None).basis == "quote"


def test_a_count_that_the_passage_does_not_print_is_yellow():
    paper = paper_of("A block has a gate, a probe and a filter.")
    assert gated(paper, claim(paper, "A block has five parts.", "p1")).provenance == "inferred"


def test_a_table_may_leave_out_the_percent_sign_but_not_its_headings():
    said = "PRB reaches 71.5% on HARB."
    papers = [table_of(["HARB"], (["PRB"], ["71.5"]), sure=sure) for sure in (True, False)]
    assert [gated(paper, claim(paper, said, "p1")).provenance for paper in papers] == [GREEN, "inferred"]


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
    checked = gated(paper, claim(paper, "apply weight decay to the gates", "p1", verbatim=True), None)
    assert (checked.provenance, checked.verbatim) == ("inferred", False)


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


def test_a_claim_on_many_passages_is_yellow():
    paper = paper_of(*(f"It has {count} arms." for count in range(3, 9)))
    cites = [passage.id for passage in paper.passages]
    labels = [
        gated(paper, claim(paper, "There are 3 arms.", *some)).provenance for some in (cites[:5], cites)
    ]
    assert labels == [GREEN, "inferred"]


def test_evidence_may_name_another_paper():
    first, second = paper_of("The gate has 4 arms."), paper_of("The probe has 9 legs.", paper_id="other")
    said = claim(second, "The probe has 9 legs.", "p1")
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
