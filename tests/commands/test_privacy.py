import json

import pytest

from tests.support.command_line import SAMPLE
from tests.support.papers import files_under, paper_source, stored_ids
from tests.support.scripted_model import scripted_model


def test_a_paper_built_with_no_model_goes_only_when_it_is_named(paperlens, sample):
    paperlens("build", sample, "--no-model")
    paperlens("build")  # with no key, this must not make it forget
    paperlens.use_key(scripted_model)
    for words in (["build"], ["research", "gate penalty"], ["search", "gate penalty"]):
        assert "stays local" in paperlens(*words).stderr
    assert "stays local" in paperlens("improve", "shorter", expect=1).stderr
    assert paperlens.gemini.log == []
    (paperlens.home / "papers" / "papers.txt").write_text(f"{sample}\n")
    paperlens("build")
    assert len(paperlens.gemini.log) == 4


def test_a_private_paper_is_never_sent_nor_published(paperlens, sample, typst_pdf):
    other = paperlens.build(typst_pdf(paper_source("Averaged Embeddings")))
    paperlens("compare", other, sample)
    paperlens.use_key(scripted_model)
    for words in (["build", sample, "--private"], ["ask", sample, "Why a gate?"], ["summarize", sample]):
        assert "is private" in paperlens(*words).stderr
    assert "is private" in paperlens("compare", other, sample).stderr
    assert "is private" in paperlens("build", sample, "--require-model", expect=1).stderr
    assert paperlens.gemini.log == []
    paperlens("build", other, "--public", "--no-model")
    site = files_under(paperlens.home / "site")
    assert not [name for name, data in site.items() if b"Gated Residual" in data or sample in str(name)]
    paperlens("build", sample, "--no-private", "--public")
    assert (paperlens.home / "site" / sample / "index.html").is_file()


@pytest.mark.parametrize("damage", [lambda path: path.write_text("{"), lambda path: path.write_text("{}\0")])
def test_a_public_site_stays_public_when_its_stamp_is_damaged(paperlens, sample, damage):
    paperlens("build", sample, "--public")
    damage(paperlens.home / "site" / "paperlens.json")
    paperlens("set", sample, "epochs", "3")
    assert not list((paperlens.home / "site").rglob("*.pdf"))
    assert json.loads((paperlens.home / "site" / "paperlens.json").read_bytes())["public"]


def test_remove_says_what_is_lost_asks_first_and_leaves_no_trace(paperlens, sample):
    paperlens("set", sample, "epochs", "3")
    (listed := paperlens.home / "papers" / "papers.txt").write_text(f"# Mine\n- {SAMPLE}\n2101.00001\n")
    error = paperlens("remove", sample, expect=2).stderr
    assert ("your decisions" in error, "--yes" in error, stored_ids(paperlens)) == (True, True, [sample])
    paperlens("remove", sample, "--yes")
    assert listed.read_text() == "# Mine\n2101.00001\n"
    assert not [name for name, data in files_under(paperlens.home).items() if b"Gated Residual" in data]
