"""What a heading or a label says of a run, in a form that can be compared with another's."""

import re
from collections import defaultdict
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import islice

from paperlens.knowledge.vocabulary import Vocabulary
from paperlens.rules.paper.names import ProperNames
from paperlens.schema.paper import Paper
from paperlens.text.stems import stem
from paperlens.text.terms import squash, words

_MOST_ALTERNATIVES = 16
_SIZE_LETTERS = {"T": "tiny", "S": "small", "B": "base", "M": "medium", "L": "large", "H": "huge"}
_WORD = re.compile(r"\d+(?:\.\d+)? ?[MB]\b|[^\W_](?:[\w.+†‡*/-]*[\w+†‡*])?")
_LETTERED = re.compile(r"\b(\w+)-([A-Z](?:/[A-Z])*)\b")
_SLASHED = re.compile(r"(?<![^\s_-])[^\s/_-]+(?:/[^\s/\d][^\s/]*)+")
_BRACED = re.compile(r"\{([^{}]+,[^{}]+)\}")
_LISTED = re.compile(r"(?:[^\s,]+, )*[^\s,]+,? (?:and|or|&) [^\s,]+")


class Axis(Enum):
    PHASE = auto()
    SIZE = auto()
    NAME = auto()  # of a model or a data set
    WORD = auto()
    TIMING = auto()


@dataclass(frozen=True)
class Tag:
    axis: Axis
    key: str


PRETRAINING, FINETUNING = Tag(Axis.PHASE, "pre-training"), Tag(Axis.PHASE, "fine-tuning")
TIMING = Tag(Axis.TIMING, "")
MARKS = frozenset(Tag(Axis.NAME, mark) for mark in "†‡*+")
Tags = frozenset[Tag]


@dataclass(frozen=True)
class Label:
    text: str
    tags: Tags


@dataclass(frozen=True)
class Scope:
    """What is said of a scope holds for each run that has all of its tags."""

    labels: tuple[Label, ...] = ()

    @cached_property
    def tags(self) -> Tags:
        return frozenset().union(*(label.tags for label in self.labels))

    @cached_property
    def name(self) -> str:
        kept = list(self.labels)
        for label in sorted(self.labels, key=lambda label: (len(label.tags), -len(label.text))):
            others = kept.copy()
            others.remove(label)
            kept = others if label.tags <= Scope(tuple(others)).tags else kept
        return ", ".join(label.text for label in kept)

    def on(self, axis: Axis) -> Tags:
        return frozenset(tag for tag in self.tags if tag.axis is axis)

    def narrowed(self, inner: "Scope") -> "Scope":
        """A run has one phase and one size, so the inner scope's replace the outer one's."""
        taken = {axis for axis in (Axis.PHASE, Axis.SIZE) if inner.on(axis)}
        lost = {tag for tag in self.tags if tag.axis in taken} - inner.tags
        outer = (Label(label.text, label.tags - lost) for label in self.labels)
        return Scope((*(label for label in outer if label.tags), *inner.labels))


EVERYWHERE = Scope()


def within(outer: list[Scope], inner: list[Scope]) -> list[Scope]:
    """Under "A and B", what is said of A is not also of B."""
    scopes = (
        first.narrowed(second)
        for second in inner
        for first in [scope for scope in outer if scope.tags and scope.tags <= second.tags] or outer
    )
    return list({scope.tags: scope for scope in islice(scopes, _MOST_ALTERNATIVES)}.values())


