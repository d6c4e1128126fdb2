"""Joins lines into running text, mending the words and addresses that line ends break."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from paperlens.pdf.page.model import Line
from paperlens.pdf.words import words
from paperlens.schema.paper import Box

SOFT_HYPHEN = "\u00ad"
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_ADDRESS = re.compile(r"(?:https?:|www\.|github\.com)\S*$|\bhttps?$")


class Spelling:
    """How this paper spells its words where no line end breaks them."""

    def __init__(self, lines: Iterable[Line]) -> None:
        self._counts: Counter[str] = Counter()
        text = "\n".join(line.text for line in lines).lower()
        self._counts.update(_WORD.findall(re.sub(r"(?<!\w)\w+-\n\w+", " ", text)))
        for word, count in list(self._counts.items()):
            parts = word.split("-")
            if len(parts) > 2:
                self._counts.update({f"{a}-{b}": count for a, b in pairwise(parts)})
        self._sorted = sorted(self._counts)

    def keeps_hyphen(self, before: str, after: str) -> bool:
        head, tail = re.search(r"[^\W\d_]+$", before), re.match(r"[^\W\d_]+", after)
        if not head or not tail:
            return True
        left, right = head[0].lower(), tail[0].lower()
        hyphenated, solid = self._counts[f"{left}-{right}"], self._counts[left + right]
        if hyphenated or solid:
            return hyphenated > solid
        if left in words("solid_prefixes") and right not in words("hyphen_suffixes") and tail[0].islower():
            return False
        if len(right) > 3 and (forms := self._other_forms(left, right)):
            return forms > 0
        if head[0].isupper() != tail[0].isupper() or tail[0].istitle() or len(left) == 1:
            return True
        if right in words("hyphen_suffixes"):
            return True
        if left in words("hyphen_prefixes"):
            return len(right) > 3 and self._counts[right] > 0
        return min(len(left), len(right)) > 3 and self._counts[left] > 0 and self._counts[right] > 0

    def _other_forms(self, left: str, right: str) -> int:
        """How much more often the word's other forms have the hyphen: "fine-tuned" speaks for "fine-tune"."""
        stem = right[: max(3, len(right) - 3)]
        return self._count_of_forms(f"{left}-{stem}") - self._count_of_forms(left + stem)

    def _count_of_forms(self, start: str) -> int:
        first, end = (bisect_left(self._sorted, bound) for bound in (start, start + "\uffff"))
        return sum(self._counts[word] for word in self._sorted[first:end])

    def mended(self, text: str) -> str:
        """The text with each soft hyphen, which stands for a hyphen at a line's end, kept or dropped."""
        whole, *rest = text.split(SOFT_HYPHEN)
        for part in rest:
            whole += "-" * self.keeps_hyphen(whole, part) + part
        return whole


class Prose:
    """The text of some lines, which can give the boxes of any part of itself."""

    def __init__(self, lines: list[Line], spelling: Spelling) -> None:
        self.lines = [line for line in lines if line.text]
        self.text = ""
        self._starts: list[int] = []
        for index, line in enumerate(self.lines):
            if index:
                self._join(self.lines[index - 1], line, spelling)
            self._starts.append(len(self.text))
            self.text += line.text

    def _join(self, above: Line, line: Line, spelling: Spelling) -> None:
        tail = self.text[-200:].rpartition(" ")[2]
        if _ADDRESS.search(tail):
            self.text += "" if _address_runs_on(tail, above, line) else " "
        elif len(tail) > 1 and tail.endswith("-") and not re.match(r"(?:and|or) ", line.text):
            if not spelling.keeps_hyphen(tail[:-1], line.text):
                self.text = self.text[:-1]
        elif not (len(tail) > 1 and tail[-1] in "–—/") and not _is_drop_capital(above, line):
            self.text += " "

    def pieces(self, start: int, end: int) -> list[tuple[Line, Box]]:
        """Each line that holds some of text[start:end], with the box of that part."""
        found = []
        for index in range(
            max(0, bisect_right(self._starts, start) - 1), bisect_right(self._starts, end - 1)
        ):
            line, offset = self.lines[index], self._starts[index]
            xs = line.written.xs
            x0 = xs[start - offset] if 0 < start - offset < len(xs) else line.x0
            x1 = xs[end - offset] if end - offset < len(xs) else line.x1
            found.append((line, (min(x0, x1), line.y0, max(x0, x1), line.y1)))
        return found


def _is_drop_capital(above: Line, line: Line) -> bool:
    return len(above.text) == 1 and above.size > 1.8 * line.size


def _address_runs_on(address: str, above: Line, line: Line) -> bool:
    word = line.text.partition(" ")[0]
    last, first = above.spans[-1], line.spans[0]
    if re.match(r"https?:|www\.", word) and not address.endswith("//"):
        return False
    if address.endswith((":", "//", "-", "_", "=", "?", "#", "www.", "http", "https")):
        return True
    if last.face.mono or last.colour:
        return (first.face, first.colour) == (last.face, last.colour)
    looks_like_path = re.search(r"\w[/_]|\w\.\w|^/", word) is not None
    return looks_like_path or (address[-1] in "./" and re.fullmatch(r"[a-z\d][\w-]*[.,)]", word) is not None)
