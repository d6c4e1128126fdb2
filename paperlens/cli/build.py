"""`build` and `reindex`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Literal

import typer

from paperlens.cli.arguments import PAPER_HELP, JsonOption, NoModelOption, PaperArgument, workspace
from paperlens.cli.terminal import say


class Refreshable(StrEnum):
    PDF = "pdf"
    FIGURES = "figures"
    COMPREHENSION = "comprehension"
    TEACHING = "teaching"
    CODE = "code"
    CHECK = "check"


def build(
    papers: Annotated[list[str] | None, typer.Argument(metavar="PAPER", help=PAPER_HELP)] = None,
    lists: Annotated[
        list[Path] | None,
        typer.Option("--from", metavar="FILE", help="A reading list, one paper a line, or BibTeX."),
    ] = None,
    no_model: NoModelOption = False,
    require_model: Annotated[
        bool, typer.Option("--require-model", help="Fail unless the model wrote the whole guide.")
    ] = False,
    refresh: Annotated[
        list[Refreshable] | None,
        typer.Option(metavar="STAGE", help="Do again: pdf, figures, comprehension, teaching, code or check."),
    ] = None,
    level: Annotated[
        Literal["student", "practitioner"] | None,
        typer.Option(help="Who the model writes for. A new paper is written for a practitioner."),
    ] = None,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Papers at once. The default is the cores, up to 4."),
    ] = None,
    public: Annotated[
        bool, typer.Option("--public", help="Leave PDFs, whole pages and conversations out of the site.")
    ] = False,
    private: Annotated[
        bool | None,
        typer.Option(
            "--private/--no-private", help="Never send these papers, nor put them in a public site."
        ),
    ] = None,
    supplement: Annotated[
        str | None,
        typer.Option(metavar="PDF", help="A second PDF, by path or link, to read as part of the paper."),
    ] = None,
    follow: Annotated[
        bool,
        typer.Option(
            "--follow", help="Fetch the papers that settings are handed to, and read them by rules."
        ),
    ] = False,
    code: Annotated[
        str | None,
        typer.Option(metavar="PATH_OR_GIT_URL", help="The authors' code, to set beside the paper's values."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Read papers and write their guides.

    With no PAPER, builds papers/papers.txt and all that is in the library. `sample` names the sample paper.
    """
    from paperlens.cli.build_report import report_build
    from paperlens.commands.batch import build_papers, exit_code
    from paperlens.commands.build_request import BuildRequest

    here = workspace()
    request = BuildRequest(
        no_model,
        require_model,
        frozenset(map(str, refresh or ())),
        level,
        public,
        private,
        supplement,
        follow,
        code,
    )
    outcomes = build_papers(here, papers or [], lists or [], request, jobs)
    report_build(here, outcomes, as_json)
    raise typer.Exit(exit_code(outcomes))


def reindex(paper: PaperArgument) -> None:
    """Parse and index a paper again, with no model request."""
    from paperlens.commands.naming import stored_paper
    from paperlens.commands.reindex import reindex_paper

    parsed = reindex_paper(stored_paper(workspace(), paper))
    say(f"Reindexed {parsed.id}: {len(parsed.passages)} passages on {len(parsed.page_sizes)} pages.")
