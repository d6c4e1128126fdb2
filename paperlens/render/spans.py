"""Cuts a claim's text into the few kinds of markup that it may hold: no links, images or HTML."""

import re
from collections.abc import Iterator
from typing import Literal, cast

SpanKind = Literal["text", "code", "maths", "command", "strong", "em"]

# The spaces and digits around a dollar sign keep "$5 and $6" as text, and those around a star keep a*b*c.
_SPAN = re.compile(
    r"""`(?P<code>[^`]+)`
    | \$\$(?P<maths>[^$]+)\$\$
    | (?<!\\)\$(?P<maths_inline>[^\s$](?:[^$]*[^\s$])?|\ [^$\\]*\\[^$]*\ )\$(?!\d)
    | \\\((?P<maths_round>.+?)\\\)
    | \\\[(?P<maths_square>.+?)\\\]
    | (?<![\w:])(?P<command>\\[A-Za-z]{2,}(?:[_^]?\{(?:[^{}]|\{[^{}]*\})*\}|[_^]\w)*)
    | (?<![\w*])\*\*(?P<strong>[^\s*](?:[^*]*[^\s*])?)\*\*(?![\w*])
    | (?<![\w*^])\*(?P<em>[^\s*](?:[^*]*[^\s*^])?)\*(?![\w*])
    """,
    re.VERBOSE,
)


def split_spans(text: str) -> Iterator[tuple[SpanKind, str]]:
    """A "command" is what looks like LaTeX without its dollar signs."""
    position = 0
    for match in _SPAN.finditer(text):
        group = match.lastgroup or ""
        yield "text", text[position : match.start()]
        yield cast(SpanKind, group.partition("_")[0]), match[group]
        position = match.end()
    yield "text", text[position:]
