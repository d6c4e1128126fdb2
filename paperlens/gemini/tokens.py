"""Estimates a request's size without the network call that Gemini's own counter makes."""

from collections.abc import Sequence

from langchain_core.messages import BaseMessage

CHARS_PER_TOKEN = 3.2  # lower than for plain prose: numbers, symbols and passage IDs are dense
IMAGE_TOKENS = 1120
INSTRUCTION_TOKENS = 6000
MAX_NOTE_TOKENS = 15000


def text_tokens(text: str) -> int:
    return int(len(text) / CHARS_PER_TOKEN) + 1


def request_tokens(messages: Sequence[BaseMessage]) -> int:
    blocks = [block for message in messages if isinstance(message.content, list) for block in message.content]
    images = sum(isinstance(block, dict) and block.get("type") == "image" for block in blocks)
    return sum(text_tokens(message.text) for message in messages) + images * IMAGE_TOKENS


def stage_tokens(paper_text: str) -> int:
    """The paper with a stage's instructions, and with notes from earlier stages, which grow with it."""
    paper = text_tokens(paper_text)
    return paper + INSTRUCTION_TOKENS + min(paper // 2, MAX_NOTE_TOKENS)
