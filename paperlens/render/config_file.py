"""The runs' settings as a YAML config, with each value's label as a comment."""

import math
import re
from functools import lru_cache

import yaml

from paperlens.provenance.code.comments import comment_text
from paperlens.render.wording import OCR_WARNING, paper_name, written_by
from paperlens.schema.claims import places, shorten
from paperlens.schema.findings import Run
from paperlens.schema.guide import Guide
from paperlens.schema.paper import Paper
from paperlens.schema.runs import Candidate, ConfigValue, Line
from paperlens.text.lines import one_line

_PLAIN_WORD = re.compile(r"(?!(y|n|yes|no|on|off|true|false|null)$)[a-z][a-z0-9_]*", re.ASCII | re.IGNORECASE)


def config_yaml(guide: Guide, paper: Paper, run: Run | None = None) -> str:
    """One run's settings. With none named: what is true of every run, then each run's own."""
    configs = {
        each.name: [line for line in guide.configs[each.id] if not line.dropped]
        for each in ([run] if run else guide.runs)
    }
    first, *others = configs.values()
    meanings = [list(map(_meaning, config)) for config in others]
    shared = {line.config_key: line for line in first if all(_meaning(line) in own for own in meanings)}
    body = [text for line in shared.values() for text in _entry(line)]
    if others:
        body += ["", "# Each run adds its own settings to those above.", "experiments:"]
        for name, own in configs.items():
            rest = [f"    {text}" for line in own if line.config_key not in shared for text in _entry(line)]
            body += [f"  {_scalar(shorten(name, 200))}:{'' if rest else ' {}'}", *rest]
    return "\n".join([*_header(guide, paper, run), "", *(body or ["{}"])]) + "\n"


def _header(guide: Guide, paper: Paper, run: Run | None) -> list[str]:
    lines = [
        f"{paper.title} ({paper_name(paper)})",
        f"Written by PaperLens ({written_by(guide.reader)}). Only PAPER-STATED values are the paper's.",
        *([f"Run: {run.name} ({run.id})"] if run else []),
        *([OCR_WARNING] if paper.ocr else []),
        *guide.banners,
    ]
    return [f"# {one_line(line)}" for line in lines]


def _entry(line: Line) -> list[str]:
    first, *unit = (f"{_scalar(key)}: {_written(value)}" for key, value in line.config_values.items())
    return [f"{first}  # {one_line(line_comment(line))}", *unit]


def _meaning(line: Line) -> object:
    """Two runs share a line if it has one value and one label, wherever each was read."""
    return line.config_values, line.provenance, line.user_value, line.candidates if line.value is None else []


def line_comment(line: Line) -> str:
    seen, note = comment_text("; ".join(map(_candidate, line.candidates))), comment_text(line.note)
    if line.user_value is not None:
        card = f" (card {line.card})" if line.card else ""
        return f"YOUR DECISION{card}{f'; the paper gives {seen}' if seen else ''}"
    if line.provenance in ("missing", "assumed"):
        return f"{line.provenance.upper()}: not found in the paper. {note}{f' See {seen}' if seen else ''}"
    if line.from_code:
        return f"INFERRED: {note}"
    if line.value is None:
        return f"CHECK: {note} {seen}"
    printed = "" if _written(line.config_value).strip('"') == line.value else f'printed as "{line.value}"'
    other = [f"the authors' code has {code.value}" for code in line.in_code if code.number != line.number]
    remarks = "; ".join(filter(None, [comment_text(printed), note, *map(comment_text, other)]))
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
