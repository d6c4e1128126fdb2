"""Reads BibTeX as a list of papers."""

import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass

_FIELDS = "eprint arxivid url doi journal volume number note howpublished file pdf"
_ENTRY = re.compile(r"^\s*@[A-Za-z]+ ?[{(]", re.MULTILINE)


@dataclass(frozen=True)
class BibEntry:
    line: int
    name: str
    fields: dict[str, str]  # those that may say where the paper is, the surest first


def is_bibtex(text: str) -> bool:
    return _ENTRY.search(text) is not None


def read_bibtex(text: str) -> Iterator[BibEntry]:
    from bibtexparser.entrypoint import parse_string
    from bibtexparser.model import Entry

    logging.getLogger("bibtexparser").setLevel(logging.CRITICAL)  # we name the broken entries ourselves
    library = parse_string(text)
    repeated = [block.ignore_error_block for block in library.failed_blocks]
    for entry in [
        *library.entries,
        *(block for block in repeated if isinstance(block, Entry)),
    ]:
        given = {field.key.lower(): re.sub(r"\\url|[{}\\]", "", str(field.value)) for field in entry.fields}
        fields = {name: given[name].strip() for name in _FIELDS.split() if name in given}
        yield BibEntry((entry.start_line or 0) + 1, " ".join(given.get("title", entry.key).split()), fields)
    for block in (block for block in library.failed_blocks if block.ignore_error_block is None):
        yield BibEntry((block.start_line or 0) + 1, "an entry that is not valid BibTeX", {})
