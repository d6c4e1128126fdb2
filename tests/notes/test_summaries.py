import json
import os

import pytest

from tests.notes.papers import BEACON, LANTERN, TIDE, TITLES, labelled, replying, says, sections
from tests.support.fabrication import INVENTED
from tests.support.scripted_model import request_text

BATCH = says("Training uses a batch size of 32.", "batch size of 32")
WRITER = replying(
    key_ideas={
        "key_ideas": [says("Each word sees only a sliding window.", "We propose Lantern")],
        "implementation": [BATCH, says("The dropout rate is 0.7.", "dropout rate")],
    },
    sections=sections("In short", BATCH),
)


def headings(text):
    return [line[3:] for line in text.splitlines() if line.startswith("## ")]


def test_with_no_key_a_summary_is_the_papers_own_sentences_and_says_so(run):
    text = run("summarize", LANTERN).stdout
    assert text.startswith(f"# {TITLES[LANTERN]}\n\n- ID: {LANTERN}\n- Authors: First Author\n- Date: 2024-")
    assert headings(text) == ["Key ideas", "Implementation", "Experiments", "Related work"]
    assert "the paper's own sentences" in text
    assert "accuracy of 91.5" in text.partition("## Experiments")[2]
    assert run("summary", LANTERN).stdout == text
    claims = run.json("summary", LANTERN)["claims"]
    assert {(claim["provenance"], claim["text"] == claim["evidence"][0]["quote"]) for claim in claims} == {
        ("paper-stated", True)
    }
    assert "summary-implementer" in (run.home / "site" / LANTERN / "notes.html").read_text(encoding="utf-8")


def test_each_style_is_saved_by_itself(run):
    assert headings(run("summarize", LANTERN, "--style", "overview").stdout) == [
        *("What the research is", "Contributions", "How it works", "Related work", "Significance")
    ]
    assert run.json("summary", LANTERN)["query"] == "overview"
    error = run("summary", LANTERN, "--style", "implementer", expect=1).stderr
    assert f"Run `paperlens summarize {LANTERN} --style implementer`" in error
    run("summarize", LANTERN)
    assert run.json("summary", LANTERN)["query"] == "implementer"
    run("summary", LANTERN, "--style", "overview")
    assert run.json("summary", LANTERN)["query"] == "overview", "of two, the one being worked on"


def test_find_then_summarize_fetches_the_paper_and_asks_for_no_guide(run):
    row = next(paper["row"] for paper in run.json("find", "Harbour Tides") if paper["id"] == TIDE)
    assert f"Run `paperlens build {TIDE}`" in run("summary", row, expect=1).stderr
    run.use_key(replying(key_ideas={"key_ideas": [says("It forecasts the sea's height.", "We introduce")]}))
    assert run.json("summarize", row)["requests"] == len(run.gemini.log) == 1
    assert run("summary", row).stdout.startswith(f"# {TITLES[TIDE]}")
    assert run("open", row).stdout.strip().endswith("index.html")


def test_a_models_summary_is_gated_and_paid_for_once(run):
    run("summarize", LANTERN, "--no-model")
    run.use_key(WRITER)
    result = run.json("summarize", LANTERN)
    assert BATCH["text"] in labelled(result, "paper-stated")
    assert labelled(result, "unverified") == ["The dropout rate is 0.7."]
    assert "0.7" not in result["markdown"]
    assert "  > We use a batch size of 32" in result["markdown"]
    assert "accuracy of 91.5" in result["markdown"], "a heading that the model left empty is quoted"

    assert "Add --refresh" in run("summarize", LANTERN).stderr
    assert not run.json("summarize", LANTERN, "--no-model")["saved"]
    assert run.saved(LANTERN)["summary-implementer"]["reader"] == result["reader"] != "rules"
    assert len(run.gemini.log) == 1
    run("summarize", LANTERN, "--refresh")
    assert len(run.gemini.log) == 2


def test_an_improved_summary_is_replaced_only_when_asked(run):
    run("summarize", LANTERN)
    run.use_key(WRITER)
    assert run("improve", "shorter").stdout.startswith(f"# {TITLES[LANTERN]}\n")
    assert "whole books to be tagged" in request_text(run.gemini.log[0]["body"]), "it reads the whole paper"
    assert "in place of the earlier version" in run("save").stdout
    improved = run.saved(LANTERN)

    assert run.json("summarize", LANTERN)["feedback"] == ["shorter"]
    run.gemini.faults.append("429-day")
    run("summarize", LANTERN, "--refresh", expect=3)
    del run.env["GEMINI_API_KEY"]
    assert "there is no key" in run("summarize", LANTERN, "--refresh", expect=1).stderr
    run("summarize", LANTERN, "--no-model")
    assert "Add --replace" in run("save", expect=1).stderr
    assert run.saved(LANTERN) == improved
    assert run.json("save", "--replace")["status"] == "replaced"
    assert run.saved(LANTERN)["summary-implementer"]["feedback"] == []


def test_a_model_that_invents_leaves_the_papers_own_sentences(run):
    run.use_key()
    result = run.json("summarize", LANTERN)
    assert set(labelled(result, "unverified")) == {INVENTED}
    assert "zorblax" not in result["markdown"]
    assert "Nothing that the model wrote passed" in result["markdown"]
    assert "accuracy of 91.5" in result["markdown"]


def test_a_paper_over_the_token_quota_is_summarised_by_rules(run):
    run.use_key()
    run.env["GEMINI_TOKENS_PER_MINUTE"] = "50"
    result = run("summarize", LANTERN)
    assert "GEMINI_TOKENS_PER_MINUTE" in result.stderr
    assert "the paper's own sentences" in result.stdout
    assert not run.gemini.log


def test_a_saved_summary_that_was_edited_is_checked_again(run):
    run("summarize", LANTERN)
    path = run.home / "papers" / LANTERN / "kept" / "notes" / "summary-implementer.json"
    note = json.loads(path.read_bytes())
    note["topics"][0]["claims"][0]["text"] = "The tagger has 777 layers."
    path.write_text(json.dumps(note))
    assert labelled(run.json("summary", LANTERN), "unverified") == ["The tagger has 777 layers."]
    assert "The tagger has 777" not in run("search", "the tagger has 777 layers").stdout


def test_with_no_summary_and_no_terminal_it_names_the_command(run):
    assert run("summary", BEACON, expect=1).stderr == (
        f"summary failed: {BEACON} has no summary yet. Run `paperlens summarize {BEACON}`.\n"
    )


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("reply", "code"), [("y", 0), ("n", 1)])
def test_on_a_terminal_it_offers_to_write_one(run, reply, code):
    keyboard, terminal = os.openpty()
    with run.start("summary", BEACON, stdin=terminal, stderr=terminal, env={"TERM": "dumb"}) as process:
        os.write(keyboard, f"{reply}\n".encode())
        process.communicate(timeout=300)
    shown = os.read(keyboard, 10_000)
    os.close(keyboard), os.close(terminal)
    assert (process.returncode, bool(run.saved(BEACON))) == (code, reply == "y")
    assert b"Write one?" in shown


def test_a_refresh_in_which_nothing_passes_leaves_the_saved_summary(run):
    run.use_key(WRITER)
    run("summarize", LANTERN)
    good = run.saved(LANTERN)
    run.use_key(replying(key_ideas={"key_ideas": [says("The dropout rate is 0.7.", "dropout rate")]}))
    assert "the saved summary stays" in run("summarize", LANTERN, "--refresh").stderr
    assert run.saved(LANTERN) == good
