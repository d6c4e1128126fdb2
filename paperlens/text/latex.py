"""Turns a claim's markup into the form that a parsed paper has, so that the two can be compared."""

import re
import unicodedata

_SIGNS = {
    "times": "×", "cdot": "·", "div": "/", "pm": "±", "in": "∈", "le": "≤", "leq": "≤", "ge": "≥", "geq": "≥",
    "ll": "≪", "gg": "≫", "ne": "≠", "neq": "≠", "approx": "≈", "sim": "∼", "propto": "∝", "to": "→",
    "rightarrow": "→", "leftarrow": "←", "gets": "←", "infty": "∞", "sum": "∑", "prod": "∏", "sqrt": "√",
    "nabla": "∇", "partial": "∂", "odot": "⊙", "otimes": "⊗", "oplus": "⊕", "circ": "∘", "ast": "*",
    "star": "*", "top": "⊤", "intercal": "⊤", "prime": "′", "dots": "…", "ldots": "…", "cdots": "…",
    "mid": "|", "vert": "|", "lvert": "|", "rvert": "|", "Vert": "‖", "lVert": "‖", "rVert": "‖", "|": "‖",
    "langle": "⟨", "rangle": "⟩", "lfloor": "⌊", "rfloor": "⌋", "lceil": "⌈", "rceil": "⌉", "ell": "ℓ",
    "dagger": "†", "%": "%", "#": "#", "_": "_", "&": "&", "{": "⦃", "}": "⦄",
}  # fmt: skip
_OPERATORS = "arg cos det exp ln log max min sin tanh"
_FRACTION = re.compile(
    r"\\[dt]?frac\s*\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}\s*\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}"
)
_WORDS = re.compile(r"\\(?:text(?:rm|bf|it|tt|sc|sf)?|math(?:rm|tt|sf|it)|operatorname\*?)\s*\{([^{}]*)\}")
_COMMAND = re.compile(r"\\([A-Za-z]+|.)")
_MATHS = re.compile(r"\$\$?([^$]+)\$\$?")
_SCRIPT_GROUP = re.compile(r"([_^])\s*\{([^{}]*)\}")
_PLAIN_GROUP = re.compile(r"(?<![_^])\{([^{}]*)\}")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,2})(?=\w)([^*]+)(?<=\S)\1(?![\w*])")
_LETTERS = re.compile(r"⟦[^⟧]*⟧|[_^]\{[^{}]*\}|[a-z]{3,}|(?<=\d)(?:[eE](?=[-+\d])|[kKMB]\b)|([^\W\d_])")


def plain_text(text: str, *, apart: bool = False) -> str:
    r"""`$\beta_{1}$` becomes `β_1`. With `apart`, the product `$BAx$` becomes the symbols `B A x`."""
    text = _MATHS.sub(lambda maths: _plain_maths(maths[1], apart), text)
    return _EMPHASIS.sub(r"\2", text).replace("`", "")


def _plain_maths(maths: str, apart: bool) -> str:
    maths = re.sub(r"(?<=\d)(?:\{,\}|\\,)(?=\d{3})", ",", maths)
    maths = _WORDS.sub(r"⟦\1⟧", maths)
    for _ in range(3):
        maths = _FRACTION.sub(lambda match: f"{_grouped(match[1])}/{_grouped(match[2])}", maths)
    maths = _COMMAND.sub(lambda match: _command(match[1]), maths)
    maths = re.sub(r"([_^])\s*(⟦[^⟧]*⟧|[^\W\d_])", r"\1{\2}", maths)
    for _ in range(3):
        maths = _PLAIN_GROUP.sub(r"\1", maths)
    if apart:
        maths = _LETTERS.sub(lambda match: f" {match[1]}" if match[1] else match[0], maths)
        maths = re.sub(r"(?<=[^\W\d_])⟦", " ", maths)
    maths = re.sub(r"[⟦⟧]", "", maths)
    maths = _SCRIPT_GROUP.sub(_script, maths)
    return " ".join(maths.replace("⦃", "{").replace("⦄", "}").split())


def _grouped(part: str) -> str:
    return f"({part})" if re.search(r"[-+]", part) else part


def _script(match: re.Match[str]) -> str:
    run, joined = match[2].strip(), match.string[match.end() : match.end() + 1].isalnum()
    return f"{match[1]}{run}" if re.fullmatch(r"[^\W_]+", run) and not joined else f"{match[1]}{{{run}}}"


def _command(name: str) -> str:
    if name in _SIGNS:
        return _SIGNS[name]
    if name in _OPERATORS.split():
        return f"⟦{name} ⟧"
    letter = name.removeprefix("var").upper().replace("LAMBDA", "LAMDA")
    try:
        return unicodedata.lookup(f"GREEK {'CAPITAL' if name[0].isupper() else 'SMALL'} LETTER {letter}")
    except KeyError:
        # Accents, fonts and sizes change how a symbol looks, and text extraction loses them too.
        return " " if name in ("quad", "qquad", " ", ",", ";", "\\") else ""
