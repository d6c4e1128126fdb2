"""Figures for the title, the authors, and the numbered parts with their boxes."""

from benchmarks.scoring.tally import Json, Tally
from benchmarks.scoring.wording import alike

NUMBERED = {"figures": "figure", "tables": "table", "algorithms": "algorithm", "equations": "equation"}
MIN_BOX_OVERLAP = 0.8  # intersection over union, as in the PDFFigures 2.0 evaluation


def overlap(a: list[float], b: list[float]) -> float:
    shared = max(0, min(a[2], b[2]) - max(a[0], b[0])) * max(0, min(a[3], b[3]) - max(a[1], b[1]))
    union = (a[2] - a[0]) * (a[3] - a[1]) + (b[2] - b[0]) * (b[3] - b[1]) - shared
    return shared / union if union else 0.0


def same_place(want: Json, item: Json) -> bool:
    return (want.get("label") or want["number"], want["page"]) == (item["label"], item["page"])


def elements(guide: Json, kind: str) -> list[Json]:
    return [e for e in guide["paper"]["elements"] if e["kind"] == kind and e.get("label")]


def score_boxes(tally: Tally, labels: Json, guide: Json) -> None:
    for group in ("figures", "tables"):
        tally.match(
            "box_f1",
            labels[group],
            elements(guide, NUMBERED[group]),
            lambda w, e: same_place(w, e) and overlap(w["bbox"], e["bbox"]) >= MIN_BOX_OVERLAP,
        )


def score_structure(tally: Tally, labels: Json, guide: Json) -> None:
    paper = guide["paper"]
    tally.count("title", alike(labels["title"], paper["title"]), paper["title"])
    tally.match(
        "author_f1",
        [{"title": name} for name in labels["authors"]],
        [{"title": name} for name in paper["authors"][:10]],
        lambda w, e: alike(w["title"], e["title"]),
    )
    tally.match(
        "section_f1",
        labels["sections"],
        elements(guide, "section"),
        lambda w, e: same_place(w, e) and alike(w["title"], e["title"]),
    )
    for group, kind in NUMBERED.items():
        figure = "equation_f1" if kind == "equation" else "float_f1"
        tally.match(figure, labels[group], elements(guide, kind), same_place)
