"""Figures for each run's config. A labelled run is compared with the listed run that fits it best."""

import math

from benchmarks.scoring.settings import gives
from benchmarks.scoring.tally import Json, Tally
from paperlens.text.numbers import find_numbers


def score_runs(tally: Tally, labels: Json, guide: Json) -> None:
    runs = guide["runs"]
    for label in labels["runs"]:
        run = max(runs, key=lambda run: _fit(run, label))
        for want in _wanted(label):
            figure = "run_own_recall" if want["key"] == "other" else "run_recall"
            tally.count(figure, _holds(run, want), (label["name"], run["id"], want))
            tally.count("in_view", _is_in_view(guide, run, want), (label["name"], run["id"], want))
        for line, right in _judged(run, label):
            shown = (label["name"], run["id"], line["key"], line["value"], line["provenance"])
            tally.count("run_lines_right", right, shown)
            if line["provenance"] == "paper-stated":
                tally.count("run_green_right", right, shown)
        for line in (
            line for line in run["settings"] if line["searched"] and line["provenance"] != "inferred"
        ):
            if line["key"] in label["settings"] or line["key"] in label["silent"]:
                tally.count("run_gap_precision", line["key"] in label["silent"], (label["name"], line["key"]))
    _score_main(tally, labels, runs[0])
    _score_gaps(tally, labels, guide)


def _score_main(tally: Tally, labels: Json, main: Json) -> None:
    label = max((label for label in labels["runs"] if label["main"]), key=lambda label: _fit(main, label))
    for want in (want for want in _wanted(label) if want["key"] != "other"):
        tally.count("main_recall", _holds(main, want), (label["name"], main["id"], want))
    wrong = [(line["key"], line["value"]) for line, right in _judged(main, label) if not right]
    tally.count("main_clean", not wrong, (label["name"], main["id"], wrong))


def _score_gaps(tally: Tally, labels: Json, guide: Json) -> None:
    """For the paper as a whole: a key that is missing, and green for no experiment."""
    rows, absent = guide["hyperparameters"], labels.get("absent")
    gaps = {row["key"] for row in rows if row["provenance"] == "missing"}
    gaps -= {row["key"] for row in rows if row["provenance"] == "paper-stated" and row["role"] == "main"}
    given = {key for label in labels["runs"] for key in label["settings"]}
    for key in sorted(gaps & {*given, *absent}) if absent else ():
        tally.count("gap_precision", key not in given, key)
    for key in absent or ():
        tally.count("gap_recall", key in gaps, key)


def _wanted(label: Json) -> list[Json]:
    standard = [{"key": key, "value": values} for key, values in label["settings"].items()]
    return standard + [{"key": "other", **own} for own in label.get("own", [])]


def _gives(line: Json, want: Json) -> bool:
    """A list is right if one of its numbers is labelled."""
    return any(gives({**line, "number": number}, want) for number in line["numbers"] or [line["number"]])


def _holds(run: Json, want: Json) -> bool:
    return any(_gives(line, want) for line in _valued(run) if line["provenance"] != "assumed")


def _valued(run: Json) -> list[Json]:
    return [line for line in run["settings"] if line["provenance"] != "missing" and line["value"] is not None]


def _judged(run: Json, label: Json) -> list[tuple[Json, bool]]:
    """Which machine served which run is too often arguable to be judged."""
    verdicts = []
    for line in (line for line in _valued(run) if line["key"] != "hardware"):
        if values := label["settings"].get(line["key"]):
            verdicts.append((line, _gives(line, {"key": line["key"], "value": values})))
        elif line["key"] in label["silent"] and line["provenance"] == "paper-stated":
            verdicts.append((line, False))
    return verdicts


def _fit(run: Json, label: Json) -> int:
    found = sum(_holds(run, want) for want in _wanted(label))
    return found - sum(not right for _, right in _judged(run, label))


def _is_in_view(guide: Json, run: Json, want: Json) -> bool:
    """On the run's page: a value, a candidate or its quote, an unread number, or a value of no run."""
    lines = [line for line in run["settings"] if want["key"] in (line["key"], "other")]
    texts = [item["quote"] for line in lines for item in line["evidence"]]
    texts += [e["quote"] for line in lines for candidate in line["candidates"] for e in candidate["evidence"]]
    texts += [item["quote"] for item in run["unread"]]
    text = " ".join(texts)
    numbers = [number.value for number in find_numbers(text)]
    return (
        _holds(run, want)
        or any(_gives(row, want) for row in guide["hyperparameters"] if row["value"] and not row["runs"])
        or any(
            value in text.lower() if isinstance(value, str) else any(math.isclose(value, n) for n in numbers)
            for value in want["value"]
        )
    )
