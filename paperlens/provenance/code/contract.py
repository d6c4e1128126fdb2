"""What code that trains from a config must hold to: it reads its settings, and defines the entry points."""

import re
from collections.abc import Iterable, Iterator

from paperlens.provenance.code.listing import source_of
from paperlens.schema.findings import Snippet
from paperlens.schema.guide import Guide
from paperlens.schema.runs import field_name

IMPORTS, TRAINING, SMOKE, CHECKS = "imports", "training", "smoke", "checks"
TOYS = (SMOKE, CHECKS)  # they use small made-up sizes
GIVEN_NAMES = ("Config", "default_config")  # PaperLens writes these
ENTRY_POINTS = {TRAINING: ("load_data", "train"), SMOKE: ("smoke_config", "synthetic_data")}
_READ = re.compile(r"\bconfig\.([^\W\d]\w*)")


def trains_from_config(snippets: Iterable[Snippet]) -> bool:
    """Code that was written to an earlier prompt types its own settings."""
    return any(s.origin == "model" and _READ.search(ln.code) for s in snippets for ln in s.lines)


def fields_read(snippets: Iterable[Snippet]) -> list[str]:
    code = (line.code.partition("#")[0] for snippet in snippets for line in snippet.lines)
    return list(dict.fromkeys(name for text in code for name in _READ.findall(text)))


def field_problems(snippets: list[Snippet], guide: Guide) -> Iterator[tuple[int, str]]:
    lines = (line for line in guide.configs[guide.runs[0].id] if line.value is not None or line.dropped)
    known = {field_name(key) for line in lines for key in line.config_values}
    for position, snippet in enumerate(snippets):
        for name in (name for name in fields_read([snippet]) if name not in known):
            yield position, f"It reads `config.{name}`, for which the main run has no value."


def entry_point_problems(snippets: list[Snippet]) -> Iterator[tuple[int, str]]:
    positions = {snippet.id: position for position, snippet in enumerate(snippets)}
    for part, names in ENTRY_POINTS.items():
        for name in names:
            if f"def {name}(" not in source_of(snippets):
                yield positions.get(part, len(snippets) - 1), f"The snippet `{part}` must define `{name}`."
