"""Whether a claim gives a number to the thing that holds it in the passages, and not to a neighbour."""

import re

from paperlens.provenance.analysis.analyser import Analysis
from paperlens.provenance.analysis.spots import Spot
from paperlens.provenance.analysis.surroundings import Cited
from paperlens.provenance.analysis.tokens import Token
from paperlens.provenance.verdict import Failure
from paperlens.text.stems import stem

_TAG = re.compile(r" ?\(([^\d()]+)\)")


def check_holders(own: Spot, said: list[Spot], cited: Cited) -> Failure | None:
    """`own` is a number of the claim, and `said` its places in the passages."""
    return (
        check_lead(own, said)
        or _check_setting(own, said)
        or _check_holder(own, said)
        or _check_partner(own, said, cited)
    )


def check_lead(own: Spot, said: list[Spot]) -> Failure | None:
    """Fails "a red arm 8" where the passage has "a blue arm 8" and "a red arm 2"."""

    def lead(spot: Spot) -> list[str]:
        keys = [token.key for token in spot.label[:2]]
        return [] if stem("value") in keys else keys  # "a safer value of 8" names nothing

    if len(lead(own)) < 2 or any(len(lead(spot)) < 2 or lead(spot) == lead(own) for spot in said):
        return None
    for rival in (rival for spot in said for rival in spot.rivals()):
        if lead(rival) == lead(own) and not own.analysis.saying(rival.token):
            return Failure(f"The cited text says this of “{rival.token.text}”, not of “{own.token.text}”.")
    return None


def _check_setting(own: Spot, said: list[Spot]) -> Failure | None:
    """Fails "momentum 8" where the passage has "with momentum, batch size 8"."""

    def settings(spot: Spot, tokens: list[Token]) -> set[str]:
        named = (p for p in spot.analysis.phrases if p.term.startswith("setting:") and not p.weak)
        return {phrase.term for phrase in named if any(token in phrase.tokens for token in tokens)}

    claimed = settings(own, own.label[:1])
    everything = settings(own, [*own.label, *own.unit])
    if claimed and all(
        settings(spot, spot.label[:1]) and not settings(spot, [*spot.label, *spot.unit]) & everything
        for spot in said
    ):
        return Failure(f"The cited text does not give {own.token.text} for “{own.label[0].text}”.")
    return None


def _check_holder(own: Spot, said: list[Spot]) -> Failure | None:
    """Fails "Net has 4" where the passage has "4 for Old and 8 for Net"."""

    def holder(spot: Spot) -> Token | None:
        text, end = spot.analysis.text, spot.token.end
        return next(
            (t for t in spot.analysis.tokens if t.kind == "name" and text[end : t.start] == " for "), None
        )

    claim = own.analysis
    if not all((name := holder(spot)) and not claim.saying(name) for spot in said):
        return None
    for rival in (rival for spot in said for rival in spot.rivals()):
        if (name := holder(rival)) and claim.saying(name) and not claim.saying(rival.token):
            return Failure(f"For {name.text} the cited text gives {rival.token.text}, not {own.token.text}.")
    return None


def _check_partner(own: Spot, said: list[Spot], cited: Cited) -> Failure | None:
    """Fails "2 arms with 9 probes" where the passage has "2 arms with 4 probes, or 3 arms with 9 probes"."""
    if len(said) > 1:
        return None
    [spot], claim = said, own.analysis
    unused = [rival for rival in spot.rivals() if not claim.saying(rival.token)]

    def stand_in(value: Spot, place: Token) -> Spot | None:
        beside = (rival for rival in unused if rival.token.clause == place.clause)
        return next((rival for rival in beside if _words(rival) and _words(rival) == _words(value)), None)

    for partner in (rival.token for rival in own.rivals() if rival.token.clause == own.token.clause):
        places = cited.occurrences(partner)
        if len(places) == 1 and places[0][0] is spot.analysis and places[0][1].clause != spot.token.clause:
            there = Spot(spot.source, *places[0])
            if (right := stand_in(there, spot.token)) and stand_in(spot, there.token):
                return Failure(
                    f"The cited text pairs {own.token.text} with {right.token.text}, not with {partner.text}."
                )
    return None


def check_tags(claim: Analysis, cited: Cited) -> Failure | None:
    """Fails "8 arms for images" where the passage has "4 (images), 8 (text)"."""
    tags: dict[str, set[str]] = {}
    for passage in cited.passages:
        for token in passage.tokens:
            if token.number and (tag := _TAG.match(passage.text, token.end)):
                tags.setdefault(tag[1].casefold(), set()).add(token.key)
    tagged = set().union(*tags.values())
    for token in (token for token in claim.tokens if token.key in tagged):
        for name, values in tags.items():
            given = re.match(
                rf"(?: [^\W\d]+){{0,2}} (?:for|on) {re.escape(name)}\b", claim.text[token.end :], re.I
            )
            if given and token.key not in values:
                return Failure(f"The cited text does not give {token.text} for “{name}”.")
    return None


def _words(spot: Spot) -> list[str]:
    return [token.key for token in spot.label[:1] or spot.unit[:1]]
