"""Finds and reads the papers that a paper hands its settings to. It makes no model request."""

import tempfile
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from paperlens.commands.ingest import arxiv_service
from paperlens.commands.parsing import parse_file
from paperlens.guide.current import current_guide
from paperlens.library.folder import PaperFolder, paper_folder, paper_folders
from paperlens.library.privacy import read_privacy
from paperlens.library.workspace import Workspace
from paperlens.schema.base import replace_parts
from paperlens.schema.claims import Evidence
from paperlens.schema.errors import PaperLensError
from paperlens.schema.guide import Guide
from paperlens.schema.handovers import Cited, Inherited
from paperlens.schema.library import Listing
from paperlens.schema.paper import Paper
from paperlens.sources.citations import is_cited_as, possible_titles, printed_id
from paperlens.sources.references import ArxivReference, read_arxiv_reference

MOST_STEPS, MOST_PAPERS = 2, 5


@dataclass
class Follower:
    workspace: Workspace
    fetch: bool  # otherwise only the library is looked in
    _seen: list[Listing] = field(default_factory=list)

    def update(self, folder: PaperFolder, paper: Listing, references: list[str]) -> bool:
        """Whether what the paper inherits has changed. What was fetched once is kept."""
        stored = folder.inherited()
        self._seen = [paper]
        known = {cited.reference: cited for cited in stored.papers}
        for reference in references:
            if cited := self._read(reference, MOST_STEPS, fetch=self.fetch and reference not in known):
                known[reference] = cited
        new = Inherited(papers=list(known.values()))
        if new != stored:
            folder.save_inherited(new)
        return new != stored

    @cached_property
    def _library(self) -> list[Listing]:
        """A private paper's words must not reach another paper's guide."""
        folders = paper_folders(self.workspace)
        return [entry for folder in folders if (entry := folder.entry()) and not read_privacy(folder).private]

    def _read(self, reference: str, steps: int, *, fetch: bool) -> Cited | None:
        if len(self._seen) > MOST_PAPERS or any(is_cited_as(paper, reference) for paper in self._seen[:1]):
            return None
        try:
            found = self._from_library(reference) or (self._from_arxiv(reference) if fetch else None)
        except PaperLensError as error:
            self.workspace.reporter.notice(f"“{reference[:120]}” could not be read: {error}")
            return None
        if found is None:
            return None
        paper, folder = found
        if all(paper.id != seen.id for seen in self._seen):
            self._seen.append(Listing(id=paper.id, title=paper.title, authors=paper.authors))
        return _as_cited(reference, paper, self._guide(paper, folder, steps - 1, fetch=fetch))

    def _guide(self, paper: Paper, folder: PaperFolder | None, steps: int, *, fetch: bool) -> Guide:
        """Made afresh, so that neither a user's values nor what a circle brought count as that paper's."""
        from paperlens.guide.maker import GuideMaker

        if folder and _is_plain(folder) and not (steps and current_guide(folder).handed_to):
            return current_guide(folder)
        maker = GuideMaker(folder or paper_folder(self.workspace, paper.id), paper)
        stages = folder.stages() if folder and folder.build_options().use_stages else []
        guide = maker.undecided(stages, [])
        further = [self._read(text, steps, fetch=fetch) for text in guide.handed_to] if steps else []
        return maker.undecided(stages, list(filter(None, further))) if any(further) else guide

    def _from_library(self, reference: str) -> tuple[Paper, PaperFolder] | None:
        matches = [entry for entry in self._library if is_cited_as(entry, reference)]
        folder = paper_folder(self.workspace, matches[-1].id) if matches else None
        return (folder.paper(), folder) if folder else None

    def _from_arxiv(self, reference: str) -> tuple[Paper, None] | None:
        wanted = printed_id(reference) or self._search(reference)
        if wanted is None:
            self.workspace.reporter.notice(
                f"“{reference[:120]}” was not found on arXiv. "
                "Run `paperlens build ITS-PDF`, then build this paper again."
            )
            return None
        with tempfile.TemporaryDirectory() as scratch:
            listing = arxiv_service(self.workspace).fetch(wanted, pdf := Path(scratch, "cited.pdf"))
            paper = parse_file(self.workspace, pdf, str(wanted))
        return paper.model_copy(update={"id": listing.id if listing else str(wanted)}), None

    def _search(self, reference: str) -> ArxivReference | None:
        for title in possible_titles(reference)[:2]:
            listings = arxiv_service(self.workspace).find_title(title)
            if matches := [listing for listing in listings if is_cited_as(listing, reference)]:
                return read_arxiv_reference(matches[0].id) if len(matches) == 1 else None
        return None


def _is_plain(folder: PaperFolder) -> bool:
    return not (folder.decisions() or folder.inherited().papers or folder.authors_code().values)


def _as_cited(reference: str, paper: Paper, guide: Guide) -> Cited:
    def named(evidence: Evidence) -> Evidence:
        """With no boxes, a link leads to the paper itself, which need not be in the library."""
        return evidence.model_copy(update={"paper": evidence.paper or paper.id, "boxes": [], "continued": []})

    read = {
        run: [
            line.model_copy(update={"card": None})
            for line in replace_parts(config, Evidence, named)
            if line.is_read
        ]
        for run, config in guide.configs.items()
    }
    runs = [run.model_copy(update={"evidence": [], "targets": []}) for run in guide.runs]
    return Cited(reference=reference, paper=paper.id, title=paper.title, runs=runs, configs=read)
