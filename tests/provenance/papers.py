"""Small papers, written out in each test."""

from dataclasses import replace

from paperlens.guide.assemble import assemble_guide
from paperlens.guide.kept import Kept
from paperlens.knowledge.load import load_knowledge
from paperlens.provenance.gate import Gate
from paperlens.rules.reading import Reading
from paperlens.schema.checks import Checks, Usage, Verdict
from paperlens.schema.claims import Claim, cite
from paperlens.schema.findings import Card, Findings, Setting
from paperlens.schema.paper import Cell, Element, Paper, Passage, Region, Row, Section
from paperlens.schema.stages import Stage

GREEN = "paper-stated"
BOX = (72.0, 72.0, 500.0, 84.0)


def paper_of(*sentences, section="Method", page=2, paper_id="test-paper"):
    """Passages p1, p2, ... in section 3.1, each on its own line, with Eq. (1) and Figure 1."""
    passages = [
        Passage(
            id=f"p{n}",
            kind="sentence",
            text=text,
            regions=[Region(page=page, box=(72, 20 * n, 500, 20 * n + 12))],
            section="s1",
            paragraph=n,
        )
        for n, text in enumerate(sentences, 1)
    ]
    return Paper(
        id=paper_id,
        title="GlimmerNet: Small Gates for Long Inputs",
        page_sizes=[(612, 792)] * 4,
        sections=[Section(id="s1", label="3.1", title=section, page=page, bbox=BOX)],
        elements=[
            Element(id="equation-1", kind="equation", label="1", title="y = Wx", page=page, bbox=BOX),
            Element(
                id="figure-1",
                kind="figure",
                label="1",
                title="A block.",
                page=page,
                bbox=BOX,
                passages=["p1"],
            ),
        ],
        passages=passages,
    )


def table_of(columns, *rows, caption="Training settings.", sure=True):
    """A paper whose passages are the rows of Table 2. A row is its headings, then its cells."""
    texts = [
        " | ".join([*headings, *(f"{column}: {cell}" for column, cell in zip(columns, cells, strict=True))])
        for headings, cells in rows
    ]
    paper = paper_of(*texts)
    table = Element(id="table-2", kind="table", label="2", title=caption, page=2, bbox=BOX)
    for passage, (headings, cells) in zip(paper.passages, rows, strict=True):
        passage.kind, passage.element = "table_row", table.id
        made = [
            Cell(text=text, box=BOX, first_column=n, columns=[[columns[n]]], sure=sure)
            for n, text in enumerate(cells)
        ]
        table.rows.append(Row(passage=passage.id, headings=headings, cells=made))
    paper.elements.append(table)
    return paper


def claim(paper, text, *cites, label="claimed", **fields):
    return Claim(text=text, provenance=label, evidence=cite(paper, cites), **fields)


def row(paper, key, value, *cites, label="claimed", **fields):
    fields.setdefault("name", key.replace("_", " ").capitalize())
    return Setting(key=key, value=value, provenance=label, evidence=cite(paper, cites), **fields)


def card(ambiguity_id, **fields):
    words = dict.fromkeys(
        ("question", "description", "implementation_impact", "agent_resolution"), "Some words."
    )
    return Card(ambiguity_id=ambiguity_id, **{"type": "missing_hyperparameter", **words, **fields})


def stage(name, findings=None, **fields):
    usage = Usage(requests=1)
    return Stage(
        name=name,
        model="a-model",
        prompt=f"{name}-v1",
        usage=usage,
        findings=findings or Findings(),
        **fields,
    )


def all_found(questions, finding):
    """The verdicts of a second reading that says the same of everything."""
    return {
        question.key: Verdict(finding=finding, reason="So it reads.") for question in questions if finding
    }


def gated(paper, whole, finding="supported"):
    """By default the second reading approves everything, so that only code can stop a claim."""
    first = Gate(paper, load_knowledge())
    first.check_all(whole)
    return Gate(paper, load_knowledge(), all_found(first.open_questions, finding)).check_all(whole)


def approved(reading, rules, stages=(), decisions=()):
    """The guide after a second reading that approves everything."""
    kept = Kept(list(stages), Checks(), list(decisions))
    first = assemble_guide(reading, rules, kept)
    if not first.questions:
        return first.guide
    checks = Checks(verdicts=all_found(first.questions, "supported"))
    return assemble_guide(reading, rules, replace(kept, checks=checks)).guide


def assembled(paper, rules=None, *stages, decisions=()):
    return approved(Reading(paper, load_knowledge()), rules or Findings(), stages, decisions)
