"""What the library records about its papers."""

from pydantic import Field

from paperlens.schema.base import Record, Stored


class Listing(Record):
    """A paper as a row of `list` or `find` shows it."""

    id: str
    title: str
    authors: list[str] = Field(default_factory=list)
    date: str | None = None


class Origin(Stored):
    """Where a stored PDF came from."""

    id: str
    sha256: str
    url: str | None = None  # a link that is not arXiv's
    arxiv: Listing | None = None  # arXiv's metadata, if it answered
    fetched_from_arxiv: bool = False


class Entry(Listing):
    """The little that a list of papers needs to know about a guide."""

    reader: str
    open_cards: int
    labels: dict[str, int]
    second_reading: str = ""
    handed_to: list[str] = Field(default_factory=list)
    short_names: list[str] = Field(default_factory=list)  # what its abstract calls its method


class BuildOptions(Stored):
    """How the last build made the guide, so that other commands make it the same way."""

    use_stages: bool = True
    banners: list[str] = Field(default_factory=list)


class Privacy(Stored):
    private: bool = False  # no command sends it, and a public site leaves it out
    kept_local: bool = False  # it was built with --no-model
    sent: bool = False


class NumberedRows(Stored):
    ids: list[str]
