from dataclasses import dataclass, field

import pytest

from paperlens.gemini.client import Gemini
from paperlens.library.config import Config
from paperlens.library.workspace import Workspace
from paperlens.schema.progress import Reporter
from tests.support.command_line import KEY
from tests.support.gemini_server import GeminiServer


@dataclass
class Recorder(Reporter):
    """Keeps the notices, and the waits in place of sleeping through them."""

    notices: list = field(default_factory=list)
    waits: list = field(default_factory=list)

    def notice(self, message):
        self.notices.append(message)


@pytest.fixture
def server():
    with GeminiServer() as running:
        yield running


@pytest.fixture
def connect(server, tmp_path):
    """Makes the real client for this test's stand-in. Settings go by their environment names."""

    def client(**settings):
        defaults = {
            "GEMINI_API_KEY": KEY,
            "GEMINI_BASE_URL": server.url,
            "ARXIV_BASE_URL": server.url,
            "PAPERLENS_MODEL": "gemini-flash-latest",
            "GEMINI_REQUESTS_PER_MINUTE": 1000,
            "GEMINI_TOKENS_PER_MINUTE": 10**8,
        }
        recorder = Recorder()
        workspace = Workspace(tmp_path / "home", Config(**defaults | settings), recorder)
        return Gemini(workspace, recorder, sleep=recorder.waits.append)

    return client
