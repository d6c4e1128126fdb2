"""Finds, among lines that start with a number, the sequence that counts up as section numbers do."""

from dataclasses import dataclass

_ROMAN = {"I": 1, "V": 5, "X": 10}
_LOOK_BACK = 60
_RESTART = 8
_ARABIC, _NUMERALS, _LETTERS = "arabic", "roman", "letters"


@dataclass(frozen=True)
class Numbered:
    label: str
    weight: float
    appendix: bool  # it says "Appendix"
    strong: bool  # in bold or capitals


@dataclass(frozen=True)
class Place:
    label: str
    series: str
    path: tuple[int, ...]

    @property
    def level(self) -> int:
        return len(self.path)

    @property
    def appendix(self) -> bool:
        return self.series == _LETTERS


@dataclass(frozen=True)
class _Step:
    index: int
    place: Place
    total: float
    before: "_Step | None"


def best_sequence(entries: list[Numbered]) -> list[tuple[int, Place]]:
    """The indices and places of the entries in the heaviest sequence; a skipped number costs weight."""
    steps: list[_Step] = []
    best: _Step | None = None
    for index, entry in enumerate(entries):
        reached: dict[Place, _Step] = {}
        for before in (None, best, *steps[-_LOOK_BACK:]):
            for place in _readings(entry, before.place if before else None):
                cost = _cost(before.place if before else None, place)
                cost += cost == _RESTART and entry.weight < 4  # only large headings start again
                total = (before.total if before else 0) + entry.weight - cost
                if cost < 9 and (place not in reached or total > reached[place].total):
                    reached[place] = _Step(index, place, total, before)
        steps += reached.values()
        best = max([*filter(None, [best]), *reached.values()], key=lambda step: step.total, default=None)
    sequence = []
    step = best if best and best.total > 1 else None
    while step:
        sequence.append((step.index, step.place))
        step = step.before
    return sequence[::-1]


def _readings(entry: Numbered, before: Place | None) -> list[Place]:
    """ "C" may be an appendix or a part of section II, "I" a numeral too, and "A2" a part of A."""
    label = entry.label.rstrip(")")
    head, *tail = label.split(".")
    rest = tuple(map(int, tail))
    if entry.label.endswith(")"):
        if before and before.series == _NUMERALS and before.level > 1 and label.isdigit():
            return [Place(label, _NUMERALS, (*before.path[:2], int(label)))]
        return []
    if head.isdigit():
        return [Place(label, _ARABIC, (int(head), *rest))]
    if head[1:].isdigit():
        inner = Place(label, _LETTERS, (ord(head[0]) - ord("A") + 1, int(head[1:]), *rest))
        return [Place(label, _LETTERS, inner.path[1:]), inner] if head[0] in "AS" else [inner]
    places = []
    if set(head) <= set(_ROMAN) and entry.strong:
        places.append(Place(label, _LETTERS if entry.appendix else _NUMERALS, (_roman(head), *rest)))
    if len(head) == 1:
        letter = ord(head) - ord("A") + 1
        if before and before.series == _NUMERALS and not entry.appendix and not rest:
            places.append(Place(label, _NUMERALS, (before.path[0], letter)))
        places.append(Place(label, _LETTERS, (letter, *rest)))
    return places


def _roman(numeral: str) -> int:
    values = [_ROMAN[letter] for letter in numeral]
    return sum(
        -value if value < after else value for value, after in zip(values, [*values[1:], 0], strict=True)
    )


def _cost(before: Place | None, place: Place) -> float:
    """Nothing for the next number, more for each one skipped, and 9 or more for a step that cannot be."""
    if before and before.series != place.series and place.series != _LETTERS:
        return 9
    old = before.path if before and before.series == place.series else ()
    opening = 0.5 if place.series == _LETTERS and not old else 0
    if place.path == old:
        return 3.5  # authors do repeat a number
    for depth, number in enumerate(place.path):
        previous = old[depth] if depth < len(old) else 0
        if number < previous:
            restarts = place.path == (1,) and old[0] > 2  # a supplement with its own numbers
            return _RESTART if restarts else 9
        if number > previous:
            skipped = number - previous - 1 + sum(place.path[depth + 1 :])
            return opening + 1.6 * skipped
    return 1 if len(place.path) > len(old) else 9
