"""`list` and `find`."""

from typing import Annotated

import typer

from paperlens.cli.arguments import JsonOption, workspace
from paperlens.cli.terminal import say, say_json, say_table, tell


def short_authors(authors: list[str]) -> str:
    return f"{authors[0]} et al." if len(authors) > 2 else ", ".join(authors)


def list_papers(as_json: JsonOption = False) -> None:
    """Show the library, with a row number for each paper."""
    from paperlens.commands.catalogue import list_library

    papers = list(enumerate(list_library(workspace()), 1))
    if as_json:
        say_json([{"row": row, **paper.model_dump(exclude={"handed_to"})} for row, paper in papers])
    elif not papers:
        say("The library is empty. Try `paperlens build sample`, or `paperlens find QUERY`.")
    else:
        rows = [
            (row, paper.id, paper.title, short_authors(paper.authors), paper.date or "")
            for row, paper in papers
        ]
        say_table(("#", "ID", "Title", "Authors", "Date"), rows)
        tell('Next: paperlens open 1, paperlens ask 1 "QUESTION" or paperlens summary 1', "dim")


def find(
    query: Annotated[list[str], typer.Argument(metavar="QUERY", help="Words, or arXiv's query syntax.")],
    limit: Annotated[int, typer.Option(min=1, max=100, metavar="N", help="How many papers to show.")] = 10,
    as_json: JsonOption = False,
) -> None:
    """Search arXiv, with a row number for each paper."""
    from paperlens.commands.catalogue import built_versions, find_on_arxiv

    here = workspace()
    found = find_on_arxiv(here, " ".join(query), limit)
    papers = [(row, paper, built_versions(here, paper.id)) for row, paper in enumerate(found, 1)]
    if as_json:
        say_json(
            [{"row": row, **paper.model_dump(), "built": paper.id in built} for row, paper, built in papers]
        )
    elif not papers:
        say("arXiv found nothing. Try fewer or other words.")
    else:
        rows = [
            (row, paper.id, paper.title, short_authors(paper.authors), paper.date, _built(paper.id, built))
            for row, paper, built in papers
        ]
        say_table(("#", "ID", "Title", "Authors", "Date", "Library"), rows)
        tell("Next: paperlens build 1 or paperlens summarize 1", "dim")


def _built(paper_id: str, versions: list[str]) -> str:
    return "built" if paper_id in versions else ", ".join(f"has {version}" for version in versions)
