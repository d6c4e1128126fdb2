import ast
import csv
import io
import json

import pytest
import yaml

from paperlens.guide.runs.choosing import choose_run
from paperlens.render.exports import export, export_all_cards
from paperlens.schema.claims import Claim, Evidence, Topic
from paperlens.schema.decisions import Decision
from paperlens.schema.errors import InputError
from paperlens.schema.findings import Run, Setting
from paperlens.schema.guide import Guide
from paperlens.schema.paper import Element, Paper, Section
from paperlens.schema.runs import Candidate, Line
from tests.render.support import card

BOX = (10, 20, 30, 40)
PAPER = Paper(
    id="2501.00002v1",
    title="Sorting Pebbles",
    from_arxiv=True,
    page_sizes=[(600, 800)] * 2,
    sections=[Section(id="s1", label="1", title="Method", page=1, bbox=BOX)],
    elements=[Element(id="table-1", kind="table", label="1", title="Settings", page=2, bbox=BOX)],
)
CITED = [Evidence(passage="p1", quote="We sort pebbles.", page=2, boxes=[BOX], place="Table 1")]


def stated(key, value, number=None, **fields):
    known = {"provenance": "paper-stated", "evidence": CITED}
    return Setting(key=key, name=key, value=value, number=number, **known | fields)


def missing(key, **fields):
    return Setting(key=key, name=key, provenance="missing", **fields)


def guide_of(runs=None, **fields):
    """`runs` has each run's lines, by its name."""
    runs = runs or {"Main": []}
    listed = [Run(id=f"run-{number}", name=name) for number, name in enumerate(runs)]
    return Guide(runs=listed, configs={run.id: runs[run.name] for run in listed}, **fields)


def line(key, value, number=None, **fields):
    return Line(
        key=key,
        name=key,
        value=value,
        number=number,
        **{"provenance": "paper-stated", "evidence": CITED} | fields,
    )


def config(runs, wanted=None):
    guide = guide_of(runs)
    text = export(guide, PAPER, "config", wanted and choose_run(guide, wanted))
    return yaml.safe_load(text), text


SHARED = [line("batch_size", "8K", 8000.0), line("random_seed", None, provenance="missing")]
RUNS = {
    "Large, English": [*SHARED, line("learning_rate", "1e-5", 1e-5)],
    "Large, French": [*SHARED, line("learning_rate", "3 × 10^-4", 3e-4), line("dropout", "0.2", 0.2)],
    "Small": [*SHARED, line("dropout", "0.1", 0.1, provenance="assumed", note="The usual rate.")],
}


GRID = [
    stated("learning_rate", "1e-5", 1e-5, experiment="Large"),
    stated("learning_rate", "3 × 10^-4", 3e-4, experiment="Large, French"),
    stated("learning_rate", "0.5", 0.5, experiment="Small"),
    stated("batch_size", "8K", 8000.0),
    stated("batch_size", "7", 7.0, experiment="Large", role="baseline"),
    stated("epochs", "777", 777.0, provenance="unverified"),
    stated("dropout", "0.2", 0.2, experiment="Large"),
    missing("dropout", suggested="0.1", suggested_reason="The usual rate."),
    missing("random_seed"),
]


def test_json_holds_the_contract():
    says = [
        Claim(text="Pebbles are sorted.", provenance="paper-stated", evidence=CITED),
        Claim(
            text="Gravel too.",
            provenance="unverified",
            evidence=[Evidence(passage="p2", quote="No.", page=1)],
        ),
    ]
    whole = json.loads(export(guide_of(settings=GRID, cards=[card("symbol-x", says=says)]), PAPER, "json"))
    assert (whole["format"], whole["reader"], whole["paper"]["pages"]) == (1, "rules", 2)
    assert [
        (item["kind"], item["label"], item["page"], item["bbox"]) for item in whole["paper"]["elements"]
    ] == [
        ("section", "1", 1, list(BOX)),
        ("table", "1", 2, list(BOX)),
    ]
    row = whole["hyperparameters"][1]
    assert (
        row.items()
        >= {"experiment": "Large, French", "role": "main", "number": 3e-4, "suggested": None}.items()
    )
    assert (
        row["evidence"][0].items() >= {"quote": "We sort pebbles.", "page": 2, "boxes": [list(BOX)]}.items()
    )
    assert [item["quote"] for item in whole["ambiguities"][0]["evidence"]] == ["We sort pebbles."]
    assert whole["ambiguities"][0]["user_resolution"] is None
    assert [claim["provenance"] for claim in whole["claims"]] == ["paper-stated", "unverified"]


def test_a_runs_config_has_typed_values_and_their_labels():
    values, text = config(RUNS, "large, french")
    assert values == {"learning_rate": 3e-4, "batch_size": 8000, "dropout": 0.2, "random_seed": None}
    assert isinstance(values["batch_size"], int)
    assert 'batch_size: 8000  # PAPER-STATED (Table 1, p. 2): printed as "8K"' in text
    assert "random_seed: null  # MISSING" in text


def test_a_default_is_marked_assumed_and_fills_only_a_gap():
    values, text = config(RUNS, "Small")
    assert values["dropout"] == 0.1
    assert "dropout: 0.1  # ASSUMED: not found in the paper. The usual rate." in text


