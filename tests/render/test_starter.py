import importlib.util
import json
import subprocess
import sys
import zipfile

import pytest

from tests.support.scripted_model import spoiled

needs_torch = pytest.mark.skipif(importlib.util.find_spec("torch") is None, reason="needs PyTorch")


def run_in(folder, *words):
    done = subprocess.run([sys.executable, *words], cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@needs_torch
def test_a_project_passes_its_tests_and_trains_with_the_users_value(workspace, library, paperlens, tmp_path):
    paperlens("set", library.by_model, "learning_rate", "0.01")
    paperlens("export", library.by_model, "--format", "project", "-o", project := tmp_path / "project")
    assert "2 passed" in run_in(project, "-m", "pytest", "-q", "test_model.py")
    steps = [json.loads(line) for line in run_in(project, "train.py", "--smoke").splitlines()]
    assert steps[-1]["loss"] < steps[0]["loss"] / 2
    assert max(step["rate"] for step in steps) == pytest.approx(0.01, rel=0.01)
    assert "OUTDATED" not in (project / "train.py").read_text("utf-8")
    assert "learning_rate for every run: 0.01" in (project / "README.md").read_text("utf-8")


def test_a_file_that_the_user_changed_is_never_overwritten(workspace, library, paperlens, tmp_path):
    export = ("export", library.by_model, "--format", "project", "-o", tmp_path / "project")
    paperlens(*export)
    mine, other = (tmp_path / "project" / "configs" / f"{run}.yaml" for run in ("reviews", "topics"))
    mine.write_text("epochs: 1\n")
    paperlens("set", library.by_model, "epochs", "7")
    assert f"You have changed {mine}" in paperlens(*export).stderr
    assert (mine.read_text(), "epochs: 7" in other.read_text("utf-8")) == ("epochs: 1\n", True)
    assert "holds the project of" in paperlens("export", library.by_rules, *export[2:], expect=1).stderr


def test_with_no_key_a_project_has_the_configs_and_the_papers_algorithm(paperlens, sample, tmp_path):
    with zipfile.ZipFile(paperlens.home / "site" / sample / "downloads" / "project.zip") as archive:
        archive.extractall(project := tmp_path / "project")
    assert not (project / "model.py").exists()
    assert "has not run" in (project / "README.md").read_text("utf-8")
    step = (project / "ALGORITHMS.md").read_text("utf-8").split("```")[1].splitlines()[-1].strip()
    assert len(step) > 5
    assert step in paperlens("export", sample, "--format", "code").stdout
    load = "import config; print(config.load_config('configs/topics.yaml').batch_size)"
    assert run_in(project, "-c", load) == "64\n"


def test_every_name_that_the_tests_take_from_the_model_is_imported(paperlens, tmp_path):
    def with_constants(reply, body):
        snippets = reply["snippets"]
        snippets[1]["code"] = f"PAD, END = 0, 1\n\n\n{snippets[1]['code']}"
        snippets[-1]["code"] += "\n\ndef test_marks():\n    assert PAD != END\n"

    paperlens.use_key(spoiled("code", with_constants))
    paperlens("export", paperlens.build("sample"), "--format", "project", "-o", tmp_path / "project")
    imports = (tmp_path / "project" / "test_model.py").read_text("utf-8").partition("from model import ")[2]
    assert {"PAD", "END"} <= set(imports.partition("\n")[0].split(", "))
