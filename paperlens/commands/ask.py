"""One turn of a conversation about a paper."""

from dataclasses import dataclass

from paperlens.library.folder import PaperFolder
from paperlens.schema.conversation import Answer, Turn, TutorStage
from paperlens.schema.decisions import Decision
from paperlens.schema.errors import ServiceError
from paperlens.schema.guide import RULES
from paperlens.tutor import memory
from paperlens.tutor.blocks import Sheet, Show
from paperlens.tutor.exchange import Exchange
from paperlens.tutor.route import asks_to_retry, sounds_like_a_student
from paperlens.tutor.study import Study


@dataclass(frozen=True)
class AskRequest:
    message: str  # empty: go on, or open `stage`
    stage: TutorStage | None = None
    new: bool = False
    no_model: bool = False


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
    try:
        _answer(exchange, use_model=not request.no_model and folder.workspace.config.api_key is not None)
    except ServiceError:
        failed = before.model_copy(update={"failed": message or request.stage or "next"})
        memory.record(folder, before, failed, None, new=request.new)
        raise
    exchange.remember(failed=None)
    answer = exchange.sheet.answer()
    turn = Turn(question=message or request.stage or "next", answer=answer, blocks=exchange.sheet.blocks)
    memory.record(folder, before, exchange.conversation, turn, new=request.new)
    if decided:  # a plain answer does not wait for MkDocs: it reaches the site with the next build
        from paperlens.commands.publishing import republish

        republish(folder)
    return answer


def _answer(exchange: Exchange, *, use_model: bool) -> None:
    if use_model:
        from paperlens.commands.model_stages import warn_before_sending
        from paperlens.gemini.client import Gemini
        from paperlens.tutor.model.graph import Tutor

        folder = exchange.study.folder
        client = Gemini(folder.workspace, folder.workspace.reporter)
        Tutor(exchange, client, before_sending=lambda: warn_before_sending(folder)).run()
    else:
        from paperlens.tutor.quoting.tutor import answer_by_quoting

        answer_by_quoting(exchange)
