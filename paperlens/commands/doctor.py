"""Tries everything that a first run needs, and says what to fix. Nothing here holds the key."""

import platform
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from typing import Literal

from paperlens.commands.ingest import arxiv_service
from paperlens.library.folder import paper_folders
from paperlens.library.workspace import Workspace, open_workspace
from paperlens.render.site import check_site
from paperlens.schema.errors import InputError, PaperLensError, as_user_error
from paperlens.schema.progress import Reporter

Status = Literal["ok", "skipped", "warning", "failed"]
Result = tuple[Status, str]


@dataclass(frozen=True)
class Examined:
    check: str
    status: Status
    detail: str
    exit_code: int = 0


def examine(reporter: Reporter) -> list[Examined]:
    about = f"PaperLens {version('paperlens')}, Python {platform.python_version()}, {platform.platform()}"
    found = [Examined("version", "ok", about)]
    try:
        workspace = open_workspace(reporter)
    except PaperLensError as error:
        return [*found, Examined("settings", "failed", str(error), error.exit_code)]
    checks: dict[str, Callable[[Workspace], Result]] = {
        "workspace": _workspace,
        "key": _key,
        "model": partial(_model, model=workspace.config.model),
        "check model": partial(_model, model=workspace.config.check_model),
        "arXiv": _arxiv,
        "embedding model": _embeddings,
    }
    return found + [_examined(name, check, workspace) for name, check in checks.items()]


def _examined(name: str, check: Callable[[Workspace], Result], workspace: Workspace) -> Examined:
    try:
        with workspace.reporter.task(f"Trying the {name}"):
            return Examined(name, *check(workspace))
    except (PaperLensError, OSError) as error:
        failure = as_user_error(error)
        return Examined(name, "failed", str(failure), failure.exit_code)


def _workspace(workspace: Workspace) -> Result:
    check_site(workspace)
    nearest = next(path for path in (workspace.papers, *workspace.papers.parents) if path.exists())
    tempfile.TemporaryFile(dir=nearest).close()
    folders = paper_folders(workspace)
    for folder in folders:
        folder.decisions()
        if not folder.has_intact_pdf():
            raise InputError(f"the PDF of {folder.id} is gone or damaged", "Build that paper again")
    return "ok", f"{workspace.home} can be written, and holds {len(folders)} of your papers"


def _key(workspace: Workspace) -> Result:
    if workspace.config.api_key is None:
        return "warning", "None is set, so papers are read by rules. Put GEMINI_API_KEY in .env for a model."
    return "ok", "One is set"


def _model(workspace: Workspace, model: str) -> Result:
    if workspace.config.api_key is None:
        return "skipped", f"{model} needs a key"
    from paperlens.gemini.client import Gemini
    from paperlens.gemini.replies import ComprehensionReply

    client = Gemini(workspace, workspace.reporter, model=model)
    client.probe(ComprehensionReply)
    return "ok", f"{model} answered as {client.model_name}, and took our largest schema"


def _arxiv(workspace: Workspace) -> Result:
    arxiv_service(workspace).find("cat:cs.LG", 1)
    return "ok", "Its API answered"


def _embeddings(workspace: Workspace) -> Result:
    from paperlens.retrieval.encoder import MODEL, load_encoder

    if load_encoder(Reporter()) is None:
        return "warning", f"{MODEL} could not be loaded, so search goes by words. Check the network."
    return "ok", MODEL
