import itertools

import pytest

from tests.support.papers import paper_source, put_on_arxiv, stored_ids

ID = "2101.00001v2"


@pytest.fixture(scope="module")
def pdf(typst_pdf):
    return typst_pdf(paper_source("The Printed Title", stamp=f"arXiv:{ID} [cs.LG] 3 Feb 2021"))


@pytest.fixture(autouse=True)
def on_arxiv(paperlens, pdf):
    put_on_arxiv(paperlens, ID, pdf, title="The Listed Title", authors=["First Author", "Second Author"])


def test_a_paper_is_fetched_once_at_arxivs_pace(paperlens):
    paperlens("build", "https://arxiv.org/abs/2101.00001", env={"ARXIV_SECONDS_BETWEEN_REQUESTS": "0.5"})
    paper = paperlens.export("2101.00001")["paper"]
    assert (paper["id"], paper["title"], len(paper["authors"])) == (ID, "The Listed Title", 2)
    first, second = paperlens.arxiv.log
    assert second["time"] - first["time"] >= 0.5
    paperlens("build", "2101.00001")
    assert len(paperlens.arxiv.log) == 2
    paperlens("build", ID, "--refresh", "pdf")
    assert len(paperlens.arxiv.log) == 4


@pytest.mark.parametrize("fault", ["api:429", "api:html", "api:stall"])
def test_the_build_goes_on_without_metadata(paperlens, fault):
    paperlens.arxiv.faults += [fault] * 2
    done = paperlens("build", "2101.00001", env={"PAPERLENS_DOWNLOAD_TIMEOUT_SECONDS": "1"})
    assert "come from the PDF" in done.stderr
    assert f"The Printed Title ({ID})" in done.stdout


def test_a_passing_fault_is_retried(paperlens):
    paperlens.arxiv.faults += ["pdf:503", "pdf:cut"]
    assert paperlens.build(ID) == ID


@pytest.mark.parametrize(
    ("typed", "faults", "env", "code", "message"),
    [
        ("2101.99999", [], {}, 1, "arXiv has no paper 2101.99999"),
        ("2101.00001v3", [], {}, 1, "withdrawn. Ask for another version, such as 2101.00001v2"),
        (ID, ["pdf:html"] * 9, {}, 3, "a web page in place of a PDF"),
        (ID, ["pdf:cut"] * 9, {}, 3, "cut off"),
        (ID, ["pdf:empty"] * 9, {}, 3, "an empty file"),
        (ID, ["pdf:stall"] * 9, {"PAPERLENS_DOWNLOAD_TIMEOUT_SECONDS": "0.3"}, 3, "no answer within 0.3 s"),
        (ID, [], {"MAX_PAPER_SIZE_MB": "0.001"}, 1, "MAX_PAPER_SIZE_MB"),
    ],
)
def test_each_failure_has_its_message_and_stores_nothing(paperlens, typed, faults, env, code, message):
    put_on_arxiv(paperlens, "2101.00001v3", comment="Withdrawn")
    paperlens.arxiv.faults += faults
    last_line = paperlens("build", typed, env=env, expect=code).stderr.splitlines()[-1]
    assert last_line.startswith("build failed: ")
    assert message in last_line
    assert len(paperlens.arxiv.log) <= 5
    assert not list(paperlens.home.rglob("*.pdf"))
    assert not (paperlens.home / "site").exists()


def test_a_link_to_a_pdf_is_fetched_once(paperlens):
    link = f"{paperlens.arxiv.url}/pdf/{ID}.pdf"
    assert paperlens.build(link) == ID
    requests = len(paperlens.arxiv.log)
    assert paperlens.build(link) == ID
    assert len(paperlens.arxiv.log) == requests


def test_an_old_id_has_an_underscore_in_paths(paperlens, typst_pdf):
    put_on_arxiv(paperlens, "cs/0101001v1", typst_pdf(paper_source("An Old Paper")))
    assert paperlens.build("cs.LG/0101001") == "cs/0101001v1"
    assert (paperlens.home / "site" / "cs_0101001v1" / "index.html").is_file()
    assert stored_ids(paperlens) == ["cs/0101001v1"]


def test_a_second_copy_leaves_the_first_in_place(paperlens, pdf, typst_pdf):
    other = typst_pdf(paper_source("Another Copy", stamp=f"arXiv:{ID} [cs.LG] 3 Feb 2021"))
    paperlens("build", pdf)
    assert "already in the library" in paperlens("build", other).stderr
    assert paperlens.export(other)["paper"]["title"] == "The Printed Title"


def test_pacing_holds_across_parallel_builds(paperlens, typst_pdf):
    put_on_arxiv(paperlens, "2101.00002v1", typst_pdf(paper_source("A Second Paper")))
    paperlens("build", ID, "2101.00002", "--jobs", "2", env={"ARXIV_SECONDS_BETWEEN_REQUESTS": "0.5"})
    times = [entry["time"] for entry in paperlens.arxiv.log]
    assert len(times) == 4
    assert all(later - earlier >= 0.5 for earlier, later in itertools.pairwise(times))
