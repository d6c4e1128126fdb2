"""The way from a stored paper to its guide."""

from paperlens.guide.assemble import Assembled, assemble_guide
from paperlens.guide.kept import Kept
from paperlens.knowledge.load import load_knowledge
from paperlens.library.folder import PaperFolder
from paperlens.rules.reading import Reading
from paperlens.schema.checks import Checks
from paperlens.schema.findings import Findings
from paperlens.schema.guide import Guide
from paperlens.schema.handovers import Cited
from paperlens.schema.paper import Paper
from paperlens.schema.stages import Stage


class GuideMaker:
    """The rules read the paper once, however many guides are made while the model's stages arrive.

    A `paper` that is given is read afresh, with nothing taken from `derived/`.
    """

    def __init__(self, folder: PaperFolder, paper: Paper | None = None) -> None:
        self.paper = paper or folder.paper()
        self.knowledge = load_knowledge(folder.workspace.knowledge_folder)
        self._folder = folder
        self.reading = Reading(self.paper, self.knowledge)
        self._by_rules = _read_by_rules(self.reading) if paper else self._stored_reading()

    def _stored_reading(self) -> Findings:
        """A decision or a new stage does not change what the rules find."""
        derived, key = self._folder.derived, self._folder.rules_key()
        findings = derived.read("rules.json", Findings, key)
        if findings is None:
            derived.write("rules.json", findings := _read_by_rules(self.reading), key)
        return findings

    def assemble(self, stages: list[Stage]) -> Assembled:
        folder = self._folder
        kept = Kept(
            stages, self._checks(stages), folder.decisions(), folder.inherited().papers, folder.authors_code()
        )
        return assemble_guide(self.reading, self._by_rules, kept)

    def undecided(self, stages: list[Stage], cited: list[Cited]) -> Guide:
        """What the paper itself gives, without the user's decisions or the authors' code."""
        return assemble_guide(
            self.reading, self._by_rules, Kept(stages, self._checks(stages), [], cited)
        ).guide

    def _checks(self, stages: list[Stage]) -> Checks:
        return self._folder.checks() if stages else Checks()

    def as_built(self) -> Guide:
        """From all that is stored, in the way that the last build chose."""
        options = self._folder.build_options()
        guide = self.assemble(self._folder.stages() if options.use_stages else []).guide
        guide.banners[:0] = options.banners
        return guide


def _read_by_rules(reading: Reading) -> Findings:
    from paperlens.rules.reader import read_paper

    return read_paper(reading)
