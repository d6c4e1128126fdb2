import json
import re
from pathlib import Path

import pytest
import yaml

from paperlens.knowledge.background import load_background
from paperlens.schema.errors import InputError

BACKGROUND = load_background()
MANUAL = (Path(__file__).parents[2] / "docs" / "customising.md").read_text(encoding="utf-8")
CONCEPT = {
    "id": "wobble",
    "name": "Wobble",
    "aliases": ["wobble layer"],
    "problem_before": "Layers stood still.",
    "what_it_does": "Shakes them.",
    "first_principles": "Shaking loosens things.",
    "in_practice": "Shake gently.",
    "pitfalls": ["Too much breaks them."],
}


def test_there_is_enough_built_in():
    assert len(BACKGROUND.concepts) >= 45
    assert len(BACKGROUND.blocks) >= 20
    assert len(BACKGROUND.landmarks) >= 15


def test_every_alias_finds_its_own_entry():
    for entries, finder in (
        (BACKGROUND.concepts, BACKGROUND.concept_terms),
        (BACKGROUND.blocks, BACKGROUND.block_terms),
    ):
        for entry in entries.values():
            assert {alias: finder.ids(alias) for alias in entry.aliases} == {
                alias: [entry.id] for alias in entry.aliases
            }


def test_the_longest_name_wins_whatever_its_spelling():
    found = BACKGROUND.concepts_in("Two graph-convolutions follow Layer Normalisation.")
    assert [concept.id for concept in found] == ["graph-convolution", "layer-norm"]


def test_each_concept_comes_after_all_that_it_rests_on():
    order = [concept.id for concept in BACKGROUND.learning_order(reversed(BACKGROUND.concepts))]
    assert sorted(order) == sorted(BACKGROUND.concepts)
    for concept in BACKGROUND.concepts.values():
        assert all(order.index(below) < order.index(concept.id) for below in concept.rests_on)


@pytest.mark.parametrize(
    ("reference", "landmark"),
    [
        ("D. Kingma and J. Ba. ADAM: a method for stochastic opti-mization. 2014.", "adam"),
        ("Goodfellow et al. Generative adversarial networks. 2014.", "gan"),
        ("F. Author. Tiny generative adversarial nets. 2020.", None),
        ("F. Author and I. Goodfellow. Tiny generative adversarial nets. 2020.", None),
        ("Hochreiter S, Schmidhuber J (1997) Long short-term memory.", "lstm"),
        ("F. Author. The deep residual learning for image recognition survey.", None),
    ],
)
def test_a_landmark_needs_its_title_and_its_first_author(reference, landmark):
    found = BACKGROUND.landmark_for(reference)
    assert (found and found.id) == landmark


@pytest.mark.parametrize(
    ("name", "entry", "complaint"),
    [
        ("concepts", CONCEPT | {"rests_on": ["nothing"]}, "'nothing', which is not a concept"),
        ("concepts", CONCEPT | {"id": "softmax", "rests_on": ["attention"]}, "in a circle"),
        ("concepts", CONCEPT | {"colour": "red"}, "entry 1 of .*concepts.yaml is wrong .colour"),
        ("blocks", {"id": "b", "title": "B", "aliases": ["b"], "code": "def ("}, "line 1 is not Python"),
        ("wording/cues", {"id": "ours", "phrases": ["(we"]}, "not a regular expression"),
        ("wording/cues", {"id": "ours", "phrases": ["(?P<who>we)"]}, "inside a longer"),
    ],
)
def test_a_bad_entry_is_reported(tmp_path, name, entry, complaint):
    (tmp_path / "wording").mkdir()
    (tmp_path / f"{name}.yaml").write_text(yaml.safe_dump([entry]))
    with pytest.raises(InputError, match=complaint):
        load_background(tmp_path)


CUSTOM = {
    "concepts": CONCEPT | {"rests_on": ["cross-entropy"]},
    "blocks": {"id": "wobble", "title": "Wobble", "aliases": ["wobble layer"], "code": "def wobble(x): ..."},
    "wording/details": {
        "id": "wobble-strength",
        "type": "ambiguous_loss_function",
        "damage": "wrong score",
        "aliases": ["wobble layer"],
        "settled_by": ["with a strength of"],
        "question": "How hard is it shaken?",
        "unsaid": "how hard the {term} shakes",
        "impact": "Too much breaks the layers.",
        "resolution": "Shake gently.",
        "reasoning": "A little is enough.",
        "confidence": "medium",
    },
}


def test_custom_entries_and_the_manuals_example_reach_a_guide(paperlens, typst_pdf):
    files = {f"papers/custom/knowledge/{name}.yaml": yaml.safe_dump([one]) for name, one in CUSTOM.items()}
    files |= re.findall(r"```yaml\n# (papers/custom/\S+)\n(.*?)```", MANUAL, re.DOTALL)
    for path, content in files.items():
        (paperlens.home / path).parent.mkdir(parents=True, exist_ok=True)
        (paperlens.home / path).write_text(content, encoding="utf-8")
    pdf = typst_pdf("""
        #set heading(numbering: "1")
        #align(center, text(17pt)[*Sorting Pebbles by Their Shadows*])
        = Introduction
        Pebbles of rare colours are hard to sort, because a sorter sees so few of them in training.
        = Method
        We train the pebble sorter with a wobble layer, so that the rare colours are not ignored.
        We use a fan-out of 10 in all our experiments.
    """)
    paperlens("build", pdf)
    guide = json.loads(paperlens("export", pdf, "--format", "json").stdout)
    markdown = paperlens("export", pdf, "--format", "markdown").stdout
    assert "wobble-strength" in [card["ambiguity_id"] for card in guide["ambiguities"]]
    assert "fanout: 10" in paperlens("export", pdf, "--format", "config").stdout
    assert "def wobble" in markdown
    assert markdown.index("Cross-entropy loss") < markdown.index("Layers stood still")
