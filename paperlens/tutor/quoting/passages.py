"""Answers a free question with rows of the grid and the paper's best passages, or says that it cannot."""

from paperlens.schema.claims import Claim, Evidence, cite
from paperlens.schema.conversation import Block
from paperlens.schema.findings import Card, Setting
from paperlens.schema.paper import Passage
from paperlens.tutor import items
from paperlens.tutor.blocks import remark, said, titled
from paperlens.tutor.exchange import Exchange
from paperlens.tutor.quoting.finding import Finding
from paperlens.tutor.retrieval.encoder import load_encoder
from paperlens.tutor.retrieval.store import paper_index
from paperlens.tutor.retrieval.words import stems
from paperlens.tutor.study import Study

MOST_ROWS = 12
MOST_CARDS = 2
NOT_FOUND = "We found no answer to this in the paper."


def answer_with_passages(exchange: Exchange) -> None:
    study, sheet = exchange.study, exchange.sheet
    if not study.paper.passages:
        sheet.add(remark(f"{NOT_FOUND} None of its text could be read."))
        return
    encoder = load_encoder(study.folder.workspace.reporter)
    finding = Finding(study, exchange.message, paper_index(study.folder, encoder), encoder)
    write_finding(exchange, finding)


def write_finding(exchange: Exchange, finding: Finding) -> None:
    study, sheet = exchange.study, exchange.sheet
    sheet.found = finding.answered
    if not finding.answered:
        sheet.add(remark(NOT_FOUND), *_gaps(finding), *_cards(finding))
        return
    quotes = [_quotation(study, excerpt) for excerpt in finding.excerpts]
    rows = finding.wanted.best_rows
    if finding.wants_only_settings:
        sheet.add(*_grid(study, rows))
        cited = {row.evidence[0].passage: row.evidence[0] for row in rows if row.evidence}
        sheet.lead = sorted(cited.values(), key=lambda evidence: -finding.chance_of(evidence.passage))[:1]
        shown = {evidence.passage for evidence in sheet.evidence}
        sheet.lead += [
            _joined(q) for q in quotes if [e.passage for e in q.evidence] != [e.passage for e in sheet.lead]
        ]
        sheet.add(
            *titled("Other passages", said(q for q in quotes if not shown >= {e.passage for e in q.evidence}))
        )
    else:
        sheet.lead = [_joined(quote) for quote in quotes]
        sheet.add(*titled("The closest passages", said(quotes)))
        quoted = {passage.id for excerpt in finding.excerpts for passage in excerpt}
        sheet.add(*_grid(study, [row for row in rows if row.evidence and row.evidence[0].passage in quoted]))
    sheet.add(*_gaps(finding), *_cards(finding))


def _quotation(study: Study, excerpt: list[Passage]) -> Claim:
    text = " ".join(passage.text for passage in excerpt)
    evidence = cite(study.paper, [passage.id for passage in excerpt])
    return study.gate.check(Claim(text=text, provenance="claimed", evidence=evidence, verbatim=True))


def _joined(quotation: Claim) -> Evidence:
    """An excerpt as one piece of evidence. Its passages start on one page."""
    parts = quotation.evidence
    boxes = [box for part in parts for box in part.boxes]
    return parts[0].model_copy(
        update={"quote": quotation.text, "boxes": boxes, "continued": parts[-1].continued}
    )


def _grid(study: Study, rows: list[Setting]) -> list[Block]:
    blocks = [block for row in rows[:MOST_ROWS] for block in items.setting_blocks(row)]
    if len(rows) > MOST_ROWS:
        command = f"paperlens export {study.folder.id} --format csv"
        blocks.append(remark(f"{len(rows) - MOST_ROWS} more rows: name an experiment, or run `{command}`."))
    return titled("From the grid", blocks)


def _gaps(finding: Finding) -> list[Block]:
    return titled("Gaps in the grid", [block for row in finding.gaps for block in items.setting_blocks(row)])


def _cards(finding: Finding) -> list[Block]:
    """The cards on the gaps; else those on the passage that was quoted, or on the question's own words."""
    cards = finding.study.guide.cards
    linked = [
        c for c in cards if any(row.card == c.ambiguity_id or row.key == c.setting for row in finding.gaps)
    ]
    if not linked and finding.answered:
        best = {passage.id for passage in finding.excerpts[0]}
        linked = [c for c in cards if any(e.passage in best for claim in c.says for e in claim.evidence)]
    elif not linked:
        linked = [card for card in cards if _shares_the_subject(card, finding)]
    return [block for card in linked[:MOST_CARDS] for block in items.card_pointer(finding.study, card)]


def _shares_the_subject(card: Card, finding: Finding) -> bool:
    reading, words = finding.reading, set(stems(f"{card.ambiguity_id} {card.question}"))
    shared = [stem in words for stem in dict.fromkeys(reading.stems)]
    return any(shared) and bool(reading.worth[shared].sum() >= reading.worth.sum() / 2)
