"""Decides which rows of a table are headings of columns, and which columns are headings of rows."""

import re

from paperlens.pdf.tables.chunks import Chunk, Row
from paperlens.pdf.tables.parts import Part
from paperlens.pdf.words import words

_TALLEST = 5.2  # a header, in units of the font size


def header_length(rows: list[Row], part: Part) -> tuple[int, bool]:
    """How many rows at the top are column headings, and whether that is sure."""
    if len(rows) < 2 or max(map(len, rows)) < 2:
        return 0, True
    heights = [rule[1] for rule in part.long_rules()]
    ruled = [
        i
        for i in range(1, len(rows))
        if any(rows[i - 1][0].baseline < y < rows[i][0].baseline for y in heights)
    ]
    gridded = len(ruled) > max(2, 0.7 * len(rows))
    first = ruled[0] if ruled else 0
    if (
        first
        and _is_short(rows[:first])
        and (first > 1 or not gridded)
        and not _hold_data(rows[:first], rows[first:])
    ):
        count, sure = first, True
    else:
        count, sure = _unruled_header(rows, ruled_off=first == 1)
    while 0 < count < len(rows) - 1 and _is_short(rows[: count + 1]):
        end = next((index for index in ruled if index > count), None)
        band = rows[count:end] if end and _is_short(rows[:end]) else []
        open_ended = count not in ruled or (
            not gridded and max(map(len, rows[:count])) < max(map(len, band), default=0)
        )
        if open_ended and band and _numeric_share(band) < 0.2 < 0.6 < _numeric_share(rows[end:]):
            count += len(band)  # the rest of a header that only a rule ends
        elif _subdivides(
            rows[count], rows[:count], rows[count + 1 :], ruled_below=end == count + 1 and not gridded
        ):
            count += 1
        else:
            break
    measured = (
        i
        for i in range(1, count)
        if sum(bool(re.match(r"\d+\.\d\d", c.text)) for c in rows[i]) > 1 and _numeric_share([rows[i]]) < 1
    )
    return next(measured, count), sure


def _is_short(rows: list[Row]) -> bool:
    return rows[-1][0].baseline - rows[0][0].baseline < _TALLEST * rows[0][0].size


def _hold_data(rows: list[Row], body: list[Row]) -> bool:
    numeric = [row for row in rows if row[0].first == 0 and len(row) > 2 and _numeric_share([row]) > 0.6]
    return len(numeric) > 1 or any(_is_data(row, body) for row in rows)


def _values(row: Row) -> list[Chunk]:
    return [chunk for chunk in row if chunk.last > 0]


def _texts(row: Row) -> list[str]:
    return [chunk.text for chunk in row]


def _numeric_share(rows: list[Row]) -> float:
    values = [chunk for row in rows for chunk in _values(row)]
    return sum(chunk.is_numeric for chunk in values) / max(len(values), 1)


def names_a_column(chunk: Chunk) -> bool:
    last = re.findall(r"[a-z]+", chunk.text.lower().replace("-", ""))[-1:]
    return any(word.removesuffix("s") in words("column_names") for word in last)


def _is_data(row: Row, body: list[Row]) -> bool:
    """A name with numbers beside it. One such row above a rule may still be a heading: "Rank | 1 | 2 | 4"."""
    values = _values(row)
    if row[0].first > 0 or not values or _numeric_share([row]) < 0.6:
        return False
    return len(values) == 1 or (
        _numeric_share(body) > 0.5
        and len({chunk.text for chunk in values}) < len(values)
        and "." in values[0].text
    )


def _unruled_header(rows: list[Row], *, ruled_off: bool) -> tuple[int, bool]:
    top, values = rows[0], _values(rows[0])
    if not values:
        return 0, True
    bold = all(chunk.is_styled for chunk in top) and not all(chunk.is_styled for chunk in rows[-1])
    if top[0].first > 0 or (
        (bold or names_a_column(top[0]) or names_a_column(top[-1])) and not _is_data(top, rows[1:])
    ):
        return 1, True
    if max(map(len, rows)) == 2 and _numeric_share(rows[1:]) < 1:
        return 0, True  # names and values
    if _numeric_share([top]) < 0.5 and len({chunk.text for chunk in values}) > len(values) / 2:
        return 1, ruled_off or _numeric_share(rows[1:]) > 0.8
    return (1, False) if ruled_off and len(values) > 1 else (0, True)


def _subdivides(row: Row, header: list[Row], body: list[Row], *, ruled_below: bool) -> bool:
    """Whether a row goes on with the header: it names the columns that the rows above it only group."""
    values = _values(row)
    if len(values) < 2:
        return row[0].last == 0 and row[0].baseline - header[-1][0].baseline < 0.8 * row[0].size
    grouped = max(len(_values(above)) for above in header) < len(values)
    unnamed = row[0].first > 0 and body[0][0].first == 0
    if _numeric_share([row]) > 0.5:
        return grouped and (names_a_column(row[0]) or (unnamed and ruled_below))
    contrast = _numeric_share(body[:2]) > 0.6 and _numeric_share([row]) == 0
    if grouped:
        return ruled_below or unnamed or names_a_column(row[0]) or (contrast and header[0][0].first > 0)
    return unnamed and contrast


def repeats_header(row: Row, header: list[Row], following: list[Row], part: Part) -> bool:
    """Whether a row in the body opens a new block with column headings of its own."""
    values = _values(row)
    if not header or len(values) < 2 or not following:
        return False
    x, y, size = values[0].box[0] + 1, row[0].baseline, row[0].size
    if not part.ruled_between(y - 1.8 * size, y, x):
        return False
    corner = {chunk.text for above in header for chunk in above if chunk.first == 0}
    if (row[0].first == 0 and row[0].text in corner) or _texts(values) == _texts(_values(header[-1])):
        return True
    distinct = len(set(_texts(values))) == len(values) and _numeric_share([row]) < 0.3
    ruled_below = part.ruled_between(y, following[0][0].baseline, x)
    return (
        distinct
        and ruled_below
        and (row[0].first > 0 or all(c.is_styled for c in row))
        and _numeric_share(following[:1]) > 0.7
    )


def _tells_apart(names: list[Chunk], own: list[Chunk], header: list[Row]) -> bool:
    """In a list of values, a column of words may say which case of a name each row is."""
    lists_values = bool(header) and header[-1][-1].text.lower().startswith("value")
    short = all(len(chunk.text.split()) < 4 and not chunk.is_numeric for chunk in own)
    return lists_values and short and len({name.text for name in names}) < len(own)


def stub_width(header: list[Row], body: list[Row], count: int) -> int:
    """How many columns at the left name the rows. A column of numbers with a heading holds values."""
    full = [row for row in body if len(row) > 1]
    stub = 0
    while stub < min(count - 1, 3):
        own = [chunk for row in full for chunk in row if chunk.first == stub]
        titled = any(
            c.first == stub or 0 < c.first < stub <= c.last or c.first < stub < c.last
            for row in header
            for c in row
        )
        numeric = sum(chunk.is_numeric for chunk in own) > 0.7 * len(own)
        if numeric and (titled or stub):
            break
        if stub:
            outer = [chunk for row in full for chunk in row if chunk.first == stub - 1]
            if (
                len(outer) > 0.67 * len(own)
                and (titled or not header)
                and not _tells_apart(outer, own, header)
            ):
                break
            if sum(chunk.is_numeric or len(chunk.text) > 40 for chunk in own) > 0.4 * len(own):
                break
        stub += 1
    return stub
