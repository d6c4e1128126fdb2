import shutil
import urllib.request

import pytest

from tests.support.command_line import KEY, SAMPLE
from tests.support.papers import stored_ids


def test_the_workspace_is_found_upward(paperlens, sample):
    (inner := paperlens.home / "a" / "b").mkdir(parents=True)
    assert sample in paperlens("list", cwd=inner, env={"PAPERLENS_HOME": None}).stdout


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_env_file_is_read_and_the_environment_wins(paperlens, encoding):
    (paperlens.home / ".env").write_bytes(
        "export max_paper_pages = '1' # few\r\nOTHER tool\r\n".encode(encoding)
    )
    assert "MAX_PAPER_PAGES" in paperlens("build", SAMPLE, expect=1).stderr
    assert (
        "MAX_PAPER_SIZE_MB" in paperlens("build", SAMPLE, expect=1, env={"MAX_PAPER_SIZE_MB": "0.001"}).stderr
    )


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("MAX_PAPER_PAGES=many", "MAX_PAPER_PAGES is not valid"),
        (f"GEMINI_API_KEY=“{KEY}”", "GEMINI_API_KEY is not valid"),
        (f"\n\nGEMINI_API_KEY: {KEY}", "line 3 of"),
    ],
)
def test_a_bad_setting_is_named_and_the_key_is_not_shown(paperlens, line, message):
    (paperlens.home / ".env").write_text(line, encoding="utf-8")
    error = paperlens("list", expect=1).stderr
    assert message in error
    assert KEY not in error


def test_accents_spaces_and_an_ascii_terminal(paperlens, tmp_path):
    shutil.copy(SAMPLE, pdf := tmp_path / "mon étude [2].pdf")
    paperlens.env |= {"PAPERLENS_HOME": str(tmp_path / "étagère à moi"), "PYTHONIOENCODING": "ascii"}
    assert paperlens("build", pdf).stdout.isascii()
    assert "β" in paperlens("export", pdf, "--format", "markdown").stdout
    assert len(stored_ids(paperlens)) == 1


@pytest.mark.parametrize("command", ["--help", "list"])
def test_quick_commands_load_no_heavy_library(paperlens, sample, command):
    imports = paperlens(command, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "typer" in imports
    assert not [name for name in ("pymupdf", "langchain", "mkdocs") if name in imports]


def test_serve_gives_the_site_on_loopback(paperlens, sample):
    with paperlens.start("serve", "--port", "0") as server:
        try:
            url = server.stdout.readline().strip()
            assert url.startswith("http://127.0.0.1:")
            with urllib.request.urlopen(f"{url}{sample}/index.html") as reply:
                assert b"Gated Residual Mixing" in reply.read()
        finally:
            server.kill()
