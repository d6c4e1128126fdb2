"""Runs `ask` through the program's own entry point, but in this process: LangChain is imported only once."""

import json
import os
import sys
from dataclasses import dataclass

import huggingface_hub.constants
import pytest

from paperlens.cli.main import main
from paperlens.cli.terminal import reporter


@dataclass
class Asker:
    paperlens: object
    paper: str
    capsys: pytest.CaptureFixture

    def run(self, *words, expect=0):
        """The embedding model is out of reach, so every machine ranks alike."""
        with pytest.MonkeyPatch.context() as patch:
            for name in set(os.environ) - set(self.paperlens.env):
                patch.delenv(name)
            for name, value in self.paperlens.env.items():
                patch.setenv(name, value)
            patch.chdir(self.paperlens.home)
            patch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
            patch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(self.paperlens.home / "no-models"))
            patch.setattr(reporter, "_said", set())
            patch.setattr(sys, "argv", ["paperlens", "ask", self.paper, *words])
            with pytest.raises(SystemExit) as ended:
                main()
        printed = self.capsys.readouterr()
        assert ended.value.code == expect, printed.err
        return printed

    def __call__(self, *words):
        return json.loads(self.run(*words, "--json").out)

    def conversation_file(self, number=1):
        return self.paperlens.home / "papers" / self.paper / "kept" / "conversations" / f"{number}.json"

    def conversation(self, number=1):
        return json.loads(self.conversation_file(number).read_text(encoding="utf-8"))
