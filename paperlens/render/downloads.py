"""The exports that a guide's site offers."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from paperlens.render.exports import Format, export
from paperlens.render.starter import starter_files, zipped
from paperlens.schema.findings import Run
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
PROJECT = "downloads/project.zip"
_FOR_EACH_RUN: dict[Format, str] = {"config": "yaml", "csv": "csv"}


@dataclass(frozen=True)
class Choice:
    """A run, or another name on the grid's rows. Users' templates narrow the rows by these."""

    name: str
    covers: list[int]  # the choices whose rows hold for it too, itself among them
    setting_count: int
    config: str | None  # None when it is no run


def run_file(run: Run, kind: Format) -> str:
    return f"downloads/run-{slug(run.id)}.{_FOR_EACH_RUN[kind]}"


def experiment_choices(guide: Guide) -> list[Choice]:
    runs = {run.name: run for run in guide.runs}
    names = list(dict.fromkeys([*runs, *(row.experiment for row in guide.settings if row.experiment)]))

    def choice(name: str, run: Run) -> Choice:
        held = {name, *(row.experiment for row in guide.settings if run.id in row.runs)}
        covers = [index for index, other in enumerate(names) if other in held]
        return Choice(name, covers, sum(ln.is_read for ln in guide.configs[run.id]), run_file(run, "config"))

    return [choice(n, runs[n]) if n in runs else Choice(n, [at], 0, None) for at, n in enumerate(names)]


def download_files(guide: Guide, paper: Paper, templates: Sequence[Path]) -> dict[str, bytes]:
    texts = {file: export(guide, paper, kind, templates=templates) for kind, file in FILES.items()}
    texts |= {
        run_file(run, kind): export(guide, paper, kind, run) for run in guide.runs for kind in _FOR_EACH_RUN
    }
    project = zipped(starter_files(guide, paper, None, templates))
    return {file: text.encode() for file, text in texts.items()} | {PROJECT: project}
