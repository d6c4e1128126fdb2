"""Finds entries by their aliases in running text."""

import re
from collections.abc import Iterable, Iterator
from typing import Generic, NamedTuple, TypeVar

Named = TypeVar("Named")
_WORD = re.compile(r"[^\W_]+")
_JOINER = re.compile(r"[\s_‐‑–-]*")
_BRITISH = re.compile(r"is(?=(?:e|es|ed|er|ers|ing|ation|ations)$)")


class Mention(NamedTuple, Generic[Named]):
    entry: Named
    start: int
    end: int


class AliasIndex(Generic[Named]):
    """Hyphens, plurals and -ise for -ize make no difference. A word with a capital must match in case."""

    def __init__(self, aliases: Iterable[tuple[str, Named]]) -> None:
        self._by_first_word: dict[str, list[tuple[list[str], Named]]] = {}
        for alias, entry in aliases:
            if words := [_stem(word) for word in _WORD.findall(alias)]:
                self._by_first_word.setdefault(words[0].lower(), []).append((words, entry))
        for candidates in self._by_first_word.values():
            candidates.sort(key=lambda candidate: -len(candidate[0]))

    def mentions(self, text: str) -> Iterator[Mention[Named]]:
        """In reading order. The longest alias wins, so "graph convolution" is not also "convolution"."""
        words = list(_WORD.finditer(text))
        taken = 0
        for index, word in enumerate(words):
            if index < taken:
                continue
            for alias, entry in self._by_first_word.get(_stem(word[0]).lower(), ()):
                run = words[index : index + len(alias)]
                if index + len(alias) >= taken and _spells(run, alias, text):
                    taken = index + len(alias)
                    yield Mention(entry, run[0].start(), run[-1].end())


def _stem(word: str) -> str:
    return _BRITISH.sub("iz", word).removesuffix("s") if len(word) > 2 else word


def _spells(run: list[re.Match[str]], alias: list[str], text: str) -> bool:
    if len(run) != len(alias):
        return False
    for word, wanted in zip(run, alias, strict=True):
        if _stem(word[0].lower() if wanted.islower() else word[0]) != wanted:
            return False
    return all(_JOINER.fullmatch(text, run[i].end(), run[i + 1].start()) for i in range(len(run) - 1))
