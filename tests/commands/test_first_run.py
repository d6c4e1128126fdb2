"""What the live services are reported to do, played by the stand-ins."""

import json
import signal
import subprocess
import sys

import pytest

from tests.support.command_line import KEY, SAMPLE
from tests.support.papers import paper_source, put_on_arxiv
from tests.support.scripted_model import scripted_model


def test_every_request_is_streamed_and_not_stored_and_a_refused_schema_goes_in_the_prompt(paperlens):
    paperlens.use_key(scripted_model)
    paperlens.gemini.faults += ["ok", "schema"]
    assert "schema in the prompt" in paperlens("build", SAMPLE, "--require-model").stderr
    sent = [*paperlens.gemini.log, *paperlens.gemini.checks]
    assert all("streamGenerateContent" in entry["path"] and entry["body"]["store"] is False for entry in sent)
    assert ["responseJsonSchema" in entry["body"]["generationConfig"] for entry in sent[:3]] == [
        True,
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("fault", "requests", "words"),
    [
        ("503", 2, "unavailable (HTTP 503)"),
        ("no-credit", 1, "prepayment credits are depleted"),
        ("unpaid", 1, "prepayment credits are depleted"),
        ("region", 1, "User location is not supported"),
        ("denied", 1, "has been denied access"),
        ("429-day", 1, "PAPERLENS_MODEL=gemini-flash-lite-latest"),
    ],
)
def test_a_refusal_that_no_wait_cures_stops_the_batch(paperlens, sample, typst_pdf, fault, requests, words):
    paperlens.use_key(scripted_model)
    paperlens.gemini.faults += [fault] * 9
    other = typst_pdf(paper_source("Averaged Embeddings"))
    assert words in paperlens("build", sample, other, "--jobs", "1", expect=3).stderr
    assert len(paperlens.gemini.log) == requests


@pytest.mark.parametrize(
    ("query", "sent"), [("mixture of experts", "all%3Amixture"), ("co:experts", "=co%3A")]
)
def test_find_leaves_out_stop_words_and_passes_any_field(paperlens, query, sent):
    put_on_arxiv(paperlens, "2101.00001v1", title="A Mixture of Experts")
    assert "2101.00001v1" in paperlens("find", query).stdout
    assert sent in paperlens.arxiv.log[0]["path"]


def test_doctor_names_what_to_fix_in_two_requests_and_shows_no_key(paperlens):
    paperlens.use_key()
    paperlens.gemini.faults += ["ok", "503"]
    done = paperlens("doctor", "--json", expect=3)
    found = {item["check"]: item["status"] for item in json.loads(done.stdout)}
    assert [found[name] for name in ("workspace", "model", "check model", "arXiv")] == [
        "ok",
        "ok",
        "failed",
        "ok",
    ]
    assert len(paperlens.gemini.log) == 2
    assert KEY[-12:] not in done.stdout + done.stderr
    assert "skipped" in paperlens("doctor", env={"GEMINI_API_KEY": None}).stdout


def test_an_interrupt_at_start_up_prints_no_traceback(paperlens):
    script = (
        "import signal, sys\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"  # a background job ignores it
        "sys.addaudithook(lambda event, what: event == 'import' and what[0] == 'typer'"
        f" and signal.raise_signal({signal.SIGINT}))\n"
        "from paperlens.__main__ import main; main()"
    )
    done = subprocess.run([sys.executable, "-c", script], env=paperlens.env, capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"")
