"""Turns the printed lines of a table's body into records: wrapped cells joined, tall cells shared out."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from paperlens.pdf.geometry import centre_x, width
from paperlens.pdf.tables.chunks import Chunk, Row
from paperlens.pdf.tables.columns import Column
from paperlens.pdf.tables.parts import Part


@dataclass(eq=False)
class Record:
    baseline: float
    chunks: list[Chunk]
    block: Chunk | None = None  # the heading, on a line of its own, that it comes under
    sure: bool = True
    shared: list[Chunk] = field(default_factory=list)  # tall cells that cover it

    def at(self, column: int) -> Chunk | None:
        return next((chunk for chunk in self.chunks if chunk.first <= column <= chunk.last), None)


def read_body(rows: list[Row], columns: list[Column], stub: int, part: Part) -> list[Record]:
    anchored, loose = _separate_loose(rows, stub)
    records = _join_wrapped([Record(row[0].baseline, row) for row in anchored], columns, stub, part)
    records = _apply_block_headings(records, stub, part)
    for index, column in enumerate(columns):
        for block in _ruled_blocks(records, centre_x(column.box), part):
            own = [c for c in loose if c.first == index and _in_block(c, block, centre_x(column.box), part)]
            loose = [chunk for chunk in loose if chunk not in own]
            if index < stub:
                _share_headings(block, own, index, stub)
            else:
                _share_values(block, own, index)
    return sorted(
        records + [Record(c.baseline, [c], sure=False) for c in loose], key=lambda record: record.baseline
    )


def _separate_loose(rows: list[Row], stub: int) -> tuple[list[Row], list[Chunk]]:
    """A chunk is loose if it is turned, or set between the lines of fuller rows."""
    loose = [chunk for row in rows for chunk in row if not chunk.spans]
    rows = [kept for row in rows if (kept := [chunk for chunk in row if chunk.spans])]
    anchored: list[Row] = []
    for row in sorted(rows, key=lambda row: (-len(row), row[0].first != stub - 1, row[0].first)):
        if any(
            abs(row[0].baseline - other[0].baseline) < 0.88 * min(row[0].size, other[0].size)
            for other in anchored
        ):
            loose += row
        else:
            anchored.append(row)
    return sorted(anchored, key=lambda row: row[0].baseline), sorted(loose, key=lambda chunk: chunk.baseline)


def _runs_on(above: Chunk, below: Chunk, column: Column) -> bool:
    if (
        above.text[-1] in ",;/+("
        or re.search(r"[a-z]-$", above.text)
        or above.text.count("(") > above.text.count(")")
    ):
        return True
    filled = width(above.box) + 0.5 * below.size * len(below.text.split()[0]) > 0.9 * width(column.box)
    return below.text[0] == "(" or (
        not below.is_numeric and filled and " " in above.text and not above.is_numeric
    )


def _join_wrapped(records: list[Record], columns: list[Column], stub: int, part: Part) -> list[Record]:
    joined = records[:1]
    for previous, record in pairwise(records):
        last, first = joined[-1], record.chunks[0]
        pairs = [(last.at(chunk.first), chunk) for chunk in record.chunks]
        close = record.baseline - previous.baseline < 1.45 * first.size
        partial = len(record.chunks) < len(last.chunks) and (
            first.first >= stub or (len(record.chunks) == 1 and not first.text[0].isupper())
        )
        if (
            close
            and partial
            and not part.ruled_between(previous.baseline, record.baseline, centre_x(first.box))
            and all(
                above and above.is_styled == chunk.is_styled and _runs_on(above, chunk, columns[chunk.first])
                for above, chunk in pairs
            )
        ):
            longer = {above: above.joined(chunk) for above, chunk in pairs if above}
            last.chunks = [longer.get(chunk, chunk) for chunk in last.chunks]
        else:
            joined.append(record)
    return joined


def _apply_block_headings(records: list[Record], stub: int, part: Part) -> list[Record]:
    """A line with one piece of text heads the rows under it, up to the next such line or rule."""
    if not any(len(record.chunks) > 1 for record in records):
        return records
    x = centre_x(records[-1].chunks[-1].box)
    ruled = [True] + [part.ruled_between(a.baseline, b.baseline, x) for a, b in pairwise(records)]
    gridded = sum(ruled) > 0.8 * len(ruled)
    kept: list[Record] = []
    heading, used = None, False
    for index, record in enumerate(records):
        if ruled[index] and all(
            c.spans and c.spans[0].face.italic and not c.is_numeric for c in record.chunks
        ):
            record.chunks = (
                [_joined(record.chunks)]
                if len(record.chunks) < 4 and record.chunks[0].first == 0
                else record.chunks
            )
        chunk = record.chunks[0]
        lone = len(record.chunks) == 1 and index + 1 < len(records) and re.search(r"[^\W\d_]{2}", chunk.text)
        if lone and (
            chunk.first < max(stub, 1)
            or (ruled[index] and (chunk.is_styled or ruled[index + 1] or chunk.last > chunk.first))
        ):
            if heading and not used:
                kept.append(Record(heading.baseline, [heading]))
            heading, used = chunk, False
            heading.sure = (
                ruled[index] or chunk.is_styled or chunk.text.endswith(":") or chunk.last > chunk.first
            )
            continue
        if ruled[index] and used and not gridded:
            heading = None
        record.block, used = heading, True
        kept.append(record)
    return kept


def _ruled_blocks(records: list[Record], x: float, part: Part) -> list[list[Record]]:
    blocks: list[list[Record]] = []
    for record in records:
        last = blocks[-1][-1] if blocks else None
        if last and last.block is record.block and not part.ruled_between(last.baseline, record.baseline, x):
            blocks[-1].append(record)
        else:
            blocks.append([record])
    return blocks


def _in_block(chunk: Chunk, block: list[Record], x: float, part: Part) -> bool:
    top, bottom = block[0].baseline, block[-1].baseline
    if chunk.baseline < top:
        return top - chunk.baseline < 1.5 * chunk.size and not part.ruled_between(chunk.baseline, top, x)
    return chunk.baseline - bottom < 1.5 * chunk.size and not part.ruled_between(bottom, chunk.baseline, x)


def _joined(chunks: list[Chunk]) -> Chunk:
    whole = chunks[0]
    for chunk in chunks[1:]:
        whole = whole.joined(chunk)
    return whole


def _clusters(chunks: list[Chunk]) -> list[list[Chunk]]:
    """Chunks on consecutive lines."""
    clusters: list[list[Chunk]] = []
    for chunk in sorted(chunks, key=lambda chunk: chunk.baseline):
        if clusters and chunk.baseline - clusters[-1][-1].baseline < 1.45 * chunk.size:
            clusters[-1].append(chunk)
        else:
            clusters.append([chunk])
    return clusters


def _names(chunks: list[Chunk], placed: list[Chunk]) -> list[Chunk]:
    """The clusters, but one that opens with a capital on a row of its own is a new name."""
    names: list[Chunk] = []
    for cluster in _clusters(chunks):
        names.append(cluster[0])
        for above, chunk in pairwise(cluster):
            apart = (
                (above in placed or chunk in placed) and not chunk.text[0].islower() and chunk.text[0] != "("
            )
            names.append(chunk if apart else names.pop().joined(chunk))
    return names


def _tiling(block: list[Record], labels: list[Chunk]) -> list[list[Record]] | None:
    """The records of each label, if every label is at the middle of its own and none is left over."""
    tiles, start = [], 0
    for label in labels:
        errors = {
            end: abs((block[start].baseline + block[end].baseline) / 2 - label.baseline)
            for end in range(start, len(block))
        }
        if label is labels[-1] and errors:
            errors = {len(block) - 1: errors[len(block) - 1] * (0.45 if start == 0 else 1)}
        end = min(errors, key=errors.__getitem__, default=None)
        if end is None or errors[end] > 0.4 * label.size:
            return None
        tiles.append(block[start : end + 1])
        start = end + 1
    return tiles


def _share_headings(block: list[Record], loose: list[Chunk], column: int, stub: int) -> None:
    """Give every record the row heading that stands for it: centred beside it, or last written above it."""
    placed = [chunk for record in block if (chunk := record.at(column)) and chunk.first == column]
    blank = [record for record in block if not record.at(column)]
    if not blank or not (placed or loose):
        _share_values(block, loose, column)
        return
    top_aligned = not loose and block[0] not in blank
    singly = sorted(placed + loose, key=lambda chunk: chunk.baseline)
    for labels in () if top_aligned else (_names(singly, placed), [*map(_joined, _clusters(singly))], singly):
        if tiles := _tiling(block, labels):
            for label, tile in zip(labels, tiles, strict=True):
                for record in tile:
                    record.chunks = [chunk for chunk in record.chunks if chunk not in placed]
                    record.shared.append(label)
            return
    labels = [_joined(cluster) for cluster in _clusters(loose)] + placed
    for record in blank:
        above = [label for label in placed if label.baseline < record.baseline]
        if top_aligned and above:
            record.shared.append(above[-1])
        elif not top_aligned:
            record.shared.append(min(labels, key=lambda label: abs(label.baseline - record.baseline)))
            record.sure = record.sure and len(labels) == 1


def _share_values(block: list[Record], loose: list[Chunk], column: int) -> None:
    """Loose lines belong to the cell that they touch, or to the empty cells that they are centred on."""
    empty = [record for record in block if not record.at(column)]
    labels = [_joined(cluster) for cluster in _clusters(loose)]
    if labels and len(empty) == len(block) and (tiles := _tiling(block, labels)):
        for label, tile in zip(labels, tiles, strict=True):
            for record in tile:
                record.shared.append(label)
        return
    for chunk in loose:
        beside = [record for record in empty if abs(record.baseline - chunk.baseline) < 0.88 * chunk.size]
        for record in beside or [min(block, key=lambda record: abs(record.baseline - chunk.baseline))]:
            if own := record.at(column):
                pair = sorted((own, chunk), key=lambda part: part.baseline)
                record.chunks[record.chunks.index(own)] = _joined(pair)
            else:
                record.chunks.append(chunk)
