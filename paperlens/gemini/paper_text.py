"""The whole paper as numbered passages, for a prompt."""

import re
from collections.abc import Collection, Iterator
from itertools import groupby

from paperlens.schema.paper import Paper, Passage

REFERENCE_CHARS = 160  # enough to tell which work a detail is handed to
LONGEST_TABLE = 8  # rows
_HEAD_ROWS = 2  # the rest come from the foot, where a paper puts its own method
_OUR_TAGS = re.compile(r"<(?=\s*/?\s*(?:paper|notes)\b)", re.IGNORECASE)


def as_data(text: str) -> str:
    """Text that cannot close the tags with which a prompt marks it as data."""
    return _OUR_TAGS.sub("‹", text)


def numbered_paper(paper: Paper) -> str:
    """Every passage as `[p12] text`, under its section and its figure, table or equation, in <paper> tags."""
    lines = [f"# {paper.title}"]
    headed: set[str] = set()
    for (section_id, element_id, _), passages in groupby(paper.passages, _block):
        for section in paper.section_path(section_id):
            if section.id not in headed:
                headed.add(section.id)
                heading = " ".join(filter(None, (section.label, section.title)))
                lines.append(f"\n{'#' * (section.level + 1)} {heading} (page {section.page})")
        element = paper.elements_by_id.get(element_id or "")
        lines.append(f"\n{{{element.id}: {element.name}, page {element.page}}}" if element else "")
        lines.extend(_passage_lines(list(passages)))
    if paper.references:
        lines.append("\n## References (shortened; they have no passage IDs)")
        lines.extend(f"- {work.label}: {work.text[:REFERENCE_CHARS]}" for work in paper.references)
    return "<paper>\n" + as_data("\n".join(lines)) + "\n</paper>"


def abridged(paper: Paper, settings_tables: Collection[str]) -> Paper:
    """Without the references, and with only the first and last rows of a long table of results."""
    long = (e for e in paper.elements if len(e.rows) > LONGEST_TABLE and e.id not in settings_tables)
    dropped = {row.passage for table in long for row in table.rows[_HEAD_ROWS : _HEAD_ROWS - LONGEST_TABLE]}
    return excerpt(paper, {passage.id for passage in paper.passages} - dropped)


def excerpt(paper: Paper, passage_ids: Collection[str]) -> Paper:
    passages = [passage for passage in paper.passages if passage.id in passage_ids]
    return paper.model_copy(update={"passages": passages, "references": []})


def _block(passage: Passage) -> tuple[str | None, str | None, int]:
    return passage.section, passage.element, 0 if passage.element else passage.paragraph


def _passage_lines(passages: list[Passage]) -> Iterator[str]:
    run_in = passages[0].run_in
    if run_in and not passages[0].text.startswith(run_in):
        yield f"**{run_in}**"
    for passage in passages:
        kind = " (footnote)" if passage.kind == "footnote" else ""
        doubt = f" (may be misread: {passage.doubt})" if passage.doubt else ""
        yield f"[{passage.id}]{kind} {passage.text}{doubt}"
