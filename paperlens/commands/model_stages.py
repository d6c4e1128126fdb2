"""Decides which model stages a paper needs, runs them, and stores each as it ends."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from paperlens.commands.build_request import BuildRequest, Failure
from paperlens.commands.second_reading import awaits_second_reading, check_stages
from paperlens.gemini.errors import OverTokenQuotaError
from paperlens.library.folder import PaperFolder
from paperlens.library.privacy import may_send, warn_before_sending, why_not_sent
from paperlens.library.refreshes import finished_refreshes, record_refresh
from paperlens.schema.errors import InputError, PaperLensError, ServiceError
from paperlens.schema.library import BuildOptions
from paperlens.schema.stages import CHECK, DEFAULT_LEVEL, STAGES, Level, Stage, StageName

if TYPE_CHECKING:
    from paperlens.gemini.client import Gemini
    from paperlens.guide.maker import GuideMaker


@dataclass(frozen=True)
class ModelOutcome:
    requests: int = 0
    banners: list[str] = field(default_factory=list)
    failure: Failure | None = None


def stages_to_run(folder: PaperFolder, request: BuildRequest) -> list[StageName]:
    if request.no_model:
        return []
    stored = {stage.name for stage in folder.stages()}
    refresh = request.refresh - finished_refreshes(folder)
    return [name for name in STAGES if name not in stored or name in refresh]


def needs_model(folder: PaperFolder, request: BuildRequest) -> bool:
    return bool(stages_to_run(folder, request)) or _needs_check(folder, request)


def _needs_check(folder: PaperFolder, request: BuildRequest) -> bool:
    asked = CHECK in request.refresh - finished_refreshes(folder)
    return not request.no_model and (asked or awaits_second_reading(folder))


def read_with_model(folder: PaperFolder, request: BuildRequest) -> ModelOutcome:
    if request.no_model:
        return ModelOutcome()
    _mention_changed_level(folder, request)
    if done := sorted(request.refresh & finished_refreshes(folder)):
        folder.workspace.reporter.notice(
            f"{folder.id}: the run that stopped had refreshed {', '.join(done)}."
        )
    # A second build of this paper waits here, and then finds the stages paid for.
    with folder.workspace.turn(f"stages-{folder.path.name}", f"is asking the model about {folder.id}"):
        if not needs_model(folder, request):
            return ModelOutcome()
        named = request.named or request.require_model
        if request.require_model and (reason := why_not_sent(folder, named=named)):
            raise InputError(reason.rstrip("."), "Or leave out --require-model")
        if folder.workspace.config.api_key is None or not may_send(folder, named=named):
            return _without_key(folder, request)
        outcome = _ask_model(folder, request) if stages_to_run(folder, request) else ModelOutcome()
        if outcome.failure or outcome.banners or not _needs_check(folder, request):
            return outcome
        requests = check_stages(folder, again=CHECK in request.refresh)
        if CHECK in request.refresh:
            record_refresh(folder, CHECK)
        return ModelOutcome(outcome.requests + requests)


def _without_key(folder: PaperFolder, request: BuildRequest) -> ModelOutcome:
    if request.require_model and stages_to_run(folder, request):
        raise InputError(f"{folder.id} needs the model, and there is no key", "Set GEMINI_API_KEY")
    return ModelOutcome(banners=_unfinished_banners(folder) if folder.stages() else [])


def _ask_model(folder: PaperFolder, request: BuildRequest) -> ModelOutcome:
    from paperlens.gemini.client import Gemini
    from paperlens.guide.maker import GuideMaker

    if request.model_unavailable:
        return _stopped(folder, 0, Failure(request.model_unavailable, ServiceError.exit_code, True))
    folder.decisions()  # a bad decisions file must stop us before any quota is spent
    client = Gemini(folder.workspace, folder.workspace.reporter, journal=folder.replies("stage"))
    maker = GuideMaker(folder)
    warn_before_sending(folder)
    try:
        for name in stages_to_run(folder, request):
            with folder.workspace.reporter.task(f"Asking for the {name} stage of {folder.id}"):
                _store(folder, _run_stage(folder, maker, name, _level(folder, request), client))
            if name in request.refresh:
                record_refresh(folder, name)
            folder.replies("stage").forget()
    except OverTokenQuotaError as error:
        if request.require_model:
            return _stopped(folder, client.usage.requests, Failure.of(error))
        folder.workspace.reporter.notice(f"{folder.id}: {error}")
        return ModelOutcome(client.usage.requests, _unfinished_banners(folder, str(error)))
    except PaperLensError as error:  # a failed save, too, has cost its requests
        return _stopped(folder, client.usage.requests, Failure.of(error))
    return ModelOutcome(client.usage.requests)


def _run_stage(
    folder: PaperFolder, maker: GuideMaker, name: StageName, level: Level, client: Gemini
) -> Stage:
    from paperlens.gemini.stages import StageInputs, run_stage

    decisions, stored = folder.decisions(), folder.stages()
    earlier = [stage for stage in stored if STAGES.index(stage.name) < STAGES.index(name)]
    so_far = maker.assemble(earlier).guide
    as_shown = so_far if stored == earlier else maker.assemble(stored).guide
    card_ids = [card.ambiguity_id for card in as_shown.cards] + [
        made.card for made in decisions if made.by == "resolve"
    ]
    inputs = StageInputs(
        paper=maker.paper,
        folder=folder,
        knowledge=maker.knowledge,
        level=level,
        decisions=decisions,
        guide=so_far,
        card_ids=list(dict.fromkeys(card_ids)),
        runs_in_use={run.id: run.name for run in as_shown.runs if as_shown is not so_far}
        | {made.run: made.experiment or "" for made in decisions if made.run},
        review=lambda candidate: maker.assemble([*earlier, candidate]).guide,
    )
    return run_stage(name, inputs, client)


def _store(folder: PaperFolder, new: Stage) -> None:
    with folder.lock():
        folder.save_stage(new)
        for stage in folder.stages():
            if STAGES.index(stage.name) > STAGES.index(new.name):
                folder.save_stage(stage.model_copy(update={"stale": True}))
        # If the build is killed now, a guide that another command makes must say that it is unfinished.
        folder.save_build_options(BuildOptions(banners=_unfinished_banners(folder)))
    for warning in new.warnings:
        folder.workspace.reporter.notice(f"{folder.id}: {warning}")


def _stored_level(folder: PaperFolder) -> Level | None:
    return next((stage.level for stage in folder.stages() if stage.name == "teaching"), None)


def _level(folder: PaperFolder, request: BuildRequest) -> Level:
    return request.level or _stored_level(folder) or DEFAULT_LEVEL


def _mention_changed_level(folder: PaperFolder, request: BuildRequest) -> None:
    stored = _stored_level(folder) if request.level else None
    if stored and stored != request.level and "teaching" not in request.refresh:
        folder.workspace.reporter.notice(
            f"{folder.id} was written for a {stored}. Add --refresh teaching to change its level."
        )


def _stopped(folder: PaperFolder, requests: int, failure: Failure) -> ModelOutcome:
    return ModelOutcome(requests, _unfinished_banners(folder, failure.message), failure)


def _unfinished_banners(folder: PaperFolder, reason: str = "") -> list[str]:
    stored = {stage.name for stage in folder.stages()}
    lacking = ", ".join(name for name in STAGES if name not in stored)
    if not lacking:
        return []
    source = "Those parts come" if stored else "This guide comes"
    cure = f"Why: {reason}" if reason else "Build it again with a key to finish it."
    return [f"The model did not finish these stages: {lacking}. {source} from the rule-based reader. {cure}"]
