"""Lists in a sentence, and two lists that are paired off: "a and b are 1 and 2"."""

import re
from collections.abc import Iterable
from typing import Protocol, TypeVar


class Stretch(Protocol):
    @property
    def start(self) -> int: ...

    @property
    def end(self) -> int: ...


Item = TypeVar("Item", bound=Stretch)


def joined(items: Iterable[Item], text: str, joiner: re.Pattern[str]) -> list[list[Item]]:
    """The items in groups, within which nothing but the joiner stands between two neighbours."""
    groups: list[list[Item]] = []
    for item in items:
        if groups and joiner.fullmatch(text, groups[-1][-1].end, item.start):
            groups[-1].append(item)
        else:
            groups.append([item])
    return groups


def pairs_off(text: str) -> bool:
    """Whether the text itself says that its lists go together item by item."""
    return "respectively" in text
