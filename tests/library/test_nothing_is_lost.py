"""Kills, a full disk, damage and commands that run at once.

CRASH_POINTS=1000 tries every point at which a command changes the disk, instead of a few.
"""

import json
import os
import shutil

import pytest

from tests.support.command_line import SAMPLE
from tests.support.papers import files_under, stored_ids
from tests.support.sabotage import sabotage
from tests.support.scripted_model import scripted_model

POINTS = int(os.environ.get("CRASH_POINTS", "2"))


def interruptions(paperlens, mode, *words):
    """Yields after each stopped run, which starts from the workspace as it is now."""
    before, log = paperlens.home.with_name("before"), paperlens.home.with_name("changes")
    shutil.copytree(paperlens.home, before)
    paperlens(*words, env=sabotage(f"count:{log}"))
    finished_site = files_under(paperlens.home / "site")
    changes = len(log.read_text().splitlines())
    for point in sorted({1 + changes * (2 * step + 1) // (2 * POINTS) for step in range(POINTS)}):
        shutil.rmtree(paperlens.home)
        shutil.copytree(before, paperlens.home)
        paperlens.gemini.log.clear()
        paperlens.gemini.checks.clear()
        error = paperlens.start(*words, env=sabotage(f"{mode}:{point}")).communicate()[1]
        assert "Traceback" not in error
        assert "unexpected" not in error
        yield finished_site


def kept(paperlens, pattern):
    return list(paperlens.home.glob(f"papers/*/kept/{pattern}"))


@pytest.mark.parametrize("mode", ["kill", "full"])
def test_a_stopped_build_pays_for_no_finished_stage_again(paperlens, mode):
    paperlens.use_key(scripted_model)
    for finished_site in interruptions(paperlens, mode, "build", SAMPLE):
        paperlens("list")
        paperlens("build", SAMPLE)
        asked = [json.dumps(entry["body"]) for entry in (*paperlens.gemini.log, *paperlens.gemini.checks)]
        assert len(set(asked)) == 5
        assert len(asked) <= 6  # a reply is lost only if it was being written
        assert files_under(paperlens.home / "site") == finished_site


@pytest.mark.parametrize("mode", ["kill", "full"])
def test_a_stopped_resolve_keeps_earlier_decisions_and_a_whole_guide(paperlens, sample, mode):
    first, second = (card["ambiguity_id"] for card in paperlens.export(sample)["ambiguities"][:2])
    paperlens("resolve", sample, first, "The earlier decision")
    guide = paperlens.home / "site" / sample
    old = files_under(guide)
    for finished_site in interruptions(paperlens, mode, "resolve", sample, second, "The later decision"):
        new = {
            path.relative_to(sample): data for path, data in finished_site.items() if path.parts[0] == sample
        }
        assert files_under(guide) in (old, new)
        assert "The earlier decision" in paperlens("export", sample, "--format", "ambiguities").stdout


@pytest.mark.parametrize("mode", ["kill", "full"])
def test_a_stopped_ask_keeps_earlier_turns(paperlens, sample, mode):
    paperlens("ask", sample, "What is the batch size?")
    for _ in interruptions(paperlens, mode, "ask", sample, "Which optimizer is used?"):
        paperlens("ask", sample, "How many layers are there?")
        (conversation,) = kept(paperlens, "conversations/*.json")
        questions = [turn["question"] for turn in json.loads(conversation.read_bytes())["turns"]]
        assert (questions[0], questions[-1]) == ("What is the batch size?", "How many layers are there?")


def test_decisions_made_at_once_are_all_kept(paperlens, sample):
    cards = [card["ambiguity_id"] for card in paperlens.export(sample)["ambiguities"][:3]]
    commands = [paperlens.start("resolve", sample, card, f"About {card}") for card in cards]
    commands.append(paperlens.start("build", sample))
    errors = [command.communicate()[1] for command in commands]
    assert [command.returncode for command in commands] == [0] * 4, errors
    decided = {card["user_resolution"] for card in paperlens.export(sample)["ambiguities"]}
    assert decided - {None} == {f"About {card}" for card in cards}


@pytest.mark.parametrize("name", ["derived/paper.json", "derived/guide.json", "derived/entry.json"])
def test_a_damaged_file_that_can_be_made_again_is(paperlens, sample, name):
    before = paperlens.export(sample)
    (path := paperlens.home / "papers" / sample / name).write_bytes(b"\xff{")
    done = paperlens("build", sample), paperlens("export", sample, "--format", "json")
    assert f"{path} is damaged" in done[0].stderr + done[1].stderr
    assert json.loads(done[1].stdout) == before


@pytest.mark.parametrize("name", ["kept/stages/code.json", "kept/origin.json", "paper.pdf"])
def test_any_other_damaged_file_is_set_aside(paperlens, sample, name):
    path = paperlens.home / "papers" / sample / name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(b'{"format": 1, "cut')
    assert f"{path} is damaged" in paperlens("build", SAMPLE).stderr
    assert path.with_name(f"{path.name}.damaged-1").read_bytes() == b'{"format": 1, "cut'
    assert stored_ids(paperlens) == [sample]


@pytest.mark.parametrize(("name", "text"), [("{}/kept/origin.json", '{"format": 99}'), (".paperlens", "99")])
def test_a_newer_format_is_refused_and_left_alone(paperlens, sample, name, text):
    (path := paperlens.home / "papers" / name.format(sample)).write_text(text)
    assert "has format 99" in paperlens("build", sample, expect=1).stderr
    assert path.read_text() == text
