"""Parses a PDF that is not in the library, within the workspace's limits."""

from pathlib import Path

from paperlens.library.workspace import Workspace
from paperlens.schema.errors import InputError
from paperlens.schema.paper import Paper
from paperlens.sources.limits import check_size


def parse_file(workspace: Workspace, path: Path, name: str | None = None) -> Paper:
    """`name` stands in messages for a file that the user never saw."""
    from paperlens.pdf.parse import parse_pdf

    check_size(path.name, path.stat().st_size, workspace.config.max_size_mb)
    try:
        with workspace.reporter.task(f"Reading {name or path.name}"):
            return parse_pdf(path, max_pages=workspace.config.max_pages)
    except InputError as error:
        if name is None:
            raise
        raise InputError(error.cause.replace(str(path), name).replace(path.name, name), error.cure) from error
