"""Other ways in which a paper may say what a question says."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from pydantic import TypeAdapter

from paperlens.knowledge.files import read_yaml
from paperlens.retrieval.wording import DATA
from paperlens.retrieval.words import stems

Phrase = tuple[str, ...]
_LONGEST = 4


def alternatives(
    question_stems: list[str], own_lines: Iterable[Iterable[str]] = ()
) -> dict[str, set[Phrase]]:
    """For each stem, the phrases that may stand for it. A phrase's own meaning comes before its words'.

    `own_lines` are one paper's synonyms, such as its acronyms.
    """
    table = _built_in() | {p: same | _built_in().get(p, set()) for p, same in _table(own_lines).items()}
    found: dict[str, set[Phrase]] = {stem: set() for stem in question_stems}
    start = 0
    while start < len(question_stems):
        phrases = (tuple(question_stems[start : start + size]) for size in range(_LONGEST, 0, -1))
        phrase = next((p for p in phrases if p in table), (question_stems[start],))
        for stem in phrase:
            found[stem] |= table.get(phrase, set()) - {phrase}
        start += len(phrase)
    return found


@cache
def _built_in() -> dict[Phrase, set[Phrase]]:
    return _table(TypeAdapter(list[list[str]]).validate_python(read_yaml(DATA / "synonyms.yaml")))


def _table(lines: Iterable[Iterable[str]]) -> dict[Phrase, set[Phrase]]:
    table: dict[Phrase, set[Phrase]] = defaultdict(set)
    for line in lines:
        phrases = {tuple(stems(text)) for text in line} - {()}
        for phrase in phrases:
            table[phrase] |= phrases
    return dict(table)
