"""What a model stage is given."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from paperlens.knowledge.load import Knowledge
from paperlens.library.folder import PaperFolder
from paperlens.schema.decisions import Decision
from paperlens.schema.guide import Guide
from paperlens.schema.paper import Paper
from paperlens.schema.stages import Level, Stage


@dataclass(frozen=True)
class StageInputs:
    paper: Paper
    folder: PaperFolder
    knowledge: Knowledge
    level: Level
    decisions: Sequence[Decision]
    guide: Guide  # assembled from the rules and the earlier stages
    card_ids: Sequence[str]  # in use, so that a user's decisions find their cards again
    runs_in_use: Mapping[str, str]  # their names, by ID
    review: Callable[[Stage], Guide]  # assembles a candidate, which runs the static checks on its code
