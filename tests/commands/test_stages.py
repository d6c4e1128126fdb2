"""A model stage is paid for once."""

import json

import pytest

from tests.support.command_line import SAMPLE
from tests.support.scripted_model import scripted_model, stage_of


@pytest.fixture
def keyed(paperlens):
    paperlens.use_key(scripted_model)
    return paperlens


def requests_of(paperlens, *options, **run):
    """Those to the main model. The build also counts the second reading's."""
    paperlens.gemini.log.clear()
    paperlens.gemini.checks.clear()
    done = paperlens("build", SAMPLE, "--json", *options, **run)
    answered = sum(entry["status"] == 200 for entry in paperlens.gemini.log)
    assert json.loads(done.stdout)["requests"] == answered + len(paperlens.gemini.checks)
    return answered


def banners(paperlens):
    (guide,) = paperlens.home.glob("papers/*/derived/guide.json")
    return " ".join(json.loads(guide.read_bytes())["banners"])


def test_stored_stages_serve_every_later_build(keyed):
    assert "free tier" in keyed("build", SAMPLE).stderr
    assert requests_of(keyed) == 0
    assert requests_of(keyed, "--require-model", env={"GEMINI_API_KEY": None}) == 0
    assert keyed.export(SAMPLE)["reader"] != "rules"
    assert requests_of(keyed, "--no-model") == 0
    assert keyed.export(SAMPLE)["reader"] == "rules"
    assert "--refresh teaching" in keyed("build", SAMPLE, "--level", "student").stderr
    assert keyed.export(SAMPLE)["reader"] != "rules"
    assert keyed.gemini.log == []


def test_a_failed_build_resumes_where_it_stopped(keyed):
    keyed.gemini.faults += ["ok", "ok", "429-day"]
    assert requests_of(keyed, expect=3) == 2
    assert "teaching, code" in banners(keyed)
    assert requests_of(keyed) == 2
    assert banners(keyed) == ""


def test_a_refresh_marks_later_stages_stale_and_resumes(keyed):
    assert requests_of(keyed) == 4
    keyed.gemini.faults += ["ok", "429-day"]
    both = ("--refresh", "teaching", "--refresh", "code")
    assert requests_of(keyed, *both, expect=3) == 1
    assert "--refresh code" in banners(keyed)
    assert requests_of(keyed, *both) == 1
    assert banners(keyed) == ""
    assert requests_of(keyed, *both) == 2


def test_two_builds_of_one_paper_pay_once(keyed):
    builds = [keyed.start("build", SAMPLE) for _ in range(2)]
    errors = [build.communicate()[1] for build in builds]
    assert [build.returncode for build in builds] == [0, 0], errors
    assert len(keyed.gemini.log) == 4


def test_a_paper_over_the_token_quota_is_not_sent(keyed):
    small = {"GEMINI_TOKENS_PER_MINUTE": "100"}
    assert "GEMINI_TOKENS_PER_MINUTE" in keyed("build", SAMPLE, env=small).stderr
    assert keyed.export(SAMPLE)["reader"] == "rules"
    assert requests_of(keyed, "--require-model", env=small, expect=3) == 0


def test_options_that_need_a_key_say_so(paperlens):
    assert "GEMINI_API_KEY" in paperlens("build", SAMPLE, "--require-model", expect=1).stderr
    assert "GEMINI_API_KEY" in paperlens("build", SAMPLE, "--refresh", "code", expect=1).stderr
    assert "contradict" in paperlens("build", SAMPLE, "--require-model", "--no-model", expect=2).stderr


def test_a_guide_made_after_a_killed_build_says_that_it_is_unfinished(paperlens):
    def answer(body):
        if stage_of(body) == "teaching":
            build.kill()
        return scripted_model(body)

    paperlens.use_key(answer)
    build = paperlens.start("build", SAMPLE)
    build.communicate()
    assert "did not finish these stages: teaching, code" in " ".join(paperlens.export(SAMPLE)["banners"])
