"""What `build` prints when it ends."""

from paperlens.cli.terminal import say, say_json, say_table, tell
from paperlens.commands.build_request import Outcome
from paperlens.library.folder import paper_folder
from paperlens.library.workspace import Workspace
from paperlens.render.addresses import guide_page
from paperlens.schema.library import Entry


def report_build(workspace: Workspace, outcomes: list[Outcome], as_json: bool) -> None:
    if as_json:
        for outcome in outcomes:
            say_json(_as_json(workspace, outcome))
    elif len(outcomes) > 1:
        _say_batch(workspace, outcomes)
    elif outcomes and outcomes[0].entry:
        _say_paper(workspace, outcomes[0].entry, outcomes[0].requests)
    if not outcomes:
        tell("The list names no paper, so nothing was built.", "yellow")
    for outcome in outcomes:
        if outcome.failure:
            name = (
                f"{outcome.name}: "
                if len(outcomes) > 1 and outcome.name not in outcome.failure.message
                else ""
            )
            tell(f"build failed: {name}{' '.join(outcome.failure.message.split())}", "red")


def _status(outcome: Outcome) -> str:
    if outcome.failure is None:
        return "built"
    return "incomplete" if outcome.entry else "failed"


def _as_json(workspace: Workspace, outcome: Outcome) -> dict[str, object]:
    entry = outcome.entry
    return {
        "id": entry and entry.id,
        "input": outcome.name,
        "status": _status(outcome),
        "title": entry and entry.title,
        "reader": entry and entry.reader,
        "labels": entry and entry.labels,
        "open_cards": entry and entry.open_cards,
        "requests": outcome.requests,
        "second_reading": (entry and entry.second_reading) or None,
        "page": entry and str(guide_page(paper_folder(workspace, entry.id))),
        "error": outcome.failure and outcome.failure.message,
    }


def _say_paper(workspace: Workspace, entry: Entry, requests: int) -> None:
    say(f"{entry.title} ({entry.id})", "bold")
    say(f"  Read by         {entry.reader}")
    say("  Claims          " + ", ".join(f"{count} {label}" for label, count in entry.labels.items()))
    if entry.second_reading:
        say(f"  Second reading  {entry.second_reading}")
    say(f"  Open cards      {entry.open_cards}")
    say(f"  Model requests  {requests}")
    say(f"Open {guide_page(paper_folder(workspace, entry.id))}")


def _say_batch(workspace: Workspace, outcomes: list[Outcome]) -> None:
    say_table(
        ("ID", "Result", "Read by", "Stated", "Inferred", "Red", "Cards", "Requests"), map(_row, outcomes)
    )
    for entry in (outcome.entry for outcome in outcomes if outcome.entry and outcome.entry.second_reading):
        say(f"{entry.id}: {entry.second_reading}.")
    failed = sum(outcome.failure is not None for outcome in outcomes)
    say(f"{len(outcomes) - failed} of {len(outcomes)} built.")
    if any(outcome.entry for outcome in outcomes):
        say(f"Open {workspace.site / 'index.html'}")


def _row(outcome: Outcome) -> tuple[object, ...]:
    entry = outcome.entry
    if entry is None:
        return outcome.name[-40:], _status(outcome)
    stated, inferred = entry.labels["paper-stated"], entry.labels["inferred"]
    red = sum(entry.labels.values()) - stated - inferred
    return entry.id, _status(outcome), entry.reader, stated, inferred, red, entry.open_cards, outcome.requests
