"""Which settings to ask of a paper, by its kind."""

from itertools import islice

from paperlens.knowledge.cues import any_of
from paperlens.knowledge.vocabulary import Check, PaperKind, Vocabulary
from paperlens.schema.findings import Setting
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


def checklist(paper: Paper, vocabulary: Vocabulary, own_text: str) -> list[Check]:
    """What to ask of the paper's runs, with what matters most first. `own_text` leaves out others' work."""
    kinds = paper_kinds(paper, vocabulary)
    skipped = {key for kind in kinds for key in kind.skips}
    checks = [check for kind in kinds for check in kind.checklist if check.id not in skipped]
    asked = [check for check in checks if not check.when or any_of(check.when).search(own_text)]
    order = list(vocabulary.settings)
    return sorted(asked, key=lambda check: order.index(check.id))


def unanswered(checks: list[Check], rows: list[Setting], vocabulary: Vocabulary) -> list[Check]:
    """The checks that apply beside these values, and that none of them answers."""
    given = {row.key for row in rows if row.value}
    # "Adam step size" names the optimiser too.
    told = [row.value or "" for row in rows if row.key == "optimizer" and not row.unsure]
    told += [
        row.evidence[0].quote for row in rows if row.key == "learning_rate" and row.evidence and not told
    ]
    named = (choice for text in set(told) for choice in vocabulary.find_choices(text))
    optimizers = {choice.option for choice in named if choice.key == "optimizer"} or {"none"}
    applying = {
        check.id: check
        for check in checks
        if (not check.beside or given.intersection(check.beside))
        and (not check.optimizers or optimizers.intersection(check.optimizers))
    }
    return [check for check in applying.values() if given.isdisjoint([check.id, *check.unless])]
