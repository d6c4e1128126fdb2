"""A workspace that a release stored opens whole, and takes every command that the release had.

A fixture is never regenerated or edited. It holds the sample paper. Its stages are scripted replies,
under the name that the stand-in server gives.
"""

import html
import json
import shutil
from urllib.request import urlopen

from tests.support.command_line import ROOT
from tests.support.papers import files_under, paper_source, put_on_arxiv

FIXTURES = ROOT / "tests" / "fixtures"
OTHER = "2501.00001v1"


def opened(paperlens, name):
    shutil.copytree(FIXTURES / name, paperlens.home, dirs_exist_ok=True)
    return paperlens.build("1")  # the stored rows name it


def test_stages_decisions_notes_and_turns_all_open_and_a_key_costs_only_the_second_reading(paperlens):
    paper = opened(paperlens, "format-1")
    assert "not checked yet" in paperlens.export(paper)["banners"][0]
    paperlens.use_key()
    paperlens.gemini.written += [
        path.read_text("utf-8") for path in paperlens.home.glob("papers/*/kept/stages/*")
    ]
    paperlens.build(paper)
    guide = paperlens.export(paper)
    assert [stage["name"] for stage in guide["stages"]] == [
        "figures",
        "comprehension",
        "teaching",
        "code",
        "check",
    ]
    assert (guide["label_counts"]["unverified"], guide["banners"]) == (0, [])
    decided = {row["key"]: row["user_value"] for row in guide["hyperparameters"] if row["user_value"]}
    assert decided == {"weight_decay": "0.02"}
    assert "# PAPER-STATED" in paperlens("export", paper, "--format", "code").stdout
    notes = html.unescape((paperlens.home / "site" / paper / "notes.html").read_text(encoding="utf-8"))
    assert all(text in notes for text in ("What is the batch size?", "Key ideas", "gate penalty"))
    assert json.loads(paperlens("save", "--json").stdout)["status"] == "unchanged"
    paperlens("check")
    assert (len(paperlens.gemini.log), len(paperlens.gemini.checks)) == (0, 1)
    assert files_under(FIXTURES / "format-1").items() <= files_under(paperlens.home).items()


def test_every_command_of_the_release_runs_on_it(paperlens, typst_pdf):
    paper = opened(paperlens, "format-1")
    put_on_arxiv(
        paperlens, OTHER, typst_pdf(paper_source("Averaged Embeddings")), title="Averaged Embeddings"
    )
    for words, shown in [
        (["list", "--json"], paper),
        (["ask", paper, "What is the dropout rate?", "--json"], "0.1"),
        (["resolve", paper, "symbol-tau", "Learn it", "--value", "2"], "Learn it"),
        (["export", paper, "--format", "config", "--experiment", "Topics"], "batch_size: 64"),
        (["export", paper, "--format", "csv"], "name,value,source,status,experiment,role,key,number"),
        (["export", paper, "--format", "markdown"], "Learn it"),
        (["export", paper, "--format", "architecture"], "Gate"),
        (["export", "--all", "--format", "ambiguities"], "Learn it"),
        (["summary", paper], "Key ideas"),
        (["find", "averaged embeddings", "--limit", "3"], OTHER),
        (["summarize", "1", "--style", "overview"], "Averaged Embeddings"),
        (["sem-search", "gate penalty", "--limit", "2"], "penalty"),
        (["research", "Which batch size is used?", "--papers", "2"], "Topics: 64"),
        (["save"], "batch"),
        (["compare", OTHER, paper, "--json"], "differences"),
        (["open", paper, "--pdf"], "paper.pdf"),
        (["reindex-paper", paper], "Reindexed"),
        (["check"], paper),
    ]:
        assert shown in paperlens(*words).stdout, words
    assert "GEMINI_API_KEY" in paperlens("improve", "shorter", expect=1).stderr
    with paperlens.start("serve", "--port", "0") as server:
        try:
            assert paper.encode() in urlopen(server.stdout.readline().strip()).read()
        finally:
            server.kill()
    for stage in (FIXTURES / "format-1").glob("papers/*/kept/stages/*"):
        assert (paperlens.home / stage.relative_to(FIXTURES / "format-1")).read_bytes() == stage.read_bytes()


def test_format_2_opens_with_its_verdicts_values_and_sources_and_costs_nothing(paperlens):
    shutil.copytree(FIXTURES / "format-2", paperlens.home, dirs_exist_ok=True)
    paperlens.use_key()
    paperlens("build")
    sample, private = (paperlens.export(row) for row in ("1", "2"))
    topics, own = (
        {line["key"]: (line["number"], line["provenance"]) for line in run["settings"]}
        for run in (sample["runs"][1], private["runs"][0])
    )
    assert "checked" in {claim["basis"] for claim in sample["claims"]}
    assert [topics.get(key) for key in ("weight_decay", "epochs", "warmup", "random_seed")] == [
        (0.02, "assumed"),
        (7, "assumed"),
        None,
        (7, "inferred"),  # from the authors' code
    ]
    assert (own["learning_rate"], own["dropout"]) == ((0.001, "inferred"), (0.3, "paper-stated"))
    notes = (paperlens.home / "site" / sample["paper"]["id"] / "notes.html").read_text(encoding="utf-8")
    assert "What is the batch size?" in notes and "Key ideas" in notes
    assert (paperlens.gemini.log, paperlens.gemini.checks, paperlens.arxiv.log) == ([], [], [])
    assert files_under(FIXTURES / "format-2").items() <= files_under(paperlens.home).items()
