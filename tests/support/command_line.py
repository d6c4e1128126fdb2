"""Runs the real command line in a temporary workspace."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from tests.support import warm_start
from tests.support.arxiv_server import ArxivServer
from tests.support.gemini_server import GeminiServer

ROOT = Path(__file__).parents[2]
SAMPLE = ROOT / "papers" / "sample" / "sample.pdf"
KEY = "test-key-0123456789-abcdefghij"
_SETTINGS = ("PAPERLENS_", "GEMINI_", "GOOGLE_", "ARXIV_", "MAX_PAPER_", "LANGSMITH_", "LANGCHAIN_")
_TIMEOUT = 300


def _python_settings(env):
    """These act when Python starts, so a test that changes them needs a cold start."""
    return {name: value for name, value in env.items() if name.startswith(("PYTHON", "LC_", "LANG"))}


@dataclass
class CommandLine:
    """Both base URLs always point at this test's own stand-ins. There is no key until `use_key`."""

    home: Path
    arxiv: ArxivServer
    gemini: GeminiServer
    env: dict = field(default_factory=dict)

    def __post_init__(self):
        self.home.mkdir(parents=True, exist_ok=True)
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(_SETTINGS)} | {
            "PAPERLENS_HOME": str(self.home),
            "ARXIV_BASE_URL": self.arxiv.url,
            "GEMINI_BASE_URL": self.gemini.url,
            "ARXIV_SECONDS_BETWEEN_REQUESTS": "0",
            "GEMINI_REQUESTS_PER_MINUTE": "1000",
            "GEMINI_TOKENS_PER_MINUTE": "100000000",
            "HF_HUB_OFFLINE": "1",
            "ORT_DISABLE_TELEMETRY": "1",
            "PYTHONPATH": str(ROOT),
        }
        self._usual_python = _python_settings(self.env)

    def use_key(self, answer=None):
        self.env["GEMINI_API_KEY"] = KEY
        self.gemini.answer = answer or self.gemini.answer

    def start(self, *words, env=None, **options):
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(
            [sys.executable, "-m", "paperlens", *map(str, words)],
            env=self._settings(env),
            **{"cwd": self.home, "encoding": "utf-8", **pipes, **options},
        )

    def __call__(self, *words, expect=0, env=None, **options):
        """Runs a command to its end, and checks its exit code and that no traceback shows."""
        settings = self._settings(env)
        if warm_start.AVAILABLE and not options and _python_settings(settings) == self._usual_python:
            code, stdout, stderr = warm_start.run([*map(str, words)], settings, self.home, _TIMEOUT)
        else:
            code, stdout, stderr = self._run_cold(words, env, options)
        assert "Traceback" not in stderr, stderr
        assert code == expect, f"exit {code}: {stderr}"
        return subprocess.CompletedProcess(words, code, stdout, stderr)

    def _run_cold(self, words, env, options):
        with self.start(*words, env=env, **options) as process:
            try:
                stdout, stderr = process.communicate(timeout=_TIMEOUT)
            finally:
                process.kill()
        return process.returncode, stdout, stderr

    def _settings(self, changes):
        return {name: value for name, value in (self.env | (changes or {})).items() if value is not None}

    def build(self, paper, *options):
        """Builds one paper and returns its ID."""
        return json.loads(self("build", paper, "--json", *options).stdout)["id"]

    def export(self, paper):
        return json.loads(self("export", paper, "--format", "json").stdout)


@contextmanager
def command_line_in(folder):
    (folder / "arxiv").mkdir()
    with ArxivServer(folder / "arxiv") as arxiv, GeminiServer() as gemini:
        yield CommandLine(folder / "home", arxiv, gemini)
