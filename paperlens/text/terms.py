"""Finds phrases in text, whatever their case, hyphens or plural, and puts symbols in one spelling."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

_TOKEN = re.compile(r"[^\W_]+|[#%]")
_JOINER = re.compile(r"[\s\-‐‑–_{}.]{0,3}")
_LATEX_WRAPPER = re.compile(r"\\(?:text|math|bold|operatorname|bm\b)[a-z]*")
_GREEK = {
    unicodedata.name(chr(code)).split()[-1].lower().replace("lamda", "lambda"): chr(code)
    for code in range(ord("α"), ord("ω") + 1)
}
_GREEK_NAME = re.compile(rf"\\?(?<![A-Za-z])(?:var)?({'|'.join(_GREEK)})(?![a-z])", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Term:
    id: str
    start: int
    end: int
    text: str


class TermFinder:
    """Finds the longest phrase at each place. A phrase in capitals, such as "SGD", must be in capitals."""

    def __init__(self, phrases: Mapping[str, Iterable[str]]) -> None:
        self._ids: dict[str, list[tuple[str, str | None]]] = {}
        self._beginnings: set[str] = set()
        for term_id, spellings in phrases.items():
            for phrase in spellings:
                joined = "".join(_TOKEN.findall(phrase))
                key = _fold(joined)
                self._ids.setdefault(key, []).append((term_id, joined if _is_acronym(joined) else None))
                self._beginnings.update(key[:length] for length in range(1, len(key) + 1))

    def find(self, text: str) -> list[Term]:
        """The terms in `text`, in order. They never overlap."""
        tokens = list(_TOKEN.finditer(text))
        terms: list[Term] = []
        for index, token in enumerate(tokens):
            if (terms and token.start() < terms[-1].end) or token[0][:3].lower() not in self._beginnings:
                continue
            if term := self._longest(text, tokens, index):
                terms.append(term)
        return terms

    def ids(self, text: str) -> list[str]:
        """The IDs of the terms in `text`, each once."""
        return list(dict.fromkeys(term.id for term in self.find(text)))

    def _longest(self, text: str, tokens: list[re.Match[str]], first: int) -> Term | None:
        start, joined, best = tokens[first].start(), "", None
        for index in range(first, len(tokens)):
            token = tokens[index]
            if joined and not _JOINER.fullmatch(text, tokens[index - 1].end(), token.start()):
                break
            joined += token[0]
            key = _fold(joined)
            if term_id := self._lookup(key, joined):
                best = Term(term_id, start, token.end(), text[start : token.end()])
            if key not in self._beginnings:
                break
        return best

    def _lookup(self, key: str, written: str) -> str | None:
        entries = self._ids.get(key)
        if entries is None and key.endswith("s") and len(key) > 3:
            entries = self._ids.get(key[:-1]) or (self._ids.get(key[:-2]) if key.endswith("hes") else None)
        for term_id, exact in entries or ():
            if exact is None or written.startswith(exact):
                return term_id
        return None


def words(text: str) -> list[str]:
    """The runs of letters and digits, in lower case."""
    return [token.lower() for token in re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text))]


def squash(text: str) -> str:
    """Letters and digits alone, so that spacing, case, accents and hyphens do not count."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKD", text).lower())


def plain_symbol(symbol: str) -> str:
    r"""One spelling for a symbol: `$\beta_{1}$`, `beta1`, `β₁` and `β_1` are all `β1`. Case is kept."""
    text = _GREEK_NAME.sub(_greek_letter, _LATEX_WRAPPER.sub("", symbol))
    return re.sub(r"[\s$\\{}_]", "", unicodedata.normalize("NFKC", text)).replace("ǫ", "ε")


def _greek_letter(match: re.Match[str]) -> str:
    letter = _GREEK[match[1].lower()]
    return letter.upper() if match[1][0].isupper() else letter


def _fold(joined: str) -> str:
    return joined.lower().replace("isation", "ization").replace("iser", "izer")


def _is_acronym(joined: str) -> bool:
    return joined.isupper() and joined.isalpha() and len(joined) <= 4
