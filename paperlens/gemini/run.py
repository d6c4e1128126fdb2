"""One stage in progress: its share of the paper's requests, and its record."""

from collections.abc import Mapping, Sequence

from paperlens.gemini.client import Gemini, Picture
from paperlens.gemini.inputs import StageInputs
from paperlens.gemini.paper_text import abridged, as_data, excerpt, numbered_paper
from paperlens.gemini.parser import Shape
from paperlens.schema.base import parts_of
from paperlens.schema.checks import Usage
from paperlens.schema.claims import Evidence
from paperlens.schema.findings import Findings
from paperlens.schema.paper import Paper
from paperlens.schema.stages import STAGES, Stage, StageName

REQUESTS_PER_PAPER = 6  # one for each stage, and two to share for retries, continuations and repairs


class StageRun:
    def __init__(self, name: StageName, inputs: StageInputs, client: Gemini) -> None:
        self.name = name
        self.inputs = inputs
        self.client = client
        self.paper_text = numbered_paper(self._paper_to_send())
        self.warnings: list[str] = []
        self._before = client.cost

    def _paper_to_send(self) -> Paper:
        paper, guide = self.inputs.paper, self.inputs.guide
        if self.name in ("figures", "comprehension"):
            return paper
        cited = {evidence.passage for evidence in parts_of(guide.runs, Evidence)}
        kept = {passage.id for passage in abridged(paper, guide.settings_tables).passages}
        return excerpt(paper, kept | cited)

    @property
    def usage(self) -> Usage:
        return self.client.cost.since(self._before)

    @property
    def requests_left(self) -> int:
        """What the earlier stages have not spent, less one request for each later stage."""
        position = STAGES.index(self.name)
        spent = sum(s.usage.requests for s in self.inputs.guide.stages if s.name in STAGES[:position])
        share = REQUESTS_PER_PAPER - spent - len(STAGES[position + 1 :])
        return max(share, 1) - self.usage.requests

    def ask(
        self,
        shape: type[Shape],
        notes: Mapping[str, str],
        *,
        essential: str | None = None,
        pictures: Sequence[Picture] = (),
        follow_up: str | None = None,
        paper_text: str | None = None,
    ) -> Shape:
        variables = {"paper": paper_text or self.paper_text} | {
            name: as_data(note) or "(none)" for name, note in notes.items()
        }
        reply = self.client.structured(
            self.name,
            variables,
            shape,
            pictures=pictures,
            essential=essential,
            follow_up=follow_up,
            max_requests=1 if follow_up else self.requests_left,
        )
        if reply.dropped:
            items = "1 malformed item was" if reply.dropped == 1 else f"{reply.dropped} malformed items were"
            self.warnings.append(f"{items} left out of the {self.name} stage.")
        return reply.value

    def record(self, findings: Findings) -> Stage:
        shown = self.inputs.decisions if self.name == "code" else []
        return Stage(
            name=self.name,
            model=self.client.model_name,
            prompt=self.client.prompt(self.name).name,
            usage=self.usage,
            level=self.inputs.level,
            decisions={decision.card: decision.summary for decision in shown},
            warnings=list(self.warnings),
            findings=findings,
        )
