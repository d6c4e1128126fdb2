"""The runs' settings as the Hyperparameters page lays them out."""

import unicodedata
from dataclasses import dataclass, field

from paperlens.knowledge.vocabulary import Vocabulary
from paperlens.schema.findings import Setting
from paperlens.schema.guide import Guide
from paperlens.schema.runs import Line


@dataclass
class GridLine:
    """A line that stands once in the page, however many runs share it."""

    line: Line
    synonyms: str
    runs: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Across:
    """One setting in every run."""

    line: Line  # the first, for its name
    cells: list[Line | None]

    @property
    def differs(self) -> bool:
        return len({_compared(cell) for cell in self.cells}) > 1

    def departs(self, cell: Line | None) -> bool:
        """Whether it is not as in the main run."""
        return _compared(cell) != _compared(self.cells[0])


def grid_lines(guide: Guide, vocabulary: Vocabulary) -> list[GridLine]:
    """Values that were read, then those that are unsure, then the gaps."""
    shown: dict[str, GridLine] = {}
    for run_id, config in guide.configs.items():
        for line in config:
            key = line.model_dump_json()
            shown.setdefault(key, GridLine(line, synonyms(line, vocabulary))).runs.append(run_id)
    keys = dict.fromkeys([*vocabulary.settings, *(item.line.key for item in shown.values())])
    ranks = {key: rank for rank, key in enumerate(keys)}
    return sorted(shown.values(), key=lambda item: (_tier(item.line), ranks[item.line.key]))


def runs_side_by_side(guide: Guide) -> list[Across]:
    """The settings that some run has a value for, those that differ first."""
    configs = [{ln.config_key: ln for ln in guide.configs[run.id] if _is_set(ln)} for run in guide.runs]
    keys = dict.fromkeys(key for config in configs for key in config)
    lines = {key: line for config in reversed(configs) for key, line in config.items()}
    rows = (Across(lines[key], [config.get(key) for config in configs]) for key in keys)
    return sorted(rows, key=lambda row: not row.differs)


def rows_of_no_run(guide: Guide) -> list[Setting]:
    """Ablations, sweeps, baselines, and values whose run could not be told."""
    return [row for row in guide.settings if row.value and not row.runs and row.provenance != "unverified"]


def synonyms(item: Line | Setting, vocabulary: Vocabulary) -> str:
    kind = vocabulary.settings.get(item.key)
    names = [item.name, *([kind.name, *kind.aliases, *kind.symbols] if kind else [])]
    greek = (unicodedata.name(char).split()[-1] for char in "".join(names) if "α" <= char <= "ω")
    return "|".join(dict.fromkeys([*names[1:], *(name.replace("LAMDA", "LAMBDA") for name in greek)])).lower()


def _is_set(line: Line) -> bool:
    return line.is_read or line.user_value is not None


def _tier(line: Line) -> int:
    return 0 if _is_set(line) or line.dropped else 1 if line.provenance == "inferred" else 2


def _compared(line: Line | None) -> object:
    return line and ((line.value or "").casefold() if line.number is None else (line.number, line.unit))
