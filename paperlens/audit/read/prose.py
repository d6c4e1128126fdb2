"""The commands in a README, each with the words that introduce it."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from markdown_it import MarkdownIt

_NEAR = 300  # characters of the text before a block
_SHELLS = ("", "sh", "bash", "shell", "console", "zsh", "shell-session", "shell script", "text", "python")
_INLINE = re.compile(r"`+([^`\n]+ [^`\n]+)`")
_UNDERLINE = re.compile(r"([=~^#*-])\1{2,}\s*")
_PROMPT = re.compile(r"(?m)^[ \t]*(?:[$>%!] ?)(?=[a-zA-Z.])")
_PLACEHOLDER = re.compile(r"<[^<>\n]{1,80}>|\[[a-zA-Z-][^\[\]\n=]{0,80} [^\[\]\n]{1,80}\]")
_WRAPPED = re.compile(r"(?<![\\ \t])[ \t]*\n(?=[ \t]*--\w)")


@dataclass(frozen=True)
class Snippet:
    text: str  # as a shell would take it
    line: int
    about: str  # the headings above it, and the text just before it


@cache
def _markdown() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False}).disable("inline")


def snippets(name: str, text: str) -> Iterator[Snippet]:
    for found in _restructured(text) if name.lower().endswith(".rst") else _in_markdown(text):
        typed = _PLACEHOLDER.sub("$PLACEHOLDER", _PROMPT.sub("", found.text))
        yield Snippet(_WRAPPED.sub(" \\\\\n", typed), found.line, found.about)


def _in_markdown(text: str) -> Iterator[Snippet]:
    headings: dict[str, str] = {}
    before = ""
    tokens = _markdown().parse(text)
    for previous, token in zip([None, *tokens], tokens, strict=False):
        line = token.map[0] + 1 if token.map else 0
        if previous and previous.type == "heading_open":
            headings = {tag: title for tag, title in headings.items() if tag < previous.tag}
            headings[previous.tag], before = token.content, ""
        elif token.type == "inline":
            yield from _inline(token.content, line, _titles(headings))
            before = f"{before}\n{token.content}"[-_NEAR:]
        elif token.type in ("fence", "code_block") and token.info.strip().lower() in _SHELLS:
            yield Snippet(token.content, line + (token.type == "fence"), f"{_titles(headings)}\n{before}")


def _titles(headings: dict[str, str]) -> str:
    return "\n".join(headings.values())


def _inline(paragraph: str, first_line: int, titles: str) -> Iterator[Snippet]:
    for number, line in enumerate(paragraph.split("\n"), first_line):
        for code in _INLINE.findall(line):
            yield Snippet(code, number, f"{titles}\n{_INLINE.sub('', line)[:_NEAR]}")


def _restructured(text: str) -> Iterator[Snippet]:
    """A literal block is what is indented under a line that holds `::`. docutils would obey `include`."""
    lines = text.split("\n")
    title, before, index = "", "", 0
    while index < len(lines):
        line = lines[index]
        index += 1
        if _UNDERLINE.fullmatch(line) and index > 1:
            title, before = lines[index - 2], ""
            continue
        yield from _inline(line, index, title)
        before = f"{before}\n{line}"[-_NEAR:]
        if line.rstrip().endswith("::") or re.match(r"\s*\.\. (?:source)?code(?:-block)?::", line):
            start = index
            while index < len(lines) and (not lines[index].strip() or _indent(lines[index]) > _indent(line)):
                index += 1
            yield Snippet(textwrap.dedent("\n".join(lines[start:index])), start + 1, f"{title}\n{before}")


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
