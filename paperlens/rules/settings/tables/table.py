"""Settings in tables, whether they name the rows or the columns."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from paperlens.knowledge.vocabulary import SettingType, Vocabulary
from paperlens.rules.paper.sentence import SYMBOL
from paperlens.rules.settings.experiments import Namer
from paperlens.rules.settings.hits import Hit, as_one
from paperlens.rules.settings.symbols import Meaning
from paperlens.rules.settings.tables.cells import CellReader
from paperlens.schema.findings import Role
from paperlens.schema.paper import Cell, Element, Paper, Row
from paperlens.text.numbers import parse_number
from paperlens.text.speaker import has_citation, without_citations

_CAPTION_PART = re.compile(r" (?:for|on|in|of|used|with|to|from|by|at|across|when|that) |[:;] ")
_ALTERNATIVES = re.compile(r"[^\s/-]+(?: ?/ ?[^\s/]+)+")
_NAMED_ROWS = 3  # make a table one of settings, whatever its caption says


@dataclass
class SettingsTable:
    paper: Paper
    element: Element
    vocabulary: Vocabulary
    meanings: dict[str, Meaning]
    namer: Namer

    def hits(self) -> Iterator[Hit]:
        in_rows = self._distinct([self._heading(row) for row in self.element.rows if row.headings])
        in_columns = self._distinct(self._column_headings)
        if (
            in_rows >= (1 if self._announces_settings else _NAMED_ROWS - (not self.element.title))
            and in_rows >= in_columns
        ):
            read = self._named_by_row
        elif sum(self._says("layer_row", [heading]) for heading in self._row_headings) > 1:
            return  # its depths and widths are those of single layers
        elif in_columns >= (1 if self._announces_settings else 2):
            read = self._named_by_column
        else:
            return
        for row in self.element.rows:
            for cell in row.cells:
                yield from read(row, cell)

    def _named_by_row(self, row: Row, cell: Cell) -> Iterator[Hit]:
        if not row.headings or any(self._says("remark_heading", column) for column in cell.columns):
            return
        if cell is self._naming_cell(row):
            return
        place, heading = self._naming_place(row), self._heading(row)
        blocks = row.headings[:place] + row.headings[place + 1 :]
        everywhere = len(cell.columns) > 1 and len(row.cells) == 1
        for column in [_shared(cell.columns)] if everywhere else cell.columns:
            role: Role = "search" if self._says("search_heading", column) else "main"
            rival_block = self._is_rival(blocks, self._block_headings) and any(
                map(self.namer.has_proper_name, blocks)
            )
            if rival_block or self._is_rival(column, self._all_column_headings):
                role = "baseline"
            yield from self._hits(row, cell, heading, [*blocks, *column], role, own=True)

    def _naming_cell(self, row: Row) -> Cell | None:
        """In a table of symbols, names and values, the cell that spells out the row's symbol."""
        if len(row.cells) < 2 or not re.fullmatch(SYMBOL, row.headings[-1]):
            return None
        first = row.cells[0]
        named = any(self._says("name_heading", column) for column in first.columns)
        return first if named and re.match(r"[A-Za-z]{3}", first.text) else None

    def _heading(self, row: Row) -> str:
        cell = self._naming_cell(row)
        return cell.text if cell else row.headings[self._naming_place(row)]

    def _naming_place(self, row: Row) -> int:
        """The last heading names the setting, unless its column is one of runs: "Parameter | Task"."""
        titles = row.heading_titles
        place = last = len(row.headings) - 1
        while place and self._says("run_heading", titles[place : place + 1]):
            place -= 1
        titled = self._says("name_heading", titles[place : place + 1])
        return place if titled and not self._known(row.headings[last]) else last

    def _named_by_column(self, row: Row, cell: Cell) -> Iterator[Hit]:
        if len(cell.columns) != 1 or not cell.columns[0]:
            return
        *groups, heading = cell.columns[0]
        names = self._row_names(row)
        own = not self._known(heading)
        if own and (cell.text in names or not self._is_own_column(heading)):
            return
        role: Role = "ablation" if self._compares and not self._says("main_row", names) else "main"
        if self._is_rival(names, self._row_headings) or has_citation(" ".join(names)):
            role = "baseline"
        yield from self._hits(row, cell, heading, [*groups, *names], role, own=own)

    def _is_own_column(self, heading: str) -> bool:
        """Beside known settings and no scores, a symbol or a quantity is one of the method's own."""
        if not self._announces_settings or self._says("results_caption", self._all_column_headings):
            return False
        last = heading.rpartition(" ")[2]
        return bool(re.fullmatch(SYMBOL, last) or (last != heading and self._says("quantity", [last])))

    def _hits(
        self, row: Row, cell: Cell, heading: str, names: list[str], role: Role, *, own: bool
    ) -> list[Hit]:
        passage = self.paper.passages_by_id[row.passage]
        hits = list(self._cells.read(heading, cell.text, passage, own=own))
        parts = [
            name for name in (without_citations(name).strip() for name in names) if self._tells_apart(name)
        ]
        aside = re.search(r"\((?:for )?([^()]{3,})\)$", without_citations(heading))
        if aside and self.namer.phrase(aside[1], 0) == aside[1]:  # "Learning rate (decoder)"
            parts.append(aside[1])
        for place, hit in enumerate(hits):
            hit.role = role if role != "main" else self._caption_role(len(hits), parts) or hit.role
            named = [_alternative(part, place, len(hits)) for part in parts] if "/" in cell.text else parts
            hit.experiment = [*self._caption_names, *named, *hit.experiment]
            hit.support = [*self._caption_passages, *hit.support]
            hit.doubt = (
                hit.doubt or passage.doubt or ("" if cell.sure else "The cell's row or column is a guess.")
            )
        return (
            as_one(hits, without_citations(cell.text).strip())
            if len({hit.key for hit in hits}) == 1
            else hits
        )

    def _caption_role(self, values: int, names: list[str]) -> Role | None:
        if self._says("baselines_caption", [self._caption]) and not any(map(self.namer.is_ours, names)):
            return (
                None
                if self._says("with_ours", [self._caption]) or self.namer.is_ours(self._caption)
                else "baseline"
            )
        return "search" if values > 1 and self._says("search_heading", [self._caption]) else None

    def _row_names(self, row: Row) -> list[str]:
        """A row's headings, and the cells that name it rather than set anything."""
        names = list(row.headings)
        for cell in row.cells:
            if any(self._known(column[-1]) for column in cell.columns if column):
                break
            if not names or (re.search("[A-Za-z]{2}", cell.text) and parse_number(cell.text) is None):
                names.append(cell.text)
        return names

    def _is_rival(self, names: list[str], siblings: list[str]) -> bool:
        """Whether these headings lack the method's name where another of their kind has it."""
        if self._says("others", names):
            return True
        named = any(map(self._tells_apart, names)) and not any(map(self.namer.is_ours, names))
        return named and any(map(self.namer.is_ours, siblings))

    def _says(self, cue: str, headings: list[str]) -> bool:
        return any(self.vocabulary.cue(cue).search(heading) for heading in headings)

    def _known(self, heading: str) -> SettingType | None:
        return self._cells.setting_of(heading)

    def _distinct(self, headings: list[str]) -> int:
        return len({setting.id for setting in map(self._known, headings) if setting})

    def _tells_apart(self, name: str) -> bool:
        rest = self.vocabulary.cue("search_heading").sub("", name)
        if re.fullmatch(r"(?:Fig(?:ure|\.)|Table) \d+", name):
            return False
        return len(name.strip("()")) == 1 or any(
            map(str.isalnum, self.vocabulary.cue("plain_heading").sub("", rest))
        )

    @cached_property
    def _cells(self) -> CellReader:
        context = " ".join([self.element.title, *self._row_headings, *self._column_headings])
        return CellReader(self.vocabulary, self.meanings, context)

    @cached_property
    def _caption(self) -> str:
        return re.split(r"(?<=[a-z)])\. ", without_citations(self.element.title))[0]

    @cached_property
    def _caption_passages(self) -> list[str]:
        first = self.element.passages[:1]
        return [passage for passage in first if self.paper.passages_by_id[passage].kind == "caption"]

    @cached_property
    def _caption_names(self) -> list[str]:
        phrases = _CAPTION_PART.split(self._caption)
        names = [
            name for name in map(self.namer.of_heading, phrases) if name and not re.search("/| and ", name)
        ]
        stages = self.namer.stages(self._caption)
        return [*(stages if len(stages) == 1 else []), *names[:2]]

    @cached_property
    def _row_headings(self) -> list[str]:
        return list(dict.fromkeys(heading for row in self.element.rows for heading in row.headings))

    @cached_property
    def _block_headings(self) -> list[str]:
        return list(dict.fromkeys(heading for row in self.element.rows for heading in row.headings[:-1]))

    @cached_property
    def _columns(self) -> list[list[str]]:
        return [
            column for row in self.element.rows for cell in row.cells for column in cell.columns if column
        ]

    @cached_property
    def _column_headings(self) -> list[str]:
        return list(dict.fromkeys(column[-1] for column in self._columns))

    @cached_property
    def _all_column_headings(self) -> list[str]:
        return list(dict.fromkeys(heading for column in self._columns for heading in column))

    @cached_property
    def _announces_settings(self) -> bool:
        return self._says("settings_caption", [self._caption]) and not self._says(
            "results_caption", [self._caption]
        )

    @cached_property
    def _compares(self) -> bool:
        """Rows that stand beside scores are variants under comparison."""
        if self._says("ablation_heading", [self._caption]):
            return True
        scored = self._says("results_caption", self._all_column_headings)
        described = self._says("settings_caption", [self._caption])
        return self._says("results_caption", [self._caption]) and (scored or not described)


def _shared(columns: list[list[str]]) -> list[str]:
    return [heading for heading in columns[0] if all(heading in column for column in columns)]


def _alternative(heading: str, place: int, count: int) -> str:
    """Under "Net-S/B/L", the second value of "0.1/0.2/0.3" is that of "Net-B"."""
    match = _ALTERNATIVES.search(heading)
    options = match[0].split("/") if match else []
    if not match or len(options) != count:
        return heading
    return f"{heading[: match.start()]}{options[place].strip()}{heading[match.end() :]}"
