"""Snippets as Python source. The static checks read the same text that the user downloads."""

import re

from paperlens.schema.findings import CodeLine, Snippet

BETWEEN_SNIPPETS = "\n\n"


def line_source(line: CodeLine) -> str:
    """A line of code under its labelled comment."""
    if not line.comment:
        return line.code
    indent = re.split(r"[^ \t]", line.code, maxsplit=1)[0]
    return f"{indent}{line.comment}\n{line.code}" if line.code.strip() else f"{indent}{line.comment}"


def snippet_source(snippet: Snippet) -> str:
    return "".join(f"{line_source(line)}\n" for line in snippet.lines)


def source_of(snippets: list[Snippet]) -> str:
    return BETWEEN_SNIPPETS.join(map(snippet_source, snippets))


def line_owners(snippets: list[Snippet]) -> dict[int, tuple[int, int]]:
    """For each line of the joined file, from 1: the positions of its snippet and of its `CodeLine`."""
    owners: dict[int, tuple[int, int]] = {}
    number = 1
    for snippet_index, snippet in enumerate(snippets):
        for line_index, line in enumerate(snippet.lines):
            for _ in range(line_source(line).count("\n") + 1):
                owners[number] = (snippet_index, line_index)
                number += 1
        number += BETWEEN_SNIPPETS.count("\n")
    return owners
