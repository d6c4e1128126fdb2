"""Answers a free question with rows of the grid and the paper's best passages, or says that it cannot."""

from paperlens.retrieval.encoder import load_encoder
from paperlens.retrieval.store import paper_index
from paperlens.retrieval.words import stems
from paperlens.schema.claims import Claim, Evidence, cite
from paperlens.schema.conversation import Block
from paperlens.schema.findings import Card, Setting
from paperlens.schema.paper import Passage
from paperlens.tutor import items
from paperlens.tutor.blocks import Sheet, remark, said, titled
from paperlens.tutor.exchange import Exchange
from paperlens.tutor.quoting.finding import Finding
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
    finding = Finding(study, exchange.message, paper_index(study.folder, None), encoder)
    sheet.found = finding.answered
    if not finding.answered:
        sheet.add(remark(NOT_FOUND))
        if finding.has_near_misses:
            _add_excerpts(
                sheet, study, "The nearest passages, which do not seem to answer it", finding.excerpts
            )
    elif finding.wants_only_settings:
        _add_settings(sheet, finding)
    else:
        _add_excerpts(sheet, study, "The closest passages", finding.excerpts)
        quoted = {passage.id for excerpt in finding.excerpts for passage in excerpt}
        rows = [row for row in finding.wanted.best_rows if row.evidence and row.evidence[0].passage in quoted]
        sheet.add(*_grid(finding, rows))
    sheet.add(*_gaps(finding), *_cards(finding))


def _add_settings(sheet: Sheet, finding: Finding) -> None:
    """The grid's rows, and then the excerpts that they do not already quote."""
    rows = finding.wanted.best_rows
    sheet.add(*_grid(finding, rows))
    cited = [row.evidence[0] for row in rows[:MOST_ROWS] if row.evidence and row.evidence[0].quote]
    sheet.lead = sorted(cited, key=lambda evidence: -finding.chance_of(evidence.passage))[:1]
    shown = {evidence.passage: evidence for evidence in cited}
    tables = {finding.study.paper.passages_by_id[passage_id].element for passage_id in shown} - {None}
    others = []
    for excerpt in finding.excerpts:
        best = max(excerpt, key=lambda passage: finding.chance_of(passage.id))
        if best.id in shown:
            sheet.lead.append(shown[best.id])
        elif best.element not in tables:  # its other rows are other settings, or other experiments
            others.append(excerpt)
    _add_excerpts(sheet, finding.study, "Other passages", others)


def _add_excerpts(sheet: Sheet, study: Study, title: str, excerpts: list[list[Passage]]) -> None:
    sheet.lead += [_joined(study, excerpt) for excerpt in excerpts]
    sheet.add(*titled(title, said(claim for excerpt in excerpts for claim in _quotations(study, excerpt))))


def _quotations(study: Study, excerpt: list[Passage]) -> list[Claim]:
    """Prose is quoted as one run, and rows and lines one by one."""
    if excerpt[0].kind in ("table_row", "algorithm_line", "code_line") or excerpt[-1].kind == "table_row":
        return [study.quote(passage.id) for passage in excerpt]
    text = " ".join(passage.text for passage in excerpt)
    evidence = cite(study.paper, [passage.id for passage in excerpt])
    return [study.gate.check(Claim(text=text, provenance="claimed", evidence=evidence, verbatim=True))]


def _joined(study: Study, excerpt: list[Passage]) -> Evidence:
    """An excerpt as one piece of evidence. Its passages start on one page."""
    parts = cite(study.paper, [passage.id for passage in excerpt])
    whole = {
        "quote": " ".join(part.quote for part in parts),
        "boxes": [box for part in parts for box in part.boxes],
        "continued": parts[-1].continued,
    }
    return parts[0].model_copy(update=whole)


def _grid(finding: Finding, rows: list[Setting]) -> list[Block]:
    """The resolved runs answer. A row stands for itself only if it is of no run, as an ablation's is."""
    study, wanted = finding.study, finding.wanted
    keys = {row.key for row in rows if row.role == "main" and (wanted.reaches(row) or not wanted.fit(row))}
    lines = items.run_blocks(study.guide, keys, wanted.runs)
    held = {line.key for run in wanted.runs for line in study.guide.configs[run.id]} & keys
    lines += [items.setting_blocks(row) for row in rows if row.key not in held]
    blocks = [block for line in lines[:MOST_ROWS] for block in line]
    if len(lines) > MOST_ROWS:
        command = f"paperlens runs {study.folder.id}"
        blocks.append(remark(f"{len(lines) - MOST_ROWS} more values: name one of the runs in `{command}`."))
    return titled("From the grid", blocks)


def _gaps(finding: Finding) -> list[Block]:
    lines = items.run_blocks(finding.study.guide, {row.key for row in finding.gaps}, finding.wanted.runs)
    return titled("Gaps in the grid", [block for line in lines[:MOST_ROWS] for block in line])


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
    query, words = finding.query, set(stems(f"{card.ambiguity_id} {card.question}"))
    shared = [stem in words for stem in dict.fromkeys(query.stems)]
    return any(shared) and bool(query.worth[shared].sum() >= query.worth.sum() / 2)
