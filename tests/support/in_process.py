"""Runs the command line in the test's own process, where libraries and the embedding model stay loaded."""

import contextlib
import os
import subprocess
import sys
from unittest import mock

import pytest

from paperlens.cli.main import main
from paperlens.cli.reporters import reporter


def run_in_process(paperlens, capsys, *words, expect=0):
    """As calling `paperlens` does, in its workspace and with its settings."""
    capsys.readouterr()
    with (
        contextlib.chdir(paperlens.home),
        mock.patch.dict(os.environ, paperlens.env, clear=True),
        mock.patch.object(sys, "argv", ["paperlens", *map(str, words)]),
        mock.patch.object(reporter, "_said", set()),
        mock.patch("huggingface_hub.constants.HF_HUB_OFFLINE", True),
        pytest.raises(SystemExit) as ended,
    ):
        main()
    stdout, stderr = capsys.readouterr()
    assert ended.value.code == expect, stderr
    return subprocess.CompletedProcess(words, expect, stdout, stderr)
