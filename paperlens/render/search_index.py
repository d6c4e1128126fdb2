"""Makes the search's excerpts short and readable."""

import html
import json
import re
import textwrap
from pathlib import Path

LONGEST_EXCERPT = 240  # characters
_BLOCK_ENDS = re.compile(
    r"(</(?:td|th|dt|dd|div|summary|figcaption)>)(?=<)|(?=<(?:small|span class=\"reason\"))"
)
_BLOCKS = re.compile(r"</?(?:p|li|pre|ol|ul)>")
_LABEL = re.compile(r"paper-stated|inferred|assumed")


def spaced(page: str) -> str:
    """The search reads a page as its text, in which two cells would run together."""
    return _BLOCK_ENDS.sub(lambda match: f"{match[0]} ", page)


def shorten_excerpts(site: Path) -> None:
    """The theme shows each paragraph that has the term, and takes a whole table for one."""
    path = site / "search" / "search_index.json"
    if not path.is_file():  # a user's own MkDocs settings may leave search out
        return
    index = json.loads(path.read_bytes())
    for section in index["docs"]:
        section["text"] = "".join(
            f"<p>{html.escape(part, quote=False)}</p>" for part in _parts(section["text"])
        )
    text = json.dumps(index, separators=(",", ":"))
    path.write_bytes(text.encode())
    path.with_suffix(".js").write_bytes(f"var __index = {text}".encode())


def _parts(text: str) -> list[str]:
    """A claim's label stays with its words."""
    parts: list[str] = []
    label = ""
    for block in _BLOCKS.split(text):
        plain = " ".join(html.unescape(re.sub(r"</?\w+>", "", block)).split())
        if _LABEL.fullmatch(plain):
            label = f"[{plain}] "
        elif plain:
            long = len(plain) > LONGEST_EXCERPT
            lines = textwrap.wrap(plain, LONGEST_EXCERPT, break_on_hyphens=False) if long else [plain]
            parts, label = [*parts, *(label + line for line in lines)], ""
    return parts
