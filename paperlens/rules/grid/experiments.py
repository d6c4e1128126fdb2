"""Names the experiment that a value belongs to, in the paper's own words."""

import re
from collections import Counter
from functools import cached_property

from paperlens.knowledge.vocabulary import Vocabulary
from paperlens.rules.grid.binding import Binding
from paperlens.rules.grid.sentence import Sentence
from paperlens.schema.paper import Paper

_WORD = re.compile(r"[^\s,;:()]+")
_TRAILING = re.compile(r"(?: [a-z-]+){0,2}?,? (?:for|on|in|during|when) | \((?:for |on )?(?=[^()]+\))")
_OPENING = re.compile(
    r"(?:^|[,;:] (?:and |while |but |whereas )?|\b(?:and|while|whereas|but) )(?:[Ff]or|[Oo]n|[Ii]n|[Dd]uring|[Ww]hen) "
)
_LABEL = re.compile(r"(?:\bfor ((?:[^\s:;]+ ){0,5}[^\s:;]+)|([^\s(:,]+)):(?= )|([^\s(]+) \((?=[^()]*$)")
_TRAINED = re.compile(
    r"\b(?:train|fine-?tun|pre-?train)(?:e|ed|ing)? (?:(?:[\w-]+ ){0,3}?on )?|\b(?:models?|trained) on "
)
_SUBJECT = re.compile(
    r"^(?:The |Our |All )?(?=(?:\S+ ){1,5}(?:is|are|was|were|has|have|had|uses?|used|consists?|contains?) )"
)
_DETERMINERS = re.compile(
    r"^(?:(?:the|our|a|an|both|all|each|of|training|experiments?|case|on|with) )+", re.IGNORECASE
)
_MAX_WORDS = 7


class Namer:
    def __init__(self, paper: Paper, vocabulary: Vocabulary) -> None:
        self._paper, self._vocabulary = paper, vocabulary

    def of_value(self, sentence: Sentence, binding: Binding, others: list[Binding]) -> list[str]:
        """The names that the sentence gives: those that open it, then the one beside the value."""
        own = self._kept(binding.qualifier) or self._after(sentence, binding, others)
        return [*self.before(sentence, binding.start, particular=not own), *filter(None, [own])]

    def before(self, sentence: Sentence, position: int, *, particular: bool = True) -> list[str]:
        text = sentence.text
        stage = [m[0] for m in self._vocabulary.cue("stage").finditer(text, 0, position)][-1:]
        names = [self._kept(next(filter(None, m.groups()))) for m in _LABEL.finditer(text, 0, position)]
        if not any(names):
            openings = [m.end() for m in _OPENING.finditer(text, 0, position) if self._opens(text, m)]
            names = [self.phrase(text, start) for start in openings]
        if not any(names) and particular:
            starts = [
                m.end()
                for pattern in (_SUBJECT, _TRAINED)
                for m in pattern.finditer(text)
                if m.end() <= position
            ]
            names = [self.phrase(text, start) for start in starts]
        return [*map(_stage_name, stage), *[name for name in names if name][-1:]]

    def phrase(self, text: str, start: int) -> str:
        """The name of an experiment that begins at `start`, if there is one."""
        end = start
        for count, word in enumerate(_WORD.finditer(text, start)):
            gap = text[end : word.start()]
            listed = gap == ", " and self._continues_list(text, word)
            if count >= _MAX_WORDS or (gap.strip() and not listed) or self._ends_phrase(text, word):
                break
            end = word.end()
        return self._kept(text[start:end])

    def of_heading(self, heading: str) -> str:
        """A heading without the words that every paper's headings have."""
        plain = self._vocabulary.cue("plain_heading")
        kept = [word for word in _WORD.finditer(heading) if not plain.fullmatch(word[0].strip("."))]
        if not kept or len(kept) > _MAX_WORDS - 2:
            return ""
        name = heading[kept[0].start() : kept[-1].end()].strip(". ")
        name += ")" * (name.count("(") - name.count(")"))
        return "" if self._vocabulary.key_for(name) or self._vocabulary.find_settings(name) else name

    def is_name(self, text: str) -> bool:
        """Whether the words pick out a model, a data set or a stage."""
        if self._vocabulary.cue("variant").search(text):
            return True
        found = (word[0].strip(".") for word in _WORD.finditer(text))
        return any(word.casefold() in self._proper_names for word in found)

    def _after(self, sentence: Sentence, binding: Binding, others: list[Binding]) -> str:
        text = sentence.text
        match = _TRAILING.match(text, binding.end)
        if not match or any(binding.end <= other.start < match.end() for other in others):
            return ""
        name = self.phrase(text, match.end())
        if binding.siblings == 1:
            return name
        parts = re.split(r",? and |, ", name)
        return parts[binding.place] if len(parts) == binding.siblings else name

    def _opens(self, text: str, match: re.Match[str]) -> bool:
        return (
            match.start() == 0
            or re.match(r"(?:[^\s,;]+ ){0,5}[^\s,;]+,? (?:we|the|it|an?)\b", text[match.end() :]) is not None
        )

    def _continues_list(self, text: str, word: re.Match[str]) -> bool:
        following = _WORD.search(text, word.end()) if word[0] == "and" else word
        return following is not None and following[0].strip(".").casefold() in self._proper_names

    def _ends_phrase(self, text: str, word: re.Match[str]) -> bool:
        if word[0] in ("and", "or"):
            following = re.match(r" (?:the )?([^\s,;:()]+)", text[word.end() :])
            return not following or not self.is_name(following[1])
        return bool(
            self._vocabulary.cue("phrase_end").fullmatch(word[0]) or re.fullmatch(r"[\d.e−^×-]+|=", word[0])
        )

    def _kept(self, phrase: str) -> str:
        name = _DETERMINERS.sub("", phrase.strip(" .,"))
        if not self.is_name(name) or self._vocabulary.cue("not_an_experiment").search(name):
            return ""
        if self._vocabulary.find_choices(name) or any(
            not naming.unit and not naming.weak
            for _, namings in self._vocabulary.find_names(name)
            for naming in namings
        ):
            return ""
        return name

    @cached_property
    def _proper_names(self) -> set[str]:
        """Words that have a capital in the middle of a sentence, and are seldom written without one."""
        capital: Counter[str] = Counter()
        lower: Counter[str] = Counter()
        for passage in self._paper.passages:
            if passage.kind in ("sentence", "caption", "footnote"):
                for index, found in enumerate(_WORD.findall(passage.text)):
                    word = found.strip(".")
                    if word.islower():
                        lower[word] += 1
                    elif len(word) > 1 and word != word.lower() and (index or not word.istitle()):
                        capital[word.casefold()] += 1
        return {word for word, count in capital.items() if count > lower[word]}


def _stage_name(word: str) -> str:
    return "pre-training" if word.lower().startswith("pre") else "fine-tuning"
