"""The `build` command: many papers, then the library page."""

import itertools
import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from paperlens.commands.build_list import Wanted, papers_to_build
from paperlens.commands.build_request import BuildRequest, Outcome
from paperlens.commands.following import Follower
from paperlens.commands.model_stages import needs_model
from paperlens.commands.naming import find_stored, note_choice
from paperlens.commands.workers import build_each
from paperlens.guide.current import guide_is_current
from paperlens.library.folder import PaperFolder, paper_folder
from paperlens.library.refreshes import forget_refreshes
from paperlens.library.workspace import Workspace
from paperlens.render.site import check_site, publish_guide, publish_library
from paperlens.schema.errors import InputError, PaperLensError, ServiceError, UsageError
from paperlens.schema.stages import CHECK, STAGES

_MOST_DEFAULT_JOBS = 4


def build_papers(
    workspace: Workspace, typed: list[str], lists: list[Path], request: BuildRequest, jobs: int | None = None
) -> list[Outcome]:
    _check_request(workspace, request)
    if request.private is not None and not typed and not lists:
        raise UsageError("--private and --no-private need a PAPER", "Name the papers that it is for")
    if (request.supplement or request.code) and (len(typed) != 1 or lists):
        raise UsageError("--supplement and --code belong to one paper", "Name that paper alone")
    check_site(workspace)
    items = papers_to_build(workspace, typed, lists)
    wanted = _distinct(workspace, [item for item in items if isinstance(item, Wanted)])
    built = _build_all(workspace, wanted, request, jobs or min(os.cpu_count() or 1, _MOST_DEFAULT_JOBS))
    outcomes = [item if isinstance(item, Outcome) else built.get(item) for item in items]
    finished = _one_for_each_paper([outcome for outcome in outcomes if outcome])
    finished = _with_what_they_inherit(workspace, finished, request)
    paper_ids = [outcome.entry.id for outcome in finished if outcome.entry]
    if paper_ids or (request.public and workspace.site.exists()):
        publish_library(workspace, public=request.public)
    if typed:
        note_choice(workspace, paper_ids)
    if exit_code(finished) != ServiceError.exit_code:
        for paper_id in paper_ids:
            forget_refreshes(paper_folder(workspace, paper_id))
    return finished


def _with_what_they_inherit(
    workspace: Workspace, outcomes: list[Outcome], request: BuildRequest
) -> list[Outcome]:
    """After the whole batch, so that the order of a list does not matter."""
    follower = Follower(workspace, fetch=request.follow)

    def updated(outcome: Outcome) -> Outcome:
        entry = outcome.entry
        if entry is None or not entry.handed_to:
            return outcome
        folder = paper_folder(workspace, entry.id)
        if not follower.update(folder, entry, entry.handed_to):
            return outcome
        publish_guide(workspace, folder, public=request.public)
        return replace(outcome, entry=folder.entry())

    return list(map(updated, outcomes))


def exit_code(outcomes: list[Outcome]) -> int:
    return max((outcome.failure.exit_code for outcome in outcomes if outcome.failure), default=0)


def _check_request(workspace: Workspace, request: BuildRequest) -> None:
    refreshes_a_stage = bool(request.refresh.intersection([*STAGES, CHECK]))
    if request.no_model and (request.require_model or refreshes_a_stage):
        other = "--require-model" if request.require_model else "--refresh of a model stage"
        raise UsageError(f"--no-model and {other} contradict each other", "Leave out one of them")
    if workspace.config.api_key is None and refreshes_a_stage:
        raise InputError("--refresh asks the model again, and there is no key", "Set GEMINI_API_KEY")
    if workspace.config.api_key is None and not (request.no_model or request.require_model):
        workspace.reporter.notice("No GEMINI_API_KEY is set, so new papers are read by rules only.")


def _distinct(workspace: Workspace, papers: list[Wanted]) -> dict[Wanted, PaperFolder | None]:
    """Each paper's folder, if it has one. Of two names for a stored paper, the first is kept."""
    distinct: dict[Wanted, PaperFolder | None] = {}
    for paper in papers:
        folder = None
        with suppress(PaperLensError, OSError):  # its own build will say what is wrong
            folder = find_stored(workspace, paper.named)
        if folder is None or folder not in distinct.values():
            distinct[paper] = folder
    return distinct


def _build_all(
    workspace: Workspace, papers: dict[Wanted, PaperFolder | None], request: BuildRequest, jobs: int
) -> dict[Wanted, Outcome]:
    """Papers with nothing new to read stay in this process, as starting a worker would cost more."""
    settled = [paper for paper, folder in papers.items() if folder and _is_settled(folder, request)]
    rest = [paper for paper in papers if paper not in settled]
    waits = workspace.config.api_key is not None and not request.no_model
    request = replace(request, spare_core=waits or (len(rest) == 1 and jobs > 1))
    outcomes = itertools.chain(
        build_each(workspace, settled, request, 1), build_each(workspace, rest, request, jobs)
    )
    if len(papers) < 2:
        return dict(outcomes)
    built = {}
    with workspace.reporter.task(f"Building {len(papers)} papers", len(papers)) as advance:
        for paper, outcome in outcomes:
            built[paper] = outcome
            advance(1)
    return built


def _is_settled(folder: PaperFolder, request: BuildRequest) -> bool:
    with suppress(PaperLensError, OSError):
        asks_model = folder.workspace.config.api_key is not None and needs_model(folder, request)
        return (
            not asks_model
            and not (request.refresh or request.supplement or request.code)
            and guide_is_current(folder)
        )
    return False


def _one_for_each_paper(outcomes: list[Outcome]) -> list[Outcome]:
    """Two names may turn out to be one new paper. The build that did the work speaks for both."""
    by_paper: dict[str, Outcome] = {}
    for outcome in outcomes:
        key = outcome.entry.id if outcome.entry else outcome.name
        if key not in by_paper or outcome.requests > by_paper[key].requests:
            by_paper[key] = outcome
    return list(by_paper.values())
