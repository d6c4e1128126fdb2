"""Links to the paper's own code. They are shown as printed, and never opened."""

import re

from paperlens.rules.reading import Reading
from paperlens.schema.claims import cite
from paperlens.schema.findings import CodeLink
from paperlens.schema.paper import Passage

_CODE_HOSTS = r"(?:github\.com|gitlab\.com|bitbucket\.org|huggingface\.co|code\.google\.com)"
# A line break inside an address leaves a space after a slash, or around the scheme.
_ADDRESS = re.compile(
    rf"(?:https?: ?// ?|(?<![\w./])(?={_CODE_HOSTS}/))(?:[\w.~%+=?&#/-]|(?<=[/.]) (?=[a-z\d][\w.-]*/))+",
    re.ASCII,
)
_NOT_A_PROJECT = re.compile(r"\.(?:txt|pdf|html?)$|/licenses?/", re.IGNORECASE)
_OWNER_ONLY = re.compile(rf"{_CODE_HOSTS}/(?:[\w.-]+/)?$")


def code_links(reading: Reading) -> list[CodeLink]:
    """Those on the first page that has any. Later ones tend to be of other people's tools."""
    found = [
        (passage, url)
        for passage in reading.paper.passages
        if "/" in passage.text
        for url in map(_address, _ADDRESS.finditer(passage.text))
        if "." in url and not _NOT_A_PROJECT.search(url) and _is_own_code(reading, passage, url)
    ]
    first_page = {url: passage for passage, url in found if passage.page == found[0][0].page}
    return [CodeLink(url=url, evidence=cite(reading.paper, [p.id])) for url, p in first_page.items()][:3]


def _address(match: re.Match[str]) -> str:
    url = match[0].replace(" ", "")
    if _OWNER_ONLY.search(url) and (rest := re.match(r" ([\w.-]+)", match.string[match.end() :], re.ASCII)):
        url += rest[1]
    url = url.rstrip(".?#")
    return url if url.startswith("http") else f"https://{url}"


def _is_own_code(reading: Reading, passage: Passage, url: str) -> bool:
    on_code_host = re.search(_CODE_HOSTS, url) is not None
    if passage.page == 1 and on_code_host:
        return not reading.has(passage, "borrowed-code") or reading.has(passage, "ours")
    # A footnote may be the bare address, with the announcement in the text above it.
    if passage.kind == "footnote" and passage.text.count(" ") <= 2:
        above = (
            other for other in reading.prose if other.page == passage.page and reading.has(other, "ours")
        )
        return on_code_host and any(_announces_code(reading, other) for other in above)
    return _announces_code(reading, passage)


def _announces_code(reading: Reading, passage: Passage) -> bool:
    text = _ADDRESS.sub("", reading.lower[passage.id])
    return bool(reading.cue("own-code").search(text)) and not reading.cue("borrowed-code").search(text)
