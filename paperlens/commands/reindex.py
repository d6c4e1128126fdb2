"""Makes again all that is made from a paper's PDF."""

from paperlens.commands.publishing import republish
from paperlens.library.folder import PaperFolder
from paperlens.provenance.current import remake_guide
from paperlens.schema.paper import Paper
from paperlens.tutor.notes.shelf import notes_index
from paperlens.tutor.retrieval.encoder import load_encoder
from paperlens.tutor.retrieval.store import paper_index


def reindex_paper(folder: PaperFolder) -> Paper:
    with folder.lock():
        paper = folder.parse_again()
        remake_guide(folder)
    encoder = load_encoder(folder.workspace.reporter)
    paper_index(folder, encoder, again=True)
    notes_index(folder, encoder, again=True)
    republish(folder)
    return paper
