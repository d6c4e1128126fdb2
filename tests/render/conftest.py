import shutil

import pytest

from tests.render.support import Library, open_in
from tests.support.command_line import SAMPLE, command_line_in
from tests.support.papers import paper_source
from tests.support.scripted_model import scripted_model


@pytest.fixture(scope="session")
def library(tmp_path_factory, typst_pdf):
    """The sample read by a model, with questions and a comparison, and an arXiv paper read by rules."""
    with command_line_in(tmp_path_factory.mktemp("library")) as paperlens:
        stamp = "arXiv:2501.00001v2 [cs.LG] 3 Jan 2025"
        by_rules = paperlens.build(typst_pdf(paper_source("Averaged Embeddings", stamp)))
        paperlens.use_key(scripted_model)
        by_model = paperlens.build(SAMPLE)
        del paperlens.env["GEMINI_API_KEY"]
        paperlens("ask", by_model, "Which dropout rate suits my secret project?")
        paperlens("ask", by_model, "--stage", "architecture")
        paperlens("compare", by_model, by_rules)
        yield Library(paperlens, by_model, by_rules)


@pytest.fixture
def workspace(library, paperlens):
    """A copy of that library to change, which is also the workspace of `paperlens`."""
    shutil.copytree(library.paperlens.home, paperlens.home, dirs_exist_ok=True)
    return open_in(paperlens.home)
