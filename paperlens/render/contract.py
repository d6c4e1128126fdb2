"""The guide as JSON. Scripts depend on these fields: add to them, and change none."""

from typing import Any

from pydantic_core import to_json

from paperlens.schema.claims import Claim, Evidence
from paperlens.schema.findings import Card, Run, Setting
from paperlens.schema.guide import Guide
from paperlens.schema.handovers import Handover
from paperlens.schema.paper import Paper
from paperlens.schema.runs import Line

CONTRACT = 1  # fields are only ever added, so it stays as it is when the stored format changes
Json = dict[str, Any]


def guide_json(guide: Guide, paper: Paper) -> str:
    whole = {
        "format": CONTRACT,
        "reader": guide.reader,
        "paper": _paper(paper),
        "label_counts": guide.label_counts(),
        "banners": guide.banners,
        "stages": guide.stages,
        "second_reading": guide.second_reading or None,
        "components": [part.model_dump(include={"id", "name", "depends_on"}) for part in guide.components],
        "hyperparameters": [_setting(row) for row in guide.settings],
        "runs": runs_json(guide),
        "authors_code": guide.authors_code or None,
        "handovers": [_handover(item) for item in guide.handovers],
        "ambiguities": [_card(card) for card in guide.cards],
        "orphaned_decisions": guide.orphaned_decisions,
        "claims": [_claim(claim) for claim in guide.claims],
    }
    return to_json(whole, inf_nan_mode="null").decode() + "\n"


def _paper(paper: Paper) -> Json:
    located = {"id", "label", "title", "page", "bbox"}
    sections = [{"kind": "section", **section.model_dump(include=located)} for section in paper.sections]
    others = [element.model_dump(include={"kind", *located}) for element in paper.elements]
    return {
        **paper.model_dump(include={"id", "title", "authors", "date", "abstract", "warnings", "ocr"}),
        "pages": len(paper.page_sizes),
        "elements": sorted([*sections, *others], key=lambda element: element["page"]),
    }


def _setting(row: Setting) -> Json:
    return {
        **row.model_dump(exclude={"evidence", "everywhere", "unsure"}),
        "evidence": _evidence(row.evidence),
    }


def runs_json(guide: Guide) -> list[Json]:
    return [_run(guide, run) for run in guide.runs]


def _run(guide: Guide, run: Run) -> Json:
    unread = (item for item in guide.unread if run.id in item.runs)
    return {
        **run.model_dump(include={"id", "name", "aliases", "inherits"}),
        "evidence": _evidence(run.evidence),
        "targets": [_claim(claim) for claim in guide.targets_of(run) if claim.provenance != "unverified"],
        "settings": [_line(line) for line in guide.configs[run.id] if not line.dropped],
        "unread": [
            {"numbers": u.numbers, "quote": u.evidence.quote, "page": u.evidence.page} for u in unread
        ],
    }


def _line(line: Line) -> Json:
    candidates = [{**item.model_dump(), "evidence": _evidence(item.evidence)} for item in line.candidates]
    return {
        **line.model_dump(exclude={"dropped"}),
        "evidence": _evidence(line.evidence),
        "candidates": candidates,
    }


def _handover(item: Handover) -> Json:
    return {**item.model_dump(), "reference": item.reference.text, "evidence": _evidence([item.evidence])}


def _card(card: Card) -> Json:
    cited = [item for claim in card.says if claim.provenance != "unverified" for item in claim.evidence]
    # A page shows the question as the card's heading. Here the description has to stand alone.
    description = f"{card.question} {card.description}"
    return {**card.model_dump(exclude={"says"}), "description": description, "evidence": _evidence(cited)}


def _claim(claim: Claim) -> Json:
    return {**claim.model_dump(exclude={"evidence"}), "evidence": _evidence(claim.evidence)}


def _evidence(cited: list[Evidence]) -> list[Json]:
    """Each real passage once. A pointer to a passage that the paper lacks is no evidence."""
    real = {(item.page, item.quote): item for item in cited if item.quote}
    return [item.model_dump(exclude_none=True) for item in real.values()]
