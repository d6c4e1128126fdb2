import json
import shutil
from dataclasses import dataclass

import pytest

from paperlens.retrieval.encoder import Encoder
from tests.notes.papers import BEACON, LANTERN, TITLES, source
from tests.support.command_line import CommandLine, command_line_in
from tests.support.in_process import run_in_process
from tests.support.papers import put_on_arxiv

_LOAD, _LOADED = Encoder.__init__, {}


def _load_once(encoder, *files):
    """Reading the embedding model's files for each command would slow these tests for nothing."""
    if files not in _LOADED:
        _LOAD(encoder, *files)
        _LOADED[files] = vars(encoder)
    vars(encoder).update(_LOADED[files])


@dataclass
class InProcess:
    """The real command line in this process, as these tests run too many commands to start one for each."""

    outside: CommandLine
    capsys: pytest.CaptureFixture

    def __getattr__(self, name):
        return getattr(self.outside, name)

    def __call__(self, *words, expect=0):
        return run_in_process(self.outside, self.capsys, *words, expect=expect)

    def json(self, *words, **options):
        return json.loads(self(*words, "--json", **options).stdout)

    @property
    def draft(self):
        return (self.home / "papers" / ".state" / "draft.json").read_bytes()

    def saved(self, paper_id):
        files = sorted((self.home / "papers" / paper_id / "kept" / "notes").glob("*.json"))
        return {path.stem: json.loads(path.read_bytes()) for path in files}


@pytest.fixture(scope="session")
def three_papers(tmp_path_factory, typst_pdf):
    """A workspace in which Lantern and Beacon are built and indexed, and an arXiv that has Tide too."""
    with command_line_in(tmp_path_factory.mktemp("notes")) as paperlens:
        for paper_id, title in TITLES.items():
            put_on_arxiv(
                paperlens, paper_id, typst_pdf(source(paper_id)), title=title, authors=["First Author"]
            )
        paperlens("build", LANTERN, BEACON, "--jobs", "1")
        paperlens("search", "tagger")
        for name in ("draft.json", "rows.json"):
            (paperlens.home / "papers" / ".state" / name).unlink()
        return paperlens.home, paperlens.arxiv.folder


@pytest.fixture
def run(paperlens, three_papers, capsys, monkeypatch):
    home, arxiv = three_papers
    shutil.copytree(home, paperlens.home, dirs_exist_ok=True)
    shutil.copytree(arxiv, paperlens.arxiv.folder, dirs_exist_ok=True)
    monkeypatch.setattr(Encoder, "__init__", _load_once)
    monkeypatch.chdir(paperlens.home)
    return InProcess(paperlens, capsys)
