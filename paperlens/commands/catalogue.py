"""The numbered lists: what is in the library, and what arXiv finds."""

import re

from paperlens.commands.ingest import arxiv_service
from paperlens.commands.naming import number_rows
from paperlens.library.folder import PaperFolder, paper_folders
from paperlens.library.workspace import Workspace
from paperlens.schema.errors import InputError
from paperlens.schema.library import Listing


def list_library(workspace: Workspace) -> list[Listing]:
    """A paper whose guide is yet to be made is listed too."""
    listings = [folder.entry() or _unbuilt(folder) for folder in paper_folders(workspace)]
    number_rows(workspace, [listing.id for listing in listings])
    return listings


def find_on_arxiv(workspace: Workspace, query: str, limit: int) -> list[Listing]:
    if not re.search(r"\w", query):
        raise InputError("the query has no words", "Give some words of the title or the topic")
    with workspace.reporter.task("Searching arXiv"):
        listings = arxiv_service(workspace).find(query, limit)
    if listings:
        number_rows(workspace, [listing.id for listing in listings])
    return listings


def built_versions(workspace: Workspace, paper_id: str) -> list[str]:
    """The versions of an arXiv paper that are in the library."""
    base = re.sub(r"v\d+$", "", paper_id)
    return [folder.id for folder in paper_folders(workspace) if re.sub(r"v\d+$", "", folder.id) == base]


def _unbuilt(folder: PaperFolder) -> Listing:
    return Listing(id=folder.id, title="(no guide yet: run `paperlens build`)")
