"""Whether a sentence about other work, or another phase of training, is passed off as about this one."""

import re

from paperlens.provenance.analysis.analyser import Analyser, Analysis
from paperlens.provenance.analysis.surroundings import Cited
from paperlens.provenance.verdict import Doubt
from paperlens.text.speaker import cited_subject, speaks_of_us


def doubt_attribution(said: Analysis, cited: Cited, analyser: Analyser) -> Doubt | None:
    """`said` is a claim or a row's experiment. It may name the method where the passage says "we"."""
    return _doubt_subject(said, cited, analyser) or _doubt_phase(said, cited)


def _doubt_subject(said: Analysis, cited: Cited, analyser: Analyser) -> Doubt | None:
    subjects = [_other_subject(passage, analyser) for passage in cited.passages]
    if not all(subjects) or any(subject.split()[0] in said.text.split() for subject in subjects):
        return None
    if any(t.kind == "name" and t.key in cited.names.own and not cited.occurrences(t) for t in said.tokens):
        return Doubt(f"The cited text says this of {subjects[0].rstrip('.')}.")
    return None


def _other_subject(passage: Analysis, analyser: Analyser) -> str:
    if passage.cells or len(passage.tokens) < 2 or speaks_of_us(passage.text):
        return ""
    if authors := cited_subject(passage.text):
        return authors
    first = passage.tokens[0]
    verb = re.match(r" (\w+)", passage.text[first.end :])
    acts = verb is not None and verb[1] in analyser.checking.lists["doing"]
    return first.text if acts and first.kind == "name" else ""


def _doubt_phase(said: Analysis, cited: Cited) -> Doubt | None:
    """A sentence that says "we fine-tune the pre-trained model" gives no number for pre-training."""
    claimed = {p.term for p in said.phrases if p.term.startswith("side:phase")}
    if len(claimed) != 1 or any(_describes_a_model(said, term) for term in claimed):
        return None
    [term] = claimed
    for passage in cited.passages:
        phases = [p for p in passage.phrases if p.term.startswith("side:phase")]
        done = any(
            p.term != term and re.search(r"\b[Ww]e $", passage.text[: p.tokens[0].start]) for p in phases
        )
        if not done or not _describes_a_model(passage, term):
            return None
    return Doubt("The cited text speaks of another phase of training.")


def _describes_a_model(analysis: Analysis, term: str) -> bool:
    """Whether the phase is only ever named as in "the pre-trained model"."""
    words = [token for phrase in analysis.named(term) for token in phrase.tokens]
    last = [token for token in words if not analysis.text.startswith("-", token.end)]
    starts = {token.start for token in analysis.tokens}
    return bool(last) and all(token.text.endswith("ed") and token.end + 1 in starts for token in last)
