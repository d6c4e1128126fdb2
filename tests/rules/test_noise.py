"""What the rules-only guide must leave out, keep together or notice, so that it does not mislead."""

import pytest

from tests.support.pebbles import cards, method, said


def meanings(equation):
    return {symbol.symbol: symbol.meaning and symbol.meaning.text for symbol in equation.symbols}


@pytest.mark.parametrize(
    ("sentence", "symbol", "defines"),
    [
        ("Here $u$ denotes the weight of a pebble and $v$ its width in the tray.", "v", True),
        ("We weigh each of them with the scoring function $g(u, v)$ on the tray.", "v", False),
        ("We draw all the training samples $(v, u)$ from one tray.", "v", False),
        ("For example, $v$ is the width of a round pebble on the tray.", "v", False),
        ("The sum is damped, where beta is the damping of the tray.", "β", True),
    ],
)
def test_a_sentence_defines_only_the_symbol_that_it_is_about(read, sentence, symbol, defines):
    _, findings = read(method(f"{sentence} Each pebble then has a score:\n$ s = u + β v $\nIt is stored."))
    assert (meanings(findings.equations[0])[symbol] is not None) == defines


def test_a_letter_with_arguments_is_not_an_earlier_plain_one(read):
    _, findings = read(
        method("""
        == Layers
        The sorter is a stack, where $L$ is the number of its trays.
        == Training the sorter
        We reduce the following for each of the pebbles:
        $ L(u) = 2 u $
        """)
    )
    assert meanings(findings.equations[0])["L"] == "Defined by this equation."


@pytest.mark.parametrize(("sign", "asked"), [("", True), ("-", False)])
def test_a_cross_entropy_needs_its_minus_sign(read, sign, asked):
    text = f"We train on the cross-entropy of the two colourings:\n$ C = {sign} p log q $\nIt is averaged."
    assert ("equation-1-sign" in cards(read(method(text))[1])) == asked


@pytest.mark.parametrize(("arguments", "asked"), [("", True), ("(θ)", False)])
def test_a_function_printed_without_its_arguments_may_be_another_quantity(read, arguments, asked):
    _, findings = read(
        method(f"""
        == Weighing
        Let $r_t (θ)$ denote the roundness that the scale predicts for one pebble.
        == Paying
        The sorter is paid by the following rule for each of the pebbles:
        $ g = r_t {arguments} + 2 c $
        """)
    )
    assert ("symbol-r-t-reused" in cards(findings)) == asked


def test_a_setting_handed_to_a_citation_gets_no_default(read):
    text = "We train a convolutional network with SGD for 9 epochs. We initialize the weights as in \\[1\\]."
    card = cards(read(method("The sorter is a neural network.") + f"= Training\n{text}\n")[1])[
        "setting-weight_init"
    ]
    assert (card.agent_resolution, card.proposed_value, card.routine) == ("Take it from [1].", None, False)


def test_a_question_that_any_paper_raises_is_folded(read):
    text = "= Training\nWe train a convolutional network with SGD for 9 epochs.\n"
    found = cards(read(method("The sorter is a neural network.") + text)[1])
    assert (found["setting-weight_init"].routine, found["setting-batch_size"].routine) == (True, False)


def test_an_exception_is_asked_once_and_in_the_papers_words(read):
    rule = "We apply dropout to all layers except the {} of the sorter."
    _, findings = read(method(f"{rule.format('first tray')} {rule.format('top tray')}"))
    assert [card.question for card in findings.cards if card.type == "easy_to_misread"] == [
        "Does your code follow “We apply dropout to all layers except the first tray of the sorter”?"
    ]


def test_a_step_keeps_the_model_that_its_paragraph_is_about(read):
    _, findings = read(f"""
        {method("The sorter reads the outline of each pebble.")}
        = Experiments
        For the small model, we train for 12 epochs. The batch size is set to 48.
        For the large model, we train for 30 epochs. The batch size is set to 96.
        For the baseline model, we train for 70 epochs. We only use dropout of 0.7 in the last layer.
    """)
    recipe = {topic.experiment: said(topic) for topic in findings.recipe}
    assert ("48" in recipe["small model"], "96" in recipe["large model"]) == (True, True)
    assert "0.7" not in said(findings.recipe)


def test_a_step_that_refers_back_brings_the_sentence_before(read):
    text = "A gate squeezes the outline of a pebble. We apply this to every layer of the sorter."
    assert said(read(method(text))[1].instructions) == text


def test_the_checklist_has_constants_findings_and_inference(read):
    _, findings = read(
        method("""
        We set the number of trays to the number of colours. At test time, the trays can be merged into one.
        We found that a slow belt is important for the round pebbles.
        """)
    )
    assert [topic.title for topic in findings.instructions] == [
        "Choices that the authors say matter",
        "Set the constants",
        "At inference",
    ]


def test_motivation_and_theory_are_not_parts_of_the_method(read):
    _, findings = read(
        method("""
        == Why shadows?
        We use shadows because the colours of wet pebbles change.
        == Shadow encoder
        We apply a convolution to each outline.
        = Convergence guarantees
        We use a smaller step in every layer to bound the error.
        """)
    )
    assert [part.name for part in findings.components] == ["Method", "Shadow encoder"]
    assert "bound" not in said(findings.instructions)


def test_bold_paragraphs_become_parts(read):
    steps = [
        f"*{name}.* We apply a layer that {name.lower()}s each pebble on the belt."
        for name in ("Lift", "Turn", "Drop")
    ]
    parts = read(method("\n\n".join(["The sorter has three stages in a row.", *steps])))[1].components
    assert {part.id: part.depends_on for part in parts}["method"] == ["lift", "turn", "drop"]


def test_a_name_inside_another_things_name_is_no_concept(read):
    _, findings = read(method("We use the transformer learning rate schedule for all of the trays."))
    assert "transformer" not in [concept.id for concept in findings.prerequisites]


def test_a_note_with_no_experiments_still_says_what_is_optimised(read):
    _, findings = read(method("The objective is the number of pebbles that land in the right tray."))
    assert "right tray" in said(findings.recipe)


def test_a_numbered_algorithm_is_kept_whole(read):
    steps = ["1. Draw a pebble from the tray.", "2. Its shadow falls.", "3. Update the count of its colour."]
    _, findings = read(method("\n\n".join(["The sorter repeats the following.", *steps])))
    assert [claim.text for claim in findings.instructions[0].claims] == steps
