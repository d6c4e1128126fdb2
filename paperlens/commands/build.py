"""One paper's way from a reference to a published guide."""

from paperlens.commands.build_request import BuildRequest, Failure, Outcome
from paperlens.commands.ingest import ingest
from paperlens.commands.model_stages import read_with_model
from paperlens.commands.naming import Named
from paperlens.guide.current import update_guide
from paperlens.library.workspace import Workspace
from paperlens.render.site import publish_guide
from paperlens.schema.errors import PaperLensError, as_user_error
from paperlens.schema.library import BuildOptions


def build_paper(workspace: Workspace, name: str, named: Named, request: BuildRequest) -> Outcome:
    """Never raises for a bad paper, so that a batch goes on."""
    requests = 0
    try:
        folder = ingest(workspace, named, again="pdf" in request.refresh)
        by_model = read_with_model(folder, request)
        requests = by_model.requests
        with folder.lock(), workspace.reporter.task(f"Writing the guide to {folder.id}"):
            folder.save_build_options(BuildOptions(use_stages=not request.no_model, banners=by_model.banners))
            entry = update_guide(folder)
            publish_guide(workspace, folder, public=request.public)
    except Exception as error:
        if workspace.reporter.debug and not isinstance(error, PaperLensError):
            raise
        return Outcome(name, requests=requests, failure=Failure.of(as_user_error(error)))
    return Outcome(name, entry, requests, by_model.failure)
