"""The library as a search sees it: an index for each paper, and one for its saved notes."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

from paperlens.library.fingerprints import digest, tree_digest
from paperlens.library.folder import PaperFolder
from paperlens.library.workspace import Workspace
from paperlens.notes.making import shown_claims
from paperlens.retrieval.encoder import Encoder, load_encoder
from paperlens.retrieval.index import Entry, TextIndex
from paperlens.retrieval.store import paper_index, stored_index
from paperlens.schema.claims import Claim
from paperlens.schema.errors import InputError, PaperLensError, as_user_error
from paperlens.schema.notes import Note
from paperlens.schema.paper import Paper


@dataclass(frozen=True, eq=False)
class Volume:
    folder: PaperFolder
    index: TextIndex


class Shelf:
    """A folder that cannot be read is left out, with a notice."""

    def __init__(self, workspace: Workspace, folders: Sequence[PaperFolder]) -> None:
        if not folders:
            raise InputError("the library is empty", "Run `paperlens build PAPER` first")
        self.workspace = workspace
        self.encoder = load_encoder(workspace.reporter)
        self._folders = {folder.id: folder for folder in folders}
        self._papers: dict[str, Paper | None] = {}

    @cached_property
    def passages(self) -> list[Volume]:
        volumes = []
        for folder in self._folders.values():
            with self.skipping(folder.id):
                volumes.append(Volume(folder, paper_index(folder, self.encoder)))
        if not volumes:
            raise InputError("no paper in the library could be read", "Run `paperlens build` to restore them")
        return volumes

    @cached_property
    def notes(self) -> list[Volume]:
        volumes = []
        for folder in (volume.folder for volume in self.passages):
            with self.skipping(f"the notes on {folder.id}"):
                if folder.kept.path("notes").is_dir():
                    volumes.append(Volume(folder, notes_index(folder, self.encoder)))
        return volumes

    def paper(self, paper_id: str) -> Paper | None:
        """Loading is what costs time, so only the papers that a search returns are loaded."""
        if paper_id not in self._papers:
            self._papers[paper_id] = None
            if folder := self._folders.get(paper_id):
                with self.skipping(paper_id):
                    self._papers[paper_id] = folder.paper()
        return self._papers[paper_id]

    @contextmanager
    def skipping(self, what: str) -> Iterator[None]:
        try:
            yield
        except (PaperLensError, OSError) as error:
            self.workspace.reporter.notice(f"Left out {what}: {as_user_error(error)}")


def notes_index(folder: PaperFolder, encoder: Encoder | None, *, again: bool = False) -> TextIndex:
    """An entry for each claim of each saved note. Its ID is the note's."""

    def entries() -> list[Entry]:
        return [
            Entry(note.id, claim.text, context)
            for note in folder.notes()
            for context, claim in indexed_claims(note)
        ]

    key = digest(folder.id, tree_digest(folder.kept.path("notes"), "*.json"))
    return stored_index(folder, "notes", key, entries, encoder, again=again)


def indexed_claims(note: Note) -> list[tuple[str, Claim]]:
    """Each claim, with the heading or the question that it is matched together with."""
    if note.kind in ("search", "research"):
        return [(note.query, claim) for claim in shown_claims(note)]
    by_topic = [(topic.title, claim) for topic in note.topics for claim in shown_claims(topic)]
    return by_topic + [(item.subject, claim) for item in note.differences for claim in shown_claims(item)]