def test_with_no_experiment_named_none_lends_its_value_to_the_rest():
    values, _ = config(RUNS)
    assert "learning_rate" not in values
    assert (values["batch_size"], values["experiments"]["Large, English"]) == (8000, {"learning_rate": 1e-5})


def test_a_decision_wins_and_is_not_called_the_papers():
    values, text = config(
        {
            "Main": [
                line(
                    "epochs",
                    "1e2",
                    100,
                    provenance="assumed",
                    user_value="1e2",
                    card="setting-epochs",
                    candidates=[Candidate(value="3", evidence=CITED)],
                )
            ]
        }
    )
    assert values == {"epochs": 100}
    assert "# YOUR DECISION (card setting-epochs); the paper gives 3" in text


def test_an_unsure_setting_has_no_value_and_shows_its_candidates():
    seen = [Candidate(value=value, evidence=CITED) for value in ("3", None)]
    values, text = config({"Main": [line("epochs", None, provenance="inferred", candidates=seen)]})
    assert values == {"epochs": None}
    assert "# CHECK: 3 (Table 1, p. 2); “We sort pebbles.” (Table 1, p. 2)" in text


@pytest.mark.parametrize(
    "value", ["no", "null", "a: b", "x\nepochs: 1", "!!set {a}", "*a", "010x", "# b", "é \x85"]
)
def test_text_stays_text_in_a_config(value):
    values, _ = config(
        {
            value: [line("loss", value, note=value), line("optimizer", value)],
            "Other": [line("optimizer", value)],
        }
    )
    assert values["optimizer"] == value
    assert values["experiments"] == {value: {"loss": value}, "Other": {}}


def test_a_wrong_run_lists_the_right_ones():
    assert config(RUNS, "French")[0]["learning_rate"] == 3e-4
    with pytest.raises(InputError, match=r"no run is called 'Huge'.*Large, English.*Large, French.*Small"):
        config(RUNS, "Huge")
    with pytest.raises(InputError, match="fits 2 runs"):
        config(RUNS, "Large")


def test_csv_keeps_cells_apart_and_starts_no_formula():
    rows = [
        stated("=SUM(A1)", 'a, "b"\nc'),
        stated("offset", "-1e-3", -1e-3),
        missing("seed", suggested="@x"),
    ]
    table = list(csv.DictReader(io.StringIO(export(guide_of(settings=rows), PAPER, "csv"))))
    assert [(row["name"], row["value"], row["status"]) for row in table] == [
        ("'=SUM(A1)", 'a, "b" c', "paper-stated"),
        ("offset", "-1e-3", "paper-stated"),
        ("seed", "", "missing"),
    ]
    assert (table[0]["source"], table[2]["suggested"]) == ("Table 1, p. 2", "'@x")


def test_code_without_a_model_is_a_checklist_that_cannot_run_anything():
    claims = [
        Claim(text="Freeze it.\nimport os", provenance="paper-stated", evidence=CITED),
        Claim(text="Use 777 layers.", provenance="unverified"),
    ]
    guide = guide_of(
        instructions=[Topic(title="Steps", claims=claims)], cards=[card("a", user_resolution="b\rc()")]
    )
    text = export(guide, PAPER.model_copy(update={"title": "coding: utf-7\nexit()"}), "code")
    assert ast.parse(text.encode()).body == []
    assert "# PAPER-STATED (Table 1, p. 2): Freeze it." in text
    assert "# YOUR DECISION (a): b c()" in text
    assert "777" not in text


def test_a_models_code_is_one_file_that_says_how_far_it_was_checked(library):
    text = (library.site / library.by_model / "downloads/implementation.py").read_text(encoding="utf-8")
    assert {"Gate", "GatedBlock"} <= {getattr(node, "name", "") for node in ast.parse(text).body}
    assert "# PAPER-STATED (" in text and "# ASSUMED: " in text
    assert "has not been run" in " ".join(text.replace("#", "").split())


def test_the_report_stands_alone_and_keeps_decisions_whose_card_has_gone():
    guide = guide_of(
        cards=[card("setting-weight_decay", question="How much decay?", user_resolution="None at all")],
        orphaned_decisions=[Decision(card="symbol-q", question="What is q?", decision="A count")],
    )
    text = export(guide, PAPER, "ambiguities")
    assert text.startswith("# Ambiguity report: Sorting Pebbles\n\narXiv 2501.00002v1\n")
    assert "## How much decay?\n\nsetting-weight_decay" in text
    assert "**Your decision.** None at all" in text
    assert "- What is q? **Your decision.** A count" in text


def test_the_librarys_cards_are_grouped_by_type():
    other = PAPER.model_copy(update={"id": "2501.00003v1", "title": "Sorting Sand"})
    first = guide_of(cards=[card("a"), card("b", type="undefined_notation", user_resolution="Done")])
    text = export_all_cards([(first, PAPER), (guide_of(cards=[card("c")]), other)])
    assert "| contradiction | 2 | 2 | 2 |" in text and "| undefined_notation | 1 | 0 | 1 |" in text
    assert (
        text.index("## Undefined notation") < text.index("## Contradiction") < text.index("### Sorting Sand")
    )


@pytest.mark.parametrize("kind", ["json", "code", "config", "csv", "ambiguities", "architecture", "markdown"])
def test_an_empty_guide_exports(kind):
    text = export(guide_of(), PAPER, kind)
    assert "Sorting Pebbles" in text or text.startswith("name,value,source,status")
