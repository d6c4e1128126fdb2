"""Whether a claim's numbers, symbols, names and terms are in its passages at all."""

import re

from paperlens.provenance.analysis.analyser import Analyser, Analysis, Phrase
from paperlens.provenance.analysis.surroundings import Cited
from paperlens.provenance.analysis.tokens import Token, number_key
from paperlens.provenance.verdict import Failure
from paperlens.text.numbers import scan_numbers
from paperlens.text.stems import stem
from paperlens.text.terms import words

MIN_SHARED = 0.34  # of a claim's words


def check_numbers(claim: Analysis, cited: Cited, analyser: Analyser) -> Failure | None:
    counts = set().union(*(analyser.counts(passage.text) for passage in cited.passages))
    for token in claim.tokens:
        if token.number and not cited.occurrences(token) and not _is_implied(token, claim, cited, counts):
            return Failure(f"The number {token.text} is not in the cited text.")
    printed = {number_key(n.value) for source in cited.sources for n in scan_numbers(source.passage.text)}
    for number in scan_numbers(claim.text):
        if number.kind in ("script", "citation") and number_key(number.value) not in printed:
            return Failure(f"The number {number.text} is not in the cited text.")
    for token in claim.tokens:
        vague = token.text.lower() in analyser.checking.lists["counting"] and not cited.occurrences(token)
        if vague and _is_counted_otherwise(token, claim, cited):
            return Failure(f"The cited text does not say “{token.text}”.")
    return None


def _is_implied(token: Token, claim: Analysis, cited: Cited, counts: set[str]) -> bool:
    """Whether the passages give the number in another way: "both" for two, or "Net-50" for "Net 50"."""
    assert token.number
    if token.key in counts and (token.number.spelled or token.number.value in (0, 0.5)):
        return True
    if any(
        own.key in token.also for passage in cited.passages for own in passage.tokens if own.kind == "name"
    ):
        return True
    if token.number.parts and not token.number.percent:
        return all(
            any(own.key == key for p in cited.passages for own in p.tokens)
            for key in token.also
            if "#" in key
        )
    if token.number.percent:
        # A table prints "91.2" under a heading that says what it measures.
        bare = number_key(token.number.parts[0]) if token.number.parts else ""
        return any(own.key == bare for passage in cited.passages if passage.cells for own in passage.tokens)
    return token.text.lower() == "one" and not _is_counted_otherwise(token, claim, cited)


def _is_counted_otherwise(one: Token, claim: Analysis, cited: Cited) -> bool:
    """The word "one" is mostly an article, but a number where the passage counts the same thing."""
    counted = claim.tokens[claim.tokens.index(one) + 1 :][:2]
    return any(
        token.number
        and token.number.value != 1
        and any(own.says(noun) for own in passage.tokens[at + 1 : at + 3] for noun in counted)
        for passage in cited.passages
        for at, token in enumerate(passage.tokens)
    )


def check_names(claim: Analysis, cited: Cited, analyser: Analyser) -> Failure | None:
    for token in claim.tokens:
        if is_other_variant(token, cited.passages):
            return Failure(f"The cited text speaks of another variant than “{token.text}”.")
        if token.kind == "symbol" and not _has_symbol(token, cited):
            return Failure(f"The symbol {token.text} is not in the cited text.")
        if is_name(token, cited) and not has_name(token, cited, analyser):
            return Failure(f"“{token.text}” is not in the cited text.")
    return None


def is_other_variant(token: Token, analyses: list[Analysis]) -> bool:
    """Whether they speak of "Net-B" where the claim has "Net-L"."""
    kin = [
        own for r in analyses for own in r.tokens if token.variant_of and own.variant_of == token.variant_of
    ]
    return bool(kin) and all(own.key != token.key for own in kin)


def is_name(token: Token, cited: Cited) -> bool:
    return token.kind == "name" or (
        token.kind == "word" and token.text[0].isupper() and cited.names.is_proper(token)
    )


def _has_symbol(token: Token, cited: Cited) -> bool:
    if cited.occurrences(token):
        return True
    if len(token.text) == 1 and token.text.isupper() and any(r.saying(token) for r in cited.headings):
        return True  # the letter of a variant, as in "Net-B"
    # Extraction may part a symbol from its script, or lose the mark between them.
    loose = r"[\W_]{0,4}(?:\^\S+?)?".join(map(re.escape, token.key[1:]))
    pattern = re.compile(rf"(?<![a-z]){loose}(?![a-z]{{2}})", re.IGNORECASE if len(token.key) > 2 else 0)
    return (len(token.key) > 2 or token.key == "$a") and any(pattern.search(p.text) for p in cited.passages)


def has_name(token: Token, cited: Cited, analyser: Analyser) -> bool:
    if any(says_name(passage, token) for passage in cited.passages):
        return True
    if has_namesake(token, cited.passages):
        return False
    free = token.key in cited.names.own or token.text.casefold() in analyser.checking.lists["free_names"]
    return free or any(says_name(analysis, token) for analysis in cited.around)


