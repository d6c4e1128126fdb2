"""Keeps findings tied to the figures, tables, equations and links that the paper really has."""

import re
from typing import TypeVar

from paperlens.schema.base import replace_parts
from paperlens.schema.claims import Claim, Topic, cite
from paperlens.schema.findings import Acronym, Component, FigureNote, Findings
from paperlens.schema.paper import Paper

Showing = TypeVar("Showing", Topic, Component)


def drop_gone_elements(findings: Findings, paper: Paper) -> Findings:
    known = paper.elements_by_id

    def pruned(item: Showing) -> Showing:
        return item.model_copy(update={"elements": [name for name in item.elements if name in known]})

    findings = replace_parts(replace_parts(findings, Topic, pruned), Component, pruned)
    figure = findings.orientation.main_figure
    return findings.model_copy(
        update={
            "orientation": findings.orientation.model_copy(
                update={"main_figure": figure if figure in known else None}
            ),
            "figures": [note for note in findings.figures if note.element in known],
            "equations": [note for note in findings.equations if note.element in known],
            "settings_tables": [name for name in findings.settings_tables if name in known],
        }
    )


def as_read_from_figure(note: FigureNote, paper: Paper) -> FigureNote:
    """Code cannot check what a model saw in a picture, so it is inferred at best."""
    element = paper.elements_by_id[note.element]

    def seen(claim: Claim) -> Claim:
        if claim.provenance not in ("claimed", "paper-stated", "inferred"):
            return claim
        return claim.model_copy(
            update={
                "provenance": "inferred",
                "verbatim": False,
                "reasoning": claim.reasoning or f"Read from the image of {element.name}.",
                "evidence": claim.evidence or cite(paper, element.passages[:1]),
            }
        )

    return note.model_copy(update={"claims": [seen(claim) for claim in note.claims]})


def drop_unprinted(findings: Findings, paper: Paper) -> Findings:
    """Links and acronyms carry no label, so a model's are kept only if the paper prints them."""
    if not findings.code_links and not findings.acronyms:
        return findings
    text = _letters(" ".join(passage.text for passage in paper.passages))

    def sourced(acronym: Acronym) -> Acronym:
        quoted = _letters(" ".join(evidence.quote for evidence in acronym.evidence))
        return acronym if _letters(acronym.long) in quoted else acronym.model_copy(update={"evidence": []})

    return findings.model_copy(
        update={
            "code_links": [
                link
                for link in findings.code_links
                if re.match(r"https?://\w", link.url) and _letters(link.url.partition("//")[2]) in text
            ],
            "acronyms": [sourced(item) for item in findings.acronyms if _letters(item.short) in text],
        }
    )


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold())
