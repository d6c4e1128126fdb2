"""LaTeX to MathML, at build time."""

import re
from functools import cache, lru_cache

from math_core import LatexError, LatexToMathML

from paperlens.text.latex import plain_text

_MACROS = {
    "mathbbm": r"\mathbb{#1}",
    "mathds": r"\mathbb{#1}",
    "textsc": r"\text{#1}",
    "mbox": r"\text{#1}",
    "argmax": r"\operatorname*{arg\,max}",
    "argmin": r"\operatorname*{arg\,min}",
}
_REWRITES = [
    # The converter would number from (1), which contradicts the paper.
    (r"\\(label|tag)\*?\{[^{}]*\}|\\(nonumber|notag)\b|\\(begin|end)\{equation\*?\}", ""),
    (r"\\(begin|end)\{(split|align|eqnarray)\*?\}", r"\\\1{aligned}"),
    (r"\\(begin|end)\{(gather|multline)\*?\}", r"\\\1{gathered}"),
    (r"\\substack\{((?:[^{}]|\{[^{}]*\})*)\}", r"{\\begin{matrix}\1\\end{matrix}}"),
    (r"\\text\{([^{}$]*)\$([^$]*)\$([^{}$]*)\}", r"\\text{\1}\2\\text{\3}"),
    (r"(?<!\\)%", r"\\%"),  # a percentage, not a comment that would swallow the rest
]
_WORDS = re.compile(r"\\text\w*\{[^{}$]*\}")
_COMMAND = re.compile(r"\\([A-Za-z]+)")


@lru_cache(maxsize=4096)
def mathml(latex: str, *, display: bool = False) -> str | None:
    """None if the LaTeX is wrong."""
    try:
        return _converter().convert_with_local_state(_normalise(latex), displaystyle=display)
    except LatexError:
        return None


def lenient_mathml(latex: str) -> str | None:
    """For maths inside a sentence, which has no crop to fall back on: an unknown command becomes its name."""
    return mathml(latex) or mathml(_COMMAND.sub(_known_or_named, latex))


def without_commands(latex: str) -> str:
    """The last resort: the words and signs of LaTeX that cannot be typeset."""
    return plain_text(f"${latex.replace('$', ' ')} $").translate(str.maketrans("{}", "()", "\\"))


def _known_or_named(command: re.Match[str]) -> str:
    try:
        _converter().convert_with_local_state(command[0], displaystyle=False)
    except LatexError as error:
        if "unknown command" in str(error).lower():
            return rf"\operatorname{{{command[1]}}}"
    return command[0]


def _normalise(latex: str) -> str:
    latex = latex.strip().strip("$")
    for pattern, replacement in _REWRITES:
        latex = re.sub(pattern, replacement, latex)
    latex = _WORDS.sub(lambda words: re.sub(r"(?<!\\)_", r"\\_", words[0]), latex)
    outside = re.sub(r"\\begin\{.*\\end\{", "", latex)
    if re.search(r"(?<!\\)&", outside):
        return rf"\begin{{aligned}}{latex}\end{{aligned}}"
    return rf"\begin{{gathered}}{latex}\end{{gathered}}" if r"\\" in outside else latex


@cache
def _converter() -> LatexToMathML:
    return LatexToMathML(macros=_MACROS, allow_unreliable_rendering=True, fancy_error=False)
