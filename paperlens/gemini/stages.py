"""Runs one of the four model stages."""

from collections.abc import Callable

from paperlens.gemini.client import Gemini
from paperlens.gemini.code import write_code
from paperlens.gemini.comprehension import comprehend
from paperlens.gemini.figures import read_figures
from paperlens.gemini.inputs import StageInputs
from paperlens.gemini.run import StageRun
from paperlens.gemini.teaching import teach
from paperlens.gemini.tokens import stage_tokens
from paperlens.schema.findings import Findings
from paperlens.schema.stages import Stage, StageName

__all__ = ["StageInputs", "run_stage"]

READERS: dict[StageName, Callable[[StageRun], Findings]] = {
    "figures": read_figures,
    "comprehension": comprehend,
    "teaching": teach,
    "code": write_code,
}


def run_stage(name: StageName, inputs: StageInputs, client: Gemini) -> Stage:
    run = StageRun(name, inputs, client)
    # The first stage holds the whole paper, so a paper that is too long spends nothing.
    client.require_room(stage_tokens(run.paper_text))
    return run.record(READERS[name](run))
