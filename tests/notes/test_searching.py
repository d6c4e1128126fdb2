import json
import shutil
from pathlib import Path

import pytest

from paperlens.notes.citations import unknown_work, without_markers
from tests.notes.papers import BEACON, LANTERN, TIDE, labelled, replying, says, sections
from tests.support.fabrication import INVENTED
from tests.support.scripted_model import request_text

WARMUP = "learning rate warmup"
SHORT = says("The learning rate is warmed up for 400 steps.", "400 steps")
LONG = says("The learning rate is warmed up for 2000 steps.", "2000 steps")


def ids(result):
    return [source["id"] for source in result["sources"]]


def test_search_quotes_each_paper_and_numbers_them_for_the_next_command(run):
    result = run.json("search", *WARMUP.split())
    assert sorted(ids(result)) == [LANTERN, BEACON]
    assert {SHORT["text"], LONG["text"]} <= set(labelled(result, "paper-stated"))
    assert run("sem-search", WARMUP).stdout == result["markdown"]
    assert f"- [2] {ids(result)[1]}" in result["markdown"]
    assert ids(result)[1] in run("open", 2).stdout
    assert "from 1 to 2" in run("open", 3, expect=1).stderr


def test_search_finds_a_passage_that_shares_no_word_with_the_query(run):
    run("build", TIDE)
    result = run("search", "predicting ocean water levels at the docks")
    if "by their words alone" in result.stderr:
        pytest.skip("needs the embedding model")
    assert "height of the sea in a harbour" in result.stdout
    assert LANTERN not in result.stdout


def test_without_the_embedding_model_it_goes_by_words_and_says_so(run, tmp_path):
    result = run.outside("search", WARMUP, env={"HF_HOME": str(tmp_path), "HF_HUB_CACHE": str(tmp_path)})
    assert "by their words alone" in result.stderr
    assert SHORT["text"] in result.stdout


def test_a_heading_is_quoted_with_the_sentence_under_it(run):
    run("build", TIDE)
    result = run("search", "astronomical calibration", "--limit", 1, "--json")
    if "by their words alone" in result.stderr:
        pytest.skip("needs the embedding model, without which the sentence outranks its heading")
    [claim] = json.loads(result.stdout)["claims"]
    assert claim["text"].startswith("Astronomical calibration. We fit a sum")
    assert claim["provenance"] == "paper-stated"


def test_a_damaged_paper_does_not_stop_the_notes_of_one_that_it_shares_a_note_with(run):
    run("research", WARMUP)
    run("save")
    shutil.rmtree(run.home / "papers" / BEACON / "derived")
    (run.home / "papers" / BEACON / "paper.pdf").unlink()
    assert ids(run.json("search", WARMUP)) == [LANTERN]
    assert run.json("save")["papers"] == [LANTERN]


def test_limits(run):
    assert len(run.json("search", "tagger", "--limit", 1)["claims"]) == 1
    assert len(ids(run.json("research", WARMUP, "--papers", 1))) == 1


@pytest.mark.parametrize("command", ["search", "research"])
def test_finding_nothing_costs_nothing_and_changes_nothing(run, command):
    run("search", WARMUP)
    draft = run.draft
    run.use_key()
    assert "Nothing in the library" in run(command, "chocolate cake icing").stdout
    assert run.json(command, "chocolate cake icing")["sources"] == []
    assert (run.draft, run.gemini.log) == (draft, [])
    run("open", 2)


@pytest.mark.parametrize("command", ["search", "research"])
def test_no_words_and_no_papers(run, command):
    assert "has no words" in run(command, " ?! ", expect=2).stderr
    shutil.rmtree(run.home / "papers")
    assert "the library is empty" in run(command, WARMUP, expect=1).stderr


@pytest.mark.parametrize("lost", ["derived", "derived/paper.json"])
def test_a_damaged_folder_is_left_out(run, lost):
    folder = run.home / "papers" / LANTERN
    (folder / "paper.pdf").write_bytes(b"not a PDF")
    (shutil.rmtree if lost == "derived" else Path.unlink)(folder / lost)
    for command in ("search", "research"):
        result = run(command, WARMUP)
        assert f"Left out {LANTERN}" in result.stderr
        assert LONG["text"] in result.stdout


def test_a_damaged_index_or_note_is_got_round(run):
    folder = run.home / "papers" / LANTERN
    next(folder.glob("derived/passages-*.index")).write_bytes(b"rubbish")
    (folder / "kept" / "notes").mkdir()
    (folder / "kept" / "notes" / "summary-overview.json").write_text("{")
    assert SHORT["text"] in run("search", WARMUP).stdout


