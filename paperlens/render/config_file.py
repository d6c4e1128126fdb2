"""The grid as a YAML config, with each value's label as a comment."""

import math
import re
from functools import lru_cache

import yaml

from paperlens.render.experiments import experiment_names, find_experiment, rows_by_key
from paperlens.render.wording import OCR_WARNING, paper_name, places, shorten, written_by
from paperlens.schema.findings import Setting
from paperlens.schema.guide import Guide
from paperlens.schema.paper import Paper
from paperlens.text.lines import one_line

_DECIMAL = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,3})?", re.ASCII)
_PLAIN_WORD = re.compile(r"(?!(y|n|yes|no|on|off|true|false|null)$)[a-z][a-z0-9_]*", re.ASCII | re.IGNORECASE)
Rows = dict[str, list[Setting]]


def config_yaml(guide: Guide, paper: Paper, experiment: str | None = None) -> str:
    """One experiment's settings. With none named: the shared ones, then what each experiment changes."""
    name = None if experiment is None else find_experiment(guide.settings, experiment)
    chosen = rows_by_key(guide.settings, name)
    changes = _changes(guide.settings, chosen) if name is None else []
    body = [*_entries(chosen), *changes] or ["{}"]
    return "\n".join([*_header(guide, paper, name), "", *body]) + "\n"


def _header(guide: Guide, paper: Paper, experiment: str | None) -> list[str]:
    lines = [
        f"{paper.title} ({paper_name(paper)})",
        f"Written by PaperLens ({written_by(guide.reader)}). Only PAPER-STATED values are the paper's.",
        *([f"Experiment: {experiment}"] if experiment else []),
        *([OCR_WARNING] if paper.ocr else []),
        *guide.banners,
    ]
    return [f"# {one_line(line)}" for line in lines]


def _changes(settings: list[Setting], shared: Rows) -> list[str]:
    lines = []
    for name in experiment_names(settings):
        own = {key: rows for key, rows in rows_by_key(settings, name).items() if rows != shared.get(key)}
        if own:
            lines += [f"  {_scalar(shorten(name, 200))}:", *(f"    {line}" for line in _entries(own))]
    return (
        ["", "# Each experiment adds to, or replaces, the settings above.", "experiments:", *lines]
        if lines
        else []
    )


def _entries(chosen: Rows) -> list[str]:
    return [
        f"{_scalar(key)}: {_scalar(_value(rows[0]))}  # {one_line(_label(rows[0]) + _rivals(rows))}"
        for key, rows in chosen.items()
    ]


def _value(row: Setting) -> float | str | None:
    if row.user_value is not None:
        return _typed(row.user_value)
    if row.provenance == "missing":
        return None if row.suggested is None else _typed(row.suggested)
    if row.number is None:
        return row.value
    printed = _typed(row.value or "")
    return printed if printed == row.number else _whole_if_possible(row.number)


def _typed(text: str) -> float | str:
    if not _DECIMAL.fullmatch(text.strip()):
        return text
    if text.strip().isdecimal() and len(text) < 100:
        return int(text)
    return _whole_if_possible(float(text)) if "e" in text.lower() else float(text)


def _whole_if_possible(number: float) -> float:
    """8K steps and 1e6 samples are counts."""
    return int(number) if abs(number) < 1e18 and number == int(number) else number


def _label(row: Setting) -> str:
    source = f" ({places(row.evidence)})" if places(row.evidence) else ""
    if row.user_value is not None:
        stated = f"; the paper gives {row.value}{source}" if row.provenance == "paper-stated" else ""
        return f"YOUR DECISION{f' (card {row.card})' if row.card else ''}{stated}"
    if row.provenance == "missing":
        label = "MISSING" if row.suggested is None else "ASSUMED"
        return f"{label}: not found in the paper. {row.suggested_reason} {row.note}"
    printed = f'printed as "{row.value}"' if row.value and _typed(row.value) != _value(row) else ""
    if row.value is None:
        printed = " ".join(f"“{shorten(item.quote, 200)}”" for item in row.evidence)
    remarks = "; ".join(filter(None, [printed, row.note]))
    return f"{row.provenance.upper()}{source}{f': {remarks}' if remarks else ''}"


def _rivals(rows: list[Setting]) -> str:
    """A config holds one value, so the others that fit as well are named beside it."""
    others = {
        f"{row.value} ({places(row.evidence)})": 0
        for row in rows
        if _value(row) != _value(rows[0]) and row.value
    }
    return f". CHECK: also given as {', '.join(others)}" if others else ""


@lru_cache(maxsize=4096, typed=True)
def _scalar(value: float | str | None) -> str:
    if value is None:
        return "null"
    if isinstance(value, str):
        if _PLAIN_WORD.fullmatch(value):
            return value
        return yaml.safe_dump(value, default_style='"', allow_unicode=True, width=math.inf).strip()
    # PyYAML's own form: it would read 1e-05 back as text, and reads 1.0e-05 as a number.
    return yaml.safe_dump(value).splitlines()[0]
