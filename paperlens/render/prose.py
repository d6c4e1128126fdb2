"""Text for the Markdown exports: escaped only where it would turn into markup, so that it stays readable."""

import re

from markupsafe import Markup

from paperlens.render.spans import split_spans
from paperlens.render.wording import unbroken
from paperlens.text.lines import one_line

_ACTIVE = re.compile(r"[\\`*|]|(?<![^\W_])_|_(?![^\W_])|\](?=[(\[:])|(?:^|(?<=^ ))[#+-]|(?<=\s)#+$")
_NUMBERED = re.compile(r"^( ?\d+)([.)])(?=\s|$)")
_AS_ENTITY = re.compile(r"<(?=\S)|&(?=#?\w+;)|(?:^|(?<=^ ))>|~(?=~)|\$")
_ENTITIES = {"<": "&lt;", "&": "&amp;", ">": "&gt;", "~": "&#126;", "$": "&#36;"}


def plain(value: object) -> Markup:
    if isinstance(value, Markup):
        return value
    return Markup(_escape(unbroken(value)))


def rich(text: str | None) -> Markup:
    """Keeps `code`, *emphasis* and $LaTeX$."""
    return Markup(_rich(one_line(text or "")))


def latex(source: str) -> Markup:
    """LaTeX that means the same, and holds no tag or link for a viewer that does not know maths."""
    text = one_line(source).replace("`", "'").replace("$", "").replace(r"\|", r"\Vert ")
    return Markup(text.replace("<", r"\lt ").replace("|", r"\vert ").replace("](", "] (").strip())


def fenced(code: str, language: str = "python") -> Markup:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return Markup(f"{fence}{language}\n{code}\n{fence}")


def _rich(text: str) -> str:
    parts = []
    for kind, content in split_spans(text):
        if kind == "code" and "|" not in content:
            parts.append(f"`{content}`")
        elif kind == "maths":
            parts.append(f"${latex(content)}$")
        elif kind in ("strong", "em"):
            stars = "**" if kind == "strong" else "*"
            parts.append(f"{stars}{_rich(content)}{stars}")
        else:
            parts.append(_escape(content))
    # Two code spans that touch would read as a longer delimiter, and let their content out.
    return re.sub(r"(?<!\\)``", "` `", "".join(parts))


def _escape(text: str) -> str:
    text = _ACTIVE.sub(lambda match: "\\" + match[0], text)
    text = _NUMBERED.sub(r"\1\\\2", text)
    return _AS_ENTITY.sub(lambda match: _ENTITIES[match[0]], text)
