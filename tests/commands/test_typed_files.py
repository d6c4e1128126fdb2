"""Decisions as people save, merge and type them."""

import json
import shutil

import pytest

CARD = "setting-weight_decay"


@pytest.fixture
def decisions(paperlens, sample):
    return paperlens.home / "papers" / sample / "decisions.yaml"


def decided(paperlens, paper):
    card = next(card for card in paperlens.export(paper)["ambiguities"] if card["ambiguity_id"] == CARD)
    return card["user_resolution"], card["user_value"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_any_usual_encoding_reads_the_same(paperlens, sample, decisions, encoding):
    decisions.write_bytes(f"- card: {CARD}\r\n  decision: Größe – “½”\r\n".encode(encoding))
    assert decided(paperlens, sample) == ("Größe – “½”", None)


def test_a_guess_is_never_written_back(paperlens, sample, decisions):
    decisions.write_bytes(before := f"- card: {CARD}\n  decision: β=0.9\n".encode() + b"# caf\xe9 au lait\n")
    assert "Save it as UTF-8" in paperlens("set", sample, "epochs", "3", expect=1).stderr
    assert decisions.read_bytes() == before


def test_a_typed_reason_outlasts_a_new_value_and_an_acceptance(paperlens, sample):
    paperlens("resolve", sample, CARD, "As in my earlier runs", "--value", "0.1")
    paperlens("resolve", sample, CARD, "--value", "0.2")
    assert decided(paperlens, sample) == ("As in my earlier runs", "0.2")
    paperlens("resolve", sample, CARD, "--accept")
    assert "As in my earlier runs" in decided(paperlens, sample)[0]


def test_an_escaped_emoji_and_a_stray_byte_are_stored_as_text(paperlens, sample, tmp_path):
    (file := tmp_path / "decisions.json").write_text(json.dumps([{"card": CARD, "decision": "Fine 🙂"}]))
    paperlens("resolve", sample, "--from", file)
    assert decided(paperlens, sample)[0] == "Fine 🙂"
    paperlens("resolve", sample, CARD, "caf\udce9")
    assert decided(paperlens, sample)[0] == "caf?"


@pytest.mark.parametrize("name", ["decisions.yaml", "kept/stages/code.json"])
def test_conflict_markers_stop_the_command_and_move_nothing(paperlens, sample, decisions, name):
    (path := decisions.parent / name).parent.mkdir(exist_ok=True)
    path.write_text("<<<<<<< HEAD\n{}\n=======\n{}\n>>>>>>> theirs\n")
    assert "Resolve the merge conflict" in paperlens("export", sample, "--format", "json", expect=1).stderr
    assert path.exists()


def test_a_decision_that_a_hash_cuts_short_gets_a_warning(paperlens, sample, decisions):
    decisions.write_text(f"- card: {CARD}\n  decision: As in run #3\n  value: 0.1  # a remark\n")
    warnings = paperlens("export", sample, "--format", "json").stderr
    assert ("line 2 of" in warnings, "line 3" in warnings) == (True, False)


def test_a_copy_of_a_papers_folder_gets_a_message(paperlens, sample, decisions):
    shutil.copytree(decisions.parent, decisions.parent.with_name("copy"))
    done = paperlens("list", "--json")
    assert ("holds the same paper" in done.stderr, len(json.loads(done.stdout))) == (True, 1)


def test_an_error_names_the_path_that_is_at_fault(paperlens, sample, tmp_path):
    (blocker := tmp_path / "notes").write_text("")
    error = paperlens(
        "export", sample, "--format", "json", "-o", blocker / "a" / "guide.json", expect=1
    ).stderr
    assert f"{blocker} is a file" in error
