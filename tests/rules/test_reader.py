"""The rules-only guide, read from small real PDFs."""

import pytest

from paperlens.knowledge.load import load_knowledge
from paperlens.rules.reader import read_paper
from paperlens.rules.reading import Reading
from paperlens.schema.paper import Paper
from tests.provenance.papers import assembled
from tests.support.pebbles import cards, method, said

PEBBLES = """
#heading(numbering: none)[Abstract]
Sorting pebbles by hand is slow. We propose the Shadow Mixing Network (SMN), which sorts pebbles by
their outlines. SMN achieves 91.5% accuracy on a beach of mixed stones.
Our code is available at https://github.com/example/shadows.
= Introduction
Pebbles come in many shapes. In Section 3, we describe the parts of the model in more detail.
= Related Work
Earlier sorters use an LSTM \\[3\\] with beam search. Their code is available at https://github.com/example/old.
= Method
== Shadow encoder
The encoder turns each outline into a code:
$ z = U s + q $
where $s$ is the outline of one pebble. We then scale $U s$ by $κ$, which keeps the codes small.
We initialize the matrix $U$ with zeros. We apply layer normalization after every block of the encoder.
== Sorting head
The sorting head reads the code of Eq. (1). We minimize the following loss:
$ L = norm(z - y) + λ norm(z) $
where $y$ is the label and $λ$ is a hyperparameter. We could also use a GRU in this layer.
= Experiments
== River stones
We train with Adam \\[2\\] at a learning rate of 0.003. We do not use dropout in any layer.
We follow the preprocessing of \\[1\\] for all the photographs.
We report the median accuracy over 7 random seeds.
== Sea glass
We train for 40 epochs on the glass. We apply weight decay to all weights except the bias of the head.
"""


@pytest.fixture(scope="module")
def pebbles(read):
    return read(PEBBLES)[1]


def test_orientation_is_the_papers_own_statement(pebbles):
    orientation = pebbles.orientation
    assert said(orientation.problem) == "Sorting pebbles by hand is slow."
    assert [claim.text[:21] for claim in orientation.method] == ["We propose the Shadow"]
    assert "91.5%" in said(orientation.novelty)
    assert "§3 Method" in orientation.route[0].text
    assert "§2 Related Work" in orientation.route[-1].text


def test_only_the_papers_own_code_is_linked(pebbles):
    assert [link.url for link in pebbles.code_links] == ["https://github.com/example/shadows"]


def test_acronyms_come_from_the_papers_definitions(pebbles):
    assert [(a.short, a.long) for a in pebbles.acronyms] == [("SMN", "Shadow Mixing Network")]


def test_components_depend_on_their_parts_and_on_what_they_cite(pebbles):
    assert {part.id: part.depends_on for part in pebbles.components} == {
        "method": ["shadow-encoder", "sorting-head"],
        "shadow-encoder": [],
        "sorting-head": ["shadow-encoder"],
    }


def test_an_equation_has_its_sentences_and_its_symbols(pebbles):
    first, second = pebbles.equations
    assert said(first.before) == "The encoder turns each outline into a code:"
    assert "We then scale" in said(first.after)
    meanings = {symbol.symbol: symbol.meaning for symbol in first.symbols}
    assert meanings["s"].text.startswith("where s is the outline")
    assert meanings["q"] is None
    assert {s.symbol: s.meaning.text for s in second.symbols}["z"] == "Defined by Eq. (1)."


def test_a_reused_letter_does_not_borrow_a_distant_meaning(read):
    _, findings = read(
        method("""
        == Weighing
        Let $r(θ)$ denote the roundness that the scale predicts for one pebble.
        == Paying
        The sorter is paid by the following rule for each of the pebbles:
        $ g = r + 2 c $
        where $c$ is the cost of one weighing.
        """)
    )
    assert {s.symbol: s.meaning for s in findings.equations[0].symbols}["r"] is None


def test_the_checklist_has_steps_taken_and_no_musings(pebbles):
    assert "with zeros" in said([topic for topic in pebbles.instructions if topic.title == "Initialise"])
    assert "GRU" not in said(pebbles.instructions)


def test_the_recipe_keeps_experiments_apart(pebbles):
    recipe = {(topic.experiment, topic.title): said(topic) for topic in pebbles.recipe}
    assert "0.003" in recipe["§4.1 River stones", "Optimiser and schedule"]
    assert "40 epochs" in recipe["§4.2 Sea glass", "Batches and length of training"]
    assert "7 random seeds" in said(pebbles.targets)
    assert "7 random seeds" not in said(pebbles.recipe)


