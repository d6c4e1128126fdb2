"""One turn of a conversation about a paper."""

from dataclasses import dataclass

from paperlens.guide.gates import gated, read_again
from paperlens.library.folder import PaperFolder
from paperlens.library.privacy import may_send, warn_before_sending
from paperlens.provenance.code.comments import finish_comments
from paperlens.schema.conversation import Answer, Block, Turn, TutorStage
from paperlens.schema.decisions import Decision
from paperlens.schema.errors import ServiceError
from paperlens.schema.guide import RULES
from paperlens.tutor import memory
from paperlens.tutor.blocks import Sheet, Show, heading, markdown
from paperlens.tutor.exchange import Exchange
from paperlens.tutor.route import asks_to_retry, sounds_like_a_student
from paperlens.tutor.study import Study


@dataclass(frozen=True)
class AskRequest:
    message: str  # empty: go on, or open `stage`
    stage: TutorStage | None = None
    new: bool = False
    no_model: bool = False
    no_check: bool = False


def ask_tutor(folder: PaperFolder, request: AskRequest, show: Show) -> Answer:
    """Shows the answer block by block, and adds the turn to the conversation."""
    before = memory.open_conversation(folder, new=request.new)
    message, decided = request.message, []

    def record_decision(decision: Decision) -> None:
        folder.save_decisions([decision])
        decided.append(decision)

    if before.failed and asks_to_retry(message):
        message = before.failed
    exchange = Exchange(Study(folder), message, request.stage, before, Sheet(show, RULES), record_decision)
    if sounds_like_a_student(message):
        exchange.remember(level="student")
    has_key = folder.workspace.config.api_key is not None
    use_model = has_key and not request.no_model and may_send(folder, named=True)
    try:
        _answer(exchange, use_model=use_model)
    except ServiceError:
        failed = before.model_copy(update={"failed": message or request.stage or "next"})
        memory.record(folder, before, failed, None, new=request.new)
        raise
    exchange.remember(failed=None)
    answer = exchange.sheet.answer()
    turn = Turn(question=message or request.stage or "next", answer=answer, blocks=exchange.sheet.blocks)
    memory.record(folder, before, exchange.conversation, turn, new=request.new)
    # The turn is stored first. Its verdicts are kept apart, and the site finds them there.
    if use_model and not request.no_check and exchange.sheet.reader != RULES:
        answer = _read_again(exchange)
    if decided:  # a plain answer does not wait for MkDocs: it reaches the site with the next build
        from paperlens.commands.publishing import republish

        republish(folder)
    return answer


def _read_again(exchange: Exchange) -> Answer:
    """Shows what has become of each statement that was yellow for want of a second reading."""
    sheet, workspace, papers = exchange.sheet, exchange.study.folder.workspace, [exchange.study.paper]
    if not read_again(workspace, sheet.blocks, papers).verdicts:
        return sheet.answer()
    final = Sheet(lambda block, text: None, sheet.reader, found=sheet.found, lead=sheet.lead)
    final.add(*finish_comments(gated(workspace, sheet.blocks, papers)))
    changed = [new for old, new in zip(sheet.claims, final.claims, strict=True) if old.awaits_check]
    for block in (heading("After the second reading"), *(Block(claim=claim) for claim in changed)):
        sheet.show(block, markdown(block, in_brief=True))
    return final.answer()


def _answer(exchange: Exchange, *, use_model: bool) -> None:
    if use_model:
        from paperlens.gemini.client import Gemini
        from paperlens.tutor.model.graph import Tutor

        folder = exchange.study.folder
        client = Gemini(folder.workspace, folder.workspace.reporter)
        Tutor(exchange, client, before_sending=lambda: warn_before_sending(folder)).run()
    else:
        from paperlens.tutor.quoting.tutor import answer_by_quoting

        answer_by_quoting(exchange)
