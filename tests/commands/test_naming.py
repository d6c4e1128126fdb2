import json
import shutil

import pytest

from tests.support.papers import paper_source, put_on_arxiv, stored_ids


@pytest.fixture
def findable(paperlens, typst_pdf):
    for paper_id, title in [("2101.00001v1", "Sparse Gates"), ("2101.00002v1", "Dense Gates")]:
        put_on_arxiv(paperlens, paper_id, typst_pdf(paper_source(title)), title=title)


def failure(paperlens, *words):
    (line,) = paperlens(*words, expect=1).stderr.splitlines()
    assert line.startswith(f"{words[0]} failed: ")
    return line


def test_find_then_build_by_row_reads_as_one_conversation(paperlens, findable):
    rows = json.loads(paperlens("find", "gates", "--json").stdout)
    assert [(row["row"], row["built"]) for row in rows] == [(1, False), (2, False)]
    assert "paperlens build" in failure(paperlens, "open", "2")
    assert paperlens.build("2") == rows[1]["id"]
    assert paperlens.export("2")["paper"]["id"] == rows[1]["id"]
    assert paperlens.export(rows[1]["id"]) == paperlens.export("2")
    table = paperlens("find", "gates").stdout.splitlines()
    assert ["built" in line for line in table] == [False, False, True]


def test_choosing_another_paper_clears_the_rows_but_reindex_does_not(paperlens, findable, sample):
    paperlens("find", "gates")
    paperlens("reindex-paper", sample)
    assert "from 1 to 2" in failure(paperlens, "open", "3")
    paperlens("open", sample, "--pdf", env={"DISPLAY": None, "WAYLAND_DISPLAY": None})
    assert "no numbered rows" in failure(paperlens, "open", "1")


def test_each_mistake_has_its_own_message(paperlens, sample):
    assert "no numbered rows" in failure(paperlens, "check", "1")
    assert stored_ids(paperlens) == [sample]
    assert "no row 0. Choose a number from 1 to 1" in failure(paperlens, "check", "0")
    assert "is not a PDF's path, an arXiv reference" in failure(paperlens, "check", "some title")
    assert "is not a PDF's path, an arXiv reference" in failure(paperlens, "check", "../papers")
    assert "there is no file lost.pdf" in failure(paperlens, "check", "lost.pdf")
    assert "not in the library. Run `paperlens build 2101.00001`" in failure(paperlens, "check", "2101.00001")
    (paperlens.home / "papers" / sample / "paper.pdf").unlink()
    assert "has gone from disk" in failure(paperlens, "open", "1", "--pdf")


def test_several_versions_are_listed(paperlens, typst_pdf):
    for version in "12":
        put_on_arxiv(paperlens, f"2101.00001v{version}", typst_pdf(paper_source(f"Version {version}")))
    paperlens("build", "2101.00001v1", "2101.00001v2", "--jobs", "1")
    assert "2101.00001v1, 2101.00001v2" in failure(paperlens, "open", "2101.00001")


def test_an_existing_file_wins_over_an_id(paperlens, sample):
    shutil.copy(paperlens.home / "papers" / sample / "paper.pdf", paperlens.home / "2101.00001")
    assert paperlens.build("2101.00001") == sample
    assert paperlens.arxiv.log == []


def test_find_says_when_arxiv_fails_or_has_nothing(paperlens):
    assert "found nothing" in paperlens("find", "unheard", "of").stdout
    paperlens.arxiv.faults += ["api:503"] * 2
    assert "HTTP 503" in paperlens("find", "gates", expect=3).stderr


@pytest.mark.parametrize("options", [[], ["--refresh", "pdf"]])
def test_a_known_file_restores_its_own_folder_whatever_id_it_would_get_now(paperlens, typst_pdf, options):
    pdf = typst_pdf(paper_source("No Stamp Here"))
    put_on_arxiv(paperlens, "2101.00001v1", pdf, title="As Listed")
    paperlens.build("2101.00001v1")
    (paperlens.home / "papers" / "2101.00001v1" / "paper.pdf").unlink()
    built = json.loads(paperlens("build", pdf, "--json", *options).stdout)
    assert (built["id"], built["title"]) == ("2101.00001v1", "As Listed")


def test_the_command_that_an_error_offers_can_be_pasted(paperlens, typst_pdf):
    shutil.copy(typst_pdf(paper_source("Not Built")), paperlens.home / "my paper.pdf")
    assert 'Run `paperlens build "my paper.pdf"`' in failure(paperlens, "open", "my paper.pdf")
