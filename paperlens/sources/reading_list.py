"""Reads a list of papers as people keep one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from paperlens.sources.bibtex import BibEntry, is_bibtex, read_bibtex
from paperlens.sources.citations import printed_id
from paperlens.sources.references import ArxivReference, read_arxiv_reference
from paperlens.text.typed_files import read_typed_file

_BULLET = re.compile(r"^(?:[-*+•◦▪–—·>]\s+|[•◦▪]|\(?\d{1,3}[.)]\s+|\[\d{1,3}\]\s+|\[[ xX]\]\s+)+")
_COMMENT = re.compile(r"(?:^|\s)(?:#|//\s|<!--).*")
_LINK = re.compile(r"https?://[^\s<>\"]+", re.IGNORECASE)
_PDF_PATH = re.compile(r"[\"'“‘`]?(.+?\.pdf)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Link:
    url: str

    def __str__(self) -> str:
        return self.url


@dataclass(frozen=True)
class ListedLine:
    number: int
    text: str
    source: Path | ArxivReference | Link | None  # None: not a file, a reference or a link
    in_bibtex: bool = False


def read_reading_list(path: Path) -> Iterator[ListedLine]:
    """Paths are looked for beside the list, then from the current folder."""
    content = read_typed_file(path)
    if is_bibtex(content):
        for entry in read_bibtex(content):
            yield ListedLine(entry.line, entry.name, _source_of(entry, path.parent), in_bibtex=True)
        return
    for number, line in enumerate(content.split("\n"), 1):
        whole = _BULLET.sub("", line.strip().strip("\ufeff\u200b"))
        text = _COMMENT.sub("", whole).strip()
        if any(character.isalnum() for character in text):
            source = _file_in(whole, path.parent) or read_arxiv_reference(text) or _link_in(text)
            yield ListedLine(number, text, source)


def _source_of(entry: BibEntry, beside: Path) -> Path | ArxivReference | Link | None:
    """On arXiv; else an attached file, as Zotero lists them; else a link, unless it is only a DOI's."""
    fields = entry.fields
    named = (
        printed_id(text) or read_arxiv_reference(text) for name, text in fields.items() if name != "file"
    )
    attached = (_file_in(part, beside) for part in re.split("[;:]", fields.get("file", "")))
    links = (_link_in(fields.get(name, "")) for name in ("pdf", "url", "howpublished"))
    return (
        next(filter(None, named), None)
        or next((path for path in attached if path and path.suffix.lower() == ".pdf"), None)
        or next((link for link in links if link and "doi.org/" not in link.url), None)
    )


def existing_file(name: str, folder: Path) -> Path | None:
    try:
        path = folder / Path(name).expanduser()
        return path.resolve() if path.is_file() else None
    except (OSError, RuntimeError, ValueError):  # too long for a path, or an unknown ~user
        return None


def _file_in(text: str, beside: Path) -> Path | None:
    names = [text, *_PDF_PATH.findall(text)[:1], *re.findall(r"\]\((.+?\.pdf)\)", text)]
    names += [name.replace("\\", "/") for name in names]
    found = (existing_file(name, folder) for name in names for folder in (beside, Path.cwd()))
    return next(filter(None, found), None)


def _link_in(text: str) -> Link | None:
    links = _LINK.findall(text)
    return Link(links[0].rstrip(").,;'")) if len(links) == 1 else None
