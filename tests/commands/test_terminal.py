"""What a person sees on a terminal of 80 columns, and while waiting."""

import io
import socket
import urllib.request

import pytest
from filelock import FileLock
from rich.console import Console

from paperlens.cli import reporters, terminal

LONG_ID = "gated-residual-mixing-for-small-text-classifiers-899400"
TITLE = "Gated Residual Mixing for Small Text Classifiers"


def print_to(console, monkeypatch):
    for module in (terminal, reporters):
        monkeypatch.setattr(module, "console", lambda stderr=False: console)


@pytest.fixture
def screen(monkeypatch):
    console = Console(file=io.StringIO(), width=80, markup=False, highlight=False)
    print_to(console, monkeypatch)
    return console.file


@pytest.mark.parametrize(("paper_id", "is_table"), [("2101.00001v1", True), (LONG_ID, False)])
def test_a_list_breaks_no_word_however_long_an_id_is(screen, paper_id, is_table):
    row = (1, paper_id, TITLE, "First Author et al.", "2021-01-01")
    terminal.say_table(("#", "ID", "Title", "Authors", "Date"), [row])
    words = screen.getvalue().split()
    assert set(words) >= {paper_id, *TITLE.split(), "Author", "2021-01-01"}
    assert ("Authors" in words) == is_table
    assert max(map(len, screen.getvalue().splitlines())) <= 80


def test_numbers_keep_their_headings_where_a_table_does_not_fit(screen):
    headings = ("ID", "Result", "Read by", "Stated", "Requests")
    terminal.say_table(headings, [(LONG_ID, "built", "rules", 85, 0), ("lost.pdf", "failed")])
    assert "built · rules · Stated 85 · Requests 0" in screen.getvalue()
    assert "lost.pdf\n   failed" in screen.getvalue()


def test_a_long_title_leaves_room_for_the_progress_bar(screen):
    progress = reporters._progress_bars()
    progress.add_task(f"Asking for the comprehension stage of {LONG_ID}", total=2, completed=1)
    progress.console.print(progress)
    assert all(part in screen.getvalue() for part in ("comprehension", "50%", "0:00:"))


def test_help_cuts_no_description_short(paperlens):
    assert "..." not in paperlens("--help", env={"COLUMNS": "80"}).stdout.partition("Commands:")[2]


def test_a_build_that_waits_for_another_says_so(paperlens, sample):
    other = FileLock(paperlens.home / "papers" / ".state" / "locks" / f"stages-{sample}.lock")
    with other, paperlens.start("build", sample) as build:
        said = next(line for line in build.stderr if "GEMINI_API_KEY" not in line)
        other.release()
        build.communicate()
    assert said.startswith("Waiting for another command")
    assert build.returncode == 0


def test_serve_says_nothing_when_a_browser_hangs_up(paperlens, sample):
    (paperlens.home / "site" / "large.bin").write_bytes(bytes(20_000_000))
    with paperlens.start("serve", "--port", "0") as server:
        try:
            address = server.stdout.readline().strip()
            with socket.create_connection(
                ("127.0.0.1", int(address.rstrip("/").rpartition(":")[2]))
            ) as browser:
                browser.sendall(b"GET /large.bin HTTP/1.0\r\n\r\n")
                browser.recv(100)
            with urllib.request.urlopen(f"{address}large.bin") as reply:
                assert len(reply.read()) == 20_000_000
        finally:
            server.terminate()
        assert server.stderr.read() == "Press Ctrl-C to stop.\n"


@pytest.mark.parametrize(("on_terminal", "wipe"), [(True, "\r\x1b[2K"), (False, "")])
def test_a_workers_notice_is_not_glued_to_the_progress_bar(monkeypatch, on_terminal, wipe):
    monkeypatch.setenv("TERM", "xterm")
    console = Console(file=io.StringIO(), force_terminal=on_terminal, color_system=None)
    print_to(console, monkeypatch)
    reporters.reporter.in_worker().notice("News.")
    assert console.file.getvalue() == f"{wipe}News.\n"
