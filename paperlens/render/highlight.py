"""A snippet as highlighted lines of HTML."""

from dataclasses import dataclass

from markupsafe import Markup
from pygments.lexers.python import PythonLexer
from pygments.token import STANDARD_TYPES, Comment, Name, Punctuation, String, Text, _TokenType

from paperlens.render.code_file import labelled_lines
from paperlens.render.cross_links import CrossLinks
from paperlens.render.markup import escape
from paperlens.schema.findings import Snippet
from paperlens.text.lines import printable


@dataclass(frozen=True)
class Line:
    html: Markup
    label: str | None
    comment_indent: int | None  # set for a line that is all comment, which may wrap


def highlighted_lines(snippet: Snippet, links: CrossLinks) -> list[Line]:
    labelled = [(printable(text).replace("\r", ""), label) for text, label in labelled_lines(snippet)]
    lines = [""]
    for _, kind, text in PythonLexer().get_tokens_unprocessed("".join(f"{text}\n" for text, _ in labelled)):
        first, *rest = (_token(kind, part, links) for part in text.split("\n"))
        lines[-1] += first
        lines += rest
    return [
        Line(Markup(html), label, text.index("#") if text.lstrip().startswith("#") else None)
        for html, (text, label) in zip(lines, labelled, strict=False)
    ]


def _token(kind: _TokenType, text: str, links: CrossLinks) -> str:
    html = escape(text)
    if not text or kind is Name or kind in Text or kind in Punctuation:
        return html
    if kind in Comment or kind in String.Doc:
        html = links.add_to(html)
    return f'<span class="{STANDARD_TYPES.get(kind, "")}">{html}</span>'
