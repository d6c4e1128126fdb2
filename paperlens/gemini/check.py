"""The second reading: a checker judges each would-be green, among items whose truth is known."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field

from paperlens.gemini.client import Gemini
from paperlens.gemini.paper_text import as_data
from paperlens.gemini.planted import QUOTATIONS, Planted, Planter, plain_quotations
from paperlens.gemini.statements import Item, always_asked
from paperlens.knowledge.checking import load_checking
from paperlens.library.folder import PaperFolder
from paperlens.schema.checks import FEWEST_PLANTED, Checks, Finding, Question, Trial, Verdict
from paperlens.schema.errors import ServiceError
from paperlens.schema.paper import Paper
from paperlens.text.lines import one_line

ITEMS_PER_REQUEST = 400
_LONGEST_HEADING = 400  # characters


class VerdictItem(Item):
    model_config = always_asked("item", "finding")

    item: int
    finding: Finding
    reason: str = ""


class CheckReply(Item):
    verdicts: list[VerdictItem] = []  # noqa: RUF012 (Pydantic copies it)


@dataclass
class SecondReading:
    """`checks` holds what was learned, even if a later request fails."""

    folder: PaperFolder
    papers: Sequence[Paper]
    checks: Checks = field(default_factory=Checks)

    def __post_init__(self) -> None:
        workspace = self.folder.workspace
        self._clients = [
            Gemini(workspace, workspace.reporter, model=model, journal=self.folder.replies("check"))
            for model in dict.fromkeys([workspace.config.check_model, workspace.config.model])
        ]
        self._quotations = plain_quotations(self.papers)

    @property
    def requests_sent(self) -> int:
        return sum(client.usage.requests for client in self._clients)

    def read(self, questions: list[Question]) -> bool:
        """Whether it came to an end. A failure is mild: it is reported, and the items stay yellow."""
        reporter, finished = self.folder.workspace.reporter, True
        try:
            with reporter.task("Asking for the second reading"):
                for start in range(0, len(questions), ITEMS_PER_REQUEST):
                    self._read(questions[start : start + ITEMS_PER_REQUEST])
        except ServiceError as error:
            reporter.notice(f"The second reading failed, so paraphrases stay yellow: {error}")
            finished = False
        self.checks.usage = self._clients[0].cost.plus(*(client.cost for client in self._clients[1:]))
        self.checks.prompt = self._clients[0].prompt("check").name
        return finished

    def _read(self, questions: list[Question]) -> None:
        chance = random.Random(questions[0].key)  # the same items make the same request
        checking = load_checking(self.folder.workspace.knowledge_folder)
        planted = Planter(checking, chance).errors(questions, self._quotations)
        if len(planted) < FEWEST_PLANTED:
            raise ServiceError("the paper has too little text to test a checker with", "Read the quotes")
        quotations = chance.sample(self._quotations, min(QUOTATIONS, len(self._quotations)))
        items = [*questions, *(item.error for item in planted), *quotations]
        chance.shuffle(items)
        for client in self._clients:
            verdicts = _judged(client, items)
            trial = trial_of(client.model_name, verdicts, planted, quotations)
            self.checks.trials.append(trial)
            if trial.is_sound:
                self.checks.verdicts |= {q.key: verdicts[q.key] for q in questions if q.key in verdicts}
                return


def _judged(client: Gemini, items: list[Question]) -> dict[str, Verdict]:
    """An item that is answered in two ways has no verdict."""
    text = "\n\n".join(_shown(number, item) for number, item in enumerate(items, 1))
    reply = client.structured("check", {"items": as_data(text)}, CheckReply, system="check-system").value
    findings = {(said.item, said.finding) for said in reply.verdicts}
    return {
        items[said.item - 1].key: Verdict(finding=said.finding, reason=one_line(said.reason))
        for said in reply.verdicts
        if 1 <= said.item <= len(items) and sum(item == said.item for item, _ in findings) == 1
    }


def _shown(number: int, item: Question) -> str:
    lines = [f"## Item {number}", f"Statement: {one_line(item.text)}"]
    headings: list[str] = []
    for passage in item.passages:
        if passage.headings != headings:
            headings = passage.headings
            lines.append(
                f"Under: {' > '.join(h[:_LONGEST_HEADING] for h in reversed(headings)) or 'no heading'}"
            )
        lines.append(f"Passage: {one_line(passage.quote)}")
    return "\n".join(lines)


def trial_of(
    model: str, verdicts: dict[str, Verdict], planted: list[Planted], quotations: list[Question]
) -> Trial:
    """An error with no verdict was not caught."""
    supported = {key: verdict.finding == "supported" for key, verdict in verdicts.items()}
    # Spoiling a false statement may mend it. A checker that saw as much has missed nothing.
    mended = sum(bool(supported.get(p.error.key)) and supported.get(p.source.key) is False for p in planted)
    return Trial(
        model=model,
        planted=max(len(planted) - mended, FEWEST_PLANTED),
        caught=sum(supported.get(item.error.key) is False for item in planted),
        quotations=len(quotations),
        accepted=sum(supported.get(item.key, False) for item in quotations),
    )
