"""Labelled statements and the evidence behind them."""

from collections.abc import Iterable
from typing import Literal

from pydantic import Field

from paperlens.schema.base import Record
from paperlens.schema.paper import Box, Paper, Region

# A reader writes "claimed" for "the paper says so". The gate turns it into paper-stated or unverified.
Provenance = Literal["claimed", "paper-stated", "inferred", "assumed", "missing", "unverified"]
# Why it is green: the paper's own words; a value that its table or clause binds; or a second reading.
Basis = Literal["quote", "value", "checked"]
NOT_CHECKED = "Not checked yet against its quote."


class Evidence(Record):
    passage: str
    quote: str = ""  # cut from our own copy; empty when the paper has no such passage
    page: int = 0
    boxes: list[Box] = Field(default_factory=list)  # on `page`
    continued: list[Region] = Field(default_factory=list)  # lines on a later page
    place: str = ""
    paper: str | None = None  # set only in notes that draw on several papers, and in what is inherited
    supplement_page: int | None = None  # `page` counts on from the paper's last page

    @property
    def page_name(self) -> str:
        return f"Supplement, p. {self.supplement_page}" if self.supplement_page else f"p. {self.page}"


class Claim(Record):
    """One statement. Outside a quotation, text may hold `code`, *emphasis* and $LaTeX$."""

    text: str
    provenance: Provenance
    evidence: list[Evidence] = Field(default_factory=list)
    reasoning: str = ""  # why it follows, why we chose it, or why the check failed
    alternative: str = ""  # for an assumption: what another choice changes
    verbatim: bool = False  # the text is its evidence's own words, and is shown as plain text
    basis: Basis | None = None
    awaits_check: bool = False  # it passed the checks by code, and is yellow until a second reading


class Topic(Record):
    """Claims under a heading, with the figures, tables or equations to show beside them."""

    title: str
    claims: list[Claim] = Field(default_factory=list)
    elements: list[str] = Field(default_factory=list)
    experiment: str | None = None
    runs: list[str] = Field(default_factory=list)  # those that it is about; none means all
    folded: bool = False


def cite(paper: Paper, passage_ids: Iterable[str]) -> list[Evidence]:
    return [_evidence(paper, passage_id) for passage_id in dict.fromkeys(passage_ids)]


def places(cited: Iterable[Evidence], *, with_paper: bool = True) -> str:
    """Such as "Table 9, p. 19; §4.1, p. 4". A pointer to a passage that the paper lacks has no place."""
    named = (
        (item.paper if with_paper else None, shorten(item.place, 32), item.page_name)
        for item in cited
        if item.quote
    )
    return "; ".join(dict.fromkeys(", ".join(filter(None, parts)) for parts in named))


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[:limit].rsplit(" ", 1)[0] + " …"


def quotation(paper: Paper, passage_id: str) -> Claim:
    """A passage offered as it stands."""
    evidence = _evidence(paper, passage_id)
    return Claim(text=evidence.quote, provenance="claimed", evidence=[evidence], verbatim=True)


def _evidence(paper: Paper, passage_id: str) -> Evidence:
    passage = paper.passages_by_id.get(passage_id)
    if passage is None:
        return Evidence(passage=passage_id)
    return Evidence(
        passage=passage_id,
        quote=passage.text,
        page=passage.page,
        boxes=[region.box for region in passage.regions if region.page == passage.page],
        continued=[region for region in passage.regions if region.page != passage.page],
        place=paper.place(passage),
        supplement_page=paper.supplement_page(passage.page),
    )
