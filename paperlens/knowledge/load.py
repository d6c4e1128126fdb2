"""Everything that PaperLens knows before it reads a paper."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from paperlens.knowledge.background import Background, load_background
from paperlens.knowledge.vocabulary import Vocabulary, load_vocabulary


@dataclass(frozen=True)
class Knowledge:
    custom: Path | None  # the folder of the user's own data files

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return load_vocabulary(self.custom)

    @cached_property
    def background(self) -> Background:
        return load_background(self.custom)


@cache
def load_knowledge(custom: Path | None = None) -> Knowledge:
    return Knowledge(custom)
