"""Whose values a section gives, how experiments are named, and which papers are asked for a recipe."""

import pytest


@pytest.mark.parametrize(
    ("heading", "sentence", "role"),
    [
        ("Background", "Models are trained with a batch size of 48.", "baseline"),
        ("Preliminaries", "Models are trained with a batch size of 48.", "baseline"),
        ("Background", "We use a batch size of 48.", "main"),
        ("Background and experimental setup", "Models are trained with a batch size of 48.", "main"),
        ("Baselines", "All baselines are trained with a batch size of 48.", "baseline"),
    ],
)
def test_a_background_section_tells_of_earlier_work(grid, heading, sentence, role):
    rows = grid(sentence, heading=heading)
    assert [row.role for row in rows if row.number == 48] == [role]


def test_a_part_of_the_model_is_no_experiment(grid):
    rows = grid("The critic learning rate is 0.02.", "For the decoder, the dropout is 0.3.")
    assert [(row.experiment, row.part) for row in rows if row.number] == [(None, "critic"), (None, "decoder")]


def test_stray_words_in_a_long_paper_do_not_make_it_one_that_trains_a_network(grid):
    stray = ["Each epoch of the auction has one winner.", "A new epoch then begins."]
    filler = ["The bidder with the highest offer wins the item and pays the second highest offer."] * 300

    assert "batch_size" in {row.key for row in grid(*stray)}
    assert "batch_size" not in {row.key for row in grid(*stray, *filler)}


def test_a_paper_that_regularises_is_asked_how_strongly(grid):
    recipe = "We train a neural network with a learning rate of 0.02."

    assert "weight_decay" not in {row.key for row in grid(recipe)}
    rows = grid(recipe, "The regularization parameter matters.")
    assert [row.provenance for row in rows if row.key == "weight_decay"] == ["missing"]


def test_a_paper_whose_recurrent_network_has_a_vocabulary_is_asked_for_its_size(grid):
    rows = grid("The LSTM reads words from a vocabulary.", abstract="An LSTM, an LSTM, a GRU and an RNN.")
    assert [row.provenance for row in rows if row.key == "vocab_size"] == ["missing"]
