"""A snippet as highlighted lines of HTML, with each `Eq. (N)` in a comment linked to its equation."""

import re
from collections.abc import Mapping

from markupsafe import Markup
from pygments.lexers.python import PythonLexer
from pygments.token import STANDARD_TYPES, Comment, Name, Punctuation, String, Text, _TokenType

from paperlens.render.code_file import labelled_lines
from paperlens.render.markup import escape
from paperlens.render.wording import printable
from paperlens.schema.findings import Snippet

_EQUATION = re.compile(r"Eq(?:n|uation)?s?\.? ?\(([\w.]+)\)")


def highlighted_lines(snippet: Snippet, equations: Mapping[str, str]) -> list[tuple[Markup, str | None]]:
    """Each line with its label. `equations` gives the address of each printed number."""
    labelled = labelled_lines(snippet)
    source = printable("\n".join(text.replace("\r", "") for text, _ in labelled))
    lines = [""]
    for _, kind, text in PythonLexer().get_tokens_unprocessed(source + "\n"):
        first, *rest = (_token(kind, part, equations) for part in text.split("\n"))
        lines[-1] += first
        lines += rest
    return [(Markup(line), label) for line, (_, label) in zip(lines, labelled, strict=False)]


def _token(kind: _TokenType, text: str, equations: Mapping[str, str]) -> str:
    html = escape(text)
    if not text or kind is Name or kind in Text or kind in Punctuation:
        return html
    if kind in Comment or kind in String.Doc:
        html = _EQUATION.sub(lambda match: _link(match[0], equations.get(match[1])), html)
    return f'<span class="{STANDARD_TYPES.get(kind, "")}">{html}</span>'


def _link(text: str, address: str | None) -> str:
    return f'<a href="{escape(address)}">{text}</a>' if address else text
