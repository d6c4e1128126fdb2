"""Settings in tables, whether they name the rows or the columns."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from paperlens.knowledge.vocabulary import SettingType, Vocabulary
from paperlens.rules.grid.cells import heading_setting, read_cell
from paperlens.rules.grid.experiments import Namer
from paperlens.rules.grid.hits import Hit
from paperlens.rules.grid.sentence import has_citation, without_citations
from paperlens.rules.grid.symbols import Meaning
from paperlens.schema.findings import Role
from paperlens.schema.paper import Cell, Element, Paper, Row

_CAPTION_NAME = re.compile(r"\b(?:for|on|in|of) (?:(?:pre-?training|fine-?tuning|training) )?|^")


def read_table(
    paper: Paper, element: Element, vocabulary: Vocabulary, meanings: dict[str, Meaning], namer: Namer
) -> Iterator[Hit]:
    if element.rows:
        yield from _Table(paper, element, vocabulary, meanings, namer).hits()


@dataclass
class _Table:
    paper: Paper
    element: Element
    vocabulary: Vocabulary
    meanings: dict[str, Meaning]
    namer: Namer

    def hits(self) -> Iterator[Hit]:
        named_rows = {
            s.id for row in self.element.rows if row.headings and (s := self._known(row.headings[-1]))
        }
        by_rows = len(named_rows) >= (1 if self._announces_settings else 3)
        for row in self.element.rows:
            for cell in row.cells:
                yield from self._named_by_row(row, cell) if by_rows else self._named_by_column(row, cell)

    def _named_by_row(self, row: Row, cell: Cell) -> Iterator[Hit]:
        if not row.headings:
            return
        *blocks, heading = row.headings
        everywhere = len(cell.columns) > 1 and len(row.cells) == 1
        for column in [_shared(cell.columns)] if everywhere else cell.columns:
            searched = any(
                re.search(r"(?i)search|range|sweep|grid|tried|candidates", part) for part in column
            )
            role: Role = "search" if searched else "main"
            yield from self._hits(row, cell, heading, [*blocks, *column], role, own=True)

    def _named_by_column(self, row: Row, cell: Cell) -> Iterator[Hit]:
        if len(cell.columns) != 1 or not cell.columns[0]:
            return
        *groups, heading = cell.columns[0]
        if not self._known(heading) or (not self._announces_settings and self._named_columns < 2):
            return
        role = self._role
        if has_citation(" ".join(row.headings)) or self.vocabulary.cue("others").search(
            " ".join(row.headings)
        ):
            role = "baseline"
        yield from self._hits(row, cell, heading, [*groups, *row.headings], role, own=False)

    def _hits(
        self, row: Row, cell: Cell, heading: str, names: list[str], role: Role, *, own: bool
    ) -> Iterator[Hit]:
        passage = self.paper.passages_by_id[row.passage]
        hits = read_cell(heading, cell.text, passage, self._context, self.vocabulary, self.meanings, own=own)
        for hit in hits:
            hit.role = role if role != "main" else hit.role
            parts = [without_citations(name).strip() for name in names]
            hit.experiment = [
                self._caption_name,
                *(part for part in parts if self._tells_apart(part)),
                *hit.experiment,
            ]
            hit.support = [*self._caption_passages, *hit.support]
            hit.doubt = (
                hit.doubt or passage.doubt or ("" if cell.sure else "The cell's row or column is a guess.")
            )
            yield hit

    def _known(self, heading: str) -> SettingType | None:
        return heading_setting(heading, self._context, self.vocabulary, self.meanings)

    def _tells_apart(self, name: str) -> bool:
        return any(map(str.isalnum, self.vocabulary.cue("plain_heading").sub("", name))) or name in (
            "A",
            "Default",
        )

    @cached_property
    def _caption(self) -> str:
        return re.split(r"(?<=[a-z)])\. ", without_citations(self.element.title))[0]

    @cached_property
    def _caption_passages(self) -> list[str]:
        first = self.element.passages[:1]
        return [id_ for id_ in first if self.paper.passages_by_id[id_].kind == "caption"]

    @cached_property
    def _caption_name(self) -> str:
        names = (self.namer.phrase(self._caption, m.end()) for m in _CAPTION_NAME.finditer(self._caption))
        kept = [
            name for name in map(self.namer.of_heading, names) if name and not re.search("/| and |,", name)
        ]
        return ", ".join(dict.fromkeys(kept[:2]))

    @cached_property
    def _context(self) -> str:
        headings = [heading for row in self.element.rows for heading in row.headings]
        return " ".join(dict.fromkeys([self.element.title, *headings, *self._column_headings]))

    @cached_property
    def _column_headings(self) -> list[str]:
        columns = (column for row in self.element.rows for cell in row.cells for column in cell.columns)
        return list(dict.fromkeys(column[-1] for column in columns if column))

    @cached_property
    def _named_columns(self) -> int:
        return len({setting.id for setting in map(self._known, self._column_headings) if setting})

    @cached_property
    def _announces_settings(self) -> bool:
        cue = self.vocabulary.cue
        return bool(cue("settings_caption").search(self._caption)) and not cue("results_caption").search(
            self._caption
        )

    @cached_property
    def _role(self) -> Role:
        """Rows that stand beside scores are variants under comparison."""
        cue = self.vocabulary.cue
        compares = cue("ablation_heading").search(self._caption) or cue("results_caption").search(
            self._caption
        )
        return "ablation" if compares else "main"


def _shared(columns: list[list[str]]) -> list[str]:
    return [heading for heading in columns[0] if all(heading in column for column in columns)]
