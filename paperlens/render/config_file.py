"""The runs' settings as a YAML config, with each value's label as a comment."""

import math
import re
from functools import lru_cache

import yaml

from paperlens.render.wording import OCR_WARNING, paper_name, places, shorten, written_by
from paperlens.schema.findings import Run
from paperlens.schema.guide import Guide
from paperlens.schema.paper import Paper
from paperlens.schema.runs import Candidate, Line
from paperlens.text.lines import one_line

_PLAIN_WORD = re.compile(r"(?!(y|n|yes|no|on|off|true|false|null)$)[a-z][a-z0-9_]*", re.ASCII | re.IGNORECASE)
_WITH_A_POINT = re.compile(r"-?\d+\.\d*")
ConfigValue = float | str | list[float] | None


def config_yaml(guide: Guide, paper: Paper, run: Run | None = None) -> str:
    """One run's settings. With none named: what is true of every run, then each run's own."""
    entries = {each.name: _entries(guide.configs[each.id]) for each in ([run] if run else guide.runs)}
    first, *others = entries.values()
    shared = [entry for entry in first if all(entry in own for own in others)]
    body = list(shared)
    if others:
        body += ["", "# Each run adds its own settings to those above.", "experiments:"]
        for name, own in entries.items():
            rest = [f"    {line}" for entry in own if entry not in shared for line in entry.split("\n")]
            body += [f"  {_scalar(shorten(name, 200))}:{'' if rest else ' {}'}", *rest]
    return "\n".join([*_header(guide, paper, run), "", *(body or ["{}"])]) + "\n"


def config_values(line: Line) -> dict[str, ConfigValue]:
    """The keys that a line gives a config: its own, and one for a unit that its name does not tell."""
    unit = line.unit if line.unit and line.unit.rstrip("s") not in line.key else None
    return {line.config_key: _value(line)} | ({f"{line.config_key}_unit": unit} if unit else {})


def _header(guide: Guide, paper: Paper, run: Run | None) -> list[str]:
    lines = [
        f"{paper.title} ({paper_name(paper)})",
        f"Written by PaperLens ({written_by(guide.reader)}). Only PAPER-STATED values are the paper's.",
        *([f"Run: {run.name} ({run.id})"] if run else []),
        *([OCR_WARNING] if paper.ocr else []),
        *guide.banners,
    ]
    return [f"# {one_line(line)}" for line in lines]


def _entries(config: list[Line]) -> list[str]:
    entries = []
    for line in (line for line in config if not line.dropped):
        first, *unit = (f"{_scalar(key)}: {_written(value)}" for key, value in config_values(line).items())
        entries.append("\n".join([f"{first}  # {one_line(_label(line))}", *unit]))
    return entries


def _value(line: Line) -> ConfigValue:
    if line.number is not None:
        return line.number if _WITH_A_POINT.fullmatch(line.value or "") else _whole_if_possible(line.number)
    if line.kind == "list" and line.numbers:
        return [_whole_if_possible(number) for number in line.numbers]
    return line.value


def _whole_if_possible(number: float) -> float:
    """8K steps and 1e6 samples are counts."""
    return int(number) if abs(number) < 1e18 and number == int(number) else number


def _label(line: Line) -> str:
    seen = "; ".join(map(_candidate, line.candidates))
    if line.user_value is not None:
        card = f" (card {line.card})" if line.card else ""
        return f"YOUR DECISION{card}{f'; the paper gives {seen}' if seen else ''}"
    if line.provenance in ("missing", "assumed"):
        return f"{line.provenance.upper()}: not found in the paper. {line.note}{f' See {seen}' if seen else ''}"
    if line.value is None:
        return f"CHECK: {line.note} {seen}"
    printed = "" if _written(_value(line)).strip('"') == line.value else f'printed as "{line.value}"'
    remarks = "; ".join(filter(None, [printed, line.note]))
    return f"{line.provenance.upper()} ({places(line.evidence)}){f': {remarks}' if remarks else ''}"


def _candidate(candidate: Candidate) -> str:
    quotes = " ".join(f"“{shorten(item.quote, 200)}”" for item in candidate.evidence)
    return f"{candidate.value or quotes} ({places(candidate.evidence)})"


def _written(value: ConfigValue) -> str:
    return f"[{', '.join(map(_scalar, value))}]" if isinstance(value, list) else _scalar(value)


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
