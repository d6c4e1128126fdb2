"""Brings the site up to date after a command has changed what a paper's folder holds."""

from paperlens.library.folder import PaperFolder
from paperlens.render.site import is_public, publish_guide, publish_library


def republish(*folders: PaperFolder) -> None:
    """The site stays public or private, as the last build left it."""
    workspace = folders[0].workspace
    public = is_public(workspace)
    for folder in folders:
        with workspace.reporter.task(f"Updating the guide to {folder.id}"):
            publish_guide(workspace, folder, public=public)
    publish_library(workspace, public=public)
