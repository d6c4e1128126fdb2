"""The background that a paper leans on: concepts, standard building blocks and cited papers."""

from collections import defaultdict

from paperlens.knowledge.background import Landmark
from paperlens.rules.cards.handed_over import Deferral
from paperlens.rules.reading import Mention, Reading
from paperlens.schema.claims import Claim
from paperlens.schema.findings import CitedWork, CodeLine, Prerequisite, Snippet
from paperlens.schema.paper import Passage

MOST_CONCEPTS = 16  # before their foundations are added
MOST_BLOCKS = 6
FEWEST_MENTIONS = 3
MOST_OTHER_WORKS = 8


def prerequisites(reading: Reading) -> list[Prerequisite]:
    background = reading.knowledge.background
    uses = _relied_on(reading, reading.uses(background.concept_terms), MOST_CONCEPTS) or _subjects(reading)
    return [
        concept.as_prerequisite(reading.quotes([uses[concept.id]] if concept.id in uses else []))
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


def cited_works(reading: Reading, deferrals: list[Deferral]) -> list[CitedWork]:
    """The landmarks that the paper cites outside its related work, then other papers that it leans on."""
    citing, leaning = defaultdict(list), defaultdict(list)
    for handover in deferrals:
        leaning[handover.reference.id].append(handover.passage)
    for passage in reading.sentences(
        "introduction", "background", "method", "setup", "experiments", "appendix"
    ):
        for reference_id in passage.citations:
            citing[reference_id].append(passage)
            if (
                reading.purpose(passage) == "method"
                and reading.is_step(passage)
                and len(passage.citations) <= 2
                and not reading.has(passage, "omission")
            ):
                leaning[reference_id].append(passage)
    used = {passage.id for passage in reading.in_use}
    landmarks: dict[str, CitedWork] = {}
    others = []
    for reference in sorted(
        reading.paper.references, key=lambda r: (-len(leaning[r.id]), -len(citing[r.id]))
    ):
        leaned, cited = leaning[reference.id], citing[reference.id]
        landmark = reading.knowledge.background.landmark_for(reference.text) if cited else None
        shown = [
            *leaned,
            *(
                passage
                for passage in cited
                if passage.id in used or reading.purpose(passage) in ("method", "background")
            ),
        ]
        if landmark and (shown or len(cited) > 2):
            cited_in = reading.quotes(shown or cited[:1])[:2]
            landmarks.setdefault(landmark.id, _landmark_work(landmark, reference.label, cited_in))
        elif leaned:
            cited_in = reading.quotes(leaned)[:2]
            others.append(CitedWork(title=reference.text, label=reference.label, cited_in=cited_in))
    return [*landmarks.values(), *others[:MOST_OTHER_WORKS]]


def _subjects(reading: Reading) -> dict[str, Passage]:
    """A talk or a note takes no steps, so its concepts are those that it keeps coming back to."""
    naming = defaultdict(list)
    for passage in reading.sentences("abstract", "introduction", "method", "proof"):
        titles = [section.title for section in reading.paper.section_path(passage.section)]
        for concept in reading.knowledge.background.concept_terms.ids(". ".join([*titles, passage.text])):
            naming[concept].append(passage)
    return {concept: found[0] for concept, found in sorted(naming.items()) if len(found) >= FEWEST_MENTIONS}


def _landmark_work(landmark: Landmark, label: str, cited_in: list[Claim]) -> CitedWork:
    return CitedWork(
        title=landmark.title,
        label=label,
        landmark=landmark.id,
        idea=landmark.idea,
        how_to_implement=landmark.how_to_implement,
        cited_in=cited_in,
    )


def _relied_on(reading: Reading, uses: dict[str, list[Mention]], most: int) -> dict[str, Passage]:
    """The terms that the paper relies on most, each with the sentence that best shows why."""

    def merit(passage: Passage) -> int:
        central = reading.purpose(passage) in ("method", "abstract")
        acted_on = reading.is_step(passage) or passage.kind in ("table_row", "algorithm_line")
        return 1 + 2 * acted_on + central + (passage.kind == "sentence" and reading.has(passage, "ours"))

    def as_a_reason(passage: Passage) -> int:
        """A bare row, or a report of a trial, does not say what the technique is for."""
        is_bare = passage.kind != "sentence"
        return (
            merit(passage)
            + 2 * reading.has(passage, "proposal")
            - is_bare
            - 3 * reading.has(passage, "trial")
        )

    passages = {term: reading.in_order(passage for passage, _ in mentions) for term, mentions in uses.items()}
    totals = {term: sum(map(merit, passages[term])) for term in uses}
    # One passing mention, with no step taken, is not use.
    chosen = sorted((term for term in uses if totals[term] >= 3), key=lambda term: -totals[term])[:most]
    return {term: max(passages[term], key=as_a_reason) for term in chosen}
