"""Finds the mathematical symbols in an equation or a sentence."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

_ACCENTS = "\u0300-\u036f\u20d7"
_LETTER = rf"[^\W\d_][{_ACCENTS}]*"
_SCRIPT = rf"[_^](?:\{{(?:[^{{}}]|\{{[^{{}}]*\}})*\}}|[-−]?\d+\.\d+|[-−]?(?:[^\W_][{_ACCENTS}]*)+)|′"
_RUN = re.compile(rf"(?P<letters>(?:{_LETTER})+)(?P<scripts>(?:{_SCRIPT})*)")
_PIECE = re.compile(rf"[Δ∆]?{_LETTER}")
_WORD = re.compile(r"[A-Z]?[a-z]{3,}(?:[A-Z][a-z]+)*")
_CALL = re.compile(r" ?[(\[]|_\{\(|(?<=[A-Z]{3})_\w ?\(")
_POWER = re.compile(r"\^\{?(?:[T⊤>]|[-−]?[\d/.]+|-\^1|[^(){}]*[a-z\d]-[^(){}]*)\}?")
_INDEX = re.compile(r"[_^]\{?(?!in\b)(?:[ijtlnτℓ]{1,2}⊤?|[TNL]|\(\w\)|\(?\w(?:[-−+,:<=] ?\w+)+\)?|<\w)\}?|′")
_GREEK_NAME = re.compile(r"(?<=where )(?:alpha|beta|gamma|delta|epsilon|eta|theta|lambda|mu|sigma|tau)\b")
_BIG_OPERATORS = ("Σ", "Π", "O\u0303", "O\u0308")  # the last two are how some fonts encode the first two


@dataclass(frozen=True, slots=True)
class Occurrence:
    text: str  # as printed, without a power or a transpose
    base: str  # the letter and its accent
    family: str  # without its indices too, so that h_t and h_{t-1} are one symbol
    start: int
    end: int
    takes_arguments: bool

    @property
    def printed(self) -> str:
        return unicodedata.normalize("NFC", self.text)


def decompose(text: str) -> str:
    """The form that positions refer to. An accent is its own character in it, however the PDF had it."""
    return unicodedata.normalize("NFD", text).replace("ϵ", "ε").replace("∆", "Δ").replace("ϕ", "φ")


def in_equation(text: str, operators: re.Pattern[str]) -> Iterator[Occurrence]:
    """Letters side by side, as in "BAx", are a product. Words and named functions are not symbols."""
    for run in _RUN.finditer(text):
        letters = run["letters"]
        is_function = len(letters) > 1 and letters.isascii() and _CALL.match(text, run.end("letters"))
        is_word = _WORD.search(letters) or (len(letters) > 1 and operators.fullmatch(letters.lower()))
        if text[run.start() - 1 : run.start()] in ("_", "^"):
            continue  # the script of a bracket or a norm
        if is_word or is_function or len(letters) > 5 or re.search("[A-Z]{4}|[а-я]", letters):
            continue
        pieces = list(_PIECE.finditer(letters))
        for piece in pieces:
            if piece[0] not in _BIG_OPERATORS:
                scripts = run["scripts"] if piece is pieces[-1] else ""
                yield _occurrence(text, piece[0], scripts, run.start() + piece.start())


def in_sentence(text: str) -> Iterator[Occurrence]:
    """Only a letter that stands alone. The "s" of "it's" and the "k" of "k-means" do not."""
    for run in _RUN.finditer(text):
        letters = run["letters"]
        if len(letters) > 3 or not _PIECE.fullmatch(letters):
            continue
        if letters.isascii() and not run["scripts"]:
            before, after = text[max(run.start() - 1, 0) : run.start()], text[run.end() : run.end() + 2]
            if before.isdigit() or before in ("'", "’", ".", "-") or re.match(r"\d|[.-]\w", after):
                continue
        yield _occurrence(text, letters, run["scripts"], run.start())


def in_scripts(text: str) -> list[Occurrence]:
    """Greek letters in subscripts, such as the θ of π_θ, which usually stand for parameters."""
    found = re.findall("([α-ωΘΦΨΩ])(_[a-z]{3,})?", " ".join(re.findall(_SCRIPT, text)))
    return [_occurrence(letter, letter, label, 0) for letter, label in dict.fromkeys(found)]


def spelled_out(text: str) -> Iterator[Occurrence]:
    """Greek letters written as words, as in "where epsilon is"."""
    for name in _GREEK_NAME.finditer(text):
        letter = unicodedata.lookup(f"GREEK SMALL LETTER {name[0].replace('lambda', 'lamda')}")
        yield Occurrence(letter, letter, letter, name.start(), name.end(), False)


def symbol_slug(symbol: str) -> str:
    """Such as "alpha", "beta-1" or "v-hat-t"."""
    return "-".join(_spelled(piece) for piece in re.findall(r"[A-Za-z\d]+|[^\x00-\x7f]", decompose(symbol)))


def _spelled(piece: str) -> str:
    if piece.isascii():
        return piece.lower()
    name = unicodedata.name(piece, "sign").removesuffix(" ACCENT").split()[-1].lower()
    return {"lamda": "lambda", "circumflex": "hat"}.get(name, name)


def _occurrence(text: str, base: str, scripts: str, start: int) -> Occurrence:
    kept = [script for script in re.findall(_SCRIPT, scripts) if not _POWER.fullmatch(script)]
    labels = sorted(_label(script) for script in kept if not _INDEX.fullmatch(script))
    end = start + len(base) + len(scripts)
    return Occurrence(
        base + "".join(kept), base, base + "".join(labels), start, end, text[end : end + 1] == "("
    )


def _label(script: str) -> str:
    """`_{embed,i}` and `_embed` are one label, and so are `_{E_i}` and `_Ei`."""
    return script[0] + re.sub(r",\w(?=\}$)|[{}_ ]", "", script[1:])
