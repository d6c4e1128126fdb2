"""Finds the PDF that a publisher's page stands for."""

from html.parser import HTMLParser
from urllib.parse import urljoin


class _Head(HTMLParser):
    address: str | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        if tag == "meta" and (given.get("name") or "").lower() == "citation_pdf_url":
            self.address = self.address or given.get("content")


def linked_pdf(page: bytes, page_url: str) -> str | None:
    head = _Head()
    head.feed(page.decode(errors="replace"))
    return urljoin(page_url, head.address.strip()) if head.address else None
