"""The exports that a guide's site offers."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from paperlens.render.experiments import applies, experiment_names
from paperlens.render.exports import Format, export
from paperlens.schema.guide import Guide
from paperlens.schema.paper import Paper
from paperlens.text.slugs import slug

FILES: dict[Format, str] = {
    "markdown": "downloads/guide.md",
    "architecture": "downloads/architecture.md",
    "code": "downloads/implementation.py",
    "config": "downloads/config.yaml",
    "csv": "downloads/hyperparameters.csv",
    "ambiguities": "downloads/ambiguities.md",
    "json": "downloads/guide.json",
}


@dataclass(frozen=True)
class Choice:
    """An experiment that the grid can be narrowed to."""

    name: str
    covers: list[int]  # the choices whose rows hold for it too, itself among them
    setting_count: int  # how many of the method's settings it has a value for
    config: str | None  # None when it has none of the method's own rows


def experiment_choices(guide: Guide) -> list[Choice]:
    own = experiment_names(guide.settings)
    rows = [row for row in guide.settings if row.experiment and row.provenance != "unverified"]
    examples = {row.experiment or "": row for row in rows}
    names = list(dict.fromkeys([*(name for name in own if name in examples), *examples]))
    found = [row for row in rows if row.role == "main" and row.provenance != "missing"]
    return [
        Choice(
            name,
            [index for index, other in enumerate(names) if applies(examples[other], name)],
            len({row.key for row in found if applies(row, name)}),
            f"downloads/config-{number}-{slug(name)[:40]}.yaml" if name in own else None,
        )
        for number, name in enumerate(names, 1)
    ]


def download_files(
    guide: Guide, paper: Paper, choices: list[Choice], templates: Sequence[Path]
) -> dict[str, bytes]:
    texts = {file: export(guide, paper, kind, templates=templates) for kind, file in FILES.items()}
    texts |= {
        choice.config: export(guide, paper, "config", choice.name) for choice in choices if choice.config
    }
    return {file: text.encode() for file, text in texts.items()}
