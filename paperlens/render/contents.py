"""All that one guide's site shows."""

from collections.abc import Iterator
from dataclasses import dataclass

from paperlens.guide.current import current_guide
from paperlens.knowledge.load import load_knowledge
from paperlens.knowledge.vocabulary import Vocabulary
from paperlens.library.folder import PaperFolder, paper_folder, paper_folders
from paperlens.library.privacy import read_privacy
from paperlens.provenance.code.comments import finish_comments
from paperlens.schema.conversation import Conversation
from paperlens.schema.errors import PaperLensError
from paperlens.schema.guide import Guide
from paperlens.schema.notes import Note
from paperlens.schema.paper import Paper


@dataclass(frozen=True)
class Contents:
    guide: Guide
    paper: Paper
    notes: list[Note]
    conversations: list[Conversation]
    public: bool
    vocabulary: Vocabulary
    undone: list[str]  # a card for each decision that was taken back


def read_contents(folder: PaperFolder, *, public: bool) -> Contents:
    """Notes and answers pass the gate again: the parser, or a person, may have changed things since."""
    guide, paper = current_guide(folder), folder.paper()
    knowledge = load_knowledge(folder.workspace.knowledge_folder)
    notes, conversations = (
        (_publishable_notes(folder), []) if public else (folder.notes(), folder.conversations())
    )
    if notes or conversations:
        from paperlens.guide.gates import gated

        papers = [paper, *_readable(other_sources(folder, notes))]
        notes, conversations = (
            gated(folder.workspace, notes, papers),
            gated(folder.workspace, conversations, [paper]),
        )
        conversations = finish_comments(conversations)
    return Contents(guide, paper, notes, conversations, public, knowledge.vocabulary, folder.undone())


def _publishable_notes(folder: PaperFolder) -> list[Note]:
    """Taking a paper out of the library keeps it from the public, and so must keep back what quotes it."""
    library = folder.workspace
    return [
        note
        for note in folder.notes()
        if all(_is_publishable(paper_folder(library, cited.id)) for cited in note.sources)
    ]


def _is_publishable(folder: PaperFolder) -> bool:
    return folder.exists() and not read_privacy(folder).private


def _readable(folders: list[PaperFolder]) -> Iterator[Paper]:
    """Another paper's damage must not stop this guide. Claims that cite it show as unverified."""
    for folder in folders:
        try:
            yield folder.paper()
        except PaperLensError as error:
            folder.workspace.reporter.notice(f"Notes that cite {folder.id} cannot be checked: {error}")


def other_sources(folder: PaperFolder, notes: list[Note]) -> list[PaperFolder]:
    """The library's other papers that these notes draw on."""
    cited = {source.id for note in notes for source in note.sources} - {folder.id}
    return [other for other in paper_folders(folder.workspace) if other.id in cited] if cited else []
