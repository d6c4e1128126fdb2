"""Cuts a claim or a passage into the numbers, symbols, names and words that the checks compare."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from paperlens.knowledge.checking import Checking
from paperlens.text.numbers import Number, scan_numbers
from paperlens.text.stems import stem
from paperlens.text.terms import plain_symbol

Kind = Literal["number", "symbol", "name", "word"]

_LOOKALIKES = str.maketrans(
    {"ϵ": "ε", "ǫ": "ε", "∆": "Δ", "µ": "μ", "ϕ": "φ", "ϑ": "θ", "ℓ": "l", "‐": "-", "‑": "-"}
)
_LOWERED = re.compile(r"[₀-₉ᵢⱼₖₜ]+")
_RAISED = re.compile(r"[⁰¹²³⁴-⁹⁻]+")
_ATOM = re.compile(
    r"\b(?:e\.g|i\.e|w\.r\.t|i\.i\.d|s\.t|a\.k\.a)\b"
    r"|(?P<symbol>(?:[Α-ω]|[A-Za-z](?![A-Za-z\d]|-\d))(?:(?<=[Α-ω])\d(?![\d.]))?"
    r"(?:\^(?:\{[^{}]*\}|[-−]?[^\W_]+))?(?:_(?P<script>\{[^{}]*\}|[^\W_]+))?)"
    r"|\^(?:\{[^{}]*\}|[^\W_]+)|['’]s\b|n?['’]t\b"
    r"|(?P<word>(?:(?![Α-ω])[^\W_])+(?:(?<=\d)\.\d+)?)"
)
_NAME_DIGITS = re.compile(r"-?\d+(?:\.\d+)?(?![\d.]*[^\W_])|-\d+[A-Za-z](?![^\W_])")
_AFTER_SYMBOL = re.compile(r"\s*(?:[=∈,.)]|(?:is|and|or|has|[a-z]+[^su]s (?:as|at|to|from|with|the))\b)")


@dataclass(eq=False)
class Token:
    kind: Kind
    text: str
    start: int
    end: int
    key: str  # equal for tokens that say the same
    also: set[str] = field(default_factory=set)  # what else a passage says by this token
    compounds: set[str] = field(default_factory=set)  # its key when joined to a neighbour
    terms: set[str] = field(default_factory=set)  # the settings, options and concepts that it helps to name
    number: Number | None = None
    place: float = 0.0  # along the text, in words; a new clause is several words further
    clause: int = 0
    variant_of: str = ""  # the name that it is joined to, as "L" is in "Net-L" and in "Net-B/L"
    negated: bool = False
    slot: tuple[int, int] | None = None  # its list and its item, where two lists run in parallel

    def says(self, other: "Token") -> bool:
        """Whether this token of a passage says what `other`, of a claim, does."""
        return other.key == self.key or other.key in self.also


def normalised(text: str) -> str:
    text = _LOWERED.sub(lambda run: f"_{{{run[0]}}}", text.translate(_LOOKALIKES))
    text = _RAISED.sub(lambda run: f"^{{{run[0]}}}", text)
    text = "".join(
        c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c) and c != "ˆ"
    )
    return text.translate(_LOOKALIKES)


def number_key(value: float) -> str:
    return f"#{value:.9g}"


def cut(text: str, checking: Checking) -> list[Token]:
    """The tokens of normalised text, without its function words."""
    numbers = [number for number in scan_numbers(text) if _is_value(number, text)]
    tokens = [_number_token(number) for number in numbers]
    skipped = [n for n in scan_numbers(text) if n.kind in ("citation", "reference", "value")]
    rest = text
    for number in (*numbers, *skipped):
        rest = rest[: number.start] + " " * (number.end - number.start) + rest[number.end :]
    times = {match.start() for match in re.finditer(r"(?<=\d)x\b|(?<=\d)x(?=\d)|(?<=\d )x(?= \d)", text)}
    tokens += [token for token in _atoms(rest, checking) if token.start not in times]
    tokens.sort(key=lambda token: token.start)
    return _with_compounds(tokens, text)


def _is_value(number: Number, text: str) -> bool:
    """In "rank-8" the digits are a value, and in "Net-8" they belong to the name."""
    if re.fullmatch(r"[:;] \(\d\) ", text[max(0, number.start - 3) : number.end + 2]):
        return False  # it numbers an item of a list
    word = re.search(r"[^\W_]+-$", text[max(0, number.start - 20) : number.start])
    return number.kind == "value" or (number.kind == "name" and word is not None and word[0].islower())


def _number_token(number: Number) -> Token:
    also = {number_key(part) for part in number.parts if not number.percent} | (
        {stem(number.text)} if number.spelled else set()
    )
    if number.grouped:
        also.add(number_key(number.grouped))
    return Token(
        "number", number.text, number.start, number.end, number_key(number.value), also, number=number
    )


def _atoms(text: str, checking: Checking) -> Iterator[Token]:
    position = 0
    while match := _ATOM.search(text, position):
        position = match.end()
        if match["symbol"] and not _is_article(match, text):
            yield _symbol_token(match)
        elif match["word"]:
            word = match["word"]
            if digits := _NAME_DIGITS.match(text, position):
                word, position = word + digits[0], digits.end()
            if word.casefold() not in checking.lists["function"] or (word.isupper() and len(word) > 1):
                yield _word_token(word, match.start(), text)


def _is_article(match: re.Match[str], text: str) -> bool:
    if match[0] == "a":
        return re.match(r"\s+[^\s=∈+−]", text[match.end() :]) is not None
    return (
        match[0] in ("A", "I")
        and opens_sentence(text, match.start())
        and not _AFTER_SYMBOL.match(text, match.end())
    )


def opens_sentence(text: str, start: int) -> bool:
    return re.search(r"(?:^|[.:!?•|])[\s\"“(]*$", text[:start]) is not None


def _symbol_token(match: re.Match[str]) -> Token:
    written = match["symbol"]
    script = re.sub(r"[\W_]", "", match["script"] or "") or (written[1:2] if written[1:2].isdigit() else "")
    tag = re.search(r"\^\{?([A-Z]{2,}(?:\+[A-Z]+)*)", written)  # `L^AUX` is another thing than `L`
    key = f"${written[0]}{(re.sub(r'[+]', '', tag[1]) if tag else script).casefold()}"
    # Extracted text runs a script into the symbols after it: `W_0x`.
    also = {key[:length] for length in range(2, len(key))} | {
        f"${letter}" for letter in written if letter.isalpha()
    }
    return Token("symbol", written, match.start(), match.end(), key, also)


def _word_token(word: str, start: int, text: str) -> Token:
    bare = word.replace("-", "")
    if (symbol := plain_symbol(bare.lower()))[0] in "αβγδεζηθκλμρστφω" and len(symbol) <= 2:
        return Token("symbol", word, start, start + len(word), f"${symbol}", {f"${symbol[0]}"})
    marked = not bare.isalpha() or not bare[1:].islower()
    named = marked or (bare[0].isupper() and not opens_sentence(text, start))
    key = stem(bare) if not marked else stem(re.sub(r"(?<=[A-Z\d])s$", "", bare))
    token = Token("name" if named else "word", word, start, start + len(word), key)
    if marked:
        token.also = {
            stem(part) for part in re.findall(r"^[A-Za-z]{2,}(?=-?v?\d)|^[A-Z]{3,}(?=[A-Z][a-z]{2})", word)
        }
    if len(bare) <= 2 or (marked and len(bare) <= 5):
        token.also |= {f"${letter}" for letter in bare if letter.isalpha()} | {
            f"${bare[0]}{bare[1:].casefold()}"
        }
    return token


def _with_compounds(tokens: list[Token], text: str) -> list[Token]:
    """Lets "pre-training" meet "pretraining", and "Net 50" meet "Net-50"."""
    for first, second in pairwise(tokens):
        if first.kind != "number" and text[first.end : second.start] in ("-", " ", "_", "_{", "- "):
            joined = stem(re.sub(r"[^\w.]|_", "", first.text + second.text))
            for token in (first, second):
                token.also.add(joined)
                token.compounds.add(joined)
        if second.number and first.variant_of and text[first.end : second.start] == "/":
            second.kind, second.number, second.variant_of = "name", None, f"{first.variant_of}/"  # "Net-L/16"
        elif second.kind == "name" or second.text.isupper():
            gap, named = text[first.end : second.start], first.key if first.text[0].isupper() else ""
            second.variant_of = {"-": named, "-to-": named, "/": first.variant_of}.get(gap, "")
    return tokens
