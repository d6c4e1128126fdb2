"""Makes false claims and rows out of true ones. It shares no tokeniser with the gate."""

import random
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import combinations, pairwise

from paperlens.knowledge.vocabulary import Vocabulary
from paperlens.schema.claims import Claim, Evidence, cite
from paperlens.schema.findings import Setting
from paperlens.schema.paper import Paper
from paperlens.text.numbers import Number, find_numbers
from paperlens.text.terms import squash

WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine")
_SYMBOL = re.compile(r"\$\\?[A-Za-z]+(?:_\{?\\?[\w{}]+)?\$")
_NAME = re.compile(r"(?<![\w$\\{-])[A-Z][a-z]*[A-Z][A-Za-z]*(?:-?\d+)?(?![\w$-])")
_JUST_A_LIST = re.compile(r"[\s,]*(?:(?:and|or|×|x|\\times|by)[\s,]*)?(?:the )?")
_AUXILIARY = re.compile(r"\b(is|are|was|were|can|must|should|will)\b")
_VERBS = (
    "use add train keep set take compute replace start run learn give sum map share get need predict produce "
    "contain follow work scale freeze sample report reach stack combine consist update form hold feed return"
)
_VERB = re.compile(rf"(?<!\bthe )(?<!\ba )(?<=\w )({'|'.join(_VERBS.split())})s\b(?! (?:is|are|of|and)\b)")
_NEGATION = re.compile(r"\b(?:do|does|did) not |\bnot (?!only)|\bnever |\bno (?=[a-z])|\bwithout\b")


@dataclass
class Mutator:
    paper: Paper
    vocabulary: Vocabulary
    rows: list[Setting]  # the paper's true rows
    chance: random.Random

    def of_claim(self, claim: Claim) -> Iterator[tuple[str, Claim]]:
        quotes = _quotes(claim.evidence)
        changes: dict[str, Callable[[str, str], str | None]] = {
            "number": self._new_number,
            "number from the passage": self._borrowed_number,
            "setting": self._other_setting,
            "experiment": self._other_experiment,
            "two roles": self._exchanged_roles,
            "negation": _negated,
        }
        for kind, change in changes.items():
            if (text := change(claim.text, quotes)) and text != claim.text:
                yield kind, claim.model_copy(update={"text": text})
        if evidence := self._other_passage(claim.evidence):
            yield "passage", claim.model_copy(update={"evidence": evidence})

    def of_row(self, row: Setting) -> Iterator[tuple[str, Setting]]:
        value = row.value or ""
        same_key = [other for other in self.rows if other.key == row.key]
        given = {_said(other) for other in same_key if other.experiment in (None, row.experiment)}
        holders = [other for other in self.rows if _said(other) == _said(row)]
        keys = {other.key for other in holders}
        experiments = [other.experiment or "" for other in holders if other.key == row.key]
        updates = {
            "number": [{"value": self._new_number(value, _quotes(row.evidence)), "number": None}],
            "passage": [{"evidence": self._other_passage(row.evidence, value)}],
            "setting": [
                {"key": o.key, "name": o.name} for o in self.rows if o.key not in keys and _alike(o, row)
            ],
            "experiment": [
                {"experiment": other.experiment}
                for other in same_key
                if other.experiment and not any(_nested(other.experiment, own) for own in experiments)
            ],
            "two roles": [
                {"value": other.value, "number": other.number}
                for other in self.rows
                if _said(other) not in given
                and other.evidence[0].passage == row.evidence[0].passage
                and _alike(other, row)
            ],
            "negation": [{"value": "not used", "number": None}] if row.number else [],
        }
        for kind, options in updates.items():
            if options and next(iter((update := self.chance.choice(options)).values())):
                yield kind, row.model_copy(update=update)

    def _new_number(self, text: str, quotes: str) -> str | None:
        if not (numbers := _numbers(text)):
            return None
        number, taken = self.chance.choice(numbers), {n.value for n in find_numbers(quotes)}
        if number.spelled:
            options = list(WORDS)
        else:
            digit = self.chance.choice(list(re.finditer(r"\d", number.text)))
            options = [
                f"{number.text[: digit.start()]}{new}{number.text[digit.end() :]}" for new in "123456789"
            ]
        fresh = [
            new for new in options if all(n.value not in {*taken, number.value} for n in find_numbers(new))
        ]
        return _put(text, number.start, number.end, self.chance.choice(fresh)) if fresh else None

    def _borrowed_number(self, text: str, quotes: str) -> str | None:
        numbers = _numbers(text)
        others = [n for n in _numbers(quotes) if all(n.value != own.value for own in numbers)]
        if not numbers or not others:
            return None
        number = self.chance.choice(numbers)
        return _put(text, number.start, number.end, self.chance.choice(others).text)

    def _other_setting(self, text: str, quotes: str) -> str | None:
        terms = self.vocabulary.find_settings(text)
        named = {term.id for term in terms}
        others = [
            kind for kind in self.vocabulary.settings.values() if kind.standard and kind.id not in named
        ]
        if not terms:
            return None
        term = self.chance.choice(terms)
        return _put(text, term.start, term.end, self.chance.choice(others).aliases[0])

    def _other_experiment(self, text: str, quotes: str) -> str | None:
        pieces = sorted(
            {piece.strip() for row in self.rows for piece in (row.experiment or "").split(",")} - {""}
        )
        named = [m for piece in pieces if (m := re.search(rf"(?<![\w-]){re.escape(piece)}(?![\w-])", text))]
        others = [piece for piece in pieces if not any(_nested(piece, match[0]) for match in named)]
        if not named or not others:
            return None
        return _put(text, *self.chance.choice(named).span(), self.chance.choice(others))

    def _exchanged_roles(self, text: str, quotes: str) -> str | None:
        families = [
            [(number.start, number.end) for number in _numbers(text)],
            *([match.span() for match in pattern.finditer(text)] for pattern in (_SYMBOL, _NAME)),
        ]
        pairs = [
            (first, second)
            for spans in families
            for first, second in combinations(spans, 2)
            if text[slice(*first)] != text[slice(*second)] and not _in_one_list(text, first, second, spans)
        ]
        if not pairs:
            return None
        first, second = self.chance.choice(pairs)
        return _put(_put(text, *second, text[slice(*first)]), *first, text[slice(*second)])

    def _other_passage(self, evidence: list[Evidence], value: str = "") -> list[Evidence] | None:
        cited = {item.passage for item in evidence}
        kind = self.paper.passages_by_id[evidence[0].passage].kind
        # A passage that repeats a row's value may well state the same row.
        others = [
            passage.id
            for passage in self.paper.passages
            if passage.kind == kind and passage.id not in cited and not (value and value in passage.text)
        ]
        return cite(self.paper, [self.chance.choice(others)]) if others else None


