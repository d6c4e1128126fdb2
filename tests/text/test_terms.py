import pytest

from paperlens.text.terms import TermFinder, plain_symbol

FINDER = TermFinder(
    {"batch": ["batch"], "size": ["mini-batch size"], "norm": ["normalization"], "lamb": ["LAMB"]}
)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("The Minibatch sizes", [("size", "Minibatch sizes")]),
        ("a mini batch-size", [("size", "mini batch-size")]),
        ("two batches", [("batch", "batches")]),
        ("mini, batch size", [("batch", "batch")]),
        ("after normalisation", [("norm", "normalisation")]),
        ("LAMB, not a lamb or batching", [("lamb", "LAMB")]),
    ],
)
def test_the_longest_phrase_is_found_in_any_spelling(text, found):
    assert [(term.id, text[term.start : term.end]) for term in FINDER.find(text)] == found


@pytest.mark.parametrize("symbol", [r"$\beta_{1}$", "beta1", "β₁", "β_1"])
def test_a_symbol_has_one_spelling(symbol):
    assert plain_symbol(symbol) == "β1"
