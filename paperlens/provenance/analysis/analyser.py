"""A text as the checks see it: its tokens, how near they are to each other, and which are denied."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

from paperlens.knowledge.checking import load_checking
from paperlens.knowledge.load import Knowledge
from paperlens.provenance.analysis.tokens import Token, cut, normalised, number_key
from paperlens.provenance.evidence.sources import Source
from paperlens.schema.paper import Cell
from paperlens.text.clauses import Clause, is_negated, split_clauses
from paperlens.text.lists import joined, pairs_off
from paperlens.text.stems import stem

FADING = 0.72  # how much nearness is left after each word
FUNCTION_WORD = 0.4  # of a word
NEW_CLAUSE = 2.5  # words
ROW_HEADING = 0.5  # the nearness of a row's heading to each of its cells
_LIST_JOINER = re.compile(r"\s*(?:,|,? ?(?:and|or|&)|/)\s*(?:(?:the|an?) )?")
_EQUATION_NUMBER = re.compile(r"(?<=\S) \(\d\)$")  # in a heading, as in "Weight c (9)"
_PHRASE_JOINER = re.compile(r"[-\s_{}]*")
_IN_A_LIST = re.compile(f"{_PHRASE_JOINER.pattern}|{_LIST_JOINER.pattern}")


@dataclass(frozen=True)
class Phrase:
    """A stretch that names something in `knowledge`."""

    term: str  # "setting:epochs", "option:optimizer:Adam", "concept:dropout" or "side:half:0"
    text: str
    tokens: tuple[Token, ...]
    weak: bool = False  # the words have other meanings too


@dataclass(eq=False)
class Analysis:
    text: str
    tokens: list[Token]
    phrases: list[Phrase]
    cells: list[Cell] = field(default_factory=list)  # of a table row; a token's slot says which is its own

    def nearness(self, first: Token, second: Token) -> float:
        if self.cells:
            if first.slot and second.slot:
                return float(first.slot[1] == second.slot[1])
            return ROW_HEADING
        if first.slot and second.slot and first.slot[0] ^ 1 == second.slot[0]:
            return float(first.slot[1] == second.slot[1])
        return float(FADING ** max(0.0, abs(first.place - second.place) - 1))

    def listed_together(self, first: Token, second: Token) -> bool:
        """Whether the two are items of one plain list, as in "8, 16 and 32"."""
        if first.slot and second.slot and (not self.cells or first.slot != second.slot or first.slot[0]):
            return False
        low, high = sorted((self.tokens.index(first), self.tokens.index(second)))
        gaps = [self.text[a.end : b.start] for a, b in pairwise(self.tokens[low : high + 1])]
        return all(_LIST_JOINER.fullmatch(gap) and "/" not in gap for gap in gaps)

    def saying(self, token: Token) -> list[Token]:
        return [own for own in self.tokens if own.says(token) or (own.key in token.compounds)]

    def named(self, term: str) -> list[Phrase]:
        return [phrase for phrase in self.phrases if phrase.term == term]


class Analyser:
    def __init__(self, knowledge: Knowledge) -> None:
        self.checking = load_checking(knowledge.custom)
        self._knowledge = knowledge
        self._texts: dict[str, Analysis] = {}
        self._rows: dict[tuple[str, str], Analysis] = {}
        self._sides: dict[str, list[str]] = {}
        for contrast in self.checking.contrasts.values():
            for side, words in enumerate(contrast.sides):
                for key in dict.fromkeys(map(stem, words.split())):
                    self._sides.setdefault(key, []).append(f"side:{contrast.id}:{side}")

    def text(self, text: str) -> Analysis:
        if text not in self._texts:
            self._texts[text] = self._read(text)
        return self._texts[text]

    def source(self, source: Source) -> Analysis:
        key = (source.paper.id, source.passage.id)
        if key not in self._rows:
            row = source.row
            self._rows[key] = (
                self._row(row.headings, row.cells) if row and row.cells else self.text(source.passage.text)
            )
        return self._rows[key]

    def stems(self, name: str) -> frozenset[str]:
        """One of the word lists, as its words' keys."""
        return _stems(self.checking.lists[name])

    def counts(self, text: str) -> set[str]:
        """The numbers that a passage gives in words such as "both" and "halved"."""
        said = set(re.findall(r"[a-z]+", text.casefold()))
        lists = self.checking.lists.items()
        return {
            number_key(float(name[6:])) for name, words in lists if name.startswith("count-") and said & words
        }

    def _read(self, raw: str) -> Analysis:
        text = normalised(raw)
        tokens = cut(text, self.checking)
        _place(tokens, text)
        _pair_lists(tokens, text)
        phrases = list(self._phrases(text, tokens))
        for phrase in phrases:
            for token in phrase.tokens:
                token.terms.add(phrase.term)
        return Analysis(text, tokens, phrases)

    def _row(self, headings: list[str], cells: list[Cell]) -> Analysis:
        row = Analysis("", [], [], cells)
        parts: list[tuple[str, tuple[int, int] | None]] = [(heading, None) for heading in headings]
        for index, cell in enumerate(cells):
            parts += [
                (title, (0, index)) for title in dict.fromkeys(t for column in cell.columns for t in column)
            ]
            parts.append((cell.text, None if index == 0 and _names_its_row(cells) else (1, index)))
        for text, slot in parts:
            part = self._read(text if slot and slot[0] else _EQUATION_NUMBER.sub("", text))
            for token in part.tokens:
                token.slot, token.start, token.end = (
                    slot,
                    token.start + len(row.text),
                    token.end + len(row.text),
                )
            row.text += f"{part.text}; "
            row.tokens += part.tokens
            row.phrases += part.phrases
        return row

    def _phrases(self, text: str, tokens: list[Token]) -> Iterator[Phrase]:
        def phrase(term: str, start: int, end: int, weak: bool = False) -> Phrase:
            return Phrase(
                term, text[start:end], tuple(t for t in tokens if t.start < end and start < t.end), weak
            )

        vocabulary = self._knowledge.vocabulary
        found = []
        for term, namings in vocabulary.find_names(text):
            for key in dict.fromkeys(naming.setting.id for naming in namings):
                weak = all(naming.weak for naming in namings if naming.setting.id == key)
                found.append(phrase(f"setting:{key}", term.start, term.end, weak))
        found += [phrase(f"option:{c.key}:{c.option}", c.start, c.end) for c in vocabulary.find_choices(text)]
        for term in self._knowledge.background.concept_terms.find(text):
            found.append(phrase(f"concept:{term.id}", term.start, term.end))
        for token in tokens:
            if token.kind == "symbol" or len(token.text) <= 7:
                meanings = vocabulary.settings_for_symbol(token.text)
                found += [Phrase(f"setting:{setting.id}", token.text, (token,), True) for setting in meanings]
            sides = (side for key in sorted({token.key, *token.also}) for side in self._sides.get(key, ()))
            found += [Phrase(side, token.text, (token,), True) for side in sides]
        return (item for item in found if item.tokens)


