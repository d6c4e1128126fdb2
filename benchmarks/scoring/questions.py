"""Figures for the ambiguity cards and for answers."""

from collections.abc import Callable

from benchmarks.scoring.tally import Json, Tally
from benchmarks.scoring.wording import mentions, squash

MAX_QUOTE_CHARS = 600  # a longer quote is a page dump, not an answer
QUOTES_READ = 3
CARDS_READ = 25


def score_ambiguities(tally: Tally, labels: Json, guide: Json) -> None:
    """A rough word match on the first cards: read the misses before trusting it."""
    cards = [card["description"] for card in guide["ambiguities"][:CARDS_READ]]
    for label in labels["ambiguities"]:
        hit = any(
            all(any(mentions(card, stem) for stem in group) for group in label["terms"]) for card in cards
        )
        tally.count("ambiguity_recall", hit, label["text"])


def score_answers(tally: Tally, labels: Json, ask: Callable[[str], Json]) -> None:
    for label in labels["questions"]:
        reply = ask(label["q"])
        tally.count("answer_found", reply["found"], label["q"])
        hit = any(
            quote["page"] in label["pages"]
            and len(quote["quote"]) <= MAX_QUOTE_CHARS
            and any(squash(answer) in squash(quote["quote"]) for answer in label["answer"])
            for quote in reply["evidence"][:QUOTES_READ]
        )
        tally.count("answer_in_top3", hit, label)
    for question in labels["unanswerable"]:
        tally.count("abstains", not ask(question)["found"], question)
