import shutil

import pytest

from tests.notes.papers import BEACON, LANTERN, labelled, replying, says, sections
from tests.support.scripted_model import request_text

WARMUP = "learning rate warmup"
SHORT = says("Warmup lasts 400 steps.", "400 steps")
MEMORY = says("Each paragraph has a summary vector.", "We present Beacon")


def cited(result):
    return {(item["paper"], item["quote"]) for claim in result["claims"] for item in claim["evidence"]}


def test_with_no_draft(run):
    run.use_key()
    for words in (["improve", "shorter"], ["save"]):
        assert run(*words, expect=1).stderr.startswith(f"{words[0]} failed: there is no draft. Make one")
    assert "no improved draft" in run("save", "--previous", expect=1).stderr


def test_whatever_goes_wrong_the_draft_is_untouched(run):
    run("search", WARMUP)
    draft = run.draft
    assert "there is no key" in run("improve", "shorter", expect=1).stderr
    run.use_key()
    assert "Leave out --no-model" in run("improve", "shorter", "--no-model", expect=2).stderr
    assert "has no words" in run("improve", "", expect=2).stderr
    assert not run.gemini.log
    for faults in (["429-day"], ["blocked"], ["recitation"] * 2):
        run.gemini.faults += faults
        assert "The draft is as it was" in run("improve", "shorter", expect=3).stderr
    invented = run("improve", "shorter")
    assert "Nothing that the model wrote passed" in invented.stderr
    assert "zorblax" not in invented.stdout
    assert run.draft == draft


@pytest.mark.parametrize("kind", ["search", "research"])
def test_a_result_is_improved_from_its_query_and_keeps_its_citations(run, kind):
    custom = run.home / "papers" / "custom" / "prompts" / f"improve-{kind}-v1.md"
    first = {
        "answer": {"answer": [MEMORY]},
        "queries": {"queries": []},
        "sections": sections("Answer", MEMORY),
    }
    run.use_key(replying(**first))
    before = run.json(kind, WARMUP)

    run.use_key(replying(sections=sections("Answer [9]", SHORT, says("Warmup helps [9].", "id:p9999"))))
    after = run.json("improve", "only", "the", "first", "paper")
    request = request_text(run.gemini.log[-1]["body"])
    assert all(part in request for part in (WARMUP, "only the first paper", MEMORY["text"]))
    assert SHORT["text"] in labelled(after, "paper-stated")
    assert (after["title"], after["sources"]) == (WARMUP, before["sources"])
    assert cited(before) <= cited(after)
    assert "[9]" not in after["markdown"]

    custom.parent.mkdir(parents=True)
    custom.write_text("{{papers}}\nMy own prompt. {{earlier}} {{feedback}}")
    assert run.json("improve", "again")["feedback"] == ["only the first paper", "again"]
    assert "My own prompt. - only the first paper again" in request_text(run.gemini.log[-1]["body"])


def test_save_keeps_a_note_with_each_paper_indexes_it_and_leaves_it_open(run):
    run("research", WARMUP)
    name = run.json("save")["id"]
    assert list(run.saved(LANTERN)) == [name]
    assert run.saved(LANTERN) == run.saved(BEACON)
    assert run("save").stdout.startswith("Already saved")

    run.use_key(
        replying(sections=sections("Answer", says("The ramp is brief: warmup lasts 400 steps.", "400 steps")))
    )
    run("improve", "write it up")
    assert run.json("save")["status"] == "replaced"
    for paper in (LANTERN, BEACON):
        assert "The ramp is brief" in (run.home / "site" / paper / "notes.html").read_text(encoding="utf-8")
    found = run("search", "a brief ramp", "--no-model").stdout
    assert found.count(f"## Saved research: {WARMUP}") == 1
    assert "The ramp is brief" in found


def test_a_saved_summary_is_found_by_search(run):
    run("summarize", LANTERN)
    assert "## Saved implementer summary: Lantern" in run("search", "sliding window tagger").stdout


def test_a_different_result_for_the_same_query_is_saved_beside_the_first(run):
    run("research", WARMUP)
    name = run.json("save")["id"]
    first = run.saved(LANTERN)[name]
    run("research", WARMUP, "--papers", 1)
    assert run.json("save")["id"] == run.json("save")["id"] == f"{name}-2"
    assert run.saved(LANTERN)[name] == run.saved(BEACON)[name] == first


def test_unsaved_improvements_outlast_a_new_draft(run):
    run("research", WARMUP, "--papers", 1)
    run.use_key(replying(sections=sections("Answer", says("The rate is warmed up.", "warmed up"))))
    run("improve", "write it up")
    assert "save --previous" not in run("improve", "once more").stderr
    assert "save --previous" in run("search", "tagger", "--no-model").stderr
    draft = run.draft
    saved = run.json("save", "--previous")
    assert run.saved(saved["papers"][0])[saved["id"]]["feedback"] == ["write it up", "once more"]
    assert run.draft == draft


def test_reindex_changes_neither_the_rows_nor_the_draft(run):
    run("research", "summary vector for each paragraph", "--papers", 1)
    draft = run.draft
    run("reindex", LANTERN)
    assert run.draft == draft
    assert BEACON in run("open", 1).stdout


def test_a_folder_keeps_its_notes_when_the_other_paper_has_gone(run):
    run("research", WARMUP)
    run("save")
    shutil.rmtree(run.home / "papers" / BEACON)
    assert f"cites {BEACON}, which is no longer in the library" in run("save", expect=1).stderr
    result = run.json("search", WARMUP)
    assert f"Saved research: {WARMUP}" in result["markdown"]
    assert {paper for paper, _ in cited(result)} == {LANTERN}
