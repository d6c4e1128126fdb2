"""From the readers' findings and the user's decisions to a guide."""

from dataclasses import dataclass

from paperlens.guide.code_decisions import decide_code
from paperlens.guide.elements import as_read_from_figure, drop_gone_elements, drop_unprinted
from paperlens.guide.kept import Kept
from paperlens.guide.merge import merge_readers, merge_stages
from paperlens.guide.objections import heed_objections
from paperlens.guide.runs.settle import settle_runs
from paperlens.provenance.code.checks import finish_code
from paperlens.provenance.gate import Gate
from paperlens.provenance.settings.bindings import Bindings
from paperlens.rules.reading import Reading
from paperlens.rules.runs.places import Places
from paperlens.schema.checks import Checks, Question
from paperlens.schema.findings import Findings, Setting
from paperlens.schema.guide import RULES, Guide, StageCredit
from paperlens.schema.paper import Paper
from paperlens.schema.stages import CHECK, STAGES, Stage


@dataclass(frozen=True)
class Assembled:
    guide: Guide
    questions: list[Question]  # all that needs a second reading, with a verdict or not


def assemble_guide(reading: Reading, rules: Findings, kept: Kept) -> Assembled:
    checks = kept.checks
    paper, knowledge, places = reading.paper, reading.knowledge, Places(reading, rules.settings_tables)
    gate = Gate(paper, knowledge, checks.verdicts)
    stages = sorted(kept.stages, key=lambda stage: STAGES.index(stage.name))
    ours = _checked_rules(rules, paper, gate)
    is_bound = Bindings(ours.settings, [run for stage in stages for run in stage.findings.runs], places)
    theirs = Findings()
    for stage in stages:
        theirs = merge_stages(theirs, _checked_stage(stage, paper, gate, is_bound))
    objections = gate.check_all([item for stage in stages for item in stage.findings.objections])
    ours.settings = heed_objections(ours.settings, objections)
    guide = Guide(
        **dict(merge_readers(ours, theirs, paper)),
        reader=_reader(stages),
        stages=_credits(stages, checks),
        second_reading=checks.result,
        banners=_banners(stages) + _unchecked(len(gate.open_questions), checks),
    )
    decided = settle_runs(guide, ours, theirs, places, kept, gate)
    sent = next((stage.decisions for stage in reversed(stages) if stage.findings.snippets), {})
    snippets = decide_code(guide.snippets, decided, sent, guide.cards, knowledge)
    guide.snippets = finish_code(snippets, guide, paper, knowledge, whole=True)
    return Assembled(guide, list(gate.questions.values()))


def _checked_rules(rules: Findings, paper: Paper, gate: Gate) -> Findings:
    def as_candidate(row: Setting) -> Setting:
        """No model said it, and its quote is real: a rule's value that fails a check is yellow."""
        failed = row.provenance == "unverified" and row.evidence
        return row.model_copy(update={"provenance": "inferred", "unsure": True}) if failed else row

    checked = gate.check_all(drop_gone_elements(rules, paper), lambda row: "value")
    return checked.model_copy(update={"settings": list(map(as_candidate, checked.settings))})


def _checked_stage(stage: Stage, paper: Paper, gate: Gate, is_bound: Bindings) -> Findings:
    findings = drop_gone_elements(stage.findings, paper)
    figures = [as_read_from_figure(note, paper) for note in findings.figures]
    findings = findings.model_copy(update={"figures": figures})
    return drop_unprinted(gate.check_all(findings, lambda row: "value" if is_bound(row) else None), paper)


def _reader(stages: list[Stage]) -> str:
    """The figures stage alone leaves nearly every page to the rules, so it does not make a model's guide."""
    writers = [stage for stage in stages if stage.name != "figures" and stage.findings != Findings()]
    return writers[-1].model if writers else RULES


def _banners(stages: list[Stage]) -> list[str]:
    banners = []
    for stage in stages:
        if stage.stale:
            banners.append(
                f"The {stage.name} stage is older than an earlier stage or a supplement. "
                f"Build with --refresh {stage.name} to bring it up to date."
            )
        banners += stage.warnings
    return list(dict.fromkeys(banners))


def _credits(stages: list[Stage], checks: Checks) -> list[StageCredit]:
    credits = [StageCredit(name=s.name, model=s.model, prompt=s.prompt, usage=s.usage) for s in stages]
    for trial in checks.trials[-1:]:
        credits.append(StageCredit(name=CHECK, model=trial.model, prompt=checks.prompt, usage=checks.usage))
    return credits


def _unchecked(count: int, checks: Checks) -> list[str]:
    if not count:
        return []
    void = "; ".join(str(trial) for trial in checks.trials if not trial.is_sound)
    cure = "Build with a key and --refresh check" if checks.trials else "Build with a key"
    return [
        f"Statements that are yellow because they are not checked yet: {count}. "
        f"{f'In the second reading, {void}. ' if void else ''}{cure} to have them checked."
    ]
