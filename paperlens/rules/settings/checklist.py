"""Which settings to ask of a paper, by its kind."""

from itertools import islice

from paperlens.knowledge.cues import any_of
from paperlens.knowledge.vocabulary import Check, PaperKind, Vocabulary
from paperlens.rules.settings.hits import Hit
from paperlens.schema.paper import Paper

_FRONT_WEIGHT = 4
_LONG = 50_000  # characters; a long appendix does not make a kind harder to show


def paper_kinds(paper: Paper, vocabulary: Vocabulary) -> list[PaperKind]:
    """A kind that waives others must be named in the title or the abstract."""
    body = " ".join(passage.text for passage in paper.passages if passage.kind == "sentence")
    kinds = []
    for kind in vocabulary.kinds.values():
        in_front = len(kind.pattern.findall(f"{paper.title} {paper.abstract}"))
        mentions = max(kind.mentions, round(kind.density * min(len(body), _LONG) / 10_000))
        needed = max(0, mentions - _FRONT_WEIGHT * in_front)
        found = islice(kind.pattern.finditer(body), needed)
        if (in_front or not kind.waives) and len(list(found)) == needed:
            kinds.append(kind)
    waived = {name for kind in kinds for name in kind.waives}
    return [kind for kind in kinds if kind.id not in waived]


def checklist(paper: Paper, vocabulary: Vocabulary, hits: list[Hit], own_text: str) -> list[Check]:
    """The checks that apply, with what matters most first. `own_text` leaves out other people's work."""
    main = [hit for hit in hits if hit.role == "main"]
    given = {hit.key for hit in main}
    optimizers = _optimizers(main, vocabulary) or {"none"}
    kinds = paper_kinds(paper, vocabulary)
    skipped = {key for kind in kinds for key in kind.skips}
    checks = {
        check.id: check
        for kind in kinds
        for check in kind.checklist
        if (not check.beside or given.intersection(check.beside))
        and (not check.optimizers or optimizers.intersection(check.optimizers))
        and (not check.when or any_of(check.when).search(own_text))
    }
    return [checks[key] for key in vocabulary.settings if key in checks and key not in skipped]


def _optimizers(hits: list[Hit], vocabulary: Vocabulary) -> set[str]:
    """Those that the paper says it uses, and those in names such as "Adam step size"."""
    chosen = {hit.option for hit in hits if hit.key == "optimizer" and not hit.doubt}
    beside_rates = dict.fromkeys(hit.passage.text for hit in hits if hit.key == "learning_rate")
    named = (choice for text in beside_rates for choice in vocabulary.find_choices(text))
    return chosen | {choice.option for choice in named if choice.key == "optimizer"}
