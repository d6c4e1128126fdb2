"""Whether a value belongs to a setting: by its own clause, or by its own row and column."""

import re
from dataclasses import dataclass, field, replace

from paperlens.knowledge.vocabulary import SettingType, Vocabulary
from paperlens.provenance.analysis.analyser import Analysis, Phrase
from paperlens.provenance.analysis.spots import Spot
from paperlens.provenance.analysis.surroundings import Cited
from paperlens.provenance.analysis.tokens import Token
from paperlens.text.clauses import clause_at
from paperlens.text.stems import stem

MIN_NAME = 0.5  # of the words of a name that is not in the vocabulary
_FURTHER_CASES = re.compile(r"(?:(?: [\d.,]+[kKM]?)? (?:for|on)(?: (?!and\b)[^\s,;]+){1,3}(?:,|,? and))+ ")


@dataclass(frozen=True)
class Owner:
    """The setting that a row gives its value to."""

    key: str
    name: Analysis
    experiment: Analysis
    scope: str | None  # the experiment as it was written
    cited: Cited
    vocabulary: Vocabulary
    _namings: dict[Analysis, list[Token]] = field(default_factory=dict, repr=False)

    @property
    def kind(self) -> SettingType | None:
        return self.vocabulary.settings.get(self.key)

    def owns(self, spot: Spot) -> bool:
        if any(term.startswith(f"option:{self.key}:") for term in spot.token.terms):
            return True
        if self.kind and self.kind.standard and self._is_option(spot) and not spot.token.number:
            return False
        if self.kind and _is_led(self.kind, spot):
            return True
        if spot.analysis.cells:
            return self._owns_cell(spot)
        own = self.naming(spot.analysis)
        if not spot.token.number:
            return bool(own) or self._is_named_around(spot)
        return self._owns_in_prose(spot, own)

    def is_unnamed(self, spot: Spot) -> bool:
        """Whether a reader made up the name, for a value that the text gives to nothing else."""
        if self.kind or spot.analysis.cells or self.naming(spot.analysis):
            return False
        return not self._is_taken(spot, []) if spot.token.number else not self._is_option(spot)

    def also_owns(self, rival: Spot, spot: Spot) -> bool:
        """Whether another number of a sentence is a value of the same setting."""
        if not rival.token.number or (self.kind and not self.kind.allows(rival.token.number.value)):
            return False
        own = self.naming(rival.analysis)
        attached = any(token in own for token in (*rival.label, *rival.unit))
        bare = not rival.unit or [t.key for t in rival.unit[:1]] == [t.key for t in spot.unit[:1]]
        return (attached or bare) and self.owns(rival)

    def naming(self, analysis: Analysis) -> list[Token]:
        """The tokens that name the setting, in words or by a symbol that the cited text gives it."""
        if analysis not in self._namings:
            self._namings[analysis] = self._find_naming(analysis)
        return self._namings[analysis]

    def _find_naming(self, analysis: Analysis) -> list[Token]:
        symbols = {
            symbol.key
            for passage in self.cited.passages
            for symbol in passage.tokens
            if symbol.kind == "symbol" and self._defines(passage, symbol)
        }
        return [
            *self._worded(analysis),
            *(t for t in analysis.tokens if t.kind == "symbol" and {t.key, t.key[:2]} & symbols),
        ]

    def _worded(self, analysis: Analysis) -> list[Token]:
        phrases = [p for p in analysis.named(f"setting:{self.key}") if self._is_meant(p, analysis)]
        tokens = [token for phrase in phrases for token in phrase.tokens]
        # The "rate" of "dropout rate" does not name a learning rate.
        taken = [token for phrase in self._foreign(analysis) if not phrase.weak for token in phrase.tokens]
        if self.kind and analysis.cells:
            labels = {stem(label) for label in self.kind.labels}
            tokens += [token for token in analysis.tokens if token.key in labels and token not in taken]
        parts = [t for t in self.name.tokens if not t.number and t.key not in self.cited.names.own]
        said = {
            t.key: [own for own in analysis.saying(t) if own not in taken and self._is_like(own, t)]
            for t in parts
        }
        words = {token.key for token in parts if token.kind != "symbol"}
        found = {key for key in words if said[key]}
        # The vocabulary's own phrases say how a known setting is named, so loose words count only in tables.
        named = bool(self.kind and self.kind.standard and self.name.named(f"setting:{self.key}"))
        groups = [
            {t.key for t in parts if t.clause == clause} & words for clause in {t.clause for t in parts}
        ]
        half = any(group and len(group & found) >= MIN_NAME * len(group) for group in groups)
        enough = half and (not named or bool(analysis.cells) or found == words)
        exact = self.kind is not None and any(not phrase.weak for phrase in phrases) and not analysis.cells
        keys = [key for key in said if key not in words or (enough and not exact)]
        return [*tokens, *(own for key in keys for own in said[key])]

    def _is_like(self, own: Token, part: Token) -> bool:
        """The A of a name is not the A of "Net-A", and its ε is not another setting's `ε_ls`."""
        if part.kind != "symbol":
            return not own.number
        other = own.key != part.key and own.terms and f"setting:{self.key}" not in own.terms
        return own.kind == "symbol" and not own.variant_of and not other

    def _is_meant(self, phrase: Phrase, analysis: Analysis) -> bool:
        """A bare α is a learning rate only where the talk is of optimisers."""
        symbol = phrase.tokens[0]
        if symbol.kind != "symbol" or len(symbol.key) > 2 or len(phrase.tokens) > 1 or not self.kind:
            return True
        return self.kind.symbol_fits(" ".join(other.text for other in (analysis, *self.cited.passages)))

    def _foreign(self, analysis: Analysis) -> list[Phrase]:
        """The phrases that name other settings. A method's own setting may share their words."""
        standard = self.kind is not None and self.kind.standard
        shared = {f"setting:{self.key}"} | (set() if standard else {p.term for p in self.name.phrases})
        own = [phrase.tokens for phrase in analysis.phrases if phrase.term in shared]
        return [p for p in analysis.phrases if p.term.startswith("setting:") and p.tokens not in own]

    def _defines(self, passage: Analysis, symbol: Token) -> bool:
        if passage.cells or any(token.kind == "symbol" for token in self._worded(passage) if token.terms):
            return False
        spot, clause = Spot(self.cited.sources[0], passage, symbol), clause_at(passage.text, symbol.start)
        words = [token for token in self._worded(passage) if clause.start <= token.start < clause.end]
        words = [token for token in words if token.kind != "symbol" and not _is_unit_of_another(token, spot)]
        others = [token for phrase in self._foreign(passage) for token in phrase.tokens if not phrase.weak]
        others = [token for token in others if token.start < symbol.start and token in spot.label[:1]]
        return bool(words) and not others and _is_nearest_symbol(spot, words)

    def _owns_cell(self, spot: Spot) -> bool:
        own = self.naming(spot.analysis)
        in_cell = spot.token.slot is not None and spot.token.slot[0] == 1
        if spot.equated and not in_cell:
            return any(token in own for token in spot.equated)
        if spot.nearness(own):
            if not _is_in_order(spot, own):
                return False
            # Columns may share a word, so the cell must fit the name as well as any other does.
            words = [token for token in own if self.name.saying(token) or token.kind == "symbol"]
            fit = _fit(spot, words)
            return not any(t.slot for t in words) or all(
                _fit(rival, words) <= fit for rival in spot.rivals() if rival.cell
            )
        foreign = [
            token for phrase in self._foreign(spot.analysis) for token in phrase.tokens if not phrase.weak
        ]
        captioned = any(self._worded(caption) for caption in self.cited.headings[:1])
        return in_cell and not own and not spot.nearness(foreign) and captioned

    def _owns_in_prose(self, spot: Spot, own: list[Token]) -> bool:
        if _repeats_unit(spot, own):
            return True
        own = [token for token in own if token in spot.unit or not _is_unit_of_another(token, spot)]
        if any(token in own for token in (*spot.label[:1], *spot.equated)):
            return True
        if self._is_taken(spot, own):
            return False
        if any(token in own for token in (*spot.label, *spot.unit)):
            return True
        if not own:
            spoken_for = any(not phrase.weak for phrase in self._foreign(spot.analysis))
            return not spoken_for and not self._has_words_of_its_own(spot) and self._is_named_around(spot)
        near = spot.nearness(own)
        if (
            spot.unit
            and not self._measures(spot.unit[0])
            and any(t.kind == "name" or t.terms for t in spot.unit)
        ):
            return False
        if any(rival.nearness(own) > near for rival in spot.rivals()) and self._has_words_of_its_own(spot):
            return False
        return not any(
            spot.nearness(list(phrase.tokens)) > near and _is_nearest_value(spot, phrase)
            for phrase in self._foreign(spot.analysis)
            if not self._measures(phrase.tokens[-1]) and not self.experiment.saying(phrase.tokens[-1])
        )

    def _is_taken(self, spot: Spot, own: list[Token]) -> bool:
        """Whether the value is attached to another setting, or is given to another symbol."""
        foreign = [phrase for phrase in self._foreign(spot.analysis) if not self._measures(phrase.tokens[-1])]
        unit_is_ours = any(token in own for token in spot.unit[:2])
        for phrase in foreign:
            other = self.vocabulary.settings[phrase.term.partition(":")[2]]
            attached = (spot.label[:1] if not phrase.weak else []) + ([] if unit_is_ours else spot.unit[:1])
            if any(token in phrase.tokens for token in attached) and _could_be(other, spot):
                return not unit_is_ours or spot.unit[0].text.lower() in other.measures
            if _is_led(other, spot) and (self.kind or not unit_is_ours):
                return True
        symbol = next((token for token in spot.label[:1] if token.kind == "symbol"), None)
        return symbol is not None and not any(token in own for token in (*spot.label, *spot.unit))

    def _is_option(self, spot: Spot) -> bool:
        """ "Cosine" is no optimiser, wherever it stands."""
        return any(term.startswith("option:") for term in spot.token.terms)

    def _measures(self, token: Token) -> bool:
        return self.kind is not None and token.key in map(stem, self.kind.measures)

    def _has_words_of_its_own(self, spot: Spot) -> bool:
        """ "A beam of 4" does, unlike the 4 in "a rate of 2 for images and 4 for text"."""
        text, start = spot.analysis.text, spot.token.start
        verb = [token for token in spot.analysis.tokens if text[token.end : start] == " for "]
        attached = [*spot.label[:1], *spot.unit[:1], *verb]
        return any(
            token.kind == "word" and not self._measures(token) and not self.experiment.saying(token)
            and token.key != stem("value") and not any(term.startswith("side:change") for term in token.terms)
            for token in attached
        )  # fmt: skip

    def _is_named_around(self, spot: Spot) -> bool:
        nearby = [*self.cited.passages, *self.cited.headings, *self.cited.before[:1]]
        return any(self._worded(analysis) for analysis in nearby if analysis is not spot.analysis)


