"""The words by which the tutor understands a question. They live in data/wording.yaml."""

from functools import cache
from pathlib import Path

from paperlens.knowledge.files import read_yaml
from paperlens.retrieval.wording import AnyCase
from paperlens.schema.base import Record
from paperlens.schema.conversation import TutorStage

DATA = Path(__file__).parent / "data"


class Wording(Record):
    fillers: frozenset[str]
    next: frozenset[str]
    retry: frozenset[str]
    stages: dict[TutorStage, frozenset[str]]
    definition_leads: list[str]
    definition_tails: frozenset[str]
    student_cues: list[str]
    general_words: list[str]
    patterns: dict[str, AnyCase]


def read_data(name: str) -> object:
    return read_yaml(DATA / name)


@cache
def wording() -> Wording:
    return Wording.model_validate(read_data("wording.yaml"))
