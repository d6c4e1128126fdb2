"""Finds the passages that stored evidence points at, after a newer parser has renumbered or recut them."""

import re
import unicodedata
from collections import defaultdict
from functools import cached_property

from paperlens.schema.claims import Evidence
from paperlens.schema.paper import Box, Paper, Passage, Region

MIN_SHARED_AREA = 0.5  # of the smaller of two passages
MIN_SHARED_WORDS = 0.6  # of the shorter of two texts
MIN_PIECE = 20  # characters: a shorter text is inside another by chance


class Anchors:
    def __init__(self, paper: Paper) -> None:
        self.paper = paper

    def find(self, evidence: Evidence) -> list[Passage]:
        """The passages that now hold the quote: several if its sentence was split, none if it has gone."""
        if not evidence.quote.strip():
            return []
        same = self.paper.passages_by_id.get(evidence.passage)
        if same and same.text == evidence.quote and same.regions and _same_spot(same, evidence):
            return [same]
        return self._same_text(evidence) or self._same_place(evidence) or self._recut(evidence)

    @cached_property
    def _by_page(self) -> dict[int, list[Passage]]:
        pages: dict[int, list[Passage]] = defaultdict(list)
        for passage in self.paper.passages:
            for page in dict.fromkeys(region.page for region in passage.regions):
                pages[page].append(passage)
        return pages

    @cached_property
    def _by_text(self) -> dict[str, list[Passage]]:
        texts: dict[str, list[Passage]] = defaultdict(list)
        for passage in self.paper.passages:
            texts[_squashed(passage.text)].append(passage)
        return texts

    def _same_text(self, evidence: Evidence) -> list[Passage]:
        twins = self._by_text.get(_squashed(evidence.quote), [])
        if on_page := [twin for twin in twins if twin.page == evidence.page]:
            return [max(on_page, key=lambda twin: _shared_area(twin.regions, _regions(evidence)))]
        # A twin on another page may speak of another experiment, so it serves only when nothing is here.
        return twins if len(twins) == 1 and not self._same_place(evidence) else []

    def _same_place(self, evidence: Evidence) -> list[Passage]:
        regions = _regions(evidence)
        pages = dict.fromkeys(region.page for region in regions)
        nearby = {passage.id: passage for page in pages for passage in self._by_page.get(page, [])}
        return [
            passage
            for passage in nearby.values()
            if _shared_area(passage.regions, regions) >= MIN_SHARED_AREA
            and _shared_words(passage.text, evidence.quote) >= MIN_SHARED_WORDS
        ]

    def _recut(self, evidence: Evidence) -> list[Passage]:
        quote = _squashed(evidence.quote)
        texts = [(passage, _squashed(passage.text)) for passage in self._by_page.get(evidence.page, [])]
        holders = [passage for passage, text in texts if len(quote) >= MIN_PIECE and quote in text]
        if holders:
            return holders if len(holders) == 1 else []
        return [passage for passage, text in texts if len(text) >= MIN_PIECE and text in quote]


def _same_spot(passage: Passage, evidence: Evidence) -> bool:
    return passage.page == evidence.page and (
        not evidence.boxes
        or passage.regions[0].box == evidence.boxes[0]
        or _shared_area(passage.regions, _regions(evidence)) > 0
    )


def _regions(evidence: Evidence) -> list[Region]:
    return [*(Region(page=evidence.page, box=box) for box in evidence.boxes), *evidence.continued]


def _squashed(text: str) -> str:
    return re.sub(r"[\s{}]+", "", unicodedata.normalize("NFKC", text))


def _shared_words(first: str, second: str) -> float:
    ours, theirs = (set(re.findall(r"[^\W_]+", text.casefold())) for text in (first, second))
    return len(ours & theirs) / max(1, min(len(ours), len(theirs)))


def _shared_area(first: list[Region], second: list[Region]) -> float:
    shared = sum(_area(_intersection(a.box, b.box)) for a in first for b in second if a.page == b.page)
    smaller = min(sum(_area(region.box) for region in regions) for regions in (first, second))
    return shared / smaller if smaller else 0.0


def _intersection(a: Box, b: Box) -> Box:
    return (max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3]))


def _area(box: Box) -> float:
    return max(0.0, box[2] - box[0]) * max(0.0, box[3] - box[1])
