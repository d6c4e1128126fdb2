"""What a claim may take for granted besides its passages: their headings, and the method's own name."""

import re
from collections import Counter
from functools import cached_property

from paperlens.provenance.analysis.analyser import Analyser, Analysis
from paperlens.provenance.analysis.tokens import Token
from paperlens.provenance.evidence.sources import Source
from paperlens.schema.paper import Paper
from paperlens.text.stems import stem

NAMING_REACH = 14  # words from "we propose" to the name
_ELSEWHERE = re.compile(r" (?:on|for|with|in|to|that|which|than|by) ")


class PaperNames:
    def __init__(self, paper: Paper, analyser: Analyser) -> None:
        self._paper, self._analyser = paper, analyser

    @cached_property
    def own(self) -> set[str]:
        """The method's name. A paper says "we" where a claim names it."""
        title = self._analyser.text(self._paper.title).tokens
        names = {token.key for token in title if token.kind != "number" and self.is_proper(token)}
        cues = "|".join(sorted(self._analyser.checking.lists["introducing"]))
        for match in re.finditer(rf"\b(?:{cues})\b((?: [^\s.]+){{1,{NAMING_REACH}}})", self._paper.abstract):
            tokens = self._analyser.text(f"a{_ELSEWHERE.split(match[1])[0]}").tokens
            names.update(token.key for token in tokens if token.kind == "name")
        return names

    def is_proper(self, token: Token) -> bool:
        """Whether the paper capitalises the word in mid-sentence, as it does "Adam" but not "Training"."""
        word = token.text
        return not word[1:].islower() or self._spellings[word] > self._spellings[word.lower()]

    def is_common(self, token: Token) -> bool:
        """Whether nearly any passage might hold the word."""
        return self._stems[token.key] > max(8, len(self._paper.passages) / 12)

    @cached_property
    def _spellings(self) -> Counter[str]:
        sentences = (passage.text for passage in self._paper.passages if passage.kind == "sentence")
        return Counter(re.findall(r"(?<=[a-z,] )[A-Za-z]+", "\n".join(sentences)))

    @cached_property
    def _stems(self) -> Counter[str]:
        sentences = (passage.text for passage in self._paper.passages if passage.kind == "sentence")
        return Counter(stem(word) for text in sentences for word in set(re.findall(r"[A-Za-z]{3,}", text)))


class Cited:
    """The cited passages as readings, and the rings of text around them."""

    def __init__(self, sources: list[Source], analyser: Analyser, names: PaperNames) -> None:
        self.sources, self.names, self._analyser = sources, names, analyser
        self._setting = sources  # those whose surroundings count
        self.passages = [analyser.source(source) for source in sources]

    @cached_property
    def headings(self) -> list[Analysis]:
        return [self._analyser.text(heading) for source in self._setting for heading in source.headings]

    @cached_property
    def before(self) -> list[Analysis]:
        return [self._analyser.text(p.text) for source in self._setting for p in reversed(source.before)]

    @property
    def around(self) -> list[Analysis]:
        return [*self.headings, *self.before]

    def seen_from(self, source: Source) -> "Cited":
        """The same passages, with the surroundings of just one of them."""
        cited = Cited(self.sources, self._analyser, self.names)
        cited._setting = [source]
        return cited

    def occurrences(self, token: Token) -> list[tuple[Analysis, Token]]:
        return [(analysis, own) for analysis in self.passages for own in analysis.saying(token)]


class Context:
    """Reads sources for the checks, and remembers what it has read."""

    def __init__(self, analyser: Analyser) -> None:
        self.analyser = analyser
        self._names: dict[str, PaperNames] = {}

    def names(self, paper: Paper) -> PaperNames:
        return self._names.setdefault(paper.id, PaperNames(paper, self.analyser))

    def cited(self, sources: list[Source]) -> Cited:
        return Cited(sources, self.analyser, self.names(sources[0].paper))
