"""Makes again all that is made from a paper's PDF."""

from paperlens.commands.publishing import republish
from paperlens.library.folder import PaperFolder
from paperlens.provenance.current import remake_guide
from paperlens.schema.paper import Paper


def reindex_paper(folder: PaperFolder) -> Paper:
    with folder.lock():
        paper = folder.parse_again()
        remake_guide(folder)
    republish(folder)
    return paper
