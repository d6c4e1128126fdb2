import shutil

import pytest

from paperlens.knowledge.files import BUILT_IN
from paperlens.knowledge.load import load_knowledge
from paperlens.knowledge.vocabulary import load_vocabulary
from paperlens.knowledge.wording import load_wording
from paperlens.schema.errors import InputError


def test_every_setting_that_can_be_a_gap_has_a_default_a_reason_and_a_consequence():
    vocabulary = load_vocabulary()
    asked = {check.id for kind in vocabulary.kinds.values() for check in kind.checklist}
    possible = [
        setting for setting in vocabulary.settings.values() if setting.standard or setting.id in asked
    ]
    assert len(possible) > 30
    assert [s.id for s in possible if not (s.default and s.reason and s.consequence)] == []


def test_a_user_adds_a_setting_with_one_entry(tmp_path):
    (tmp_path / "settings.yaml").write_text("- {id: fanout, name: Fan-out, aliases: [fan-out]}")
    vocabulary = load_vocabulary(tmp_path)
    assert [term.id for term in vocabulary.find_settings("a fanout of 5")] == ["fanout"]
    assert vocabulary.key_for("Batch size") == "batch_size"


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("settings", "- {id: x, name: X, leads: ['(']}", "not a regular expression"),
        ("settings", "- {id: x, name: X, leads: ['(?i)x']}", "not a regular expression"),
        (
            "paper_kinds",
            "- {id: k, name: K, cues: [k], checklist: [{id: nothing}]}",
            "nothing, which is not a setting",
        ),
    ],
)
def test_a_bad_entry_is_reported(tmp_path, name, text, cause):
    (tmp_path / f"{name}.yaml").write_text(text)
    with pytest.raises(InputError, match=cause):
        load_vocabulary(tmp_path)


def test_a_users_cues_apply_from_either_file(tmp_path):
    (tmp_path / "wording").mkdir()
    (tmp_path / "cues.yaml").write_text("- {id: others, phrases: [rivals]}")
    (tmp_path / "wording" / "cues.yaml").write_text("- {id: others, phrases: [forerunners]}")
    knowledge = load_knowledge(tmp_path)
    assert knowledge.vocabulary.cue("others").fullmatch("Rivals")
    assert knowledge.background.wording.cues["other-work"].in_lower_case.fullmatch("forerunners")


def test_the_built_in_files_pass_the_checks_that_a_users_files_get(tmp_path):
    shutil.copytree(BUILT_IN, tmp_path / "knowledge")
    theirs, ours = load_knowledge(tmp_path / "knowledge"), load_knowledge()
    assert theirs.vocabulary.settings.keys() == ours.vocabulary.settings.keys()
    assert theirs.background.concepts.keys() == ours.background.concepts.keys()
    assert load_wording(tmp_path / "knowledge").details.keys() == load_wording().details.keys()
