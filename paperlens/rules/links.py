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
_OWNER_ONLY = re.compile(rf"{_CODE_HOSTS}/(?:[\w.-]+/)?$")


def code_links(reading: Reading) -> list[CodeLink]:
    links: dict[str, CodeLink] = {}
    for passage in reading.paper.passages:
        if "/" not in passage.text:
            continue
        for match in _ADDRESS.finditer(passage.text):
            url = _address(match)
            if "." in url and _is_own_code(reading, passage, url):
                links.setdefault(url, CodeLink(url=url, evidence=cite(reading.paper, [passage.id])))
    return list(links.values())[:3]


def _address(match: re.Match[str]) -> str:
    url = match[0].replace(" ", "")
    if _OWNER_ONLY.search(url) and (rest := re.match(r" ([\w.-]+)", match.string[match.end() :], re.ASCII)):
        url += rest[1]
    url = url.rstrip(".?#")
    return url if url.startswith("http") else f"https://{url}"


def _is_own_code(reading: Reading, passage: Passage, url: str) -> bool:
    if reading.purpose(passage) == "related":
        return False
    on_code_host = re.search(_CODE_HOSTS, url) is not None
    if passage.page == 1 and on_code_host:
        return True
    if reading.has(passage, "own-code"):
        return not reading.has(passage, "borrowed-code")
    # A footnote may be the bare address, with the announcement in the text above it.
    bare = passage.kind == "footnote" and passage.text.count(" ") <= 2
    return (
        bare
        and on_code_host
        and any(
            other.page == passage.page
            and reading.has(other, "own-code")
            and reading.has(other, "ours")
            and not reading.has(other, "borrowed-code")
            for other in reading.prose
        )
    )
