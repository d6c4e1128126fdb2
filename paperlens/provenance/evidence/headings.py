"""Whether a text speaks of a table's row or column, or of another one."""

from collections.abc import Iterable

from paperlens.provenance.evidence.sources import Source
from paperlens.schema.paper import Cell
from paperlens.text.experiments import experiment_words

MAX_MARK = 3  # characters: "Yes" or "N/A" names nothing

Fit = tuple[float, int]  # the share of a heading's words that a text has, and their count


def fit(heading: str, words: frozenset[str]) -> Fit:
    own = experiment_words(heading)
    return (len(own & words) / len(own), len(own & words)) if own else (0.0, 0)


def column_fit(cell: Cell, words: frozenset[str], skipped: Iterable[str] = ()) -> Fit:
    titles = (" ".join(title for title in column if title not in skipped) for column in cell.columns)
    return max((fit(title, words) for title in titles), default=(0.0, 0))


def better_row(source: Source, words: frozenset[str], skipped: Iterable[str] = ()) -> str | None:
    """The heading of another row that the words name in full, and name better than the cited row's.

    A caption may name every experiment of its table, and "Net" and "Net†" differ by one mark.
    """
    table, row = source.element, source.row
    if not table or not row:
        return None
    columns = experiment_words(" ".join(t for cell in row.cells for column in cell.columns for t in column))
    for depth, own in enumerate(row.headings):
        others = dict.fromkeys(r.headings[depth] for r in table.rows if depth < len(r.headings))
        for other in others if own not in skipped else ():
            share, count = fit(other, words)
            if share == 1 and (share, count) > fit(own, words) and not experiment_words(other) <= columns:
                return other
    return _other_entry(source, words)


def _other_entry(source: Source, words: frozenset[str]) -> str | None:
    """A column of names, such as "Dataset", tells rows apart as their headings do."""
    if not source.element or not source.row:
        return None
    here = experiment_words(source.passage.text)
    unnamed = {c.first_column for c in source.row.cells if c.text[:1].isupper() and not fit(c.text, words)[1]}
    for cell in (cell for row in source.element.rows for cell in row.cells if cell.first_column in unnamed):
        name = experiment_words(cell.text)
        if cell.text[:1].isupper() and len(cell.text) > MAX_MARK and name <= words and not name <= here:
            return cell.text
    return None
