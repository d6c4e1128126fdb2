import pytest

from paperlens.knowledge.load import load_knowledge
from paperlens.provenance.gate import Gate
from tests.provenance.papers import GREEN, gated, paper_of, row, table_of


@pytest.mark.parametrize(
    ("passage", "key", "printed", "others"),
    [
        ("We use a weight decay of 0.05.", "weight_decay", "5e-2", ["0.5", "5"]),
        ("We train for 8 k steps.", "training_steps", "8000", ["8"]),
        ("The warmup is 6% of the steps.", "warmup", "0.06", ["6"]),
        ("Net-16 has 12 layers [24].", "num_layers", "12", ["16", "24"]),
    ],
)
def test_no_verdict_overrules_a_number_that_is_not_printed(passage, key, printed, others):
    paper = paper_of(passage)
    labels = [gated(paper, row(paper, key, value, "p1")).provenance for value in (printed, *others)]
    assert labels == [GREEN] + ["unverified"] * len(others)


def test_the_checker_is_asked_about_a_row_with_its_run_its_part_and_its_headings():
    paper = paper_of("The rate is 2e-3.", section="Training Probe")
    gate = Gate(paper, load_knowledge())
    said = row(paper, "learning_rate", "2e-3", "p1", name="Step size", experiment="Harbor", part="critic")
    assert gate.check_all(said).awaits_check
    [question] = gate.open_questions
    assert question.text == "For Harbor: Step size (learning rate) of the critic is 2e-3."
    assert question.passages[0].headings == ["Training Probe"]


def test_a_cell_whose_headings_are_a_guess_is_yellow():
    paper = table_of(["Harbor"], (["Batch size"], ["16"]), sure=False)
    assert gated(paper, row(paper, "batch_size", "16", "p1", experiment="Harbor")).provenance == "inferred"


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
