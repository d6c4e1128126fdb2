"""The background that a paper leans on: concepts, standard building blocks and cited papers."""

from collections import defaultdict

from paperlens.rules.reading import Mention, Reading
from paperlens.schema.findings import CitedWork, CodeLine, Prerequisite, Snippet
from paperlens.schema.paper import Passage

MOST_CONCEPTS = 12  # before their foundations are added
MOST_BLOCKS = 6
MOST_OTHER_WORKS = 8


def prerequisites(reading: Reading) -> list[Prerequisite]:
    background = reading.knowledge.background
    uses = _relied_on(reading, reading.uses(background.concept_terms), MOST_CONCEPTS)
    return [
        Prerequisite(
            id=concept.id,
            name=concept.name,
            problem_before=concept.problem_before,
            what_it_does=concept.what_it_does,
            explanation=concept.in_practice,
            first_principles=concept.first_principles,
            pitfalls=concept.pitfalls,
            rests_on=concept.rests_on,
            why_here=reading.quotes([uses[concept.id]] if concept.id in uses else []),
        )
        for concept in background.learning_order(uses)
    ]


def standard_blocks(reading: Reading) -> list[Snippet]:
    background = reading.knowledge.background
    uses = _relied_on(reading, reading.uses(background.block_terms), MOST_BLOCKS)
    return [
        Snippet(
            id=block_id,
            title=background.blocks[block_id].title,
            origin="standard",
            lines=[CodeLine(code=line) for line in background.blocks[block_id].code.splitlines()],
            why=reading.quotes([passage]),
        )
        for block_id, passage in uses.items()
    ]


def cited_works(reading: Reading, handed_over: list[Passage]) -> list[CitedWork]:
    """The landmarks that the paper cites outside its related work, then other papers that it leans on."""
    citing = defaultdict(list)
    for passage in reading.sentences(
        "introduction", "background", "method", "setup", "experiments", "appendix"
    ):
        for reference_id in passage.citations:
            citing[reference_id].append(passage)
    used = {passage.id for passage in reading.in_use}
    handed = {passage.id for passage in handed_over}
    leaning = handed | {
        p.id for p in reading.instructions if reading.purpose(p) == "method" and len(p.citations) <= 2
    }

    def weight(passage: Passage) -> int:
        return 2 * (passage.id in handed) + 2 * (passage.id in leaning) + (passage.id in used)

    landmarks: dict[str, CitedWork] = {}
    others = []
    for reference in sorted(reading.paper.references, key=lambda r: -sum(map(weight, citing[r.id]))):
        passages = sorted(citing[reference.id], key=lambda p: (-weight(p), len(p.citations)))
        if not passages:
            continue
        if landmark := reading.knowledge.background.landmark_for(reference.text):
            if weight(passages[0]) or len(passages) > 1:
                work = CitedWork(
                    title=landmark.title,
                    label=reference.label,
                    landmark=landmark.id,
                    idea=landmark.idea,
                    how_to_implement=landmark.how_to_implement,
                    cited_in=reading.quotes([p for p in passages[:2] if weight(p)] or passages[:1]),
                )
                landmarks.setdefault(landmark.id, work)
        elif leaned := [passage for passage in passages if passage.id in leaning]:
            others.append(
                CitedWork(title=reference.text, label=reference.label, cited_in=reading.quotes(leaned[:2]))
            )
    return [*landmarks.values(), *others[:MOST_OTHER_WORKS]]


def _relied_on(reading: Reading, uses: dict[str, list[Mention]], most: int) -> dict[str, Passage]:
    """The terms that the paper relies on most, each with the sentence that best shows why."""

    def merit(passage: Passage) -> int:
        central = reading.purpose(passage) in ("method", "abstract")
        acted_on = reading.is_step(passage) or passage.kind in ("table_row", "algorithm_line")
        return 1 + 2 * acted_on + central + (passage.kind == "sentence" and reading.has(passage, "ours"))

    passages = {term: reading.in_order(passage for passage, _ in mentions) for term, mentions in uses.items()}
    totals = {term: sum(map(merit, passages[term])) for term in uses}
    # One passing mention, with no step taken, is not use.
    chosen = sorted((term for term in uses if totals[term] >= 3), key=lambda term: -totals[term])[:most]
    return {term: max(passages[term], key=merit) for term in chosen}
