"""Runs the command line in a process of its own, forked from one that has already imported the libraries.

Importing LangChain takes longer than most commands do, and the tests run hundreds of commands.
"""

import multiprocessing
import os
import runpy
import sys
import tempfile
from pathlib import Path

AVAILABLE = "forkserver" in multiprocessing.get_all_start_methods()
_LIBRARIES = [
    "arxiv",
    "httpx",
    "langchain_google_genai",
    "langgraph.graph",
    "mkdocs.commands.build",
    "mkdocs.config.defaults",
    "pydantic_settings",
    "pymupdf",
    "pytest",
    "rich.progress",
    "typer",
    __name__,
]


def run(words, env, cwd, timeout):
    """The exit code, stdout and stderr."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(_LIBRARIES)
    with tempfile.TemporaryDirectory() as scratch:
        outputs = [Path(scratch, "stdout"), Path(scratch, "stderr")]
        process = context.Process(target=_become_paperlens, args=(words, env, cwd, outputs))
        process.start()
        process.join(timeout)
        process.kill()
        return process.exitcode, *(path.read_text(encoding="utf-8") for path in outputs)


def _become_paperlens(words, env, cwd, outputs):
    for descriptor, path in enumerate(outputs, 1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT), descriptor)
    os.environ.clear()
    os.environ.update(env)
    os.chdir(cwd)
    sys.argv = ["paperlens", *words]
    runpy.run_module("paperlens", run_name="__main__", alter_sys=True)
