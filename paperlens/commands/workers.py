"""Builds papers in parallel processes."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from dataclasses import replace

from paperlens.commands.build import build_paper
from paperlens.commands.build_list import Wanted
from paperlens.commands.build_request import BuildRequest, Failure, Outcome
from paperlens.commands.memory import collect_rarely
from paperlens.library.folder import PaperFolder, paper_folder
from paperlens.library.workspace import Workspace

_CRASH = Failure(
    "the process that read it crashed. Check that the PDF opens in a viewer, and build it alone.", 1
)


def build_each(
    workspace: Workspace, papers: list[Wanted], request: BuildRequest, jobs: int
) -> Iterator[tuple[Wanted, Outcome]]:
    """Outcomes as they finish. Once the model is out of reach, no later paper asks it."""
    if jobs > 1 and len(papers) > 1:
        yield from _in_parallel(workspace, papers, request, min(jobs, len(papers)))
        return
    for paper in papers:
        outcome = build_paper(workspace, paper, request)
        request = _after(outcome, request)
        yield paper, outcome


def _in_parallel(
    workspace: Workspace, papers: list[Wanted], request: BuildRequest, jobs: int
) -> Iterator[tuple[Wanted, Outcome]]:
    quiet = Workspace(workspace.home, workspace.config, workspace.reporter.in_worker())
    # A pool for each worker, so that a crash costs one paper and not all that are under way.
    idle = [_new_worker() for _ in range(jobs)]
    running: dict[Future[Outcome], tuple[Wanted, ProcessPoolExecutor]] = {}
    waiting = papers[::-1]
    try:
        while waiting or running:
            while waiting and idle:
                paper, worker = waiting.pop(), idle.pop()
                named = (
                    paper_folder(quiet, paper.named.id)
                    if isinstance(paper.named, PaperFolder)
                    else paper.named
                )
                running[worker.submit(build_paper, quiet, replace(paper, named=named), request)] = (
                    paper,
                    worker,
                )
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                paper, worker = running.pop(future)
                try:
                    outcome = future.result()
                except BrokenProcessPool:
                    outcome, worker = Outcome(paper.name, failure=_CRASH), _new_worker()
                idle.append(worker)
                request = _after(outcome, request)
                yield paper, outcome
    finally:
        for worker in idle:
            worker.shutdown()
        for process in multiprocessing.active_children():  # only after an interrupt
            process.kill()


def _after(outcome: Outcome, request: BuildRequest) -> BuildRequest:
    if outcome.failure and outcome.failure.ends_model_use:
        return replace(request, model_unavailable=outcome.failure.message)
    return request


def _new_worker() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), initializer=_follow_parent)


def _follow_parent() -> None:
    """A worker leaves Ctrl-C to its parent, and ends when the parent is killed."""

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    collect_rarely()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()
