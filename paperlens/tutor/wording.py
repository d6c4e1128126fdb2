"""The words by which the tutor understands a question. They live in data/wording.yaml."""

from functools import cache
from pathlib import Path

import yaml

from paperlens.schema.base import Record

DATA = Path(__file__).parent / "data"


class Wording(Record):
    stop_words: frozenset[str]


def read_data(name: str) -> object:
    return yaml.load((DATA / name).read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def wording() -> Wording:
    return Wording.model_validate(read_data("wording.yaml"))
