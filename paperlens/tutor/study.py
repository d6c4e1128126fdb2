"""All that is stored about the paper under discussion."""

from dataclasses import dataclass
from functools import cached_property

from paperlens.guide.current import current_guide
from paperlens.guide.gates import gate_for
from paperlens.knowledge.load import Knowledge, load_knowledge
from paperlens.library.folder import PaperFolder
from paperlens.provenance.gate import Gate
from paperlens.schema.claims import Claim, quotation
from paperlens.schema.guide import Guide
from paperlens.schema.paper import Paper
from paperlens.schema.stages import DEFAULT_LEVEL, Level


@dataclass
class Study:
    folder: PaperFolder

    @cached_property
    def paper(self) -> Paper:
        return self.folder.paper()

    @cached_property
    def guide(self) -> Guide:
        return current_guide(self.folder)

    @cached_property
    def knowledge(self) -> Knowledge:
        return load_knowledge(self.folder.workspace.knowledge_folder)

    @cached_property
    def gate(self) -> Gate:
        return gate_for(self.folder.workspace, [self.paper])

    @cached_property
    def level(self) -> Level:
        """The level that the guide was written for."""
        stages = self.folder.stages() if self.guide.stages else []
        return stages[-1].level if stages else DEFAULT_LEVEL

    def quote(self, passage_id: str) -> Claim:
        return self.gate.check(quotation(self.paper, passage_id))

    def reload_guide(self) -> None:
        self.guide = current_guide(self.folder)
