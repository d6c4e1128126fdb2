"""The findings for one launch. Any doubt, on either side or in the pairing, makes a mismatch unclear."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from paperlens.audit.amounts import Amount, Amounts, shown
from paperlens.audit.comparing import compare
from paperlens.audit.launches import Launch
from paperlens.audit.lexicon import Lexicon, is_known_in_code, library_call, naming_of, spaced, wording
from paperlens.audit.pairing import FOREIGN, UNNAMED, Pairing
from paperlens.audit.paper_side import PaperSide, Stated
from paperlens.audit.settings import Assigned, Settings
from paperlens.audit.things import Known, Source, Thing
from paperlens.audit.trace.tracer import Trace
from paperlens.schema.audit import CodeValue, Finding, PaperValue, Verdict
from paperlens.schema.runs import Line
from paperlens.text.lines import one_line

_NOT_READ = "no value for it was read from the paper"
_NOT_SURE = "the paper's value for this run is not sure"
_DEMONSTRATION = "this launch seems to be a demonstration or a variant"
_TELL_RUNS_APART = ("learning_rate", "batch_size", "epochs", "training_steps")
_A_DEMONSTRATIONS_STEPS = 100


@dataclass(frozen=True)
class _Judgement:
    verdict: Verdict
    line: Line | None = None
    amount: Amount | None = None
    note: str = ""


def _stops_training(option: str, thing: Thing | None) -> bool:
    if not isinstance(thing, Known) or not isinstance(thing.value, bool):
        return False
    names = wording().only_evaluates if thing.value else wording().training_switch
    return names.search(spaced(option)) is not None


class Judge:
    def __init__(self, launch: Launch, trace: Trace, pairing: Pairing, paper: PaperSide, lexicon: Lexicon):
        self._launch, self._pairing, self._paper, self._lexicon = launch, pairing, paper, lexicon
        self._settings = Settings(trace, lexicon, paper.lines, exported=pairing.exported)
        self._amounts = Amounts(launch, trace, self._settings)

    @property
    def trains(self) -> bool:
        launch, slots = self._launch, self._settings.by_slot.keys()
        program = spaced(launch.program.rpartition("/")[2])
        if any(_stops_training(name, thing) for name, thing in launch.options.items()):
            return False
        if wording().training_script.search(program) or (launch.config and not launch.script):
            return bool(slots)
        is_other = wording().other_script.search(program) is not None
        return not is_other and not slots.isdisjoint(("learning_rate", "optimizer", "epochs"))

    def findings(self) -> Iterator[Finding]:
        trains, by_slot = self.trains, dict(self._settings.by_slot)
        if (cut := by_slot.pop("minibatches", None)) and self._amounts.of(cut[0]):
            by_slot.setdefault("batch_size", cut)
        for slot, found in by_slot.items():
            if self._is_reported(found[0], trains=trains) and not self._is_dropped(slot):
                judged = [(assigned, self._judge(slot, assigned, trains=trains)) for assigned in found]
                yield self._finding(slot, *min(judged, key=lambda pair: pair[1].verdict != "agrees"))
        if trains and self._pairing.doubt != FOREIGN:
            yield from self._unnamed()
        if trains and not self._pairing.doubt and len(self._pairing.runs) == 1:
            yield from self._not_in_code(set(by_slot))

    def _is_reported(self, assigned: Assigned, *, trains: bool) -> bool:
        kind, typed = (
            self._lexicon.vocabulary.settings.get(assigned.key),
            assigned.known.source <= Source.CONFIG,
        )
        if self._pairing.doubt == FOREIGN:
            return trains and typed
        standard = kind is not None and kind.standard
        if not trains:
            return (
                not standard
                and assigned.key in self._paper.keys
                and (typed or naming_of(assigned.key).decoding)
            )
        in_use = (
            assigned.known.value
            and is_known_in_code(assigned.key)
            and assigned.key != "gradient_accumulation"
        )
        return (
            standard
            or assigned.key in self._paper.keys
            or bool(typed and in_use)
            or not assigned.mention.declared
        )

    def _is_dropped(self, slot: str) -> bool:
        lines = (self._paper.configs[run.id].get(slot) for run in self._pairing.runs)
        return all(line and line.dropped for line in lines)

    def _judge(self, slot: str, assigned: Assigned, *, trains: bool) -> _Judgement:
        pairing = self._pairing
        if pairing.doubt == FOREIGN:
            return _Judgement("unclear", note=FOREIGN)
        each = [self._against(assigned, self._paper.stated(slot, run, pairing.said)) for run in pairing.runs]
        judgement = each[0]
        if len({one.verdict for one in each}) > 1:
            note = f"it may be any of {len(each)} runs, which differ in this; name one with --run"
            judgement = _Judgement("unclear", note=note)
        if pairing.doubt and judgement.verdict != "agrees":
            anywhere = self._against(assigned, self._paper.stated(slot, None, pairing.said))
            unsure = replace(judgement, verdict="unclear", note=pairing.doubt)
            return anywhere if anywhere.verdict == "agrees" else unsure
        if judgement.verdict != "differs":
            return judgement
        doubt = assigned.doubt or self._launch_doubt(assigned, trains=trains)
        return replace(judgement, verdict="unclear", note=doubt) if doubt else judgement

    def _launch_doubt(self, assigned: Assigned, *, trains: bool) -> str:
        if not trains and not naming_of(assigned.key).decoding:
            return "this launch trains nothing"
        if self._pairing.exact:
            return ""
        if self._pairing.guessed and assigned.key in _TELL_RUNS_APART:
            return UNNAMED
        steps = self._settings.by_slot.get("training_steps", [])
        brief = any(
            s.known.source is Source.COMMAND and (s.known.number or 0) < _A_DEMONSTRATIONS_STEPS
            for s in steps
        )
        told = wording().demonstration.search(
            spaced(f"{self._launch.name} {self._launch.config or ''} {self._launch.about}")
        )
        return _DEMONSTRATION if brief or told else ""

    def _against(self, assigned: Assigned, stated: Stated) -> _Judgement:
        amounts = self._amounts.of(assigned)
        if line := stated.line:
            compared = compare(assigned, amounts, line, self._lexicon)
            sure = line.provenance == "paper-stated" or line.user_value is not None or line.kind == "not used"
            # A config that PaperLens wrote held the guide's value, so any other is a change.
            written_by_us = self._pairing.exported and assigned.known.source is Source.CONFIG
            doubt = "" if written_by_us else compared.doubt or ("" if sure else _NOT_SURE)
            verdict: Verdict = "agrees" if compared.same else "unclear" if doubt else "differs"
            return _Judgement(verdict, line, compared.amount, "" if compared.same else doubt)
        if stated.silent:
            return _Judgement("paper-silent")
        # With no value for this run, the code still agrees with the paper's only one, or one of its search.
        possible = [(line, compare(assigned, amounts, line, self._lexicon)) for line in stated.possible]
        searched = [(line, compare(assigned, amounts, line, self._lexicon)) for line in stated.searched]
        kind = self._lexicon.vocabulary.settings.get(assigned.key)
        by_run = kind is not None and kind.tells == "a run" and stated.doubted
        only_one = all(compared.same for _, compared in possible) and not by_run
        for line, compared in [*searched, *(possible if only_one else [])]:
            if compared.same:
                return _Judgement("agrees", line, compared.amount)
        seen = [*stated.possible, *stated.searched]
        if not seen:
            return _Judgement("unclear", note=_NOT_READ)
        values = " or ".join(dict.fromkeys(line.value or "" for line in seen))
        evidence = [line.evidence[0] for line in seen[:3] if line.evidence]
        several = seen[0].model_copy(update={"value": values, "number": None, "evidence": evidence})
        return _Judgement("unclear", several, note=_NOT_SURE)

    def _finding(self, slot: str, assigned: Assigned, judgement: _Judgement) -> Finding:
        line = self._paper.lines.get(slot)
        key = line.key if line else slot
        kind = self._lexicon.vocabulary.settings.get(key)
        amount = judgement.amount or next(iter(self._amounts.of(assigned)), None)
        return Finding(
            key=key,
            name=kind.name if kind else line.name if line else key,
            part=line.part if line else None,
            run=self._run,
            launch=self._launch.name,
            verdict=judgement.verdict,
            paper=judgement.line and _paper_value(judgement.line),
            code=_code_value(assigned, amount),
            note=judgement.note,
        )

    def _unnamed(self) -> Iterator[Finding]:
        for mention in self._settings.unnamed:
            if isinstance(known := mention.value, Known) and known.number is not None:
                file, line, name = known.place.file, known.place.line, one_line(mention.name)[:80]
                yield Finding(
                    key=name,
                    name=name,
                    run=self._run,
                    launch=self._launch.name,
                    verdict="unclear",
                    paper=None,
                    code=CodeValue(value=shown(known.number), number=known.number, file=file, line=line),
                    note=_NOT_READ,
                )

    def _not_in_code(self, found: set[str]) -> Iterator[Finding]:
        for slot, line in self._paper.configs[self._pairing.runs[0].id].items():
            given = (
                line.provenance == "paper-stated" or line.user_value is not None
            ) and line.kind != "not used"
            if given and slot not in found and (is_known_in_code(line.key) or self._pairing.exported):
                yield Finding(
                    **line.model_dump(include={"key", "name", "part"}),
                    run=self._run,
                    launch=self._launch.name,
                    verdict="not-in-code",
                    paper=_paper_value(line),
                    code=None,
                )

    @property
    def _run(self) -> str | None:
        pairing = self._pairing
        return pairing.runs[0].id if len(pairing.runs) == 1 and pairing.doubt != FOREIGN else None


def _paper_value(line: Line) -> PaperValue:
    value = line.value or ""
    if line.unit and line.key == "warmup" and not any(map(str.isalpha, value)):
        value = f"{value} ({line.unit})"
    return PaperValue(
        value=value, number=line.number, evidence=line.evidence, decided=line.user_value is not None
    )


def _code_value(assigned: Assigned, amount: Amount | None) -> CodeValue:
    known, how = assigned.known, amount.how if amount else ""
    if amount:
        value = shown(amount.number)
        value += f" ({assigned.unit})" if assigned.key == "warmup" and assigned.unit and not how else ""
    else:
        value = f"[{', '.join(map(shown, assigned.numbers))}]" if assigned.numbers else str(known.value)
    if known.source is Source.FRAMEWORK and (call := library_call(assigned.mention.within[0])):
        how = f"not passed, so it is {call.library}'s default"
    elif assigned.qualified:
        how = f"as {assigned.mention.name}"
    number = amount.number if amount else None
    return CodeValue(
        value=one_line(value), number=number, file=known.place.file, line=known.place.line, how=one_line(how)
    )
