"""Makes again all that is made from a paper's PDF."""

from paperlens.commands.publishing import republish
from paperlens.guide.current import remake_guide
from paperlens.library.folder import PaperFolder
from paperlens.notes.shelf import notes_index
from paperlens.retrieval.encoder import load_encoder
from paperlens.retrieval.store import paper_index
from paperlens.schema.paper import Paper


def reindex_paper(folder: PaperFolder) -> Paper:
    with folder.lock():
        paper = folder.parse_again()
        remake_guide(folder)
    encoder = load_encoder(folder.workspace.reporter)
    paper_index(folder, encoder, again=True)
    notes_index(folder, encoder, again=True)
    republish(folder)
    return paper