def _negated(text: str, quotes: str) -> str | None:
    if match := _NEGATION.search(text):
        return _put(text, *match.span(), "with" if match[0] == "without" else "")
    first = min(filter(None, (_AUXILIARY.search(text), _VERB.search(text))), key=re.Match.start, default=None)
    if first is None:
        return None
    return _put(text, *first.span(), f"{first[1]} not" if first.re is _AUXILIARY else f"does not {first[1]}")


def _in_one_list(
    text: str, first: tuple[int, int], second: tuple[int, int], spans: list[tuple[int, int]]
) -> bool:
    """ "4 and 8" says the same as "8 and 4"."""
    run = spans[spans.index(first) : spans.index(second) + 1]
    return all(_JUST_A_LIST.fullmatch(text[a[1] : b[0]]) for a, b in pairwise(run))


def _numbers(text: str) -> list[Number]:
    return [number for number in find_numbers(text) if not number.spelled or number.text.lower() in WORDS]


def _quotes(evidence: list[Evidence]) -> str:
    return " ".join(item.quote for item in evidence)


def _said(row: Setting) -> object:
    return squash(row.value or "") if row.number is None else row.number


def _alike(first: Setting, second: Setting) -> bool:
    return (first.number is None) == (second.number is None)


def _nested(first: str, second: str) -> bool:
    """Whether one name takes in the other, as "Net" does "Net, large"."""
    ours, theirs = (set(re.findall(r"[\w†]+", name.lower())) for name in (first, second))
    return ours <= theirs or theirs <= ours


def _put(text: str, start: int, end: int, new: str) -> str:
    return f"{text[:start]}{new}{text[end:]}"
