"""`build --code`, an exported project, and `--read-code`."""

import json
import re
import subprocess

import pytest
import yaml

from tests.audit.conftest import Project
from tests.support.checker import items_of, verdicts
from tests.support.command_line import KEY, SAMPLE
from tests.support.scripted_model import passage_id, request_text, scripted_model

LAUNCH = "python train.py --dataset yelp --lr 0.002 --batch-size 256 --seed 7\n"
MODEL = f"""
import torch

API_KEY = "{KEY}"


def classify(tokens, encoder, classifier):
    states = encoder(tokens)
    return classifier(states).relu()
"""


@pytest.fixture
def own(paperlens, heron_pdf, tmp_path):
    (tmp_path / "code").mkdir()
    return Project(paperlens, paperlens.build(heron_pdf), tmp_path / "code")


def git(folder, *words):
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    return subprocess.run(
        ["git", *identity, *words], cwd=folder, check=True, capture_output=True, text=True
    ).stdout


def test_the_authors_values_reach_the_grid_the_cards_and_ask_and_are_never_green(own, paperlens):
    own.write({"<b>yelp.sh": LAUNCH})
    for words in (["init"], ["add", "."], ["commit", "-m", "Start"]):
        git(own.root, *words)
    paperlens.build(own.paper, "--code", own.root.as_uri())
    paperlens.build(own.paper)
    guide = paperlens.export(own.paper)
    assert guide["authors_code"] == f"code at {git(own.root, 'rev-parse', 'HEAD')[:12]}"
    lines = {(run["id"], line["key"]): line for run in guide["runs"] for line in run["settings"]}
    assert (lines["yelp", "random_seed"]["number"], lines["yelp", "random_seed"]["provenance"]) == (
        7,
        "inferred",
    )
    assert lines["imdb", "random_seed"]["number"] != 7
    assert lines["yelp", "learning_rate"]["number"] == 0.0005
    card = guide["ambiguities"][0]
    assert card["ambiguity_id"] == "code-learning_rate"
    assert "0.0005" in card["description"] and "0.002" in card["description"] and card["evidence"]
    page = (paperlens.home / "site" / own.paper / "hyperparameters.html").read_text(encoding="utf-8")
    assert "In the code" in page and "&lt;b&gt;yelp.sh:1" in page and "<b>yelp" not in page
    assert "code has 0.002" in paperlens("ask", own.paper, "What is the learning rate for Yelp?").stdout
    assert own.audit({}, expect=1)["random_seed"].startswith("paper-silent")
    paperlens("check")
    paperlens("resolve", own.paper, "code-learning_rate", "--accept")
    config = yaml.safe_load(paperlens("export", own.paper, "--format", "config").stdout)["experiments"]
    assert (config["Yelp"]["learning_rate"], config["IMDB"]["learning_rate"]) == (0.002, 0.0003)


def test_code_that_cannot_be_had_is_named(project, tmp_path):
    run = project.paperlens
    assert "no folder nowhere" in run("build", project.paper, "--code", "nowhere", expect=1).stderr
    assert (
        "could not be cloned"
        in run("build", project.paper, "--code", (tmp_path / "no").as_uri(), expect=3).stderr
    )


def test_an_exported_project_audits_clean_and_each_changed_value_is_caught_at_its_line(paperlens, tmp_path):
    paperlens.use_key(scripted_model)
    project = Project(paperlens, paperlens.build(SAMPLE), tmp_path / "project")
    paperlens("export", project.paper, "--format", "project", "-o", project.root)
    project.run()
    lines = (project.root / "configs/topics.yaml").read_text(encoding="utf-8").split("\n")
    changed = [at for at, line in enumerate(lines) if re.match(r"\w+: [\d.]+  # PAPER-STATED", line)][:10]
    for at in changed:
        lines[at] = re.sub(r"(?<=: )[\d.]+", lambda value: f"{float(value[0]) * 3:g}", lines[at], count=1)
    (project.root / "configs/topics.yaml").write_text("\n".join(lines), encoding="utf-8")
    found = [f["code"] for f in project.report(expect=1)["findings"] if f["verdict"] == "differs"]
    assert len(changed) == 10
    assert {(code["file"], code["line"]) for code in found} == {
        ("configs/topics.yaml", at + 1) for at in changed
    }


def steps(body):
    said = {"paper_says": "The classifier is linear.", "cites": [passage_id(body, "linear classifier")]}
    found = {"verdict": "differs", "file": "model.py", "lines": [7, 8], **said}
    items = [
        {"subject": "Classifier", "code_does": "It applies a ReLU to the output.", **found},
        {"subject": "Pooling", "code_does": "It pools by the maximum.", **found},
        {"subject": "Encoder", "code_does": "It has no encoder.", **found, "lines": [900, 901]},
    ]
    return json.dumps({"steps": items})


def checker(body):
    def is_true(item):
        if item.statement.startswith("In the code: It applies a ReLU to the output. That is not"):
            return ".relu()" in item.passages
        known = item.statement == "The classifier is linear." and "linear classifier" in item.passages
        return known or item.statement == item.passages

    return verdicts({item: "supported" if is_true(item) else "unsupported" for item in items_of(body)})


def test_read_code_sends_no_key_and_reports_only_what_the_second_reading_confirms(own, paperlens):
    own.write(
        {"model.py": MODEL, "old.py": "encoder = 'ignored'", ".gitignore": "old.py", ".env": "A=hidden"}
    )
    assert "GEMINI_API_KEY" in own.run("--read-code", expect=1).stderr
    paperlens.use_key(steps)
    paperlens.gemini.checker = checker
    own.run()
    assert paperlens.gemini.log == []
    done = own.run("--read-code", expect=1)
    assert "Sending these files to Gemini: model.py." in done.stderr
    assert "model.py:7: differs: Classifier: It applies a ReLU" in done.stdout
    found = {f["name"]: f for f in own.report("--read-code", expect=1)["findings"] if f["kind"] == "step"}
    assert [found[name]["verdict"] for name in ("Classifier", "Pooling", "Encoder")] == [
        "differs",
        "unclear",
        "unclear",
    ]
    assert found["Classifier"]["code"]["quote"].endswith("classifier(states).relu()")
    (request,), (_,) = paperlens.gemini.log, paperlens.gemini.checks
    assert not any(text in request_text(request["body"]) for text in (KEY, "'ignored'", "A=hidden"))
