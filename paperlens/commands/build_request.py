"""What a build is asked to do, and what came of it."""

from dataclasses import dataclass

from paperlens.schema.errors import ModelUnavailableError, PaperLensError
from paperlens.schema.library import Entry
from paperlens.schema.stages import Level


@dataclass(frozen=True)
class BuildRequest:
    no_model: bool = False
    require_model: bool = False
    refresh: frozenset[str] = frozenset()
    level: Level | None = None  # None: as stored, else the default
    public: bool = False
    private: bool | None = None  # None: as it was
    supplement: str | None = None  # a path or a link
    follow: bool = False
    code: str | None = None  # a path or a Git URL
    spare_core: bool = False  # no other paper needs it, or this one waits for the model
    named: bool = True  # whether the command or the reading list names this paper
    model_unavailable: str | None = None  # why, once an earlier paper of the batch has found out


@dataclass(frozen=True)
class Failure:
    """An error as plain data, so that it can cross from a worker process."""

    message: str
    exit_code: int
    ends_model_use: bool = False

    @staticmethod
    def of(error: PaperLensError) -> "Failure":
        return Failure(str(error), error.exit_code, isinstance(error, ModelUnavailableError))


@dataclass(frozen=True)
class Outcome:
    name: str  # as the user gave it
    entry: Entry | None = None  # None: there is no guide
    requests: int = 0
    failure: Failure | None = None
