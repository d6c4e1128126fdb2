"""From the readers' findings and the user's decisions to a guide."""

from paperlens.guide.cards import link_rows, merge_cards
from paperlens.guide.code_decisions import decide_code
from paperlens.guide.decisions import decide_cards, decide_rows, match_decisions
from paperlens.guide.elements import as_read_from_figure, drop_gone_elements, drop_unprinted
from paperlens.guide.grid import Grid, merge_grids
from paperlens.guide.merge import merge_readers, merge_stages
from paperlens.guide.naming import renamer
from paperlens.guide.objections import heed_objections
from paperlens.knowledge.load import Knowledge
from paperlens.provenance.code.checks import finish_code
from paperlens.provenance.gate import Gate
from paperlens.schema.base import replace_parts
from paperlens.schema.claims import Claim
from paperlens.schema.decisions import Decision
from paperlens.schema.findings import Findings, Setting
from paperlens.schema.guide import RULES, Guide, StageCredit
from paperlens.schema.paper import Paper
from paperlens.schema.stages import STAGES, Stage


def assemble_guide(
    paper: Paper, rules: Findings, stages: list[Stage], decisions: list[Decision], knowledge: Knowledge
) -> Guide:
    gate = Gate(paper, knowledge)
    stages = sorted(stages, key=lambda stage: STAGES.index(stage.name))
    ours = _checked_rules(rules, paper, gate)
    theirs = Findings()
    for stage in stages:
        theirs = merge_stages(theirs, _checked_stage(stage, paper, gate))

    objections = gate.check_all([item for stage in stages for item in stage.findings.objections])
    merged = merge_readers(ours, theirs, paper)
    grid = _grid(heed_objections(ours.settings, objections), theirs.settings, gate, knowledge)
    cards = merge_cards(ours.cards, theirs.cards, grid)
    cards = replace_parts(cards, Claim, lambda c: gate.check(c) if c.provenance == "claimed" else c)
    decided = match_decisions(decisions, cards)
    rows = decide_rows(link_rows(grid.rows, cards), decided)
    sent = next((stage.decisions for stage in reversed(stages) if stage.findings.snippets), {})
    snippets = decide_code(merged.snippets, decided, sent, cards, knowledge)

    finished = {
        "cards": decide_cards(cards, decided),
        "settings": rows,
        "snippets": finish_code(snippets, rows, paper, knowledge),
    }
    return Guide(
        **(dict(merged) | finished),
        reader=_reader(stages),
        stages=[StageCredit(name=s.name, model=s.model, prompt=s.prompt, usage=s.usage) for s in stages],
        banners=_banners(stages),
        orphaned_decisions=[item.decision for item in decided if item.card is None],
    )


def _checked_rules(rules: Findings, paper: Paper, gate: Gate) -> Findings:
    def as_unsure_hit(row: Setting) -> Setting:
        """No model said it, and its quote is real: a rule's value that fails a check is yellow."""
        unsure = row.provenance == "unverified" and row.evidence
        return row.model_copy(update={"provenance": "inferred"}) if unsure else row

    checked = gate.check_all(drop_gone_elements(rules, paper))
    return checked.model_copy(update={"settings": [as_unsure_hit(row) for row in checked.settings]})


def _checked_stage(stage: Stage, paper: Paper, gate: Gate) -> Findings:
    findings = drop_gone_elements(stage.findings, paper)
    figures = [as_read_from_figure(note, paper) for note in findings.figures]
    return drop_unprinted(gate.check_all(findings.model_copy(update={"figures": figures})), paper)


def _grid(rules: list[Setting], model: list[Setting], gate: Gate, knowledge: Knowledge) -> Grid:
    if model:
        rename = renamer([*model, *rules], gate)
        rules, model = list(map(rename, rules)), list(map(rename, model))
    standard = frozenset(key for key, kind in knowledge.vocabulary.settings.items() if kind.standard)
    return merge_grids(rules, model, standard)


def _reader(stages: list[Stage]) -> str:
    """The figures stage alone leaves nearly every page to the rules, so it does not make a model's guide."""
    writers = [stage for stage in stages if stage.name != "figures" and stage.findings != Findings()]
    return writers[-1].model if writers else RULES


def _banners(stages: list[Stage]) -> list[str]:
    banners = []
    for stage in stages:
        if stage.stale:
            banners.append(
                f"The {stage.name} stage was written before an earlier stage was refreshed. "
                f"Build with --refresh {stage.name} to bring it up to date."
            )
        banners += stage.warnings
    return list(dict.fromkeys(banners))