def test_a_concept_is_listed_for_use_and_not_for_mention(pebbles):
    listed = [concept.id for concept in pebbles.prerequisites]
    assert {c.id for c in pebbles.prerequisites if c.why_here} == {"adam", "layer-norm", "weight-decay"}
    assert listed.index("gradient-descent") < listed.index("momentum") < listed.index("adam")
    assert {(s.id, s.origin) for s in pebbles.snippets} == {("adam", "standard"), ("layer-norm", "standard")}


def test_an_acronym_that_the_paper_gives_another_meaning_is_no_concept(read):
    _, findings = read(method("We add a bottleneck (BN) to the sorter. We use the BN output as the code."))
    assert findings.prerequisites == []


def test_cited_works_are_landmarks_or_are_said_not_to_be(pebbles):
    works = {work.label: work for work in pebbles.cited_works}
    assert {label: work.landmark for label, work in works.items()} == {"2": "adam", "1": None}
    assert "preprocessing" in said(works["1"].cited_in)


def test_each_kind_of_card_is_found(pebbles):
    found = {name: card.type for name, card in cards(pebbles).items()}
    assert found.items() >= {
        ("equation-1-factor", "easy_to_misread"),
        ("exception-bias-head", "easy_to_misread"),
        ("symbol-q", "undefined_notation"),
        ("symbol-lambda", "ambiguous_loss_function"),
        ("citation-1", "missing_training_detail"),
        ("setting-batch_size", "missing_hyperparameter"),
    }


def test_cards_are_ranked_and_complete(pebbles):
    ranks = [
        (card.routine, ["wrong output", "wrong score", "minor"].index(card.damage)) for card in pebbles.cards
    ]
    assert ranks == sorted(ranks)
    assert pebbles.cards[0].ambiguity_id == "equation-1-factor"
    assert all(
        c.implementation_impact and c.agent_resolution and c.resolution_reasoning for c in pebbles.cards
    )
    gaps = {f"setting-{row.key}": row.key for row in pebbles.settings if row.value is None}
    assert gaps == {
        name: card.setting for name, card in cards(pebbles).items() if name.startswith("setting-")
    }


def test_card_ids_do_not_move_with_the_text(read, pebbles):
    longer = PEBBLES.replace("Pebbles come in", "Beaches are long. Tides are slow. Pebbles come in")
    assert cards(read(longer)[1]).keys() == cards(pebbles).keys()


@pytest.mark.parametrize(
    ("card", "text", "settling"),
    [
        (
            "component-conv-padding",
            "We use a convolutional layer with 12 filters and a stride of 2.",
            "Each convolution has a padding of one pixel.",
        ),
        (
            "training-init-scale",
            "We initialize the sorting weights from a Gaussian distribution.",
            "Its standard deviation is 0.05 in every layer.",
        ),
        (
            "loss-function",
            "We train the sorter with SGD on all the pebbles.",
            "We use the cross-entropy of the colour.",
        ),
        (
            "symbol-gamma",
            "The score of a pebble is\n$ s = γ u $\nwhere $u$ is the weight and $γ$ is a hyperparameter.",
            "We set $γ = 0.3$ for all beaches.",
        ),
    ],
)
def test_a_card_goes_when_the_paper_settles_it(read, card, text, settling):
    assert card in cards(read(method(text))[1])
    assert card not in cards(read(method(f"{text} {settling}"))[1])


def test_credit_for_a_step_that_is_spelled_out_hands_nothing_over(read):
    _, findings = read(method("Following \\[1\\], we use a data augmentation that turns each pebble over."))
    assert "citation-1" not in cards(findings)


@pytest.mark.parametrize(("in_text", "disagrees"), [("48", True), ("96", False)])
def test_a_table_and_the_text_may_disagree(read, in_text, disagrees):
    _, findings = read(f"""
        = Method
        The sorter reads the outline of each pebble and gives it a colour.
        = Training
        We use a batch size of {in_text} for all the runs.
        #figure(
          table(columns: 2, stroke: none, table.hline(), [Hyperparameter], [Value], table.hline(),
            [Batch size], [96], [Learning rate], [0.02], [Epochs], [12], table.hline()),
          caption: [Hyperparameters.],
        )
    """)
    conflicts = [
        (card.setting, card.proposed_value) for card in findings.cards if card.type == "contradiction"
    ]
    assert conflicts == ([("batch_size", "96")] if disagrees else [])


def test_only_the_papers_own_words_turn_green(read):
    paper, findings = read(PEBBLES)
    guide = assembled(paper, findings)
    sentences = {passage.text for passage in paper.passages}
    assert {claim.provenance for claim in guide.claims} == {"paper-stated", "inferred"}
    assert all(claim.text in sentences for claim in guide.claims if claim.provenance == "paper-stated")


def test_a_paper_with_no_text_has_no_claims():
    assert said(read_paper(Reading(Paper(id="blank", title="Blank"), load_knowledge()))) == ""
