"""Brings a paper into the library. A PDF is stored only after it has parsed."""

from __future__ import annotations

import tempfile
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from paperlens.commands.naming import Named, find_stored
from paperlens.commands.parsing import parse_file
from paperlens.library.config import ARXIV_EXPORT_HOST, ARXIV_MAIN_HOST
from paperlens.library.fingerprints import file_sha256
from paperlens.library.folder import PaperFolder, paper_folder
from paperlens.library.pacing import arxiv_turn
from paperlens.library.workspace import Workspace
from paperlens.schema.errors import InputError
from paperlens.schema.library import Origin
from paperlens.schema.paper import Paper
from paperlens.sources.limits import check_size
from paperlens.sources.reading_list import Link, existing_file
from paperlens.sources.references import ArxivReference, read_arxiv_reference

if TYPE_CHECKING:
    from paperlens.sources.arxiv_service import Arxiv


def ingest(workspace: Workspace, named: Named, *, again: bool = False) -> PaperFolder:
    """The paper's folder. It is fetched if it is new, if its PDF is lost, or `again`."""
    if isinstance(named, Path):
        check_size(named.name, named.stat().st_size, workspace.config.max_size_mb)
    stored = find_stored(workspace, named)
    if stored and not again and stored.has_intact_pdf():
        return stored
    source = _source_of(named, again) if isinstance(named, PaperFolder) else named
    if isinstance(source, PaperFolder):
        return source
    if isinstance(source, Path):
        paper = parse_file(workspace, source)
        # A known file goes back to its folder, whose ID may be from arXiv or from an older parser.
        origin = stored.origin() if stored else Origin(id=paper.id, sha256=file_sha256(source))
        return _store(workspace, source, paper, origin, again)
    with tempfile.TemporaryDirectory() as scratch:
        if isinstance(source, Link):
            return _fetch_link(workspace, source, Path(scratch, "download.pdf"), again)
        reference = (stored and read_arxiv_reference(stored.id)) or source
        return _fetch_arxiv(workspace, reference, Path(scratch, "download.pdf"), again)


def arxiv_service(workspace: Workspace) -> Arxiv:
    from paperlens.sources.arxiv_service import Arxiv
    from paperlens.sources.download import Downloader

    config, turn = workspace.config, partial(arxiv_turn, workspace)
    return Arxiv(
        config.arxiv_base_url,
        Downloader(config.max_size_mb, config.download_timeout, workspace.reporter, turn),
        ARXIV_MAIN_HOST if config.arxiv_base_url == ARXIV_EXPORT_HOST else None,
    )


def _source_of(folder: PaperFolder, again: bool) -> Named:
    if url := folder.origin().url:
        return Link(url)
    if reference := read_arxiv_reference(folder.id):
        return reference
    folder.require_intact_pdf()
    if again:
        folder.workspace.reporter.notice(
            f"{folder.id} came from a local file. Give its path to read it again."
        )
    return folder


def add_supplement(folder: PaperFolder, typed: str) -> None:
    workspace = folder.workspace
    with tempfile.TemporaryDirectory() as scratch:
        path = existing_file(typed, Path.cwd())
        if path is None and not typed.lower().startswith(("http://", "https://")):
            raise InputError(f"there is no file {typed}", "Give --supplement a PDF's path or link")
        if path is None:
            _download_link(workspace, Link(typed), path := Path(scratch, "supplement.pdf"))
        if folder.holds_file(file_sha256(path)):
            raise InputError(f"{typed} is the paper itself", "Give --supplement the other PDF")
        parse_file(workspace, path, typed)
        if folder.store_supplement(path) and folder.stages():
            workspace.reporter.notice(
                f"The model has not read the supplement of {folder.id}. --refresh comprehension sends it."
            )


def _download_link(workspace: Workspace, link: Link, target: Path) -> None:
    from paperlens.sources.download import Downloader, NotAPdfError

    config = workspace.config
    try:
        Downloader(config.max_size_mb, config.download_timeout, workspace.reporter).fetch(
            link.url, link.url, target
        )
    except NotAPdfError as error:
        raise InputError(
            error.cause, "Give a link to the PDF itself, or download it and give its path"
        ) from error


def _fetch_link(workspace: Workspace, link: Link, target: Path, again: bool) -> PaperFolder:
    _download_link(workspace, link, target)
    paper = parse_file(workspace, target, link.url)
    return _store(
        workspace, target, paper, Origin(id=paper.id, sha256=file_sha256(target), url=link.url), again
    )


def _fetch_arxiv(workspace: Workspace, reference: ArxivReference, target: Path, again: bool) -> PaperFolder:
    listing = arxiv_service(workspace).fetch(reference, target)
    paper = parse_file(workspace, target, str(reference))
    stamp = read_arxiv_reference(paper.id)
    if reference.version is None and stamp and stamp.base == reference.base:
        reference = stamp
    paper_id = listing.id if listing else str(reference)
    origin = Origin(id=paper_id, sha256=file_sha256(target), arxiv=listing, fetched_from_arxiv=True)
    return _store(workspace, target, paper, origin, again)


def _store(workspace: Workspace, pdf: Path, paper: Paper, origin: Origin, again: bool) -> PaperFolder:
    folder = paper_folder(workspace, origin.id)
    with folder.lock():
        if again or not (folder.exists() and folder.has_intact_pdf()):
            folder.store_pdf(pdf, origin, paper)
            if paper.warnings:
                workspace.reporter.notice(f"{folder.id}: {' '.join(paper.warnings)}")
        elif not folder.holds_file(origin.sha256):
            workspace.reporter.notice(
                f"{folder.id} is already in the library, from another file, which stays. "
                "Add --refresh pdf to replace it."
            )
    return folder
