"""A model's guide through the real command line."""

import json

import pytest

from benchmarks.model import PASSED, run_generated
from tests.support.command_line import KEY, SAMPLE
from tests.support.scripted_model import scripted_model, stage_of


def asked(paperlens):
    return [stage_of(entry["body"]) for entry in paperlens.gemini.log]


def front_page(paperlens, paper_id):
    return (paperlens.home / "site" / paper_id / "index.html").read_text(encoding="utf-8")


def test_a_build_stopped_by_the_daily_quota_resumes_and_then_costs_nothing(paperlens, sample):
    paperlens.use_key(scripted_model)
    paperlens.gemini.faults = ["ok", "ok", "429-day"]
    stopped = paperlens("build", SAMPLE, "--debug", expect=3)
    assert "daily quota" in stopped.stderr
    assert "did not finish these stages: teaching, code" in front_page(paperlens, sample)

    resumed = paperlens("build", SAMPLE, "--json")
    assert json.loads(resumed.stdout)["requests"] == 3  # with the second reading
    assert "did not finish" not in front_page(paperlens, sample)

    assert json.loads(paperlens("build", SAMPLE, "--json").stdout)["requests"] == 0
    assert asked(paperlens) == ["figures", "comprehension", "teaching", "teaching", "code"]
    assert paperlens.export(sample)["reader"] == "gemini-3.8-flash"
    written = [path.read_bytes() for path in paperlens.home.rglob("*") if path.is_file()]
    assert not any(KEY.encode() in text for text in [*written, (stopped.stderr + resumed.stderr).encode()])


def test_a_bad_key_leaves_a_guide_that_is_marked_as_the_rules(paperlens, sample):
    paperlens.use_key(scripted_model)
    paperlens.gemini.faults = ["bad-key"]
    assert "GEMINI_API_KEY" in paperlens("build", SAMPLE, expect=3).stderr
    assert (asked(paperlens), paperlens.export(sample)["reader"]) == (["figures"], "rules")


def test_a_paper_over_the_token_quota_is_read_by_rules(paperlens, sample):
    paperlens.use_key(scripted_model)
    built = paperlens("build", SAMPLE, "--json", env={"GEMINI_TOKENS_PER_MINUTE": "1000"})
    assert "GEMINI_TOKENS_PER_MINUTE" in built.stderr
    assert (asked(paperlens), json.loads(built.stdout)["reader"]) == ([], "rules")


def reporting(name, *values):
    return "\n".join(f"print({json.dumps({'step': step, name: v})!r})" for step, v in enumerate(values))


@pytest.mark.parametrize(
    ("source", "timeout", "outcome"),
    [
        (f"import os\nassert 'GEMINI_API_KEY' not in os.environ\n{reporting('loss', 3, 2, 1)}", 60, PASSED),
        (reporting("return", 1, 2, 3), 60, PASSED),
        (reporting("loss", 1, 2, 3), 60, "it does not learn"),
        ("assert 1 == 2, 'the scale is missing'", 60, "AssertionError: the scale is missing"),
        ("x = 1", 60, "it does not learn"),
        ("import time\nassert time.sleep(30)", 0.2, "no end after 0.2 s"),
    ],
)
def test_the_benchmark_tells_how_generated_code_ends(monkeypatch, tmp_path, source, timeout, outcome):
    monkeypatch.setenv("GEMINI_API_KEY", KEY)
    (tmp_path / "train.py").write_text(source)
    assert run_generated(tmp_path, ["train.py", "--smoke"], timeout) == outcome
