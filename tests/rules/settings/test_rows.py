"""What the rows say beside their values: gaps, doubts, roles and experiments."""

import pytest

TRAINS = "In our experiments the neural network is trained for some epochs."


def gaps(rows):
    return {row.key: row for row in rows if row.provenance == "missing"}


def row_for(rows, key):
    [row] = [row for row in rows if row.key == key]
    return row


def test_a_gap_says_what_was_searched_and_suggests_a_default(grid):
    found = gaps(grid(TRAINS, "We use Adam with a batch size of 8."))
    assert {"learning_rate", "adam_beta2", "random_seed"} <= found.keys()
    assert not {"batch_size", "optimizer", "momentum"} & found.keys()
    gap = found["learning_rate"]
    assert ("learning rate" in gap.searched, gap.suggested, gap.value) == (True, "3e-4", None)
    assert "Adam" in gap.suggested_reason


@pytest.mark.parametrize(
    ("abstract", "asked", "not_asked"),
    [
        ("A Transformer with self-attention.", "num_heads", "discount_factor"),
        ("Reinforcement learning by policy gradients.", "discount_factor", "num_heads"),
        ("A GNN for node classification.", "num_layers", "warmup"),
        ("A recommender for click-through rates.", "embedding_size", "num_heads"),
        ("A diffusion model, unlike a GAN.", "diffusion_steps", "warmup"),
        (
            "An optimizer for Transformers and LLMs. " + "This optimizer is new. " * 6,
            "weight_decay",
            "num_heads",
        ),
    ],
)
def test_the_checklist_fits_the_kind_of_paper(grid, abstract, asked, not_asked):
    said = "We use a hidden size of 96, embeddings, discounted returns and a diffusion process."
    found = {row.key for row in grid(TRAINS, said, abstract=abstract) if row.value is None}
    assert asked in found
    assert not_asked not in found


def test_a_detail_handed_to_a_citation_says_so(grid):
    gap = row_for(grid(TRAINS, "We initialize the weights as in [13]."), "weight_init")
    assert (gap.provenance, gap.value, gap.suggested) == ("inferred", None, None)
    assert "citation" in gap.note
    assert "[13]" in gap.evidence[0].quote


def test_a_value_for_a_baseline_leaves_the_gap_open(grid):
    rows = grid(TRAINS, "The baseline uses a batch size of 12.")
    assert [(row.role, row.value) for row in rows if row.key == "batch_size"] == [
        ("baseline", "12"),
        ("main", None),
    ]


def test_a_negation_is_an_inferred_zero_and_no_gap(grid):
    row = row_for(grid(TRAINS, "We do not use weight decay or dropout."), "dropout")
    assert (row.value, row.number, row.provenance) == ("not used", 0, "inferred")


def test_a_value_that_cannot_be_read_is_shown_with_its_quote(grid):
    sentence = "We vary the learning rate according to the formula below."
    row = row_for(grid(TRAINS, sentence), "learning_rate")
    assert (row.provenance, row.evidence[0].quote) == ("inferred", sentence)


def test_an_example_is_never_stated(grid):
    row = row_for(
        grid(TRAINS, "A batch size of, say, 9 is small; typically a batch size of 9 is enough."), "batch_size"
    )
    assert (row.provenance, row.number) == ("inferred", 9)


def test_a_number_in_doubt_is_never_stated(grid):
    row = row_for(grid("We use a batch size of 2^3.", doubt="The 3 may be a footnote mark."), "batch_size")
    assert (row.provenance, row.note) == ("inferred", "The 3 may be a footnote mark.")


def test_a_symbol_takes_the_meaning_that_the_paper_gives_it(grid):
    row = row_for(grid("We write the batch size as Q.", "We set Q = 40."), "batch_size")
    assert (row.number, [evidence.passage for evidence in row.evidence]) == (40, ["p2", "p1"])


def test_a_value_in_related_work_is_another_methods(grid):
    row = row_for(grid("That system used a batch size of 12.", heading="Related work"), "batch_size")
    assert row.role == "baseline"


def test_a_paragraph_lends_its_subject_to_values_that_differ(grid):
    rows = grid(
        "For Alpha-1, we add noise.",
        "The batch size is 5.",
        "For BetaSet, we add none.",
        "The batch size is 7.",
    )
    assert {row.experiment: row.number for row in rows if row.key == "batch_size"} == {
        "Alpha-1": 5,
        "BetaSet": 7,
    }


def test_a_sentence_with_a_subject_of_its_own_borrows_none(grid):
    rows = grid("For Alpha-1, the batch size is 5.", "For the usual models, the batch size is 7.")
    assert {row.experiment: row.number for row in rows if row.key == "batch_size"} == {"Alpha-1": 5, None: 7}


def test_a_paragraph_about_a_baseline_stays_about_it(grid):
    rows = grid("For the baseline model, we add no noise.", "The batch size is 7.")
    assert row_for(rows, "batch_size").role == "baseline"


def test_a_lemma_sets_nothing(grid):
    rows = grid("We use SGD with a batch size of 1.", heading="Lemma 2")
    assert [row for row in rows if row.provenance != "missing"] == []
