"""Tells whether a reference in a bibliography is a given paper. When in doubt, it is not."""

import re

from paperlens.schema.library import Listing
from paperlens.sources.references import ArxivReference, read_arxiv_reference
from paperlens.text.terms import squash

_PRINTED_ID = re.compile(
    r"(?i)(?:arxiv(?:\.org/(?:abs|pdf)/|[ :]+)|abs/) ?([a-z-]+/\d{7}|\d{4}\. ?\d{4,5})(v\d+)?"
)
_FIELD_END = re.compile(r"(?<!\b[A-Z])[.?!](?: |$)|,?[“”\"],? ?|, (?=(?:19|20)\d\d|[Ii]n )")
_FEWEST_TITLE_WORDS = 3


def printed_id(reference: str) -> ArxivReference | None:
    found = _PRINTED_ID.search(reference)
    return read_arxiv_reference(found[1].replace(" ", "") + (found[2] or "")) if found else None


def possible_titles(reference: str) -> list[str]:
    """The fields that could be its title, the likeliest first. The authors come before it."""
    authors, *rest = (field.strip() for field in _FIELD_END.split(reference) if field.strip())
    after_an_initial = re.split(r"\b[A-Z]\. ", authors)[-1]  # as in "Lee, A. A title"
    return [field for field in (after_an_initial, *rest) if _could_be_a_title(field)][:3]


def is_cited_as(paper: Listing, reference: str) -> bool:
    """By its arXiv ID, or by its whole title together with its first author."""
    cited, own = printed_id(reference), read_arxiv_reference(paper.id)
    if cited and own:
        return cited.base == own.base
    title = squash(paper.title)
    if not paper.authors or title not in map(squash, possible_titles(reference)):
        return False
    surname = squash(paper.authors[0].split()[-1])
    first_author = re.split(r", (?![A-Z]\.)|;| and | & ", reference)[0]
    return bool(surname) and surname in squash(first_author).partition(title)[0]


def _could_be_a_title(field: str) -> bool:
    is_a_list_of_names = field.count(",") > 1 and not re.search(r"\b[a-z]{4,}", field)
    return len(field.split()) >= _FEWEST_TITLE_WORDS and not is_a_list_of_names
