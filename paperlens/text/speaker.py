"""Whose work a sentence describes: the authors' own, or somebody's that they cite."""

import re

from paperlens.text.numbers import scan_numbers

FIRST_PERSON = re.compile(r"\b(?:[Ww]e|[Oo]urs?|us|[Tt]his (?:paper|work))\b")
_CITED_SUBJECT = re.compile(
    r"(?:(?:In|While|Although|Recently,|However,) )?"
    r"(\[\d[\d, ]*\]|[A-Z][\w-]+ (?:et al\.?|(?:and|&) [A-Z][\w-]+(?= [(\[]))"
    r"|[A-Z][\w-]+(?= \((?:19|20)\d\d))"
)
AUTHOR_YEAR = r"[A-Z][^\W\d]+(?: et al\.?| (?:and|&) [A-Z][^\W\d]+)?,? [(\[]?(?:19|20)\d\d[a-z]?"
_CITATION = re.compile(
    rf" ?[(\[](?:[^()\[\]=]{{0,40}}?{AUTHOR_YEAR}(?:(?<=\(\d{{4}})\))?[;,]? ?)+[)\]]"
    rf"| ?\[[A-Z][A-Za-z+]{{1,5}}\d\d[a-z]?\]"
)
_ITEM_NUMBER = re.compile(r"(?:(?<=[:;,])|(?<=and)) \((?:\d|i+)\)(?= )|^[•·∙] ?")
_BRACKETS = re.compile(r" ?\[[\d,;\s–-]+\]")


def without_citations(text: str) -> str:
    if "[" in text:
        cited = {number.start - 1 for number in scan_numbers(text) if number.kind == "citation"}
        text = _BRACKETS.sub(lambda m: "" if m.start() + m[0].index("[") in cited else m[0], text)
    return _ITEM_NUMBER.sub("", _CITATION.sub("", text))


def has_citation(text: str) -> bool:
    return (
        without_citations(text) != _ITEM_NUMBER.sub("", text)
        or re.search(r"\bet al\b|[a-z] \((?:19|20)\d\d[a-z]?\)", text) is not None
    )


def speaks_of_us(text: str) -> bool:
    return FIRST_PERSON.search(text) is not None


def cited_subject(text: str) -> str | None:
    """The work that a sentence opens with, as in "Lee et al. train for longer"."""
    match = _CITED_SUBJECT.match(text)
    return match[1] if match else None
