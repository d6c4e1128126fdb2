"""The way from a stored paper to its guide."""

from paperlens.guide.assemble import assemble_guide
from paperlens.knowledge.load import load_knowledge
from paperlens.library.folder import PaperFolder
from paperlens.rules.paper.reading import Reading
from paperlens.rules.reader import read_paper
from paperlens.schema.guide import Guide
from paperlens.schema.stages import Stage


class GuideMaker:
    """The rules read the paper once, however many guides are made while the model's stages arrive."""

    def __init__(self, folder: PaperFolder) -> None:
        self.paper = folder.paper()
        self.knowledge = load_knowledge(folder.workspace.knowledge_folder)
        self._folder = folder
        self._reading = Reading(self.paper, self.knowledge)
        self._by_rules = read_paper(self._reading)

    def guide(self, stages: list[Stage]) -> Guide:
        return assemble_guide(self._reading, self._by_rules, stages, self._folder.decisions())
