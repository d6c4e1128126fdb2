"""One paper's way from a reference to a published guide."""

from contextlib import ExitStack
from dataclasses import replace

from paperlens.commands.build_list import Wanted
from paperlens.commands.build_request import BuildRequest, Failure, Outcome
from paperlens.commands.ingest import add_supplement, ingest
from paperlens.commands.model_stages import read_with_model
from paperlens.guide.current import guide_is_current, update_guide
from paperlens.library.folder import PaperFolder
from paperlens.library.privacy import change_privacy, read_privacy
from paperlens.library.workspace import Workspace
from paperlens.render.pictures import drawing_ahead
from paperlens.render.site import publish_guide
from paperlens.schema.errors import PaperLensError, as_user_error
from paperlens.schema.library import BuildOptions
from paperlens.sources.repository import checked_out


def build_paper(workspace: Workspace, paper: Wanted, request: BuildRequest) -> Outcome:
    """Never raises for a bad paper, so that a batch goes on."""
    name, requests, request = paper.name, 0, replace(request, named=paper.asked_for)
    try:
        with ExitStack() as held:
            code = held.enter_context(checked_out(request.code)) if request.code else None
            folder = ingest(workspace, paper.named, again="pdf" in request.refresh)
            _record_privacy(folder, request)
            if request.supplement:
                add_supplement(folder, request.supplement)
            if request.spare_core and not request.public and not guide_is_current(folder):
                held.enter_context(drawing_ahead(folder, len(folder.paper().page_sizes)))
            by_model = read_with_model(folder, request)
            requests = by_model.requests
            with folder.lock(), workspace.reporter.task(f"Writing the guide to {folder.id}"):
                folder.save_build_options(
                    BuildOptions(use_stages=not request.no_model, banners=by_model.banners)
                )
                if code:
                    from paperlens.commands.authors_code import keep_authors_code

                    keep_authors_code(folder, code)
                entry = update_guide(folder)
                publish_guide(workspace, folder, public=request.public)
    except Exception as error:
        if workspace.reporter.debug and not isinstance(error, PaperLensError):
            raise
        return Outcome(name, requests=requests, failure=Failure.of(as_user_error(error)))
    return Outcome(name, entry, requests, by_model.failure)


def _record_privacy(folder: PaperFolder, request: BuildRequest) -> None:
    before = read_privacy(folder)
    private = before.private if request.private is None else request.private
    change_privacy(folder, private=private, kept_local=before.kept_local or request.no_model)
