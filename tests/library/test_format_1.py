"""A workspace stored in format 1 opens whole. The fixture is never regenerated or edited.

It holds the sample paper. Its stages are scripted replies, under the name that the stand-in server gives.
"""

import html
import json
import shutil

import pytest

from tests.support.command_line import ROOT
from tests.support.papers import files_under

STORED = ROOT / "tests" / "fixtures" / "format-1"


@pytest.fixture
def paper(paperlens):
    shutil.copytree(STORED, paperlens.home, dirs_exist_ok=True)
    paperlens.use_key()
    return paperlens.build("1")  # the stored rows name it


def test_stages_decisions_notes_and_turns_all_open_with_no_request(paperlens, paper):
    guide = paperlens.export(paper)
    assert [stage["name"] for stage in guide["stages"]] == ["figures", "comprehension", "teaching", "code"]
    assert (guide["label_counts"]["unverified"], guide["banners"]) == (0, [])
    decided = {row["key"]: row["user_value"] for row in guide["hyperparameters"] if row["user_value"]}
    assert decided == {"weight_decay": "0.02"}
    assert "# PAPER-STATED" in paperlens("export", paper, "--format", "code").stdout
    notes = html.unescape((paperlens.home / "site" / paper / "notes.html").read_text(encoding="utf-8"))
    assert all(text in notes for text in ("What is the batch size?", "Key ideas", "gate penalty"))
    assert json.loads(paperlens("save", "--json").stdout)["status"] == "unchanged"
    paperlens("check")
    assert paperlens.gemini.log == []
    assert files_under(STORED).items() <= files_under(paperlens.home).items()
