"""Text as one line of HTML that Markdown, which reads it again, leaves as it is."""

import re

from markupsafe import Markup

from paperlens.render.maths import lenient_mathml, mathml, without_commands
from paperlens.render.spans import split_spans
from paperlens.render.wording import unbroken
from paperlens.text.lines import one_line, printable

_MARKDOWN = r"[\\`*\[\]]|(?<![^\W_])_|_(?![^\W_])"
_ACTIVE_IN_MARKDOWN = re.compile(_MARKDOWN)
_ACTIVE = re.compile(rf"""[&<>"']|{_MARKDOWN}""")
_NAMED = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"}
_SCRIPT = re.compile(r"([_^])(?:\{((?:[^{}]|\{[^{}]*\})*)\}|([-−+]?\d+(?:\.\d+)?(?![^\W_])|[^\W_]+|[*∗†′⊤]))")
_NAME = re.compile(r"://|@|www\.|[^\W_]{2}_[^\W_]+_[^\W_]|_[^\W_]{2,}_[^\W_]|__")
_WIDE_LATEX = 40
_BASE = re.compile(r"[^\W\d_]*$")


def escape(text: str) -> str:
    return _ACTIVE.sub(_entity, text)


def plain(value: object) -> Markup:
    if isinstance(value, Markup):
        return value
    return Markup(escape(unbroken(value)))


def scripts(text: str | None) -> Markup:
    """The paper's own text, with the parser's `β_1` and `10^-4` lowered and raised again."""
    return Markup(_with_scripts(one_line(text or "")))


def as_typed(line: str) -> Markup:
    """A line of code, with its spaces and its underscores."""
    return Markup(escape(printable(line)).replace(" ", "&#32;"))


def rich(text: str | None) -> Markup:
    """A reader's own words, which may also hold `code`, *emphasis* and $LaTeX$."""
    return Markup(_rich(one_line(text or "")))


def display_maths(latex: str) -> Markup:
    """Empty if it cannot be typeset."""
    return Markup(_inert(mathml(one_line(latex), display=True) or "") if latex.strip() else "")


def joined_lines(html: str) -> Markup:
    """Lets a template spread over several lines what must reach Markdown as one."""
    return Markup(" ".join(line.strip() for line in str(html).split("\n") if line.strip()))


def _rich(text: str) -> str:
    parts = []
    for kind, content in split_spans(text):
        if kind == "text":
            parts.append(_with_scripts(content))
        elif kind == "code":
            parts.append(f"<code>{escape(content)}</code>")
        elif kind == "maths":
            parts.append(_inline_maths(content))
        elif kind == "command":
            parts.append(_inert(mathml(content) or "") or escape(content))
        else:
            parts.append(f"<{kind}>{_rich(content)}</{kind}>")
    return "".join(parts)


def _inline_maths(latex: str) -> str:
    maths = lenient_mathml(latex)
    if maths is None:
        return _with_scripts(without_commands(latex))
    # MathML does not wrap, so what may be wider than a phone scrolls by itself.
    return f'<span class="wide">{_inert(maths)}</span>' if len(latex) > _WIDE_LATEX else _inert(maths)


def _with_scripts(text: str) -> str:
    if "_" not in text and "^" not in text:
        return escape(text)
    parts, position = [], 0
    for match in _SCRIPT.finditer(text):
        if _is_script(text, match):
            tag = "sub" if match[1] == "_" else "sup"
            run = match[2] if match[2] is not None else match[3].replace("-", "−")
            parts += [escape(text[position : match.start()]), f"<{tag}>{_with_scripts(run)}</{tag}>"]
            position = match.end()
    return "".join(parts) + escape(text[position:])


def _is_script(text: str, match: re.Match[str]) -> bool:
    """Tells `d_model` and `head_i` from a name such as `weight_decay`, and from part of an address."""
    before = text[text.rfind(" ", 0, match.start()) + 1 : match.start()]
    if match[2] is not None:
        return True
    if not before or _NAME.search(before + text[match.start() :].partition(" ")[0]):
        return False
    base = _BASE.findall(before)[0]
    run = match[3]
    is_word = len(base) > 1 and base.isascii() and base[1:].islower()
    return match[1] == "^" or not is_word or len(run) == 1 or run.isdigit()


def _inert(maths: str) -> str:
    return _ACTIVE_IN_MARKDOWN.sub(_entity, maths)


def _entity(match: re.Match[str]) -> str:
    return _NAMED.get(match[0]) or f"&#{ord(match[0])};"
