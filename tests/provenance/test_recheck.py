import pytest

from paperlens.pdf.parse import parse_pdf
from paperlens.provenance.recheck import recheck
from paperlens.schema.claims import Topic, quotation
from paperlens.schema.findings import CodeLine, Findings, Snippet
from paperlens.schema.guide import Guide
from tests.provenance.papers import assembled, claim, row, stage
from tests.support.command_line import SAMPLE
from tests.support.gemini_server import fabricate
from tests.support.scripted_model import LIE, liar

SOURCE = """= 1 Method
Each gate has 12 arms. We use a batch size of 48 in every run.
#pagebreak()
That is all there is."""


@pytest.fixture(scope="module")
def built(typst_pdf):
    paper = parse_pdf(typst_pdf(SOURCE))
    arms, batch = (next(p.id for p in paper.passages if word in p.text) for word in ("arms", "batch"))
    said = claim(paper, "A gate is made of 12 arms.", arms)
    findings = Findings(
        recipe=[Topic(title="Gate", claims=[said, quotation(paper, arms)])],
        settings=[row(paper, "batch_size", "48", batch)],
        snippets=[
            Snippet(id="gate", title="Gate", origin="model", lines=[CodeLine(code="arms = 12", note=said)])
        ],
    )
    return findings, assembled(paper, None, stage("code", findings))


def test_an_honest_guide_passes(built):
    guide = built[1]
    assert guide.label_counts()["paper-stated"] == 4
    assert recheck(Guide.model_validate_json(guide.model_dump_json()), guide) == []


@pytest.mark.parametrize(
    ("part", "field", "value"),
    [
        (lambda guide: guide.recipe[0].claims[0], "text", "A gate is made of 13 arms."),
        (lambda guide: guide.recipe[0].claims[1], "text", "Each gate has 12 lovely arms."),
        (lambda guide: guide.settings[0], "value", "64"),
        (lambda guide: guide.settings[0], "number", 64),
        (lambda guide: guide.settings[0].evidence[0], "quote", "We use a batch size of 64 in every run."),
        (lambda guide: guide.settings[0].evidence[0], "page", 2),
        (lambda guide: guide.settings[0].evidence[0], "boxes", [(0, 0, 5, 5)]),
        (lambda guide: guide.settings[0], "evidence", []),
        (lambda guide: guide.snippets[0].lines[0], "comment", "# PAPER-STATED (p. 1): There are 99 arms."),
        (lambda guide: guide.snippets[0].lines[0], "code", "arms = 99"),
        (lambda guide: guide.configs[guide.runs[0].id][0], "number", 64),
    ],
)
def test_a_tampered_guide_fails(built, part, field, value):
    guide = built[1].model_copy(deep=True)
    setattr(part(guide), field, value)
    [failure, *_] = recheck(guide, built[1])
    assert failure.reason in str(failure)


def test_a_guide_fails_against_a_pdf_that_says_otherwise(built, typst_pdf):
    other = parse_pdf(typst_pdf(SOURCE.replace("48", "96")))
    fresh = assembled(other, None, stage("code", built[0]))
    assert {failure.text for failure in recheck(built[1], fresh)} == {"Batch size: 48"}


@pytest.mark.parametrize(("answerer", "invented"), [(fabricate, "zorblax"), (liar, LIE)])
def test_nothing_that_a_lying_model_invents_is_green(paperlens, answerer, invented):
    paperlens.use_key(answerer)
    paper_id = paperlens.build(SAMPLE)
    guide = paperlens.export(paper_id)
    lies = [
        item["provenance"]
        for item in (*guide["claims"], *guide["hyperparameters"])
        if invented in (item.get("text") or item.get("value") or "")
    ]
    assert "unverified" in lies
    assert "paper-stated" not in lies
    code = paperlens("export", paper_id, "--format", "code").stdout
    assert not [line for line in code.splitlines() if "PAPER-STATED" in line and invented in line]
