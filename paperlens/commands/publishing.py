"""Brings the site up to date after a command has changed what a paper's folder holds."""

from paperlens.library.folder import PaperFolder
from paperlens.provenance.current import update_guide
from paperlens.render.site import is_public, publish_guide, publish_library


def republish(*folders: PaperFolder) -> None:
    """The site stays public or private, as the last build left it."""
    workspace = folders[0].workspace
    public = is_public(workspace)
    for folder in folders:
        with folder.lock(), workspace.reporter.task(f"Updating the guide to {folder.id}"):
            update_guide(folder)
            publish_guide(workspace, folder, public=public)
    publish_library(workspace, public=public)
