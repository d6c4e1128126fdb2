"""A guide as a file of its own, in each format of `paperlens export`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, get_args

from paperlens.render.code_file import code_file
from paperlens.render.config_file import config_yaml
from paperlens.render.contract import guide_json
from paperlens.render.grid_csv import grid_csv
from paperlens.schema.errors import UsageError
from paperlens.schema.findings import Run
from paperlens.schema.guide import Guide
from paperlens.schema.paper import Paper

Format = Literal["json", "code", "config", "csv", "ambiguities", "architecture", "markdown"]
FORMATS: tuple[Format, ...] = get_args(Format)


def export(
    guide: Guide, paper: Paper, format: str, run: Run | None = None, *, templates: Sequence[Path] = ()
) -> str:
    """`templates` are the folders that hold the Markdown formats' templates; ours by default."""
    if format not in FORMATS:
        raise UsageError(f"there is no format called {format!r}", f"Choose one of: {', '.join(FORMATS)}")
    match format:
        case "json":
            return guide_json(guide, paper)
        case "code":
            return code_file(guide, paper, run)
        case "config":
            return config_yaml(guide, paper, run)
        case "csv":
            return grid_csv(guide, run)
    from paperlens.render.documents import guide_document

    return guide_document(format, guide, paper, run, templates)


def export_all_cards(guides: list[tuple[Guide, Paper]], *, templates: Sequence[Path] = ()) -> str:
    """The whole library's cards as one report, by type."""
    from paperlens.render.documents import library_cards

    return library_cards(guides, templates)
