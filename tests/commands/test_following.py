"""Supplements, hand-overs to cited papers, and lists as people have them."""

import csv
import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support.papers import paper_source, put_on_arxiv, stored_ids

SOURCE_ID, SOURCE_TITLE = "2401.00001v1", "Sorting Short Texts with Averaged Embeddings"
HANDOVER = "We follow the training setup of [1]. We use a batch size of 48."
TWO_RUNS = """We train with Adam. Table 1 gives the settings.
#figure(table(columns: 3, stroke: none, table.hline(), [Hyperparameter], [IMDB], [Yelp], table.hline(),
  [Learning rate], [0.003], [0.005], [Epochs], [10], [4], table.hline()),
  caption: [Hyperparameters for each data set.])"""


def citing(reference, body=HANDOVER, stamp=None, title="Wider Averages for Longer Texts"):
    text = body.replace("[", r"\[").replace("]", r"\]")
    return paper_source(title, stamp, text) + f"#heading(numbering: none)[References]\n\\[1\\] {reference}\n"


@pytest.fixture(scope="module")
def source(typst_pdf):
    return typst_pdf(paper_source(SOURCE_TITLE))


def main_run(paperlens, paper):
    return {line["key"]: line for line in paperlens.export(paper)["runs"][0]["settings"]}


@pytest.mark.parametrize("ending", ["arXiv:2401.00001, 2024.", "In Proceedings of a Workshop, 2024."])
def test_a_handed_over_value_is_inferred_with_both_quotes(paperlens, typst_pdf, source, ending):
    put_on_arxiv(paperlens, SOURCE_ID, source, title=SOURCE_TITLE, authors=["First Author"])
    paper = paperlens.build(typst_pdf(citing(f"F. Author. {SOURCE_TITLE}. {ending}")))
    assert paperlens.arxiv.log == []
    paperlens.build(paper, "--follow")
    asked = len(paperlens.arxiv.log)
    paperlens.build(paper)
    lines = main_run(paperlens, paper)
    rate = lines["learning_rate"]
    assert (rate["number"], rate["provenance"], lines["batch_size"]["number"]) == (0.001, "inferred", 48)
    assert [item.get("paper") for item in rate["evidence"]] == [None, SOURCE_ID]
    assert (stored_ids(paperlens), len(paperlens.arxiv.log)) == ([paper], asked)
    paperlens("check")


def test_the_same_title_by_another_author_is_not_fetched(paperlens, typst_pdf, source):
    put_on_arxiv(paperlens, SOURCE_ID, source, title=SOURCE_TITLE, authors=["Second Writer"])
    pdf = typst_pdf(citing(f"F. Author. {SOURCE_TITLE}. In Proceedings of a Workshop, 2024."))
    assert "paperlens build ITS-PDF" in paperlens("build", pdf, "--follow").stderr
    assert not any("/pdf/" in json.dumps(entry) for entry in paperlens.arxiv.log)


def test_the_user_picks_among_the_runs_of_a_paper_in_the_library(paperlens, typst_pdf):
    stamp = f"arXiv:{SOURCE_ID} [cs.LG] 3 Jan 2024"
    pdf = typst_pdf(citing(f"F. Author. {SOURCE_TITLE}. arXiv:2401.00001, 2024."))
    paperlens("build", pdf, typst_pdf(paper_source(SOURCE_TITLE, stamp, TWO_RUNS)), "--jobs", "1")
    (card,) = (card for card in paperlens.export(pdf)["ambiguities"] if card["choices"])
    assert (card["choices"], main_run(paperlens, pdf)["learning_rate"]["value"]) == (["imdb", "yelp"], None)
    paperlens("resolve", pdf, card["ambiguity_id"], "--value", "yelp")
    assert main_run(paperlens, pdf)["learning_rate"]["number"] == 0.005
    rows = {
        row["key"]: row
        for row in csv.DictReader(paperlens("export", "--all", "--format", "csv").stdout.splitlines())
    }
    assert rows["learning_rate"][SOURCE_ID] == "0.003"


@pytest.mark.parametrize(("width", "inherited"), [(512, 2048), (768, None)])
def test_a_model_of_another_size_inherits_no_size(paperlens, typst_pdf, width, inherited):
    stamp = f"arXiv:{SOURCE_ID} [cs.LG] 3 Jan 2024"
    sizes = "We use a hidden size of 512 and a feed-forward size of 2048. We train with Adam."
    body = f"We follow the model architecture of [1]. We use a hidden size of {width}."
    pdf = typst_pdf(citing(f"F. Author. {SOURCE_TITLE}. arXiv:2401.00001, 2024.", body))
    paperlens("build", typst_pdf(paper_source(SOURCE_TITLE, stamp, sizes)), pdf, "--jobs", "1")
    assert main_run(paperlens, pdf).get("ffn_size", {}).get("number") == inherited


def test_a_circle_of_hand_overs_ends(paperlens, typst_pdf):
    for own, other in (("2401.00001v1", "2401.00002"), ("2401.00002v1", "2401.00001")):
        pdf = typst_pdf(
            citing(f"F. Author. The Other Paper. arXiv:{other}, 2024.", title=f"Paper {own} of a Pair")
        )
        put_on_arxiv(paperlens, own, pdf)
    paperlens.build("2401.00001v1", "--follow")
    assert sum("/pdf/" in json.dumps(entry) for entry in paperlens.arxiv.log) == 2


def test_a_supplement_is_asked_for_then_read_and_remembered(paperlens, typst_pdf):
    pdf = typst_pdf(
        paper_source(
            "Averages",
            body="We train it with Adam. Hyperparameters are in the supplementary material.",
        )
    )
    paper = paperlens.build(pdf)
    assert "--supplement" in main_run(paperlens, paper)["learning_rate"]["note"]
    paperlens.build(paper, "--supplement", typst_pdf(paper_source("Supplement to Averages")))
    paperlens.build(paper)
    assert main_run(paperlens, paper)["learning_rate"]["provenance"] == "paper-stated"
    assert "Supplement, p. 1" in paperlens("export", paper, "--format", "config").stdout
    assert (paperlens.home / "site" / paper / "pages/2.png").is_file()
    paperlens("check")


def test_bibtex_builds_what_can_be_fetched_and_lists_the_rest(paperlens, source):
    put_on_arxiv(paperlens, SOURCE_ID, source)
    (paperlens.home / "papers.bib").write_text(
        "@article{a, title={Sorting}, journal={arXiv preprint arXiv:2401.00001}}\n"
        "@misc{b, title={Sorting}, eprint={2401.00001}, archivePrefix={arXiv}}\n"
        "@book{c, title={A {B}ook of Pebbles}, year=1999}\n"
    )
    assert "A Book of Pebbles" in paperlens("build", "--from", "papers.bib").stderr
    assert stored_ids(paperlens) == [SOURCE_ID]


def test_a_landing_page_leads_to_its_pdf(paperlens, source, tmp_path):
    (folder := tmp_path / "served").mkdir()
    (folder / "paper.pdf").write_bytes(source.read_bytes())
    (folder / "index.html").write_text('<html><meta content="paper.pdf" name="citation_pdf_url"></html>')
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        assert paperlens.build(f"http://127.0.0.1:{server.server_port}/").startswith("sorting-short-texts")
        server.shutdown()
