import pytest

from paperlens.text.clauses import clause_at, is_compared, is_negated, split_clauses


def test_clauses_part_at_commas_and_conjunctions_but_not_in_brackets_or_numbers():
    text = "We use Adam (0.9, 0.99) for 10,000 steps, but no dropout and a small batch."
    assert [clause.text for clause in split_clauses(text)] == [
        "We use Adam (0.9, 0.99) for 10,000 steps",
        "but no dropout",
        "and a small batch.",
    ]
    assert clause_at(text, text.index("dropout")).text == "but no dropout"


@pytest.mark.parametrize(
    ("text", "denied"),
    [
        ("We do not use dropout.", True),
        ("We don’t use momentum or dropout.", True),
        ("It is trained without dropout.", True),
        ("We use noise instead of dropout.", True),
        ("We replace dropout with noise.", True),
        ("Here dropout is not applied.", True),
        ("We use dropout rather than noise.", False),
        ("We replace noise with dropout.", False),
        ("We use no warmup, a small batch and dropout.", False),
        ("We do not add noise, but we use dropout.", False),
        ("We use not only noise but also dropout.", False),
        ("The layer (with no bias) has dropout.", False),
    ],
)
def test_how_far_a_negation_reaches(text, denied):
    start = text.index("dropout")
    assert is_negated(text, start, start + len("dropout")) is denied


@pytest.mark.parametrize(
    ("text", "compared"),
    [("It is faster than Adagrad, RMSProp or SGD.", True), ("As it is faster than Adam, we use SGD.", False)],
)
def test_what_a_comparison_reaches(text, compared):
    assert is_compared(text, text.index("SGD")) is compared
