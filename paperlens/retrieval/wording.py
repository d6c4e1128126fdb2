"""The word lists and weights of a search. They live in data/."""

import re
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator

from paperlens.knowledge.files import read_yaml
from paperlens.schema.base import Record

DATA = Path(__file__).parent / "data"
AnyCase = Annotated[re.Pattern[str], BeforeValidator(lambda pattern: re.compile(pattern, re.IGNORECASE))]


class SearchWording(Record):
    stop_words: frozenset[str]
    patterns: dict[str, AnyCase]


@cache
def search_wording() -> SearchWording:
    return SearchWording.model_validate(read_yaml(DATA / "wording.yaml"))
