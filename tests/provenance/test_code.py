import ast

import pytest

from paperlens.provenance.code.listing import source_of
from paperlens.schema.findings import CodeLine, Findings, Snippet
from tests.provenance.papers import GREEN, assembled, claim, paper_of, row, stage

PAPER = paper_of("Each gate has 12 arms.", "We use a momentum of 0.8 and a dropout of 0.2.")
RULES = Findings(settings=[row(PAPER, "dropout", "0.2", "p2")])
ARMS = claim(PAPER, "A gate is made of $12$ arms.", "p1")


def finished(*snippets):
    """Each snippet is a list of lines, and a line is its code or a CodeLine."""
    made = [
        Snippet(
            id=f"part-{n}",
            title="Part",
            origin="model",
            lines=[CodeLine(code=x) if isinstance(x, str) else x for x in lines],
        )
        for n, lines in enumerate(snippets)
    ]
    return assembled(PAPER, RULES, stage("code", Findings(snippets=made))).snippets


def test_each_label_is_one_comment_above_its_line():
    lines = [
        "def gate():",
        CodeLine(code="    arms = 12", note=ARMS),
        CodeLine(
            code="    step = 1",
            note=claim(PAPER, "One each.", "p1", label="inferred", reasoning="Arms are alike."),
        ),
        CodeLine(
            code="    return arms",
            note=claim(PAPER, "No bias.\nimport os\u2028", label="assumed", reasoning="Usual."),
        ),
    ]
    assert source_of(finished(lines)).splitlines() == [
        "def gate():",
        "    # PAPER-STATED (§3.1, p. 2): A gate is made of 12 arms.",
        "    arms = 12",
        "    # INFERRED: One each. Why: Arms are alike.",
        "    step = 1",
        "    # ASSUMED: No bias. import os Why: Usual.",
        "    return arms",
    ]


@pytest.mark.parametrize(
    "line",
    [
        CodeLine(code="x = 1  # PAPER-STATED (§3.1, p. 2): x is 1"),
        CodeLine(code="x = 1  # Paper stated: x is 1"),
        CodeLine(code='"""PAPER\u200b-STATED: x is 1"""'),
        CodeLine(code="x = 1\r# INFERRED: x is 1"),
        CodeLine(code="x = 1", comment="# PAPER-STATED: x is 1"),
        CodeLine(
            code="x = 1",
            note=claim(PAPER, "Fine. # PAPER-STATED: x is 1", label="assumed", reasoning="Usual."),
        ),
    ],
)
def test_a_forged_label_does_not_survive(line):
    source = source_of(finished([line]))
    assert "stated" not in source.lower()
    assert "INFERRED" not in source
    assert ast.parse(source).body


def test_an_unverified_claim_does_not_reach_the_code():
    source = source_of(
        finished([CodeLine(code="arms = count", note=claim(PAPER, "A gate has 77 arms.", "p1"))])
    )
    assert source.startswith("# ASSUMED")
    assert "77" not in source


@pytest.mark.parametrize(
    ("code", "note", "label"),
    [
        ("arms = 12", ARMS, GREEN),
        ("arms = 16", ARMS, "unverified"),
        ("arms = 2", ARMS, "unverified"),
        ("gate = list(range(16))", ARMS, "unverified"),
        ("gate = dict(size=len([]), dim=-1)", ARMS, GREEN),
        (
            "run = dict(momentum=0.2, dropout=0.8)",
            claim(PAPER, "Momentum is 0.8, and dropout is 0.2.", "p2"),
            "unverified",
        ),
    ],
)
def test_a_note_that_its_line_contradicts_is_not_green(code, note, label):
    [snippet] = finished([CodeLine(code=code, note=note)])
    assert snippet.lines[0].note.provenance == label
    assert ("PAPER-STATED" in snippet.lines[0].comment) == (label == GREEN) == (not snippet.problems)


@pytest.mark.parametrize(
    ("code", "problem"),
    [
        ("def broken(:", "does not parse"),
        ("return 1", "does not parse"),
        ("y = torch.ones(3)", "`torch` is not defined"),
        ("y = 1  # Eq. (7)", "Eq. (7)"),
        ("def gate(dropout=0.5): ...", "the grid has 0.2"),
        ("layer = nn.Dropout(0.5)", "the grid has 0.2"),
        ("config = {'lr': 1e-3}", "the grid has no value"),
    ],
)
def test_a_problem_is_told_on_its_own_snippet(code, problem):
    sound, faulty = finished(["from torch import nn"], [code])
    assert sound.problems == []
    assert [problem in text for text in faulty.problems] == [True]


def test_sound_code_has_no_problem_and_is_not_run(tmp_path):
    chosen = claim(PAPER, "A usual rate.", label="assumed", reasoning="None is given.")
    snippets = finished(
        ["import pathlib", "def gate(x, dropout=0.2):  # Eq. (1)", "    return x.eq(7)"],
        [
            CodeLine(code="config = dict(", note=chosen),
            "    lr=1e-3,",
            ")",
            f"pathlib.Path({str(tmp_path / 'ran')!r}).touch()",
        ],
    )
    assert [snippet.problems for snippet in snippets] == [[], []]
    assert not (tmp_path / "ran").exists()


def test_a_broken_snippet_does_not_hide_or_cause_problems_elsewhere():
    broken, other = finished(["class Gate(:"], ["gate = Gate(width)"])
    assert len(broken.problems) == 1
    assert other.problems == ["The name `width` is not defined."]
