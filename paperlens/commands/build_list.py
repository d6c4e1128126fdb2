"""Works out which papers a `build` is about."""

from dataclasses import dataclass
from pathlib import Path

from paperlens.commands.build_request import Failure, Outcome
from paperlens.commands.naming import Named, read_name
from paperlens.library.folder import paper_folders
from paperlens.library.workspace import SAMPLE, Workspace
from paperlens.schema.errors import InputError
from paperlens.sources.reading_list import ListedLine, read_reading_list


@dataclass(frozen=True)
class Wanted:
    name: str
    named: Named
    asked_for: bool = True  # false for a paper that is merely in the library


def papers_to_build(workspace: Workspace, typed: list[str], lists: list[Path]) -> list[Wanted | Outcome]:
    """Each paper once, in the order given. A name that cannot be read is already a failed outcome."""
    everything = not typed and not lists
    if everything and (default_list := workspace.papers / "papers.txt").is_file():
        lists = [default_list]
    items = [_typed(workspace, name) for name in typed]
    for path, line in [(file, line) for file in lists for line in read_reading_list(file)]:
        if line.in_bibtex and line.source is None:  # a bibliography has books in it too
            workspace.reporter.notice(
                f"Line {line.number} of {path} names no paper to fetch: {line.text[:80]}"
            )
        else:
            items.append(_listed(workspace, path, line))
    if everything:
        items += [Wanted(folder.id, folder, asked_for=False) for folder in paper_folders(workspace)]
    if everything and not items:
        workspace.reporter.notice("No paper was named and the library is empty, so this builds the sample.")
        items = [Wanted("sample", SAMPLE)]
    unique: dict[object, Wanted | Outcome] = {}
    for item in items:
        unique.setdefault(item.named if isinstance(item, Wanted) else item.name, item)
    return list(unique.values())


def _typed(workspace: Workspace, name: str) -> Wanted | Outcome:
    try:
        return Wanted(name, read_name(workspace, name))
    except InputError as error:
        return Outcome(name, failure=Failure.of(error))


def _listed(workspace: Workspace, path: Path, line: ListedLine) -> Wanted | Outcome:
    if line.source is not None:
        return Wanted(line.text, line.source)
    # A stored paper's ID may stand in a list. A row number may not: it means another paper each day.
    if not line.text.lstrip("-").isdecimal() and isinstance(item := _typed(workspace, line.text), Wanted):
        return item
    error = InputError(
        f"line {line.number} of {path} ('{line.text[:80]}') is not one reference, link or existing file",
        "Correct the line, or start it with #",
    )
    return Outcome(f"{path.name}, line {line.number}", failure=Failure.of(error))