@cache
def _stems(words: frozenset[str]) -> frozenset[str]:
    return frozenset(map(stem, words))


def _names_its_row(cells: list[Cell]) -> bool:
    """Between a symbol and a column headed "Value", a cell of words is a second heading of the row."""
    if len(cells) != 2 or not re.fullmatch(r"[^\W\d_][^\d]+", cells[0].text):
        return False
    return [[title.casefold() for title in column] for column in cells[1].columns] == [["value"]]


def clauses_of(text: str) -> list[Clause]:
    """Clauses, also cut where a list goes on to its next value: "256 for A, 512 for B"."""
    pieces = []
    for clause in split_clauses(text):
        cuts = [match.end() for match in re.finditer(r"(?<=\D), (?=\d{3}\b)", clause.text)]
        for start, end in pairwise([0, *cuts, len(clause.text)]):
            pieces.append(Clause(clause.start + start, clause.start + end, clause.text[start:end]))
    return pieces


def excepted_spans(text: str) -> list[tuple[int, int]]:
    """What "except for" leaves out. If a number follows, the exception has a value of its own instead."""
    return [match.span() for match in re.finditer(r"\bexcept(?! that| when)\b[^,;.()\d]*(?=\D*$)", text)]


def _place(tokens: list[Token], text: str) -> None:
    starts = {clause.start for clause in clauses_of(text)}
    starts.update(match.end() for match in re.finditer(r"(?<=\d)[,;] (?=[^\W\d])", text))
    exceptions = excepted_spans(text)
    place, previous = 0.0, None
    for token in tokens:
        token.clause = sum(start <= token.start for start in starts)
        if previous:
            gap = text[previous.end : token.start]
            place += 1 + FUNCTION_WORD * len(re.findall(r"[^\W\d_]+|[(\[)\]]", gap))
            place += NEW_CLAUSE * (token.clause > previous.clause) + 2 * NEW_CLAUSE * bool(
                re.search(r"[;.] ", gap)
            )
        token.place, previous = place, token
        token.negated = (
            text.startswith("-free", token.end)
            or is_negated(text, token.start, token.end)
            or any(start < token.start < end for start, end in exceptions)
        )


def _pair_lists(tokens: list[Token], text: str) -> None:
    """Ties the items of "a and b are 1 and 2" to each other, one by one."""
    lists = _lists(tokens, text)
    pair = 0
    for first, second in pairwise(lists):
        size = min(len(first), len(second))
        numeric = [all(any(t.kind == "number" for t in item) for item in items) for items in (first, second)]
        told = pairs_off(text[first[0][0].start :])
        if first[-1][0].slot or not (told or (numeric[0] != numeric[1] and _equated(first, second, text))):
            continue
        for side, items in enumerate((first[-size:], second[:size])):
            for index, item in enumerate(items):
                for token in item:
                    token.slot = (2 * pair + side, index)
        pair += 1


def _equated(first: list[list[Token]], second: list[list[Token]], text: str) -> bool:
    between = text[first[-1][-1].end : second[0][0].start]
    bare = all(len(item) == 1 for item in first) or all(len(item) == 1 for item in second)
    return (
        len(first) == len(second) and bare and len(between) < 20 and not re.search(r"[,;.]|\band\b", between)
    )


def _lists(tokens: list[Token], text: str) -> list[list[list[Token]]]:
    lists = (joined(run, text, _PHRASE_JOINER) for run in joined(tokens, text, _IN_A_LIST))
    return [items for items in lists if len(items) > 1]
