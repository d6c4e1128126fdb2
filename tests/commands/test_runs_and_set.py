import csv
import json

import pytest
import yaml


def config(paperlens, paper, *options):
    return yaml.safe_load(paperlens("export", paper, "--format", "config", *options).stdout)


def test_runs_are_listed_and_each_has_its_own_config(paperlens, sample):
    runs = json.loads(paperlens("runs", sample, "--json").stdout)
    assert {run["name"] for run in runs} == {"Reviews", "Topics"}
    whole = config(paperlens, sample)
    assert (whole["dropout"], "batch_size" in whole) == (0.1, False)
    assert {name: own["batch_size"] for name, own in whole["experiments"].items()} == {
        "Reviews": 32,
        "Topics": 64,
    }
    topics = config(paperlens, sample, "--run", "topics")
    assert (topics["batch_size"], topics["warmup"], topics["warmup_unit"]) == (64, 500, "steps")
    assert topics == config(paperlens, sample, "--experiment", "Topics")
    assert config(paperlens, sample, "--run", "main") == config(paperlens, sample, "--run", runs[0]["id"])
    error = paperlens("export", sample, "--format", "config", "--experiment", "encoder", expect=1).stderr
    assert "reviews (Reviews)" in error


def test_a_value_is_set_corrected_dropped_and_undone(paperlens, sample):
    paperlens("set", sample, "warm-up", "2,000", "--why", "A longer run")
    assert "The paper gives 64" in paperlens("set", sample, "batch_size", "1k", "--run", "topics").stderr
    paperlens("set", sample, "dropout", "--drop", "--run", "reviews")
    runs = config(paperlens, sample)["experiments"]
    assert [runs[name]["batch_size"] for name in ("Reviews", "Topics")] == [32, 1000]
    assert ["dropout" in runs[name] for name in ("Reviews", "Topics")] == [False, True]
    text = paperlens("export", sample, "--format", "csv", "--run", "topics").stdout
    [warmup] = (row for row in csv.DictReader(text.splitlines()) if row["key"] == "warmup")
    assert [warmup[name] for name in ("value", "number", "status", "paper_value")] == [
        *("2,000", "2000", "your decision", "500 steps")
    ]
    paperlens("set", sample, "warmup", "--undo")
    assert config(paperlens, sample)["warmup"] == 500
    paperlens("check", sample)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("learning_rate", "banana"), "needs one number"),
        (("dropout", "15"), "from 0 to 1"),
        (("lerning_rate", "1"), "The closest is learning_rate"),
        (("epochs", "3", "--run", "tundra"), "no run is called"),
    ],
)
def test_a_value_that_no_run_could_use_is_refused(paperlens, sample, words, cause):
    assert cause in paperlens("set", sample, *words, expect=1).stderr
    assert not (paperlens.home / "papers" / sample / "decisions.yaml").exists()
