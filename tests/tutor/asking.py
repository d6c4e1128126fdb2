"""Talks to the tutor about one paper."""

import json
from dataclasses import dataclass
from unittest import mock

import pytest

from tests.support.in_process import run_in_process


@dataclass
class Asker:
    paperlens: object
    paper: str
    capsys: pytest.CaptureFixture

    def run(self, *words, expect=0):
        """The embedding model is out of reach, so every machine ranks alike."""
        with mock.patch("huggingface_hub.constants.HF_HUB_CACHE", str(self.paperlens.home / "no-models")):
            return run_in_process(self.paperlens, self.capsys, "ask", self.paper, *words, expect=expect)

    def __call__(self, *words):
        return json.loads(self.run(*words, "--json").stdout)

    def conversation_file(self, number=1):
        return self.paperlens.home / "papers" / self.paper / "kept" / "conversations" / f"{number}.json"

    def conversation(self, number=1):
        return json.loads(self.conversation_file(number).read_text(encoding="utf-8"))
