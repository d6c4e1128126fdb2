"""Gives titles that are printed in capitals their ordinary spelling."""

import re
from collections import Counter
from collections.abc import Iterable

from paperlens.pdf.page.model import Line
from paperlens.pdf.words import words

_WORD = re.compile(r"[^\W_]+(?:’[^\W_]+)?")


class Casing:
    """Knows from the running text which words keep capitals of their own, such as "GPU"."""

    def __init__(self, lines: Iterable[Line]) -> None:
        counts = Counter(
            word for line in lines if not line.text.isupper() for word in _WORD.findall(line.text)
        )
        self._usual = {word.lower(): word for word, _ in reversed(counts.most_common())}

    def mend(self, title: str, lines: list[Line]) -> str:
        if sum(map(str.islower, title)) > 0.15 * len(title) or not any(
            s.text.isupper() for x in lines for s in x.spans
        ):
            return title
        return _WORD.sub(
            lambda match: self._word(match[0], opens=not title[: match.start()].rpartition(":")[2].strip()),
            title,
        )

    def _word(self, word: str, *, opens: bool) -> str:
        if not word.isupper():
            return word
        usual = self._usual.get(word.lower(), word if re.search(r"\d", word) else word.lower())
        if usual[1:] != usual[1:].lower() or (len(word) == 1 and word != "A"):
            return usual if len(word) > 1 else word
        return word.lower() if not opens and word.lower() in words("small_words") else word.capitalize()
