"""Figures for the grid: its values, their experiments and its gaps."""

import math
import re

from benchmarks.scoring.tally import Json, Tally
from benchmarks.scoring.wording import mentions, squash

OWN_SETTINGS_READ = 60  # distinct method settings for one paper, in the order of the export
MAX_NAME_CHARS = 80
_KEYS = (
    "learning_rate warmup batch_size epochs training_steps weight_decay momentum adam_beta1 adam_beta2 "
    "adam_epsilon dropout label_smoothing gradient_clipping num_layers hidden_size ffn_size num_heads "
    "embedding_size sequence_length vocab_size input_resolution discount_factor temperature norm_epsilon "
    "random_seed optimizer lr_schedule weight_init activation hardware precision "
)
_NUMBER_WORDS = (
    "zero no one first single two half three four five six seven eight nine ten twelve twenty hundred "
    "thousand million "
)
KEYS = frozenset(_KEYS.split())  # the settings that labels name; any other is a method's own


def gives(entry: Json, label: Json) -> bool:
    """Whether a registry entry gives the labelled value under a fitting name."""
    if label["key"] == "other":
        if not any(mentions(f"{entry['key']} {entry['name']}", word) for word in label["names"]):
            return False
    elif entry["key"] != label["key"]:
        return False
    values = label["value"] if isinstance(label["value"], list) else [label["value"]]
    if label["key"] == "optimizer":  # AdamW and AdaMax are not Adam
        words = re.findall(r"[a-z]+", str(entry["value"]).lower())
        return any(
            value in words or (" " in value and mentions(str(entry["value"]), value)) for value in values
        )
    return any(
        mentions(str(entry["value"]), value)
        if isinstance(value, str)
        else entry.get("number") is not None and math.isclose(entry["number"], value, rel_tol=1e-6)
        for value in values
    )


def grounded(entry: Json, pages: list[str]) -> bool:
    """Whether the entry's first quote is on its page, and some quote of it shows the value's digits."""
    if not entry["evidence"] or not 1 <= entry["evidence"][0]["page"] <= len(pages):
        return False
    first = entry["evidence"][0]
    there = "".join(pages[first["page"] - 1 : first["page"] + 1])  # a sentence may run on
    words = [word for word in map(squash, first["quote"].split()) if word]
    if not words or sum(word in there for word in words) < 0.7 * len(words):
        return False
    if entry.get("number") is None:
        return True
    quotes = " ".join(quote["quote"] for quote in entry["evidence"])
    digits = f"{abs(entry['number']):e}".partition("e")[0].replace(".", "").strip("0") or "0"
    is_power = re.search(r"\d\s*(\^|[⁰¹²³⁴-⁹])", quotes) is not None
    return (
        digits in squash(quotes) or is_power or any(mentions(quotes, word) for word in _NUMBER_WORDS.split())
    )


def score_values(tally: Tally, labels: Json, guide: Json, pages: list[str]) -> None:
    green = [row for row in guide["hyperparameters"] if row["provenance"] == "paper-stated"]
    for row in green:
        tally.count("grounded", grounded(row, pages), _shown(row))
    ours = [row for row in green if row["role"] != "baseline"]
    usable = _usable(ours, pages)
    for label in labels["hyperparameters"]:
        if label["role"] == "main":
            figure = "method_value_recall" if label["key"] == "other" else "value_recall"
            tally.count(figure, any(gives(row, label) for row in usable), label)
    standard = [label for label in labels["hyperparameters"] if label["key"] != "other"]
    for row in {_identity(row): row for row in ours if row["key"] in KEYS}.values():
        right = any(gives(row, label) for label in standard)
        tally.count("stated_precision", right and grounded(row, pages), _shown(row))
    for label in labels.get("experiments", []):
        rows = [row for row in usable if _is_for(row, label)]
        matched = bool(rows) and all(gives(row, label) for row in rows)
        tally.count("experiment_match", matched, (label, [row["value"] for row in rows]))


def score_gaps(tally: Tally, labels: Json, guide: Json) -> None:
    """A key counts as a gap when it is missing and green for no experiment."""
    entries = [e for e in guide["hyperparameters"] if e["key"] in KEYS]
    gaps = {e["key"] for e in entries if e["provenance"] == "missing"}
    gaps -= {e["key"] for e in entries if e["provenance"] == "paper-stated" and e["role"] == "main"}
    given = {label["key"] for label in labels["hyperparameters"] if label["role"] == "main"}
    for key in sorted(gaps):
        tally.count("gap_relevance", key in labels["absent"], f"{key} is flagged, but is not a labelled gap")
        if key in given or key in labels["absent"]:
            tally.count("gap_precision", key not in given, f"{key} is called missing, but the paper gives it")
    for key in labels["absent"]:
        tally.count("gap_recall", key in gaps, f"{key} is absent from the paper and not flagged")


def _usable(rows: list[Json], pages: list[str]) -> list[Json]:
    """The rows that a reader would get to: grounded, short, and not far down a long list."""
    short = [row for row in rows if max(len(row["name"]), len(str(row["value"]))) <= MAX_NAME_CHARS]
    usable = [row for row in short if grounded(row, pages)]
    own = list(dict.fromkeys((row["name"], row["number"]) for row in usable if row["key"] not in KEYS))
    return [
        row for row in usable if row["key"] in KEYS or (row["name"], row["number"]) in own[:OWN_SETTINGS_READ]
    ]


def _identity(row: Json) -> tuple[str, str]:
    return row["key"], squash(str(row["value"])) if row["number"] is None else f"{row['number']:.6g}"


def _is_for(row: Json, label: Json) -> bool:
    named = all(mentions(row["experiment"] or "", term) for term in label["terms"])
    return named and (row["key"], row["role"]) == (label["key"], "main")


def _shown(row: Json) -> tuple[object, ...]:
    return row["key"], row["value"], [evidence["quote"] for evidence in row["evidence"][:1]]
