import json
import shutil

import pytest

from tests.support.checker import always, faithful_findings, items_of, verdicts
from tests.support.command_line import SAMPLE, command_line_in
from tests.support.scripted_model import request_text, scripted_model, spoiled, stage_of


@pytest.fixture(scope="module")
def unchecked_home(tmp_path_factory):
    """The sample with its four stages, after a second reading that was out of quota."""
    with command_line_in(tmp_path_factory.mktemp("unchecked")) as paperlens:
        paperlens.use_key(scripted_model)
        paperlens.gemini.check_faults.append("429-day")
        assert "paraphrases stay yellow" in paperlens("build", SAMPLE).stderr
        return paperlens.home


@pytest.fixture
def unchecked(paperlens, unchecked_home):
    shutil.copytree(unchecked_home, paperlens.home, dirs_exist_ok=True)
    paperlens.use_key(scripted_model)
    return paperlens


def bases(guide):
    return {item["basis"] for item in (*guide["claims"], *guide["hyperparameters"])}


def test_a_guide_is_whole_and_yellow_until_one_request_checks_it(unchecked):
    before = unchecked.export("sample")
    assert bases(before) == {None, "quote", "value"}
    assert "not checked yet" in before["banners"][0]
    assert "caught 24 of 24 planted errors" in unchecked("build", "sample").stdout
    after = unchecked.export("sample")
    assert ("checked" in bases(after), after["banners"]) == (True, [])
    assert [claim["text"] for claim in after["claims"]] == [claim["text"] for claim in before["claims"]]
    unchecked("build", "sample")
    unchecked("check")
    [request] = unchecked.gemini.checks
    assert ("flash-lite" in request["path"], unchecked.gemini.log) == (True, [])
    assert not any(word in request_text(request["body"]) for word in ("claimed", "planted", "[p1"))


@pytest.mark.parametrize("checker", [always("supported"), always("unsupported"), lambda body: verdicts({})])
def test_the_verdicts_of_a_checker_that_fails_its_trial_are_void(unchecked, checker):
    unchecked.gemini.checker = checker
    assert "void" in unchecked("build", "sample").stdout
    guide = unchecked.export("sample")
    assert ("checked" in bases(guide), guide["label_counts"]["unverified"]) == (False, 0)
    assert "void" in guide["banners"][0]
    unchecked("build", "sample")
    assert ["lite" in request["path"] for request in unchecked.gemini.checks] == [True, False]


def test_the_main_model_stands_in_for_a_void_checker(unchecked):
    checkers = [always("supported"), unchecked.gemini.checker]
    unchecked.gemini.checker = lambda body: checkers.pop(0)(body)
    unchecked("build", "sample")
    assert "checked" in bases(unchecked.export("sample"))


def test_each_verdict_gives_its_label_and_a_skipped_item_stays_yellow(unchecked):
    rulings = {"Initialize the bias": "partly", "A linear layer maps": "unsupported", "Clip gradients": None}

    def checker(body):
        findings = faithful_findings(body, unchecked.gemini.written)
        for item, finding in findings.items():
            ruled = (ruling for words, ruling in rulings.items() if item.statement.startswith(words))
            findings[item] = next(ruled, finding) if finding == "supported" else finding
        return verdicts({item: finding for item, finding in findings.items() if finding})

    unchecked.gemini.checker = checker
    unchecked("build", "sample")
    claims = unchecked.export("sample")["claims"]
    ruled = [next(claim for claim in claims if claim["text"].startswith(words)) for words in rulings]
    assert [(claim["provenance"], claim["awaits_check"]) for claim in ruled] == [
        *(("inferred", False), ("unverified", False), ("inferred", True))
    ]


def test_a_reply_that_is_cut_off_twice_makes_nothing_green_and_the_next_build_asks_again(unchecked):
    unchecked.gemini.check_faults += ["max-tokens"] * 2
    unchecked("build", "sample")
    assert "checked" not in bases(unchecked.export("sample"))
    unchecked("build", "sample")
    assert "checked" in bases(unchecked.export("sample"))


def test_after_a_refresh_only_new_items_are_sent(unchecked):
    unchecked("build", "sample")

    def reword(reply, body):
        reply["lessons"][0]["points"][0]["text"] = "The last block's outputs are averaged."

    unchecked.use_key(spoiled("teaching", reword))
    unchecked("build", "sample", "--refresh", "teaching")
    body = unchecked.gemini.checks[-1]["body"]
    true = [
        item
        for item, said in faithful_findings(body, unchecked.gemini.written).items()
        if said == "supported"
    ]
    assert [item.statement for item in true if item.statement != item.passages] == [
        "The last block's outputs are averaged."
    ]
    assert len(items_of(body)) >= 21
    [teaching] = unchecked.gemini.log
    assert (stage_of(teaching["body"]), "## References" in request_text(teaching["body"])) == (
        "teaching",
        False,
    )


@pytest.mark.parametrize(("options", "label"), [((), "paper-stated"), (("--no-check",), "inferred")])
def test_an_answer_and_a_summary_follow_the_same_rule(unchecked, options, label):
    def answer(body):
        parts = (*body["systemInstruction"]["parts"], *body["contents"][0]["parts"])
        line = next(ln for part in parts for ln in part["text"].splitlines() if "starts nearly open" in ln)
        cited, said = line[1 : line.index("]")], "At first the gates let nearly everything through."
        if "tools" in body:
            return f"{said} [stated {cited}]\n"
        return json.dumps({"key_ideas": [{"text": said, "label": "stated", "cites": [cited]}]})

    unchecked.use_key(answer)
    for words in (("ask", "sample", "How do the gates start?"), ("summarize", "sample")):
        claims = json.loads(unchecked(*words, "--json", *options).stdout)["claims"]
        assert [claim["provenance"] for claim in claims if claim["text"].startswith("At first")] == [label]
    assert len(unchecked.gemini.checks) == (0 if options else 1)  # the summary finds the answer's verdict
