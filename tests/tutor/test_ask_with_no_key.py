"""`ask` with no key, on the sample paper."""

import json

import pytest
import yaml


def texts(answer, provenance):
    return [claim["text"] for claim in answer["claims"] if claim["provenance"] == provenance]


def decisions(ask):
    path = ask.paperlens.home / "papers" / ask.paper / "decisions.yaml"
    return yaml.safe_load(path.read_text(encoding="utf-8"))["decisions"] if path.exists() else []


def test_it_says_that_it_quotes_and_imports_no_language_model_library(paperlens, sample):
    done = paperlens(
        "ask", sample, "Is dropout applied before the gate?", "--json", env={"PYTHONPROFILEIMPORTTIME": "1"}
    )
    answer = json.loads(done.stdout)

    assert answer["found"]
    assert "quotes the paper" in answer["answer"]
    assert "We apply dropout to the update" in answer["evidence"][0]["quote"]
    assert (answer["evidence"][0]["page"], bool(answer["evidence"][0]["boxes"])) == (1, True)
    assert "paperlens.tutor" in done.stderr
    assert not [name for name in ("langchain", "langgraph", "mkdocs") if f" {name}" in done.stderr]


def test_no_model_sends_nothing_even_with_a_key(paperlens, ask):
    paperlens.use_key()
    printed = ask.run("Which checkpoint should I evaluate?", "--no-model")

    assert "lowest validation loss" in printed.stdout
    assert "ranked by their words alone" in printed.stderr
    assert paperlens.gemini.log == []


def test_settings_come_from_the_grid_by_experiment(ask):
    one, every = ask("What batch size is used for Topics?"), ask("What is the batch size?")

    assert [t for t in texts(one, "paper-stated") if t.startswith("Batch size (")] == [
        "Batch size (Topics): 64"
    ]
    assert {"Batch size (Reviews): 32", "Batch size (Topics): 64"} <= set(texts(every, "paper-stated"))
    assert one["evidence"][0]["place"] == "Table 1"
    assert every["answer"].count("Batch size | Reviews: 32") == 1


@pytest.mark.parametrize(
    ("question", "found", "expected"),
    [
        ("Explain Eq. (2)", True, "σ denotes the logistic function"),
        ("What does equation 4 compute?", True, "## Eq. (4)"),
        ("what does \\sigma mean?", True, "σ denotes the logistic function"),
        ("What is tau?", False, "The card symbol-tau"),
        ("What does GRM stand for?", True, "Gated Residual Mixing (GRM)"),
        ("What is layer normalization?", True, "Background: Layer normali"),
        ("What is beam search?", False, "General background, not from the paper"),
        ("What does section 2.1 say?", True, "learned position embedding"),
        ("explain equation 9", False, "We found no equation 9"),
        ("For how long does the step size ramp up?", True, "warmed up for 500 steps"),
        ("How is label smoothing used?", True, "We do not use label smoothing"),
        ("What weight decay is used?", False, "The card setting-weight_decay"),
        ("Which GPU was used?", False, "We found no answer"),
        ("Is knowledge distillation used?", False, "We found no answer"),
        ("Does it use position embeddings?", True, "learned position embedding"),
        ("What stride is used?", False, "We found no answer"),
        ("What accuracy does it reach on ImageNet?", False, "We found no answer"),
        ("How do I bake sourdough bread?", False, "We found no answer"),
        ("[bold]?\x1b[2J (*", False, "We found no answer"),
    ],
)
def test_questions(ask, question, found, expected):
    answer = ask(question)

    assert expected in answer["answer"]
    assert answer["found"] is found


def test_a_silent_paper_gives_the_gap_and_nothing_green(ask):
    answer = ask("Which random seed should I use?")

    assert texts(answer, "missing") == ["Random seed: not found"]
    assert (texts(answer, "paper-stated"), answer["evidence"]) == ([], [])


def test_next_walks_every_stage_and_explains_each_prerequisite_once(ask):
    pages = [ask("ok, go on please")["answer"]]
    while "all five stages" not in pages[-1] and len(pages) < 40:
        pages.append(ask("next")["answer"])

    visited = [page.split("## ")[1].split()[0] for page in pages[:-1]]
    assert list(dict.fromkeys(visited)) == [
        "Orientation",
        "Architecture",
        "Implementation",
        "Ambiguities",
        "Training",
    ]
    assert all(page.count("## Card ") <= 1 for page in pages)
    explained = [line for page in pages for line in page.splitlines() if line.startswith("## Background")]
    assert len(explained) == len(set(explained)) > 2


def test_stages_and_components_can_be_jumped_to(ask):
    assert "## Training" in ask("--stage", "training")["answer"]
    assert "## Implementation" in ask("let's skip to the code")["answer"]
    assert "## Gated mixing block" in ask("How does the gated mixing block work?")["answer"]
    assert "## Classifier and loss" in ask("next")["answer"]
    assert ask.conversation()["component"] == "classifier-and-loss"


def test_only_accept_and_decide_are_saved_as_decisions(paperlens, ask):
    assert "no card is on the table" in ask.run("accept", expect=1).stderr
    assert "Card setting-weight_decay" in ask("setting-weight_decay")["answer"]
    for stray in ("accept?", "Should I accept this?", "use 0.01", "decide whether: it matters", "yes"):
        ask(stray)
    assert "the decision is empty" in ask.run("decide: ", expect=1).stderr
    assert decisions(ask) == []

    following = ask("Decide: use 0.05: it is small")["answer"]
    second = ask.conversation()["card"]
    ask("accept")

    assert f"Card {second}" in following
    assert [decision["card"] for decision in decisions(ask)] == ["setting-weight_decay", second]
    assert decisions(ask)[0]["decision"] == "use 0.05: it is small"
    assert "value" not in decisions(ask)[0]
    site = paperlens.home / "site" / ask.paper
    assert any("it is small" in page.read_text(encoding="utf-8") for page in site.rglob("*.html"))


def test_new_keeps_the_earlier_conversation_and_a_damaged_one_is_set_aside(ask):
    ask("--stage", "training")
    assert "## Orientation" in ask("--new")["answer"]
    assert (ask.conversation(1)["stage"], ask.conversation(2)["stage"]) == ("training", "orientation")

    ask.conversation_file(2).write_text("{broken")
    assert "set aside" in ask.run("next").stderr
    assert len(ask.conversation(1)["turns"]) == len(ask.conversation(3)["turns"]) == 1


def test_an_empty_question_is_refused(ask):
    assert "ask failed: the question is empty." in ask.run("  ", expect=2).stderr
    assert not ask.conversation_file().exists()


def test_a_closed_pipe_loses_no_turn(paperlens, sample, ask):
    with paperlens.start("ask", sample, "next") as process:
        process.stdout.close()
        complaints = process.stderr.read()

    assert (process.returncode, complaints) == (0, "")
    assert len(ask.conversation()["turns"]) == 1
