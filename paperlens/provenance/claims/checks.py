"""The checks of a claim's words against its passages."""

from paperlens.provenance.analysis.analyser import Analysis
from paperlens.provenance.analysis.surroundings import Cited, Context
from paperlens.provenance.claims.attribution import doubt_attribution
from paperlens.provenance.claims.bindings import check_bindings, doubt_columns
from paperlens.provenance.claims.formulas import check_operators
from paperlens.provenance.claims.negation import check_negation
from paperlens.provenance.claims.pairing import check_pairing
from paperlens.provenance.claims.presence import check_common_ground, check_names, check_numbers, check_terms
from paperlens.provenance.claims.quantities import check_quantities
from paperlens.provenance.claims.relations import check_relations
from paperlens.provenance.evidence.headings import better_row
from paperlens.provenance.evidence.sources import Source
from paperlens.provenance.verdict import Doubt, Failure, Verdict
from paperlens.text.cross_references import without_references
from paperlens.text.experiments import experiment_words
from paperlens.text.latex import plain_text

MAX_CHARACTERS = 1500
UNSURE_CELL = "The table's headings could not be read with certainty, so check the value against its picture."


def check_claim(text: str, sources: list[Source], context: Context) -> Verdict:
    if len(text) > MAX_CHARACTERS:
        return Failure("It is too long to be checked as one statement.")
    analyser, cited = context.analyser, context.cited(sources)
    claim = analyser.text(" ".join(without_references(plain_text(text, apart=True)).split()))
    return (
        check_numbers(claim, cited, analyser)
        or check_names(claim, cited, analyser)
        or check_terms(claim, cited)
        or check_common_ground(claim, cited)
        or check_negation(claim, cited, analyser)
        or check_pairing(claim, cited, analyser)
        or check_bindings(claim, cited)
        or check_relations(claim, cited)
        or check_operators(claim, cited)
        or _check_rows(text, claim, cited)
        or check_quantities(claim, cited, analyser)
        or doubt_attribution(claim, cited, analyser)
        or doubt_columns(claim, cited)
        or _doubt(claim, cited)
    )


def check_quotation(sources: list[Source]) -> Doubt | None:
    """Whole passages say what they say, unless our copy of them may be wrong."""
    return next(filter(None, map(misreading, sources)), None)


def misreading(source: Source) -> Doubt | None:
    doubt = source.passage.doubt
    return Doubt(f"This text may be misread: {doubt.rstrip('.')}. Check it on the page.") if doubt else None


def _check_rows(text: str, claim: Analysis, cited: Cited) -> Failure | None:
    words = experiment_words(plain_text(text))
    headings = {heading for source in cited.sources if source.row for heading in source.row.headings}
    for source, analysis in zip(cited.sources, cited.passages, strict=True):
        gives_value = any(token.number and analysis.saying(token) for token in claim.tokens)
        if gives_value and (other := better_row(source, words)) and other not in headings:
            return Failure(f"“{other}” heads another row of the cited table.")
    return None


def _doubt(claim: Analysis, cited: Cited) -> Doubt | None:
    if all(source.passage.doubt for source in cited.sources):
        return misreading(cited.sources[0])
    for token in (token for token in claim.tokens if token.number):
        doubts = [
            misreading(source)
            or (
                Doubt(UNSURE_CELL)
                if own.slot and analysis.cells and not analysis.cells[own.slot[1]].sure
                else None
            )
            for source, analysis in zip(cited.sources, cited.passages, strict=True)
            for own in analysis.saying(token)
        ]
        if doubts and all(doubts):
            return doubts[0]
    return None
