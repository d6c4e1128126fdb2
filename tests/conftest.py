import itertools
import os
import shutil

import pytest
import typst
from hypothesis import settings

from tests.support.command_line import ROOT, SAMPLE, command_line_in

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each of hundreds of commands compiles the package
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def paperlens(tmp_path):
    """The command line, in an empty workspace, with its own arXiv and Gemini."""
    with command_line_in(tmp_path) as command_line:
        yield command_line


@pytest.fixture(scope="module")
def module_paperlens(tmp_path_factory):
    """The same, shared by a module's tests."""
    with command_line_in(tmp_path_factory.mktemp("module")) as command_line:
        yield command_line


@pytest.fixture(scope="session")
def sample_home(tmp_path_factory):
    with command_line_in(tmp_path_factory.mktemp("sample")) as command_line:
        return command_line.home, command_line.build(SAMPLE)


@pytest.fixture
def sample(paperlens, sample_home):
    """The ID of the sample paper, which is already built by rules in the workspace of `paperlens`."""
    home, paper_id = sample_home
    shutil.copytree(home, paperlens.home, dirs_exist_ok=True)
    return paper_id


@pytest.fixture(scope="session")
def typst_pdf(tmp_path_factory):
    """Compiles Typst source, and returns the PDF's path."""
    folder, numbers = tmp_path_factory.mktemp("pdfs"), itertools.count(1)

    def compile_source(source):
        path = folder / f"paper-{next(numbers)}.pdf"
        path.write_bytes(typst.compile(source.encode(), ignore_system_fonts=True))
        return path

    return compile_source


@pytest.fixture(scope="session")
def shared():
    folder = ROOT.parent / "shared"
    if not (folder / "papers").is_dir():
        pytest.skip("needs the benchmark papers in ../shared")
    return folder
