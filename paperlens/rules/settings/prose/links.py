"""The words that join a setting's name to the value after it."""

import re

from paperlens.rules.paper.sentence import SYMBOL, Sentence

MAX_LINK = 110  # characters

_ASIDE = re.compile(r"\([^()]{1,30}\)")
_QUALIFIER = re.compile(
    r" (?:used |applied )?(?:for|of|in|on|during|at) (?P<words>(?:[^\s,;:=()]+ ){1,8}?)"
    r"(?=(?:is|was|are|were|to|be|set|either)\b|of $|[=:])"
)
_NEW_CLAUSE = re.compile(r"\b(?:with|we|that|which|by|use[sd]?|and an?)\b|(?:^| of) \.?\d[\d.,e−-]*[kKM%]? ")
_STOP = re.compile(r"[;.)\]]|,(?! ?(?:which|starting|set|initial|containing|consisting))")
_SKIPPED = re.compile(rf"{SYMBOL}|\bwhich\b")


def read_link(sentence: Sentence, link: str) -> str | None:
    """What qualifies the name, as in "for the decoder is": "" if nothing, None if the words join nothing."""
    link = _ASIDE.sub("", link)
    if _joins(sentence, link):
        return ""
    link = re.sub(rf"^ {SYMBOL}", "", link)
    qualifier = _QUALIFIER.match(link)
    if not qualifier or _NEW_CLAUSE.search(qualifier[0]):
        return None
    rest = link[qualifier.end() :]
    firm = sentence.vocabulary.cue("firm_link").search(rest) or re.fullmatch(r"(?:to|of|[=:]) ?", rest)
    return qualifier["words"].strip() if firm and _joins(sentence, rest) else None


def _joins(sentence: Sentence, link: str) -> bool:
    link = link.removeprefix(".")  # of an abbreviation
    return not _STOP.search(link) and sentence.only("link", _SKIPPED.sub("", link))
