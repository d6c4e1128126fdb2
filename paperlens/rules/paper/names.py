"""The names of models and data sets in a paper, and which of them are other people's."""

import re
from collections import Counter
from functools import cached_property

from paperlens.knowledge.vocabulary import Vocabulary
from paperlens.schema.paper import Paper
from paperlens.text.speaker import AUTHOR_YEAR

_WORD = re.compile(r"[^\s,;:()]+")
_NOT_A_NAME = re.compile(r"[\d.]+[kKMBGT]B?$|\W|.[_^]|.$|[^\x00-\x7f]|.*[{=]")
_CITED = re.compile(rf"([A-Z][\w-]+) (?:\[\d|\({AUTHOR_YEAR})")
_OWN_NAME = re.compile(
    r"(?:^(?=[\w-]+:)|\b(?:propose|introduce|present)s? (?:[^.()]{1,60}(?:\(|, or ))?|\b(?:called|named"
    r"|dubbed|termed) )"
    r"([a-z]?[A-Z][\w-]*)"
)
# A sentence's first word has a capital whatever it is.
_OPENING = re.compile(r"^(?:(?:Table|Figure|Fig\.) \w+[:.] |• )?(?:[A-Z][a-z]+\b(?!-))?")
_LIST_END = re.compile(r" (?:on|in|for|using|across|under|by|which|we) |[.;](?: |$)")


class ProperNames:
    def __init__(self, paper: Paper, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._texts = [p.text for p in paper.passages if p.kind in ("sentence", "caption", "footnote")]
        self._front = f"{paper.title}. {paper.abstract}"
        self._title = _folded(paper.title)
        self._abstract = _folded(paper.abstract)

    def has(self, word: str) -> bool:
        word = word.strip(".")
        return word.casefold() in self._names and not self._vocabulary.cue("plain_heading").fullmatch(word)

    def is_cited(self, word: str) -> bool:
        """Whether the paper puts a citation after the name, and does not have it in its title."""
        return word.casefold() in self._cited

    def is_rival(self, word: str) -> bool:
        """Whether the paper lists it among the methods that it compares with."""
        return word.casefold() in self._rivals

    def is_ours(self, heading: str) -> bool:
        """Whether a heading has the name of the paper's own method."""
        return not self._own.isdisjoint(
            re.findall(r"[^\W_]+", heading.casefold())
        ) or not self._own.isdisjoint(_folded(heading))

    @cached_property
    def method(self) -> str:
        """The method's name as the title or the abstract prints it, if it has one."""
        named = (match[1] for match in _OWN_NAME.finditer(self._front))
        return next((name for name in named if name.casefold() in self._own), "")

    @cached_property
    def _own(self) -> set[str]:
        named = {match[1].casefold() for match in _OWN_NAME.finditer(self._front)}
        return {"ours", *filter(self.has, named)} - self._cited

    @cached_property
    def _names(self) -> set[str]:
        """Words that have a capital in the middle of a sentence, and are seldom written without one."""
        bodies = (_OPENING.sub("", text) for text in self._texts)
        written = Counter(_WORD.findall(" ".join(bodies).replace(". ", " ").rstrip(".")))
        capital: Counter[str] = Counter()
        for word, count in written.items():
            if word != word.lower() or re.search(r"[a-z]\d+[a-z]", word):
                capital[word.casefold()] += count if word.isalpha() and word.istitle() else 2 * count
        return {
            word
            for word, count in capital.items()
            if count > 1
            and (count > 3 * written[word] or not word.replace("-", "").isalpha())
            and not _NOT_A_NAME.match(word.upper())
        }

    @cached_property
    def _cited(self) -> set[str]:
        return {match[1].casefold() for text in self._texts for match in _CITED.finditer(text)} - self._title

    @cached_property
    def _rivals(self) -> set[str]:
        names: set[str] = set()
        for text in self._texts:
            if cue := self._vocabulary.cue("rivals").search(text):
                names |= _folded(_LIST_END.split(text[cue.end() :])[0])
        return (names & self._cited) - self._abstract


def _folded(text: str) -> set[str]:
    return {word.strip(".").casefold() for word in _WORD.findall(text)}
