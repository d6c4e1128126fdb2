"""An installed PaperLens works away from the checkout."""

import shutil
import subprocess
import sys
import zipfile

import pytest
import typst

from tests.support.command_line import ROOT, SAMPLE


def test_a_wheel_builds_the_sample_in_an_empty_folder(paperlens, tmp_path):
    command = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(installed := tmp_path / "installed")
    paperlens.env |= {"PYTHONPATH": str(installed), "PAPERLENS_HOME": None}
    paperlens.use_key()
    assert "Gated Residual Mixing" in paperlens("build").stdout
    assert len(list(paperlens.home.glob("site/*/*.html"))) >= 8
    shutil.rmtree(installed / "paperlens" / "bundled" / "papers")
    paperlens("build", "sample", expect=1)  # so it was the wheel's copy that ran, not the checkout


def test_the_sample_is_made_from_its_source():
    assert typst.compile(SAMPLE.with_suffix(".typ"), ignore_system_fonts=True) == SAMPLE.read_bytes()


@pytest.mark.skipif(not shutil.which("git"), reason="needs Git")
def test_git_takes_decisions_from_a_workspace_and_nothing_else(paperlens, sample):
    paperlens("set", sample, "dropout", "0.2")
    shutil.copy(ROOT / ".gitignore", paperlens.home)
    subprocess.run(["git", "init", "--quiet"], cwd=paperlens.home, check=True)
    untracked = subprocess.check_output(["git", "ls-files", "-o", "--exclude-standard"], cwd=paperlens.home)
    assert untracked.decode().split() == [".gitignore", f"papers/{sample}/decisions.yaml"]
