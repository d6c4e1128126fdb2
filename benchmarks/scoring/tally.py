"""Counts hits and tries for each figure."""

from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Any

Json = dict[str, Any]


class Tally:
    """Hits and tries per figure, pooled over all papers, with a line for every miss."""

    def __init__(self) -> None:
        self.hits: Counter[str] = Counter()
        self.tries: Counter[str] = Counter()
        self.misses: dict[str, list[str]] = defaultdict(list)
        self.paper = ""

    def count(self, figure: str, hit: bool, what: object) -> None:
        self.tries[figure] += 1
        self.hits[figure] += hit
        if not hit:
            self.misses[figure].append(f"{self.paper}: {what}")

    def match(
        self, figure: str, wanted: list[Json], found: list[Json], same: Callable[[Json, Json], bool]
    ) -> None:
        """Pair items one to one, and count both what was missed and what was made up."""
        left = list(found)
        for want in wanted:
            twin = next((item for item in left if same(want, item)), None)
            self.count(figure, twin is not None, f"missed {want}")
            if twin is not None:
                left.remove(twin)
                self.count(figure, True, twin)  # counted from both sides, hits/tries is F1
        for item in left:
            shown = {key: item.get(key) for key in ("kind", "label", "title", "page", "bbox")}
            self.count(figure, False, f"extra {shown}")

    def figures(self) -> dict[str, float]:
        return {name: self.hits[name] / tries for name, tries in self.tries.items()}
