"""arXiv's metadata, search and PDFs."""

import re
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import arxiv
import requests

from paperlens.schema.errors import InputError, ServiceError
from paperlens.schema.library import Listing
from paperlens.sources.certificates import trust_the_system
from paperlens.sources.download import CutShortError, Downloader, NotFoundError
from paperlens.sources.references import ArxivReference

_ATTEMPTS = 2
_FIELDS = ("ti", "au", "abs", "co", "jr", "cat", "rn", "id", "all", "submittedDate", "lastUpdatedDate")
_STOP_WORDS = Path(__file__).with_name("stop_words.txt").read_text("utf-8").partition("\n")[2].split()


@dataclass(frozen=True)
class Arxiv:
    base_url: str
    downloader: Downloader
    spare_url: str | None = None  # a host that serves whole what this one may cut short

    def find(self, query: str, limit: int) -> list[Listing]:
        return self._query(arxiv.Search(query=_search_terms(query), max_results=limit), limit)

    def find_title(self, title: str) -> list[Listing]:
        return self.find(_search_terms(title.replace(":", " ")).replace("all:", "ti:"), 10)

    def fetch(self, reference: ArxivReference, target: Path) -> Listing | None:
        """Saves the PDF and returns its metadata, which is optional: the API is often throttled."""
        listing, problem = None, "arXiv has no metadata for it"
        try:
            listing = next(iter(self._query(arxiv.Search(id_list=[str(reference)]), 1)), None)
        except ServiceError as error:
            problem = error.cause
        paper_id = listing.id if listing else str(reference)
        try:
            self._download(paper_id, target)
        except NotFoundError as error:
            if listing or "withdrawn" in error.page.lower():
                raise InputError(
                    f"{paper_id} has no PDF on arXiv, as happens when a version is withdrawn",
                    f"Ask for another version, such as {_another_version(reference.base, paper_id)}",
                ) from error
            raise InputError(f"arXiv has no paper {reference}", "Check the ID and its version") from error
        if listing is None:
            self.downloader.reporter.notice(
                f"{reference}: {problem}, so the title and authors come from the PDF."
            )
        return listing

    def _download(self, paper_id: str, target: Path) -> None:
        try:
            self.downloader.fetch(f"{self.base_url}/pdf/{paper_id}", paper_id, target)
        except CutShortError:
            if self.spare_url is None:
                raise
            self.downloader.fetch(f"{self.spare_url}/pdf/{paper_id}", paper_id, target)

    def _query(self, search: arxiv.Search, page_size: int) -> list[Listing]:
        trust_the_system()
        # We pace and retry by ourselves, because the client's pacing covers one process only.
        client = arxiv.Client(page_size=page_size, delay_seconds=0, num_retries=0)
        client.query_url_format = self.base_url + "/api/query?{}"
        # The client has no timeout and no option for one.
        client._session.get = partial(client._session.get, timeout=self.downloader.timeout)
        for _ in range(_ATTEMPTS):
            try:
                with self.downloader.turn():
                    return [_listing(result) for result in client.results(search)]
            except arxiv.HTTPError as error:
                problem = f"answered HTTP {error.status}"
            except (arxiv.ArxivError, requests.RequestException):
                problem = "did not answer"
        raise ServiceError(f"arXiv's API {problem}", "Try again later")


def _search_terms(query: str) -> str:
    """Plain words must all occur. A query in arXiv's own syntax passes as it is."""
    if re.search(rf"\b({'|'.join(_FIELDS)}):\S", query):
        return query
    words = re.findall(r"\w+", query)
    searchable = [word for word in words if word.lower() not in _STOP_WORDS] or words
    return " AND ".join(f"all:{word}" for word in searchable)


def _another_version(base: str, paper_id: str) -> str:
    version = paper_id.removeprefix(base).removeprefix("v")
    return f"{base}v{int(version) - 1 or 2}" if version.isdecimal() else f"{base}v1"


def _listing(result: arxiv.Result) -> Listing:
    return Listing(
        id=result.get_short_id(),
        title=" ".join(result.title.split()),
        authors=[author.name for author in result.authors],
        date=result.updated.date().isoformat(),
    )