def test_text_from_a_paper_or_a_query_stays_text(run):
    run("build", TIDE)
    text = run("search", "../readings during storms <img src=y>\x1b[2J").stdout
    assert "onerror" in text
    assert "<img" not in text
    assert "\x1b" not in text
    html = Path(run.json("save")["page"]).read_text(encoding="utf-8")
    assert [name.startswith("search-readings-during-storms") for name in run.saved(TIDE)] == [True]
    assert "onerror" in html
    assert "<img src=x" not in html
    assert "<img src=y" not in html


def test_with_a_key_search_answers_from_what_it_found(run):
    run.use_key(replying(answer={"answer": [says("Warmup lasts 400 steps [7].", "400 steps")]}))
    assert run.json("search", WARMUP, "--no-model")["reader"] == "rules"
    result = run.json("search", WARMUP)
    number = ids(result).index(LANTERN) + 1
    assert f"- Warmup lasts 400 steps. (paper-stated, [{number}] §3, p. 1)" in result["markdown"]
    assert (result["requests"], len(run.gemini.log), len(run.gemini.checks)) == (2, 1, 1)
    run.use_key(replying(answer={"answer": []}))
    assert "The model found no answer" in run("search", WARMUP).stdout


def test_a_failed_request_still_shows_the_passages_and_keeps_the_draft(run):
    run("search", "tagger")
    draft = run.draft
    run.use_key()
    run.gemini.faults.append("bad-key")
    result = run("search", WARMUP, expect=3)
    assert SHORT["text"] in result.stdout
    assert result.stderr.splitlines()[-1].startswith("search failed:")
    assert run.draft == draft


def test_with_no_key_research_gives_the_evidence_of_the_papers_that_bear_on_it(run):
    run("build", TIDE)
    result = run.json("research", "How long is the learning rate warmed up?")
    assert sorted(ids(result)) == [LANTERN, BEACON]
    for source, topic in zip(result["sources"], result["found"], strict=True):
        assert topic["title"] == f"[{source['row']}] {source['title']}"
        assert {item["paper"] for claim in topic["claims"] for item in claim["evidence"]} == {source["id"]}
    assert "there is no synthesis" in result["markdown"]


def test_a_synthesis_is_cited_and_gated(run):
    swapped = says("Warmup lasts 400 steps and 2000 steps.", "400 steps", "2000 steps")
    invented = says("Nobody et al. (2021) agree.", "400 steps", label="inferred", why="Memory.")
    unoffered = says("Warmup is short.", "id:p9999")
    synthesis = sections("Answer", SHORT, LONG, swapped, invented, unoffered)
    run.use_key(replying(queries={"queries": ["summary vector for each paragraph"]}, sections=synthesis))
    result = run.json("research", WARMUP)
    assert "which every word may read" in request_text(run.gemini.log[1]["body"])
    assert [claim["provenance"] for claim in result["topics"][0]["claims"]] == [
        *("paper-stated", "paper-stated", "inferred")
    ]
    assert labelled(result, "unverified") == [invented["text"], unoffered["text"]]
    assert "(inferred, [1] §3, p. 1; [2] §3, p. 1)" in result["markdown"]
    assert "## References" in result["markdown"]
    assert "Nobody" not in result["markdown"]


def test_research_stops_at_three_requests(run):
    run.use_key()
    run.gemini.faults += ["recitation"] * 5
    run("research", WARMUP, expect=3)
    assert len(run.gemini.log) == 3


@pytest.mark.parametrize("command", ["search", "research"])
def test_nothing_invented_is_green_or_cited(run, command):
    by_rules = run.json(command, WARMUP)
    run.use_key()
    result = run.json(command, WARMUP)
    assert labelled(result, "unverified") == [INVENTED]
    assert (result["sources"], result["found"]) == (by_rules["sources"], by_rules["found"])
    assert "zorblax" not in result["markdown"]


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("It helps [3].", "It helps."),
        ("Both [1, 2] and others [4][5] agree.", "Both and others agree."),
        ("Scores lie in [0, 1].", "Scores lie in [0, 1]."),
        ("Take $x \\in [1, 5]$ and `sizes [2]` and h[3].", "Take $x \\in [1, 5]$ and `sizes [2]` and h[3]."),
        ("The widths are [64, 128].", "The widths are [64, 128]."),
    ],
)
def test_citation_marks_go_and_data_stays(written, shown):
    assert without_markers(written, quotes="We use widths [64,128].") == shown


@pytest.mark.parametrize(
    ("text", "work"),
    [
        ("As Author et al. show.", None),
        ("As Author (2019) shows, at a loss of 1234.5678.", None),
        ("As Nobody et al. show.", "Nobody et al"),
        ("It holds (Author, 2022).", "Author, 2022"),
        ("See arXiv 2305.12345.", "2305.12345"),
        ("See https://example.org/code.", "https://example.org/code"),
    ],
)
def test_a_work_that_the_passages_do_not_name_is_noticed(text, work):
    assert unknown_work(text, known="Windows were tried before (Author et al., 2019).") == work
