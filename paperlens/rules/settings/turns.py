"""Pairs a list of values with a list of experiments: "2 and 4 for A and B, respectively"."""

import re
from collections.abc import Callable, Iterator

from paperlens.rules.paper.sentence import Sentence
from paperlens.rules.settings.values import Binding
from paperlens.text.lists import pairs_off

_AFTER = re.compile(r"(?: [a-z-]+){0,2}?(?:, respectively)?,? (?:for|on|in|during) ")
_BEFORE = re.compile(r"^|, and |[;:] |\b(?:[Ff]or|[Oo]n|[Ii]n|of|with|train|trained|fine-?tune) ")
_WORD = re.compile(r"[^\s,;:()]+")
_JOINT = re.compile(r",? and |, ")
_ARTICLE = re.compile(r"^(?:[Tt]he|[Oo]ur|an?) ")
_MAX_WORDS = 4  # of one item


def in_turn(sentence: Sentence, binding: Binding, is_name: Callable[[str], bool]) -> str:
    """The item that stands where the value does. Without "respectively", each item must be a name."""
    if binding.siblings < 2 or re.search("[{∈]| or ", sentence.text[binding.start : binding.end]):
        return ""
    for start in _starts(sentence, binding):
        phrase = _list_at(sentence, start)
        items = [_ARTICLE.sub("", item) for item in _JOINT.split(phrase)]
        items = phrase.split("/") if len(items) == 1 else items
        if len(items) != binding.siblings or not all(0 < len(item.split()) <= _MAX_WORDS for item in items):
            continue
        if any(name.is_firm and start <= name.term.start < start + len(phrase) for name in sentence.names):
            continue
        if all(map(is_name, items)) or (pairs_off(sentence.text) and " and " in phrase):
            return items[binding.place]
    return ""


def _starts(sentence: Sentence, binding: Binding) -> Iterator[int]:
    """Where the list may begin: just after the values, or else as close before them as can be."""
    if after := _AFTER.match(sentence.text, binding.end):
        yield after.end()
    yield from reversed([match.end() for match in _BEFORE.finditer(sentence.text, 0, binding.number.start)])


def _list_at(sentence: Sentence, start: int) -> str:
    end, ends = start, sentence.vocabulary.cue("phrase_end")
    for word in _WORD.finditer(sentence.text, start):
        gap, bare = sentence.text[end : word.start()], word[0].rstrip(".")
        closed = gap == ", " and " and " in sentence.text[start:end]
        if closed or gap.strip(" ,") or ends.fullmatch(bare) or re.fullmatch(r"[\d.e−^×/-]+|=", bare):
            break
        end = word.end()
    return sentence.text[start:end].rstrip(".")