def _could_be(kind: SettingType, spot: Spot) -> bool:
    return kind.kind != "choice" and spot.token.number is not None and kind.allows(spot.token.number.value)


def _fit(spot: Spot, tokens: list[Token]) -> float:
    return sum(spot.nearness([t for t in tokens if t.key == key]) for key in {token.key for token in tokens})


def _is_in_order(spot: Spot, own: list[Token]) -> bool:
    """Under "(a, b)", the first number of a cell is a's."""
    values = [token for token in spot.analysis.tokens if token.number and token.slot == spot.token.slot]
    slots = [token.slot for token in own if token.kind == "symbol" and spot.nearness([token])]
    symbols = [
        t for t in spot.analysis.tokens if t.kind == "symbol" and not t.variant_of and t.slot in slots[:1]
    ]
    return spot.token not in values or len(values) != len(symbols) or symbols[values.index(spot.token)] in own


def _is_unit_of_another(token: Token, spot: Spot) -> bool:
    """In "2 layers of 64 units", the layers have been counted."""
    return any(token in rival.unit[:2] and spot.token not in rival.equated for rival in spot.rivals())


def _repeats_unit(spot: Spot, own: list[Token]) -> bool:
    """In "2 layers for A and 4 for B", the 4 counts layers too."""
    text = spot.analysis.text
    units = (token for token in own if _is_unit_of_another(token, spot))
    cases = (_FURTHER_CASES.fullmatch(text, token.end, spot.token.start) for token in units)
    return text.startswith((" for ", " on "), spot.token.end) and any(cases)


def _is_nearest_value(spot: Spot, phrase: Phrase) -> bool:
    tokens = list(phrase.tokens)
    return all(rival.nearness(tokens) <= spot.nearness(tokens) for rival in spot.rivals())


def _is_nearest_symbol(spot: Spot, words: list[Token]) -> bool:
    clause = clause_at(spot.analysis.text, spot.token.start)
    others = (t for t in spot.analysis.tokens if t.kind == "symbol" and clause.start <= t.start < clause.end)
    return all(replace(spot, token=other).nearness(words) <= spot.nearness(words) for other in others)


def _is_led(kind: SettingType, spot: Spot) -> bool:
    """Whether the value stands in a turn of phrase that gives this setting, such as "clipped to 5"."""
    if not spot.token.number:
        return False
    text, start = spot.analysis.text, spot.listed[0].start
    if kind.trail.match(text, spot.listed[-1].end):
        return True
    lead = kind.lead.search(text, 0, start)
    # "Warm up for 5 steps and train for 90" has run on into another setting.
    return lead is not None and not re.search(r"\d [a-z]+ and ", lead[0])
