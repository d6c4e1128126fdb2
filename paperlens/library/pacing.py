"""Rate limits that hold across all the processes of one workspace."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from paperlens.library.store import write_atomically
from paperlens.library.workspace import Workspace

_MINUTE = 60.0
_Event = tuple[float, int]  # when a request went, and its tokens


def wait_for_gemini(workspace: Workspace, tokens: int) -> None:
    """Returns when one more request of this size fits the per-minute quotas, and counts it."""
    config = workspace.config
    with workspace.lock("gemini"):
        recent = _recent(workspace, "gemini", _MINUTE)
        free_at = 0.0
        while recent and (
            len(recent) >= config.requests_per_minute
            or tokens + sum(spent for _, spent in recent) > config.tokens_per_minute
        ):
            free_at = recent.pop(0)[0] + _MINUTE
        if (wait := free_at - time.time()) > 0:
            workspace.reporter.notice(f"Waiting {wait:.0f} s for Gemini's per-minute quota.")
            time.sleep(wait)
        _record(workspace, "gemini", [*recent, (time.time(), tokens)])


@contextmanager
def arxiv_turn(workspace: Workspace) -> Iterator[None]:
    """arXiv asks for one connection at a time, and a pause between requests."""
    interval = workspace.config.arxiv_interval
    with workspace.lock("arxiv"):
        for ended, _ in _recent(workspace, "arxiv", interval):
            time.sleep(max(0.0, ended + interval - time.time()))
        try:
            yield
        finally:
            _record(workspace, "arxiv", [(time.time(), 0)])


def _recent(workspace: Workspace, service: str, window: float) -> list[_Event]:
    now = time.time()
    with suppress(ValueError, TypeError):  # a damaged record only costs one pause
        events = json.loads(workspace.shared.read_bytes(f"pacing-{service}.json") or b"[]")
        return [(sent, tokens) for sent, tokens in events if now - window < sent <= now]
    return []


def _record(workspace: Workspace, service: str, events: list[_Event]) -> None:
    write_atomically(
        workspace.shared.path(f"pacing-{service}.json"), json.dumps(events).encode(), durable=False
    )
