"""Reads an arXiv reference in the forms that people type and paste."""

import re
import unicodedata
from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

# Sites whose addresses carry an arXiv ID.
_HOSTS = ("arxiv.org", "alphaxiv.org", "ar5iv.org", "arxiv-vanity.com", "huggingface.co", "hf.co", "doi.org")
_LINK = re.compile(r"https?://[^\s<>\"\]]+|\b(?:[a-z0-9-]+\.)+[a-z]{3,}/(?!\d{7})[^\s<>\"\]]*", re.IGNORECASE)
_ID = re.compile(
    r"""(?<![\w-])(?<!\d\.)
    (?: (?P<new>(?P<month>\d{4})\.(?P<serial>\d{4,5}))
      | (?P<archive>(?!arxiv\.)[a-z]+(?:-[a-z]+)?)(?:\.[a-z-]{2,})?[/_](?P<old>\d\d(?:0[1-9]|1[0-2])\d{3}) )
    (?:v(?P<version>[1-9]\d{0,2}))? (?!\w|\.\d)""",
    re.IGNORECASE | re.VERBOSE | re.ASCII,
)
_LEAD_IN = re.compile(r"(?:\W|arxiv|preprint|e-?prints?|corr|abs|doi|10\.48550)*", re.IGNORECASE)


@dataclass(frozen=True)
class ArxivReference:
    base: str
    version: int | None = None

    def __str__(self) -> str:
        return self.base if self.version is None else f"{self.base}v{self.version}"


def read_arxiv_reference(typed: str) -> ArxivReference | None:
    """The one paper that the text links to or starts by naming, or None. A title may stand beside it."""
    text = unicodedata.normalize("NFKC", typed)
    text = "".join(character for character in text if unicodedata.category(character) != "Cf").strip()
    found = [reference for link in _LINK.findall(text) for reference in _ids_in(_arxiv_path(link))]
    words = _LINK.sub(" ", text)
    if (first := _ID.search(words)) and _LEAD_IN.fullmatch(words, 0, first.start()):
        found += _ids_in(words)
    found.sort(key=lambda reference: reference.version is None)
    return found[0] if len({reference.base for reference in found}) == 1 else None


def _arxiv_path(link: str) -> str:
    try:
        parts = urlsplit(link if "://" in link else f"https://{link}")
    except ValueError:
        return ""
    host, path = parts.hostname or "", unquote(parts.path)
    if not any(host == known or host.endswith(f".{known}") for known in _HOSTS):
        return ""
    if host.endswith("doi.org") and not path.lower().startswith("/10.48550/arxiv."):
        return ""
    if host in ("huggingface.co", "hf.co") and not path.startswith("/papers/"):
        return ""
    return path


def _ids_in(text: str) -> list[ArxivReference]:
    found = []
    for match in _ID.finditer(text):
        if match["new"] and not _was_issued(match["month"], match["serial"]):
            continue
        base = match["new"] or f"{match['archive'].lower()}/{match['old']}"
        found.append(ArxivReference(base, int(match["version"]) if match["version"] else None))
    return found


def _was_issued(month: str, serial: str) -> bool:
    """The scheme began in April 2007, and its serial numbers grew a fifth digit in 2015."""
    return "01" <= month[2:] <= "12" and month >= "0704" and len(serial) == (4 if month < "1501" else 5)
