import shutil
from pathlib import Path

from tests.notes.papers import BEACON, LANTERN, labelled, replying, says, source
from tests.support.fabrication import INVENTED

GAIN = says("Beacon outperforms Lantern, with an accuracy of 94.2.", "Beacon outperforms")
EXPLANATION = {
    "claimed_improvement": [GAIN],
    "implementation_changes": [says("They remove the boundary predictor.", "we remove")],
    "components": [
        {
            "name": "Memory",
            "change": "added",
            "second": [says("Every word may read a summary vector.", "may read")],
        },
        {
            "name": "Misplaced",
            "change": "removed",
            "first": [says("The batch size is 512.", "batch size of 512")],
        },
    ],
}


def changes(result, kind):
    return {item["subject"]: item["change"] for item in result["differences"] if item["kind"] == kind}


def values(result, subject):
    [item] = [item for item in result["differences"] if item["subject"] == subject]
    return [[row["number"] for row in item[side]["settings"]] for side in ("first", "second")]


def test_with_no_key_it_compares_components_settings_and_concepts(run):
    result = run.json("compare", LANTERN, BEACON)
    assert changes(result, "component") == {
        "Window encoder": "changed",
        "Boundary predictor": "changed",
        "Paragraph memory": "added",
    }
    assert values(result, "Batch size") == [[32], [512]]
    assert values(result, "Adam β2") == [[0.999], [0.98]]
    assert changes(result, "setting")["Dropout"] == "same"
    assert changes(result, "concept")["Layer normalisation"] == "added"
    claimed, changed = result["topics"]
    assert "accuracy of 94.2" in claimed["claims"][0]["text"]
    assert "we remove the boundary predictor" in changed["claims"][0]["text"]
    page = Path(result["page"]).read_text(encoding="utf-8")
    for shown in (
        "a batch size of 32 and",
        "a batch size of 512 and",
        "accuracy of 94.2",
        "Paragraph memory",
    ):
        assert shown in result["markdown"]
        assert shown in page
    assert "No reference to the first paper" not in result["markdown"]


def test_the_other_way_round(run):
    run("list")
    result = run("compare", 2, 1)
    assert "Batch size: 512 → 32" in result.stdout
    assert "## Components removed\n\n- Paragraph memory" in result.stdout
    assert "No reference to the first paper" in result.stdout
    assert "side-by-side" in result.stderr


def test_the_explanation_is_gated_and_costs_one_request_once(run):
    run("search", "tagger")
    draft = run.draft
    run.use_key(replying(components=EXPLANATION))
    result = run.json("compare", LANTERN, BEACON)
    assert GAIN["text"] in labelled(result, "paper-stated")
    assert changes(result, "component") == {"Memory": "added"}
    assert labelled(result, "unverified") == ["The batch size is 512."]
    assert values(result, "Batch size") == [[32], [512]]

    assert run.json("compare", LANTERN, BEACON, "--no-model")["reader"] == "rules"
    assert run.json("compare", LANTERN, BEACON)["markdown"] == result["markdown"]
    assert (len(run.gemini.log), run.draft) == (1, draft)
    run.gemini.faults.append("429-day")
    assert GAIN["text"] in run("compare", LANTERN, BEACON, "--refresh", expect=3).stdout
    del run.env["GEMINI_API_KEY"]
    assert GAIN["text"] in run("compare", LANTERN, BEACON).stdout


def test_a_failure_or_an_invention_leaves_the_rules_comparison(run):
    run.use_key()
    run.gemini.faults.append("bad-key")
    assert "Batch size: 32 → 512" in run("compare", LANTERN, BEACON, expect=3).stdout
    result = run.json("compare", LANTERN, BEACON)
    assert set(labelled(result, "unverified")) == {INVENTED}
    assert "zorblax" not in result["markdown"]
    assert "Paragraph memory" in changes(result, "component")


def test_two_versions_of_one_paper_show_only_what_is_new(run, typst_pdf):
    revised = typst_pdf(source(BEACON).replace("batch size of 512", "batch size of 128"))
    shutil.copy(revised, run.arxiv.file("2401.00002v2", ".pdf"))
    shutil.copy(run.arxiv.file(BEACON, ".json"), run.arxiv.file("2401.00002v2", ".json"))
    run("build", "2401.00002v2")
    result = run.json("compare", BEACON, "2401.00002v2")
    assert [item["subject"] for item in result["differences"] if item["change"] != "same"] == ["Batch size"]
    assert [topic["claims"] for topic in result["topics"]] == [[], []]
    assert "several versions" in run("compare", LANTERN, "2401.00002", expect=1).stderr


def test_mistakes(run):
    assert "Name two different papers" in run("compare", LANTERN, "2401.00001", expect=1).stderr
    assert "Run `paperlens build 2401.00003`" in run("compare", LANTERN, "2401.00003", expect=1).stderr
    assert "there is no key" in run("compare", LANTERN, BEACON, "--refresh", expect=1).stderr
    assert "contradict" in run("compare", LANTERN, BEACON, "--refresh", "--no-model", expect=2).stderr


def test_a_real_pair_shows_its_changed_training_settings(run, shared):
    shutil.rmtree(run.home / "papers")
    pdfs = [shared / "papers" / "labelled" / f"{name}.pdf" for name in ("bert", "roberta")]
    run("build", *pdfs, "--jobs", 1)
    result = run.json("compare", *pdfs)
    for name, old, new in (("Batch size", 256, 8000), ("Training steps", 1e6, 5e5), ("Adam β2", 0.999, 0.98)):
        first, second = values(result, f"{name}, pre-training")
        assert (first[0], second[0]) == (old, new)


def test_a_paper_taken_out_of_the_library_is_not_published_through_a_note_of_another(run):
    def site_text():
        return b"".join(path.read_bytes() for path in (run.home / "site").rglob("*") if path.is_file())

    run("compare", LANTERN, BEACON)
    run("build", LANTERN, "--public")
    assert list((run.home / "site" / LANTERN).glob("side-by-side-*"))
    shutil.rmtree(run.home / "papers" / BEACON)
    run("build", LANTERN, "--public")
    assert b"Beacon" not in site_text()
    assert run.saved(LANTERN), "the note itself is kept"
