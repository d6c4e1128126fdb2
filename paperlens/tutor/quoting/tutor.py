"""Answers a message with no model, from the stored guide and the paper's own words."""

from paperlens.tutor.blocks import remark
from paperlens.tutor.exchange import Exchange
from paperlens.tutor.quoting.named import answer_named
from paperlens.tutor.quoting.passages import answer_with_passages
from paperlens.tutor.route import route

QUOTING = "No model is in use, so this answer quotes the paper and its stored guide."


def answer_by_quoting(exchange: Exchange) -> None:
    exchange.remember(pending=None)  # only a model can take up the reply to its question
    move = route(exchange.message, exchange.stage, exchange.conversation, exchange.study.guide)
    if move.decision:
        exchange.decide(move.decision)
        return
    exchange.sheet.add(remark(QUOTING))
    if move.kind == "end":
        exchange.show_end()
    elif move.kind == "visit" and move.stop:
        exchange.show_page(move.stop)
    else:
        if move.stop:
            exchange.move_to(move.stop)
        if not answer_named(exchange):
            answer_with_passages(exchange)
