"""The checks of a claim's words against its passages."""

import re

from paperlens.provenance.attribution import doubt_attribution
from paperlens.provenance.bindings import check_bindings, doubt_columns
from paperlens.provenance.experiments import experiment_words
from paperlens.provenance.formulas import check_operators
from paperlens.provenance.headings import better_row
from paperlens.provenance.negation import check_negation
from paperlens.provenance.pairing import check_pairing
from paperlens.provenance.presence import check_common_ground, check_names, check_numbers, check_terms
from paperlens.provenance.quantities import check_quantities
from paperlens.provenance.reading import Reading
from paperlens.provenance.references import without_references
from paperlens.provenance.relations import check_relations
from paperlens.provenance.sources import Source
from paperlens.provenance.surroundings import Cited, Context
from paperlens.provenance.verdict import Doubt, Failure, Verdict
from paperlens.text.latex import plain_text

MAX_CHARACTERS = 1500
UNSURE_CELL = "The table's headings could not be read with certainty, so check the value against its picture."


def check_claim(text: str, sources: list[Source], context: Context) -> Verdict:
    if len(text) > MAX_CHARACTERS:
        return Failure("It is too long to be checked as one statement.")
    reader, cited = context.reader, context.cited(sources)
    claim = reader.text(" ".join(without_references(plain_text(text, apart=True)).split()))
    return (
        check_numbers(claim, cited, reader)
        or check_names(claim, cited, reader)
        or check_terms(claim, cited)
        or check_common_ground(claim, cited)
        or check_negation(claim, cited, reader)
        or check_pairing(claim, cited, reader)
        or check_bindings(claim, cited)
        or check_relations(claim, cited)
        or check_operators(claim, cited)
        or _check_rows(text, claim, cited)
        or check_quantities(claim, cited, reader)
        or doubt_attribution(claim, cited, reader)
        or doubt_columns(claim, cited)
        or _doubt(claim, cited)
    )


def check_quotation(sources: list[Source]) -> Doubt | None:
    """Whole passages say what they say, unless our copy of them may be wrong."""
    doubted = (source for source in sources if re.search(r"\d", source.passage.text))
    return next(filter(None, map(misreading, doubted)), None)


def misreading(source: Source) -> Doubt | None:
    doubt = source.passage.doubt
    return (
        Doubt(f"A number here may be misread: {doubt.rstrip('.')}. Check it on the page.") if doubt else None
    )


def _check_rows(text: str, claim: Reading, cited: Cited) -> Failure | None:
    words = experiment_words(plain_text(text))
    headings = {heading for source in cited.sources if source.row for heading in source.row.headings}
    for source, reading in zip(cited.sources, cited.passages, strict=True):
        gives_value = any(token.number and reading.saying(token) for token in claim.tokens)
        if gives_value and (other := better_row(source, words)) and other not in headings:
            return Failure(f"“{other}” heads another row of the cited table.")
    return None


def _doubt(claim: Reading, cited: Cited) -> Doubt | None:
    for token in (token for token in claim.tokens if token.number):
        doubts = [
            misreading(source)
            or (
                Doubt(UNSURE_CELL)
                if own.slot and reading.cells and not reading.cells[own.slot[1]].sure
                else None
            )
            for source, reading in zip(cited.sources, cited.passages, strict=True)
            for own in reading.saying(token)
        ]
        if doubts and all(doubts):
            return doubts[0]
    return None
