import html
import json
import shutil
import subprocess
import sys

import pytest

from tests.support.command_line import ROOT
from tests.support.papers import files_under, paper_source, put_on_arxiv, stored_ids

IDS = ["2101.00001v1", "2101.00002v1", "2101.00003v1"]


@pytest.fixture(scope="module")
def pdfs(typst_pdf):
    return [typst_pdf(paper_source(f"Paper Number {word}")) for word in ("One", "Two", "Three")]


@pytest.fixture(autouse=True)
def on_arxiv(paperlens, pdfs):
    for paper_id, pdf in zip(IDS, pdfs, strict=True):
        put_on_arxiv(paperlens, paper_id, pdf)


def lines_of(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_bad_lines_and_papers_do_not_stop_the_rest(paperlens):
    (paperlens.home / "broken.pdf").write_text("<html>")
    (paperlens.home / "list.txt").write_text(
        f"- {IDS[0]} A title\nnonsense\nbroken.pdf\n{IDS[1]}\n2101.00001\n"
    )
    done = paperlens("build", "--from", "list.txt", "--jobs", "2", expect=1)
    assert "line 2 of list.txt ('nonsense')" in done.stderr
    assert "broken.pdf" in done.stderr
    assert "2 of 4 built" in done.stdout
    assert stored_ids(paperlens) == IDS[:2]


def test_no_argument_builds_the_list_and_the_library(paperlens, sample):
    (paperlens.home / "papers" / "papers.txt").write_text(f"{IDS[0]}\n{sample}\n")
    assert [line["id"] for line in lines_of(paperlens("build", "--json"))] == [IDS[0], sample]


def test_an_empty_workspace_builds_the_sample(paperlens):
    done = paperlens("build")
    assert "rules only" in done.stderr
    assert "Gated Residual Mixing" in done.stdout
    assert done.stdout.splitlines()[-1].endswith("index.html")


def test_when_the_days_quota_ends_the_rest_get_rules_guides_and_the_next_run_carries_on(paperlens):
    paperlens.use_key()
    paperlens.gemini.faults.append("429-day")
    first = lines_of(paperlens("build", *IDS, "--jobs", "1", "--json", expect=3))
    assert [(line["status"], line["reader"]) for line in first] == [("incomplete", "rules")] * 3
    assert len(paperlens.gemini.log) == 1
    page = paperlens.home / "site" / IDS[2] / "index.html"
    assert "did not finish" in page.read_text(encoding="utf-8")
    second = lines_of(paperlens("build", *IDS, "--jobs", "1", "--json"))
    assert all(line["status"] == "built" and line["reader"] != "rules" for line in second)
    assert "did not finish" not in page.read_text(encoding="utf-8")


def test_jobs_merged_by_copying_give_the_same_bytes_as_one_build(paperlens, tmp_path):
    paperlens("build", *IDS[:2], "--public", "--jobs", "2")
    merged = tmp_path / "merged é"
    for number, paper_id in enumerate(IDS[:2]):
        job = tmp_path / f"job {number}"
        paperlens("build", paper_id, env={"PAPERLENS_HOME": str(job)})
        shutil.copytree(
            job / "papers", merged / "papers", ignore=shutil.ignore_patterns(".*"), dirs_exist_ok=True
        )
    paperlens.arxiv.log.clear()
    paperlens("build", "--public", env={"PAPERLENS_HOME": str(merged)})
    assert paperlens.arxiv.log == []
    assert files_under(merged / "site") == files_under(paperlens.home / "site")
    stored = files_under(merged / "papers").values()
    assert not any(str(tmp_path).encode() in content for content in stored)


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
def test_make_builds_papers_side_by_side(paperlens, tmp_path):
    program = tmp_path / "bin" / "paperlens"
    program.parent.mkdir()
    program.write_text(f'#!/bin/sh\nexec "{sys.executable}" -m paperlens "$@"\n')
    program.chmod(0o755)
    (tmp_path / "installed").touch()
    targets = [f"guide-{paper_id}" for paper_id in IDS]
    subprocess.run(["make", "-j3", f"VENV={tmp_path}", *targets], cwd=ROOT, env=paperlens.env, check=True)
    library_page = (paperlens.home / "site" / "index.html").read_text(encoding="utf-8")
    assert all(f"{paper_id}/index.html" in html.unescape(library_page) for paper_id in IDS)
