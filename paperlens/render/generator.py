"""Runs MkDocs on a guide's project, in this process."""

import json
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import jinja2
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException
from mkdocs.theme import Theme

from paperlens.render.compiled import CompiledTemplates
from paperlens.render.project import SEARCH_WORKER
from paperlens.render.search_index import shorten_excerpts
from paperlens.render.templating import template_errors
from paperlens.schema.errors import InputError
from paperlens.text.lines import one_line

_UNUSED_FOLDERS = {".icons", "__pycache__", "lunr", "partials"}  # lunr/ serves languages other than English


class _LeanLoader(jinja2.FileSystemLoader):
    """MkDocs lists the theme to find what to copy. Its thousands of icons only slow that down."""

    def list_templates(self) -> list[str]:
        names = set()
        for root in self.searchpath:
            for folder, folders, files in os.walk(root):
                folders[:] = set(folders) - _UNUSED_FOLDERS
                inside = Path(folder).relative_to(root)
                names |= {(inside / name).as_posix() for name in files if not name.endswith((".map", ".xml"))}
        return sorted(names)


class _LeanTheme(Theme):
    def get_env(self) -> jinja2.Environment:
        environment = super().get_env()
        environment.loader = _LeanLoader(self.dirs)
        environment.bytecode_cache = CompiledTemplates("theme")
        return environment


def run_mkdocs(config_file: Path, output: Path) -> None:
    with _complaints() as complaints, template_errors():
        try:
            config = load_config(str(config_file), site_dir=str(output))
            config.theme.__class__ = _LeanTheme  # MkDocs has no hook for this, and it saves 0.4 s a guide
            config.theme.static_templates.clear()  # a sitemap holds the date, and a 404 page absolute links
            build(config)
        except MkDocsException as error:
            reasons = one_line("; ".join(complaints) or error).rstrip(".")
            raise InputError(
                f"MkDocs could not build {config_file} ({reasons})",
                "Correct or remove your files under papers/custom",
            ) from error
    _inline_search_worker(output)
    shorten_excerpts(output)


def _inline_search_worker(output: Path) -> None:
    """A page opened from disk may not load a worker's file, but may make a worker from a string."""
    worker = next(output.glob("assets/javascripts/workers/search*.js"))
    (output / SEARCH_WORKER).parent.mkdir(exist_ok=True)
    (output / SEARCH_WORKER).write_bytes(
        f"var searchWorkerSource = {json.dumps(worker.read_text('utf-8'))};".encode()
    )


@contextmanager
def _complaints() -> Iterator[list[str]]:
    """Collects MkDocs's warnings, which it would otherwise print."""
    messages: list[str] = []

    class Collector(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            messages.append(record.getMessage())

    logger, handler = logging.getLogger("mkdocs"), Collector(logging.WARNING)
    logger.addHandler(handler)
    try:
        yield messages
    finally:
        logger.removeHandler(handler)
