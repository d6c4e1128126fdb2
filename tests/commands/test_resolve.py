import json
import os
from contextlib import suppress

import pytest
import yaml

CARD = "setting-weight_decay"


def card_of(paperlens, sample, card_id=CARD):
    return next(card for card in paperlens.export(sample)["ambiguities"] if card["ambiguity_id"] == card_id)


def config_of(paperlens, sample):
    return paperlens("export", sample, "--format", "config", "--experiment", "Reviews").stdout


def test_a_decision_reaches_the_card_the_config_and_the_site_and_survives(paperlens, sample):
    paperlens("resolve", sample, CARD.upper(), "As in our café runs", "--value", "0.037")
    paperlens("reindex", sample)
    paperlens("build", sample)
    assert card_of(paperlens, sample)["user_resolution"] == "As in our café runs"
    assert yaml.safe_load(config_of(paperlens, sample))["weight_decay"] == 0.037
    pages = (paperlens.home / "site" / sample).glob("*.html")
    assert any("As in our café runs" in page.read_text(encoding="utf-8") for page in pages)
    paperlens("resolve", sample, CARD, "--undo")
    assert card_of(paperlens, sample)["user_resolution"] is None


def test_free_text_is_never_parsed_into_the_config(paperlens, sample):
    assert "only --value" in paperlens("resolve", sample, CARD, "Use 0.037").stderr
    assert yaml.safe_load(config_of(paperlens, sample)).get("weight_decay") != 0.037


def test_accept_takes_the_proposal(paperlens, sample):
    paperlens("resolve", sample, CARD, "--accept")
    card = card_of(paperlens, sample)
    assert card["user_resolution"] == card["agent_resolution"]


def test_a_file_of_decisions_is_taken_whole_or_not_at_all(paperlens, sample):
    file = paperlens.home / "from the site.json"
    good = {"card": CARD, "decision": "None at all", "value": 0}
    file.write_text(json.dumps({"decisions": [good, {"card": "setting-weight_decoy", "decision": "x"}]}))
    assert f"The closest is {CARD}" in paperlens("resolve", sample, "--from", file, expect=1).stderr
    assert card_of(paperlens, sample)["user_resolution"] is None
    gone = {"card": "symbol-gone", "decision": "It is two", "question": "What was it?"}
    file.write_text(json.dumps({"paper": sample, "decisions": [good, gone]}))
    paperlens("resolve", sample, "--from", file)
    report = paperlens("export", sample, "--format", "ambiguities").stdout
    assert all(text in report for text in ("None at all", "It is two", "What was it?"))


def test_a_bad_decisions_file_is_named_by_line_and_left_untouched(paperlens, sample):
    file = paperlens.home / "papers" / sample / "decisions.yaml"
    file.write_text(text := f"decisions:\n- card: {CARD}\n  decison: typo\n")
    for words in (["build", sample], ["resolve", sample, CARD, "--accept"]):
        assert "line 3 of" in paperlens(*words, expect=1).stderr
    assert file.read_text() == text


@pytest.mark.parametrize("words", [[CARD], [CARD, "text", "--undo"], ["--accept"], [CARD, "--from", "f"]])
def test_a_muddled_command_line_exits_2(paperlens, sample, words):
    assert paperlens("resolve", sample, *words, expect=2).stderr.startswith("resolve failed: ")


def test_with_no_terminal_the_open_cards_are_listed(paperlens, sample):
    assert CARD in paperlens("resolve", sample).stdout


def test_on_a_terminal_the_open_cards_are_walked(paperlens, sample):
    pty = pytest.importorskip("pty")
    cards = paperlens.export(sample)["ambiguities"]
    ours, theirs = pty.openpty()
    os.write(ours, b"\na\nq\n")
    with paperlens.start("resolve", sample, stdin=theirs, stderr=theirs) as process:
        os.close(theirs)
        with suppress(OSError):  # Linux's way to say that the other side has closed
            while os.read(ours, 4096):
                pass
    os.close(ours)
    assert process.returncode == 0
    decided = [card for card in paperlens.export(sample)["ambiguities"] if card["user_resolution"]]
    assert [card["ambiguity_id"] for card in decided] == [cards[1]["ambiguity_id"]]


def test_a_value_given_later_keeps_the_words_that_were_typed(paperlens, sample):
    paperlens("resolve", sample, CARD, "As in our other runs")
    assert (
        "As in our other runs (value: 0.02)" in paperlens("resolve", sample, CARD, "--value", "0.02").stdout
    )
    assert (
        "As in our other runs (value: 0.03)" in paperlens("resolve", sample, CARD, "--value", "0.03").stdout
    )
