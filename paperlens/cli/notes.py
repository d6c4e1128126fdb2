"""`summarize`, `summary`, `search`, `research`, `improve`, `save` and `compare`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Literal

import typer

from paperlens.cli.arguments import (
    PAPER_HELP,
    JsonOption,
    NoCheckOption,
    NoModelOption,
    PaperArgument,
    chosen_paper,
    workspace,
)
from paperlens.cli.terminal import is_interactive, say, say_json, tell

if TYPE_CHECKING:
    from paperlens.commands.note_result import ModelUse, NoteResult

Style = Literal["implementer", "overview"]
_IMPROVE = 'paperlens improve "FEEDBACK"'


def summarize(
    paper: PaperArgument,
    style: Annotated[Style, typer.Option(help="Who the summary is for.")] = "implementer",
    refresh: Annotated[
        bool, typer.Option("--refresh", help="Replace a summary that the model wrote or you improved.")
    ] = False,
    no_model: NoModelOption = False,
    no_check: NoCheckOption = False,
    as_json: JsonOption = False,
) -> None:
    """Write and save a summary, fetching the paper if need be."""
    from paperlens.commands.summaries import fetch_paper, summarize_paper

    folder = fetch_paper(workspace(), paper)
    _report(summarize_paper(folder, style, _use(no_model, no_check), refresh=refresh), as_json)


def summary(
    paper: PaperArgument,
    style: Annotated[Style | None, typer.Option(help="Which one, if both are saved.")] = None,
    no_model: NoModelOption = False,
    no_check: NoCheckOption = False,
    as_json: JsonOption = False,
) -> None:
    """Show a saved summary, and make it the draft."""
    from paperlens.commands.summaries import find_summary, no_summary, open_summary, summarize_paper

    folder = chosen_paper(paper)
    if saved := find_summary(folder, style):
        _report(open_summary(folder, saved), as_json)
        return
    error = no_summary(folder, style)
    if as_json or not is_interactive() or not typer.confirm(f"{error.cause}. Write one?", True, err=True):
        raise error
    _report(summarize_paper(folder, style or "implementer", _use(no_model, no_check), refresh=False), as_json)


def search(
    query: Annotated[list[str], typer.Argument(metavar="QUERY", help="A question or a few words.")],
    limit: Annotated[int, typer.Option(min=1, max=100, metavar="N", help="How many passages to show.")] = 8,
    no_model: NoModelOption = False,
    no_check: NoCheckOption = False,
    as_json: JsonOption = False,
) -> None:
    """Search the library's papers and saved notes by meaning."""
    from paperlens.commands.note_result import typed_text
    from paperlens.commands.searching import search_library

    text = typed_text(query, "query")
    _report_found(search_library(workspace(), text, limit, _use(no_model, no_check)), "search", text, as_json)


def research(
    question: Annotated[list[str], typer.Argument(metavar="QUESTION", help="What to find out.")],
    papers: Annotated[int, typer.Option(min=1, max=20, metavar="N", help="The most papers to draw on.")] = 5,
    no_model: NoModelOption = False,
    no_check: NoCheckOption = False,
    as_json: JsonOption = False,
) -> None:
    """Answer a question from several papers, with citations."""
    from paperlens.commands.note_result import typed_text
    from paperlens.commands.searching import research_question

    text = typed_text(question, "question")
    _report_found(
        research_question(workspace(), text, papers, _use(no_model, no_check)), "research", text, as_json
    )


def improve(
    feedback: Annotated[list[str], typer.Argument(metavar="FEEDBACK", help="What to change.")],
    no_model: Annotated[
        bool, typer.Option("--no-model", help="Refuse, as only the model can do it.")
    ] = False,
    no_check: NoCheckOption = False,
    as_json: JsonOption = False,
) -> None:
    """Have the model refine the draft.

    The draft is the last summary, search or research result.
    """
    from paperlens.commands.drafting import improve_draft
    from paperlens.commands.note_result import typed_text

    _report(improve_draft(workspace(), typed_text(feedback, "feedback"), _use(no_model, no_check)), as_json)


def save(
    replace: Annotated[
        bool, typer.Option("--replace", help="Overwrite a different saved note of the same name.")
    ] = False,
    previous: Annotated[
        bool, typer.Option("--previous", help="Save the improved draft that a newer one set aside.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Keep the draft with its papers, and show it in the site."""
    from paperlens.commands.drafting import save_note
    from paperlens.render.addresses import note_page

    saved = save_note(workspace(), replace=replace, previous=previous)
    note, papers = saved.note, [folder.id for folder in saved.folders]
    page = note_page(saved.folders[0], note)
    if as_json:
        status = "unchanged" if saved.already else "replaced" if saved.replaced else "new"
        say_json({"id": note.id, "kind": note.kind, "papers": papers, "status": status, "page": str(page)})
        return
    verb = "Already saved" if saved.already else "Saved"
    earlier = ", in place of the earlier version" if saved.replaced else ""
    say(f"{verb} the {note.kind} “{note.title}” as {note.id} with {', '.join(papers)}{earlier}.")
    say(f"Open {page}")


def compare(
    first: Annotated[str, typer.Argument(metavar="PAPER", help=f"The earlier paper. {PAPER_HELP}")],
    second: Annotated[str, typer.Argument(metavar="PAPER", help="The later paper.")],
    refresh: Annotated[bool, typer.Option("--refresh", help="Ask the model for a new explanation.")] = False,
    no_model: NoModelOption = False,
    no_check: NoCheckOption = False,
    as_json: JsonOption = False,
) -> None:
    """Show what changed between two papers.

    Also writes a side-by-side page into the site.
    """
    from paperlens.cli.note_report import report_note
    from paperlens.commands.compare import compare_papers
    from paperlens.commands.naming import choose_papers

    old, new = choose_papers(workspace(), [first, second])
    report_note(compare_papers(old, new, _use(no_model, no_check), refresh=refresh), as_json)


def _use(no_model: bool, no_check: bool) -> ModelUse:
    from paperlens.commands.note_result import ModelUse

    return ModelUse(no_model, no_check)


def _report(result: NoteResult, as_json: bool) -> None:
    from paperlens.cli.note_report import report_note

    sources = result.note.sources
    steps = [_IMPROVE] if workspace().config.api_key else []
    steps += [] if result.saved else ["paperlens save"]
    steps.append(f"paperlens open {sources[0].id}")
    report_note(result, as_json, " or ".join(steps))


def _report_found(result: NoteResult | None, kind: str, query: str, as_json: bool) -> None:
    from paperlens.cli.note_report import report_note

    if result:
        improving = f"{_IMPROVE}, " if workspace().config.api_key else ""
        report_note(result, as_json, f"{improving}paperlens save, paperlens summarize 1 or paperlens open 1")
    elif as_json:
        empty: dict[str, list[object]] = {name: [] for name in ("sources", "topics", "found", "claims")}
        say_json(
            {"id": None, "kind": kind, "query": query, **empty, "markdown": "", "saved": False, "requests": 0}
        )
    else:
        say("Nothing in the library is close to that.")
        tell("Try other words, or look on arXiv with `paperlens find QUERY`.", "dim")