class ScopeReader:
    """Each method returns alternatives: "A and B" is two scopes."""

    def __init__(self, paper: Paper, vocabulary: Vocabulary) -> None:
        self._vocabulary, self.names = vocabulary, ProperNames(paper, vocabulary)
        self._title = {stem(word) for word in words(paper.title)}
        self._labels: dict[str, Label] = {}
        # A letter is a size only where the name comes with several: a data set's may end in "-B" too.
        self._letters: dict[str, set[str]] = defaultdict(set)
        for head, letters in _LETTERED.findall(" ".join(passage.text for passage in paper.passages)):
            self._letters[head].update(letters.split("/"))

    def of_experiment(self, text: str | None) -> list[Scope]:
        """A name such as "Net-B/L, Set A and Set B"."""
        spelled = (re.split(", ", one) for one in self._alternatives(text or ""))
        return [Scope(tuple(label for label in map(self._label, pieces) if label.tags)) for pieces in spelled]

    def of_heading(self, text: str, *, ordinary_words: bool) -> list[Scope]:
        """Its names, phase and size. A heading with none may be known by its ordinary words."""
        text = re.sub(r"^(?:\w+ )?(?:Experiment|Detail|Result)s?(?::| on| for| of| with) (?:the )?", "", text)
        scopes = []
        for one in self._alternatives(text.strip(" .:")):
            tags = self._label(one).tags
            if (kept := frozenset(tag for tag in tags if tag.axis is not Axis.WORD)) or not ordinary_words:
                tags, one = kept, self._naming_words(one, kept)
            scopes.append(Scope((Label(one, tags),)) if tags else EVERYWHERE)
        return [EVERYWHERE] if EVERYWHERE in scopes else scopes

    def _alternatives(self, text: str) -> list[str]:
        for pattern, joint in ((_BRACED, ", ?"), (_SLASHED, "/"), (_LISTED, ",? (?:and|or|&) |, ")):
            for match in pattern.finditer(text):
                items = re.split(joint, match[0].strip("{}"))
                if pattern is _LISTED:
                    items = self._last_names(items)
                if len(items) > 1:
                    start = match.start() if pattern is not _LISTED else text.index(items[0], match.start())
                    each = (text[:start] + item + text[match.end() :] for item in items)
                    return [one for item in each for one in self._alternatives(item)][:_MOST_ALTERNATIVES]
        return [text]

    def _last_names(self, items: list[str]) -> list[str]:
        """The items at the end of a list that each name something, or a phase and what stands beside it."""
        named = [
            self.names.has(item) or any(t.axis is not Axis.WORD for t in self._label(item).tags)
            for item in items
        ]
        if any(self._phase(item) for item in items[-2:]):
            return items[-2:]
        return items[len(named) - named[::-1].index(False) :] if False in named else items

    def _naming_words(self, text: str, tags: Tags) -> str:
        """From the first word that has one of the tags to the last."""
        spans = [word.span() for word in _WORD.finditer(text) if self._label(word[0]).tags & tags]
        return text[spans[0][0] : spans[-1][1]] if spans and len(text.split()) > 3 else text

    def _label(self, text: str) -> Label:
        if text not in self._labels:
            rest = self._vocabulary.cue("run_timing").sub("", text)
            tags = {TIMING} if rest != text else set()
            tags |= self._phase(rest)
            for cue in ("run_pretraining", "run_finetuning"):
                rest = self._vocabulary.cue(cue).sub("", rest)
            tags.update(tag for word in _WORD.findall(rest.replace("_", " ")) for tag in self._tags(word))
            firm = {tag for tag in tags if tag.axis is not Axis.WORD}
            named = any(tag.axis is Axis.NAME for tag in tags)
            self._labels[text] = Label(text.strip(), frozenset(firm if named else tags))
        return self._labels[text]

    def _phase(self, text: str) -> set[Tag]:
        """One that names both is about the later: "fine-tuning after pre-training"."""
        if self._vocabulary.cue("run_finetuning").search(text):
            return {FINETUNING}
        return {PRETRAINING} if self._vocabulary.cue("run_pretraining").search(text) else set()

    def _tags(self, word: str) -> set[Tag]:
        """The name "Set-1K" has the tag of "Set" too, so that what is said of that holds for it."""
        cue = self._vocabulary.cue
        head, *rest = re.split(r"[-/]|(?<=[A-Za-z]{3})(?=\d+[kKM]?$)", word)
        if cue("run_size").fullmatch(word):
            return {Tag(Axis.SIZE, word.lower())}
        if re.fullmatch(r"\d+(?:\.\d+)? ?[MB]", word):
            return {Tag(Axis.SIZE, word.replace(" ", ""))}
        if self._is_plain(word) or re.fullmatch(r"\w+-layer", word):
            return set()
        if not (self.names.has(word) or self.names.has(head) or re.search(r"\d|.[A-Z]|[†‡*]", word)):
            return {Tag(Axis.WORD, stem(part)) for part in words(word) if stem(part) not in self._title}
        own = (
            self.names.is_ours(head)
            or self.names.is_ours(head.removesuffix("s"))
            or stem(head) in self._title
        )
        tags = set() if own else {Tag(Axis.NAME, _name_key(head))}
        for part in filter(None, rest):
            letter = _SIZE_LETTERS.get(part) if own or len(self._letters[head]) > 1 else None
            size = letter or (part.lower() if cue("run_size").fullmatch(part) else "")
            if size or stem(part) not in self._title:
                tags.add(
                    Tag(Axis.SIZE, size) if size else Tag(Axis.NAME, f"{_name_key(head)}-{_name_key(part)}")
                )
        return tags | {mark for mark in MARKS if word.endswith(mark.key)}

    def _is_plain(self, word: str) -> bool:
        cues = ("plain_heading", "experiment_noun", "run_filler", "function-word", "not_an_experiment")
        return any(self._vocabulary.cue(cue).fullmatch(word) for cue in cues) and word != "A"


def _name_key(name: str) -> str:
    return squash(re.sub(r"(?<=[A-Za-z]{3})s$", "", name))