def says_name(analysis: Analysis, token: Token) -> bool:
    options = {term for term in token.terms if term.startswith("option:") and "hardware" not in term}
    if analysis.saying(token):
        return True
    # "Net-50" for "the 50-layer Net", but not for "Net" alone.
    digits = re.fullmatch(r"(\D+?)-?(\d+)", token.text)
    if digits and {stem(digits[1]), number_key(float(digits[2]))} <= {own.key for own in analysis.tokens}:
        return True
    return any(phrase.term in options for phrase in analysis.phrases) or _spells_out(analysis, token.text)


def _spells_out(analysis: Analysis, acronym: str) -> bool:
    letters = acronym.removesuffix("s")
    if not (letters.isupper() and letters.isalpha() and len(letters) > 1):
        return False
    pattern = r"[a-z]+[- ](?:(?:of|and|the) )?".join(letters)
    return re.search(rf"\b{pattern}[a-z]{{2}}", analysis.text, re.IGNORECASE) is not None


def has_namesake(token: Token, passages: list[Analysis]) -> bool:
    """Whether the passages speak of "Net-2" where the claim has "Net-3"."""
    family = re.sub(r"[\d.]+", "#", token.key)
    return (
        token.kind == "name"
        and family != token.key
        and any(re.sub(r"[\d.]+", "#", own.key) == family for passage in passages for own in passage.tokens)
    )


def check_terms(claim: Analysis, cited: Cited) -> Failure | None:
    for phrase in claim.phrases:
        if not phrase.weak and not _has_term(phrase, claim, cited):
            return Failure(f"“{phrase.text}” is not in the cited text.")
    return check_sides(claim, cited.passages)


def _has_term(phrase: Phrase, claim: Analysis, cited: Cited) -> bool:
    # One stretch may be a setting and a concept at once, and either will do.
    terms = {
        other.term for other in claim.phrases if other.tokens == phrase.tokens and "side:" not in other.term
    }
    parts = [token for token in phrase.tokens if token.kind != "number"]

    def holds(analyses: list[Analysis]) -> bool:
        if any(own.term in terms and _is_synonym(own, phrase) for r in analyses for own in r.phrases):
            return True
        return all(any(analysis.saying(token) for analysis in analyses) for token in parts)

    if holds(cited.passages) or all(token.key in cited.names.own for token in parts):
        return True
    kind, _, key = phrase.term.partition(":")
    if kind == "setting" and any(
        p.term.startswith(f"option:{key}:") for r in cited.passages for p in r.phrases
    ):
        return True  # "the optimiser", where the passage names one
    around = cited.headings if kind == "setting" else cited.around
    return not _has_rival(phrase, claim, cited) and any(holds([analysis]) for analysis in around)


def _is_synonym(said: Phrase, claimed: Phrase) -> bool:
    """A concept's aliases share a topic, not a meaning: max pooling is not average pooling."""
    if not said.term.startswith("concept:"):
        return True
    short, long = sorted(("".join(token.key for token in p.tokens) for p in (said, claimed)), key=len)
    initials = {"".join(word[0] for word in words(phrase.text)) for phrase in (said, claimed)}
    shared = {token.key for token in claimed.tokens} <= {token.key for token in said.tokens}
    return shared or long.startswith(short) or short in map(stem, initials)


def _has_rival(phrase: Phrase, claim: Analysis, cited: Cited) -> bool:
    """Whether the passages name another setting, or another option, that the claim leaves out."""
    family = phrase.term.rpartition(":")[0]
    claimed = {own.term for own in claim.phrases}
    return family != "concept" and any(
        own.term.rpartition(":")[0] == family and not own.weak and own.term not in claimed
        for passage in cited.passages
        for own in passage.phrases
    )


def check_sides(claim: Analysis, passages: list[Analysis]) -> Failure | None:
    """Fails "encoder" for "decoder", and "increases" for "decreases"."""
    claimed = {phrase.term for phrase in claim.phrases}
    said = {phrase.term: phrase for passage in passages for phrase in passage.phrases}
    for phrase in claim.phrases:
        family = phrase.term.rpartition(":")[0]
        if family.startswith("side:") and not any(term in said for term in phrase.tokens[0].terms):
            for term, other in said.items():
                if term.rpartition(":")[0] == family and term not in claimed and not other.tokens[0].negated:
                    return Failure(f"The cited text says “{other.text}”, not “{phrase.text}”.")
    return None


def check_common_ground(claim: Analysis, cited: Cited) -> Failure | None:
    tokens = list(
        {t.key: t for t in claim.tokens if t.key not in cited.names.own or cited.occurrences(t)}.values()
    )
    terms = {phrase.term for passage in cited.passages for phrase in passage.phrases}
    shared = [token for token in tokens if cited.occurrences(token) or token.terms & terms]
    weight = sum(0.5 if cited.names.is_common(token) else 1 for token in shared)
    if not shared or weight < MIN_SHARED * len(tokens):
        return Failure("It has too little in common with the cited text.")
    return None
